//! A docked card, and the entries, charts and tabs that any card may hold.

use super::strip::{choose, scene};
use super::*;
use stairwell_scene::{Chart, Section};

const HERO: Point = Point::new(18, 9);
const NOTE: &str = "Your deepest floor so far is 7.";

fn pictured(glyph: char, heading: &'static str, text: &'static str) -> Entry {
    Entry { picture: Some(picture(glyph)), ..Entry::new(heading, text) }
}

fn autopsy(selected: u16) -> Scene {
    let wound = |(name, damage): (&'static str, u32)| Entry {
        badge: damage.to_string().into(),
        bar: Some(Bar { filled: damage, of: 31, tone: Tone::Danger }),
        ..pictured('b', name, "")
    };
    let chart = Chart {
        heading: "Health".into(),
        values: (0..300).rev().map(|turn| turn % 100 * 3 / 10).collect(),
        top: 30,
        marks: [(0, "1"), (100, "2"), (101, "3"), (200, "4")].map(|(at, floor)| (at, floor.into())).into(),
        tone: Tone::Good,
        summary: "It fell three times.".into(),
    };
    let labels =
        [("Enter", "Begin the next run"), ("W", "Watch the end"), ("T", "Try it again"), ("K", "Kodex")];
    let choice =
        |(id, (key, label))| Choice { selected: id == selected, ..Choice::new(label, choose(id)).key(key) };
    let wounds = [("Brute", 31), ("Cave spider", 12), ("Dart trap", 6), ("Rat", 3), ("Poison", 1)];
    let card = Card::new("Autopsy")
        .with(Block::Entries(vec![pictured('B', "Floor 4. Killed by a brute.", "")]))
        .with(Block::Text("The brute winds up".into(), Tone::Accent))
        .with(Block::Typed(
            "It raises its club for a turn before it strikes. Step aside.".into(),
            Tone::Plain,
        ))
        .with(Block::Chart(chart))
        .with(Block::Text("Wounds".into(), Tone::Accent))
        .with(Block::Entries(wounds.map(wound).into()))
        .with(Block::Text("Learned".into(), Tone::Accent))
        .with(Block::Entries(
            ["Rat", "Potion of Healing", "Dart trap", "Brute"].map(|it| pictured('!', it, "")).into(),
        ))
        .note(NOTE)
        .with(Block::Choices((0..).zip(labels).map(choice).collect()));
    Scene { card: Some(Card { is_docked: true, ..card }), ..scene(HERO) }
}

#[test]
fn a_docked_card_is_beside_the_board() {
    for (width, height) in [(80, 24), (120, 40)] {
        insta::assert_snapshot!(
            format!("docked_{width}x{height}"),
            text(&render(&autopsy(0), width, height))
        );
    }
}

#[test]
fn the_hero_and_every_choice_stay_in_view_as_a_docked_card_scrolls_to_its_end() {
    for (size, selected) in [(SMALLEST, 0), (Size::new(80, 24), 3), (Size::new(250, 70), 1)] {
        // A key has moved the cursor since the player scrolled.
        let state = ViewState { scroll: u16::MAX, is_scrolling: false, hovered: None };
        let screen = draw(&autopsy(selected), size, ColourDepth::NoColour, state);
        assert!(text(&screen).contains(NOTE), "in {size}");
        let clicks = ["@", "Begin", "Watch", "Try it", "Kodex"].map(|words| click_on(&screen, words));
        assert_eq!(clicks, [None, Some(choose(0)), Some(choose(1)), Some(choose(2)), Some(choose(3))]);
    }
}

#[test]
fn a_page_has_its_badge_and_sections_and_a_tab_its_bar() {
    let bar = |filled| Some(Bar { filled, of: 4, tone: Tone::Accent });
    let tab = |(id, label)| Choice {
        bar: bar(id),
        ..Choice::new(label, choose(id as u16)).badge(format!("{id}/4"))
    };
    let section = |(heading, text): (&'static str, &'static str)| Section {
        heading: heading.into(),
        text: text.into(),
        tone: Tone::Plain,
    };
    let page = Entry {
        badge: "12 killed".into(),
        bar: bar(2),
        sections: [("Shape", "Small and grey."), ("Rule", "It flees when it is alone.")].map(section).into(),
        ..pictured('r', "Rat", "Floors 1 to 4.")
    };
    let sealed = vec![pictured('?', "Sealed", ""); 9];
    let card = Card::new("A BOOK")
        .with(Block::Tabs((0..).zip(["Monsters", "Traps", "Potions", "Scrolls", "Gear"]).map(tab).collect()))
        .with(Block::Entries([vec![page], sealed].concat()));
    let scene = Scene { card: Some(Card { is_scrollable: true, ..card }), ..scene(HERO) };
    insta::assert_snapshot!("pages", text(&render(&scene, 80, 24)));
}

#[test]
fn a_chart_of_no_values_or_of_odd_ones_is_drawn() {
    for values in [Vec::new(), vec![u16::MAX], vec![0; 100_000]] {
        let marks = vec![(usize::MAX, "late".into()), (0, "early".into())];
        let chart =
            Chart { heading: "Health".into(), values, top: 0, marks, tone: Tone::Good, summary: "".into() };
        let scene = Scene { card: Some(Card::new("A CHART").with(Block::Chart(chart))), ..scene(HERO) };
        assert!(text(&render(&scene, 60, 18)).contains("Health"));
    }
}
