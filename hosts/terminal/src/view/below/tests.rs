use crate::view::tests::{PALETTE, cell, click_on, frame, screen};
use stairwell_scene::{
    Bar, Block, Board, Button, Card, Cell, Choice, ChoiceId, CommandId, Controls, Entry, Input, Layout,
    Light, Line, Picture, Point, Scene, Stat, StatKind, Tone,
};

const NEWEST: &str =
    "The stone golem brings both fists down on your shoulder for 11, and the floor cracks under you.";

fn picture(glyph: char) -> Picture {
    Picture { game: "test", id: 0, glyph, ink: PALETTE.good }
}

fn choose(id: u16) -> Input {
    Input::Choose(ChoiceId(id))
}

/// As full as a strip gets, with loot underfoot.
fn scene(player: Point) -> Scene {
    let board = Board::from_fn(36, 18, Some(player), |at| match (at.x, at.y) {
        _ if at == player => cell('@', Light::Lit),
        (25, 5) => Cell { name: "rat, 3 of 4 health, asleep", ..cell('r', Light::Lit) },
        (28, 6) => Cell { name: "something", ..cell('?', Light::Lit) },
        (0 | 35, _) | (_, 0 | 17) => cell('#', Light::Remembered),
        _ => cell('.', Light::Lit),
    });
    let figures =
        [("Floor", "12/20"), ("Gold", "1250"), ("Speed", "110"), ("Deaths", "37"), ("Kodex", "88/140")];
    let gear =
        [(')', "Masterwork Steel Warhammer", "4-9"), ('[', "Plate", "4"), (']', "Boots of Blinking", "+10")];
    let gear = gear.map(|(glyph, name, figures)| Stat {
        sort: StatKind::Gear { picture: picture(glyph), figures: figures.into() },
        ..Stat::new("Worn", name)
    });
    let effects = [("Poisoned", "4"), ("Hidden", "")]
        .map(|(label, left)| Stat { sort: StatKind::Effect, ..Stat::new(label, left) });
    let health = Stat::new("HP", "9/30").with_bar(Bar { filled: 9, of: 30, tone: Tone::Good });
    let slot = |(id, label): (u16, &'static str)| Choice {
        picture: (!label.is_empty()).then(|| picture('!')),
        ..Choice::new(label, choose(id)).key(id.to_string()).badge("2")
    };
    let verbs = ["Wait", "Pack", "Kodex", "Log", "Help", "Coat", "Leap", "Take", "Descend", "Explore"];
    let verb = |(id, label)| Button::new(label, Input::Command(CommandId(id)));
    let loot = vec![
        Choice::new("Bone Axe", choose(11)).key("1").detail("2-6").picture(picture(')')),
        Choice::new("Take all", choose(12)).key("G"),
    ];
    Scene {
        board: Some(board),
        stats: [&[health][..], &figures.map(|(label, value)| Stat::new(label, value)), &gear, &effects]
            .concat(),
        log: [NEWEST, "You miss."]
            .map(|text| Line { text: text.into(), tone: Tone::Plain, serial: 0 })
            .into(),
        slots: (1..).zip(["Healing", "Invisibility", "", "Crimson", "Teleport", ""]).map(slot).collect(),
        controls: vec![Controls::Row((0..).zip(verbs).map(verb).collect())],
        panels: vec![Card::new("A chest").with(Block::Choices(loot))],
        legend: "WASD move · Space wait".into(),
        menu: Some(Button::new("Menu", Input::Menu)),
        escape_opens_menu: false,
        ..Scene::new(Layout::Below { width: 1280, height: 640 }, &PALETTE, "A TEST DUNGEON")
    }
}

fn book(selected: usize) -> Scene {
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
        let shown = screen(&frame(&scene(Point::new(30, 3)), width, height));
        insta::assert_snapshot!(format!("strip_{width}x{height}"), shown);
    }
}

#[test]
fn a_board_too_wide_for_square_cells_is_shown_from_edge_to_edge_in_narrow_ones() {
    let player = Point::new(1, 1);
    let glyph = |at: Point| if at == Point::new(63, 2) { '$' } else { '.' };
    let board = Board::from_fn(64, 40, Some(player), |at| cell(glyph(at), Light::Lit));
    let frame = frame(&Scene { board: Some(board), panels: Vec::new(), ..scene(player) }, 80, 24);
    assert_eq!(click_on(&frame, "$"), Some(Input::Point(Point::new(63, 2))));
}

#[test]
fn neither_panels_nor_effects_ever_hide_the_player() {
    for player in [1, 17, 18, 34].into_iter().flat_map(|x| [0, 1, 8, 16, 17].map(|y| Point::new(x, y))) {
        let mut scene = scene(player);
        scene.panels.push(Card::new("A lesson").text(NEWEST.repeat(3)));
        for (width, height) in [(60, 18), (80, 24), (200, 60)] {
            assert_eq!(click_on(&frame(&scene, width, height), "@"), Some(Input::Point(player)));
        }
    }
}

#[test]
fn clicks_reach_slots_and_loot_but_not_the_board_under_a_panel() {
    let frame = frame(&scene(Point::new(30, 3)), 80, 24);
    let clicks = ["Healing", "Take all", "A chest"].map(|words| click_on(&frame, words));
    assert_eq!(clicks, [Some(choose(1)), Some(choose(12)), None]);
}

#[test]
fn a_book_scrolls_to_its_selected_entry_between_tabs_and_choices_that_stay_put() {
    let frame = frame(&book(500), 80, 24);
    insta::assert_snapshot!("book", screen(&frame));
    assert_eq!([click_on(&frame, "Dungeon"), click_on(&frame, "Close")], [Some(choose(5)), Some(choose(9))]);
}
