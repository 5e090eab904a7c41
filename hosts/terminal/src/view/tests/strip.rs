//! A HUD with gear, effects, slots and panels, below a board with no frame.

use super::*;

const NEWEST: &str =
    "The stone golem brings both fists down on your shoulder for 11, and the floor cracks under you.";

pub fn choose(id: u16) -> Input {
    Input::Choose(ChoiceId(id))
}

/// As full as a strip gets, with loot underfoot.
pub fn scene(player: Point) -> Scene {
    let board = Board::from_fn(36, 18, Some(player), |at| match (at.x, at.y) {
        _ if at == player => cell('@', Light::Lit),
        (25, 5) => cell('r', Light::Lit),
        (28, 6) => cell('?', Light::Lit),
        (0 | 35, _) | (_, 0 | 17) => cell('#', Light::Remembered),
        _ => cell('.', Light::Lit),
    });
    let figures =
        [("Floor", "12/20"), ("Gold", "1250"), ("Speed", "110"), ("Deaths", "37"), ("Kodex", "88/140")];
    let gear =
        [(')', "Masterwork Steel Warhammer", "4-9"), ('[', "Plate", "4"), (']', "Boots of Blinking", "+10")];
    let gear = gear.map(|(glyph, name, figures)| Stat {
        kind: StatKind::Gear { picture: picture(glyph), figures: figures.into() },
        ..Stat::new("", "Worn", name)
    });
    let effects = [("Poisoned", "4"), ("Hidden", "")]
        .map(|(label, left)| Stat { kind: StatKind::Effect, ..Stat::new("", label, left) });
    let health = Stat::new("", "HP", "9/30").with_bar(Bar { filled: 9, of: 30, tone: Tone::Good });
    let slot = |(id, label): (u16, &'static str)| Choice {
        picture: (!label.is_empty()).then(|| picture('!')),
        ..Choice::new(label, choose(id)).key(id.to_string()).count(if label.is_empty() { 0u32 } else { 2 })
    };
    let verbs = ["Wait", "Pack", "Kodex", "Log", "Help", "Coat", "Leap", "Take", "Descend", "Explore"];
    let verb = |(id, label)| Button::new(label, Input::Command(CommandId(id)));
    let loot = vec![
        Choice::new("Bone Axe", choose(11)).key("1").detail("2-6").picture(picture(')')),
        Choice::new("Take all", choose(12)).key("G"),
    ];
    Scene {
        board: Some(board),
        stats: [&[health][..], &figures.map(|(label, value)| Stat::new("", label, value)), &gear, &effects]
            .concat(),
        log: [NEWEST, "You miss."]
            .map(|text| Message { text: text.into(), tone: Tone::Plain, serial: 0 })
            .into(),
        slots: (1..).zip(["Healing", "Invisibility", "", "Crimson", "Teleport", ""]).map(slot).collect(),
        controls: vec![Controls::Row((0..).zip(verbs).map(verb).collect())],
        panels: vec![Card::new("A chest").with(Block::Choices(loot))],
        monsters: vec![monster('?', "something"), monster('r', "rat, 3 of 4 health, asleep")],
        legend: legend(&[("WASD", "move"), ("Space", "wait")]),
        menu: Some(Button::new("Menu", Input::Menu)),
        escape_opens_menu: false,
        ..Scene::new(skin(Frame::None, Dock::Below), "A TEST DUNGEON")
    }
}

fn scrollable(selected: usize) -> Scene {
    let tabs = ["Monsters", "Traps", "Potions", "Scrolls", "Gear", "Dungeon"];
    let tab = |(id, label)| Choice { selected: id == 0, ..Choice::new(label, choose(id)).badge("13/39") };
    let entry = |number| Entry {
        picture: Some(picture('r')),
        selected: number == selected,
        ..Entry::new(format!("Entry {number}"), NEWEST)
    };
    let card = Card::new("A BOOK")
        .with(Block::Tabs((0..).zip(tabs).map(tab).collect()))
        .with(Block::Entries((0..1000).map(entry).collect()))
        .with(Block::Choices(vec![Choice::new("Close", choose(9)).key("Esc")]));
    Scene { card: Some(Card { is_scrollable: true, ..card }), ..scene(Point::new(1, 1)) }
}

#[test]
fn the_whole_board_and_the_strip_fit_a_standard_terminal_and_spread_in_a_larger_one() {
    for (width, height) in [(80, 24), (100, 32)] {
        let shown = text(&render(&scene(Point::new(30, 3)), width, height));
        insta::assert_snapshot!(format!("strip_{width}x{height}"), shown);
    }
}

#[test]
fn a_board_too_wide_for_square_cells_is_shown_from_edge_to_edge_in_narrow_ones() {
    let player = Point::new(1, 1);
    let glyph = |at: Point| if at == Point::new(63, 2) { '$' } else { '.' };
    let board = Board::from_fn(64, 40, Some(player), |at| cell(glyph(at), Light::Lit));
    let screen = render(&Scene { board: Some(board), panels: Vec::new(), ..scene(player) }, 80, 24);
    assert_eq!(click_on(&screen, "$"), Some(Input::Point(Point::new(63, 2))));
}

#[test]
fn neither_panels_nor_effects_ever_hide_the_player() {
    for player in [1, 17, 18, 34].into_iter().flat_map(|x| [0, 1, 8, 16, 17].map(|y| Point::new(x, y))) {
        let mut scene = scene(player);
        scene.panels.push(Card::new("A lesson").text(NEWEST.repeat(3)));
        for (width, height) in [(60, 18), (80, 24), (200, 60)] {
            assert_eq!(click_on(&render(&scene, width, height), "@"), Some(Input::Point(player)));
        }
    }
}

#[test]
fn clicks_reach_slots_and_loot_but_not_the_board_under_a_panel() {
    let screen = render(&scene(Point::new(30, 3)), 80, 24);
    let clicks = ["Healing", "Take all", "A chest"].map(|words| click_on(&screen, words));
    assert_eq!(clicks, [Some(choose(1)), Some(choose(12)), None]);
}

#[test]
fn a_scrollable_card_scrolls_to_its_selected_entry_between_tabs_and_choices_that_stay_put() {
    let screen = render(&scrollable(500), 80, 24);
    insta::assert_snapshot!("scrollable_card", text(&screen));
    assert_eq!(
        [click_on(&screen, "Dungeon"), click_on(&screen, "Close")],
        [Some(choose(5)), Some(choose(9))]
    );
}
