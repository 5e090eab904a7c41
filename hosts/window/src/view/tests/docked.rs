//! A docked card, and the entries and charts that any card may hold.

use super::*;
use stairwell_scene::{Bar, Chart, Entry, Section, Tone};

const NOTE: &str = "Your deepest floor so far is 7.";
const SUMMARY: &str = "Your health fell three times.";
const CHOICES: [(&str, &str); 5] = [
    ("Enter", "Begin the next run"),
    ("W", "Watch the end"),
    ("T", "Try it again"),
    ("K", "Kodex"),
    ("Esc", "To the title"),
];

pub fn autopsy() -> Window {
    let mut window = listing();
    let picture = Some(picture(&window.scene));
    let pictured = |heading, text| Entry { picture, ..Entry::new(heading, text) };
    let wound = |(name, damage): (&'static str, u32)| Entry {
        badge: damage.to_string().into(),
        bar: Some(Bar { filled: damage, of: 31, tone: Tone::Danger }),
        ..pictured(name, "")
    };
    let chart = Chart {
        heading: "Health".into(),
        values: (0..900).rev().map(|turn| turn % 300 / 10).collect(),
        top: 30,
        marks: [(0, "1"), (300, "2"), (301, "3"), (600, "4")].map(|(at, floor)| (at, floor.into())).into(),
        tone: Tone::Good,
        summary: SUMMARY.into(),
    };
    let lesson = "It raises its club for a whole turn before it strikes, and cannot change its mind. \
                  Step aside, and hit it while it recovers.";
    let wounds = [("Brute", 31), ("Cave spider", 12), ("Dart trap", 6), ("Rat", 3), ("Poison", 1)];
    let learned = ["Rat", "Potion of Greater Healing", "Dart trap", "Cave spider", "Bone Axe"];
    let choice = |(id, (key, label))| Choice { selected: id == 0, ..Choice::new(label, choose(id)).key(key) };
    let card = Card::new("Autopsy")
        .toned(Tone::Danger)
        .with(Block::Entries(vec![pictured("Floor 4. Killed by a brute.", "")]))
        .with(Block::Text("The brute winds up".into(), Tone::Accent))
        .with(Block::Typed(lesson.into(), Tone::Plain))
        .with(Block::Chart(chart))
        .with(Block::Text("Wounds".into(), Tone::Accent))
        .with(Block::Entries(wounds.map(wound).into()))
        .with(Block::Text("Learned".into(), Tone::Accent))
        .with(Block::Entries(learned.map(|name| pictured(name, "")).into()))
        .note(NOTE)
        .with(Block::Choices((0..).zip(CHOICES).map(choice).collect()));
    window.scene.card = Some(Card { is_docked: true, ..card });
    window
}

pub fn pages() -> Window {
    let mut window = listing();
    let (picture, bar) =
        (Some(picture(&window.scene)), |filled| Some(Bar { filled, of: 4, tone: Tone::Accent }));
    let tab = |(id, label): (u16, &'static str)| Choice {
        bar: bar(id.into()),
        selected: id == 0,
        ..Choice::new(label, choose(id)).badge(format!("{id}/4"))
    };
    let section = |(heading, text): (&'static str, &'static str)| Section {
        heading: heading.into(),
        text: text.into(),
        tone: Tone::Plain,
    };
    let page = Entry {
        picture,
        badge: "12 killed".into(),
        bar: bar(2),
        sections: [("Shape", "Small and grey."), ("Rule", "It flees when it is alone.")].map(section).into(),
        ..Entry::new("Rat", "Floors 1 to 4.")
    };
    let sealed = vec![Entry { picture, tone: Tone::Muted, ..Entry::new("Sealed", "") }; 9];
    let card = Card::new("Kodex")
        .with(Block::Tabs((0..).zip(["Monsters", "Traps", "Potions", "Gear"]).map(tab).collect()))
        .with(Block::Entries([vec![page], sealed].concat()));
    window.scene.card = Some(Card { is_scrollable: true, ..card });
    window
}

#[test]
fn a_docked_card_shows_whole_on_a_desktop_and_its_chart_has_a_name() {
    let mut window = autopsy();
    let drawn = window.resize(vec2(1280.0, 800.0));
    assert!(["Killed by", "Poison", "Bone Axe", NOTE].iter().all(|words| drawn.shows_whole(words)));
    assert!(drawn.with_role(Role::Image).iter().any(|image| image.1 == SUMMARY));
    assert!(!drawn.shows_whole("Wait"), "the HUD is in view");
}

#[test]
fn the_choices_of_a_docked_card_stay_clear_of_the_board_while_the_rest_scrolls() {
    let mut window = autopsy();
    for size in SIZES {
        window.resize(size);
        window.state.scrolling.pages = ALL_PAGES;
        let (drawn, board) = (window.draw(&[]), card::dock::split(Rect::from_min_size(Pos2::ZERO, size)).0);
        assert!(drawn.shows_whole(NOTE) && board.size().min_elem() >= 180.0, "in {size:?}");
        for (id, (_, label)) in (0..).zip(CHOICES) {
            let rect = drawn.button(label);
            assert!(!rect.intersects(board) && rect.bottom() <= size.y, "{label} in {size:?}");
            assert_eq!(window.click(rect.center()), Some(choose(id)), "{label} in {size:?}");
        }
    }
}

#[test]
fn a_page_shows_its_badge_and_sections_and_tiles_share_rows() {
    let mut window = pages();
    for size in [SMALLEST_SIZE, FIRST_SIZE] {
        let drawn = window.resize(size);
        assert!(
            ["12 killed", "Rule", "It flees"].iter().all(|words| drawn.shows_whole(words)),
            "in {size:?}"
        );
        let tops = Vec::from_iter(drawn.texts().filter(|text| text.1 == "Sealed").map(|text| text.0.top()));
        assert_eq!(tops[0], tops[1], "in {size:?}");
    }
}
