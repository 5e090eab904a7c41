mod choice_kinds;
mod docked;
mod docking;
mod fight;
mod strip;

use super::*;
use ratatui::{backend::TestBackend, style::Modifier};
use stairwell_scene::{
    Bar, Block, Board, Button, Card, Cell, CellKind, Choice, ChoiceId, CommandId, Controls, Dir, Dock, Entry,
    Field, Frame, Hint, Legend, Light, Line as Message, Menu, Ornament, Palette, Picture, PlayArea, Rgb,
    Skin, Stat, StatKind, Surface, VisibleMonster,
};

const PALETTE: Palette = Palette {
    page: Rgb::hex(0x0d0a14),
    panel: Rgb::hex(0x171222),
    control: Rgb::hex(0x2a2140),
    border: Rgb::hex(0x3d3057),
    plain: Rgb::hex(0xeee4cf),
    muted: Rgb::hex(0xa89f91),
    accent: Rgb::hex(0xe3b95f),
    danger: Rgb::hex(0xe0607e),
    good: Rgb::hex(0x7fe0b5),
    info: Rgb::hex(0x6fa8ff),
    magic: Rgb::hex(0xb285f0),
};
const PLAYER: Point = Point::new(29, 19);
const WAIT: Input = Input::Command(CommandId(0));
const DEPTHS: [ColourDepth; 4] =
    [ColourDepth::NoColour, ColourDepth::Ansi16, ColourDepth::Ansi256, ColourDepth::TrueColour];

fn cell(glyph: char, light: Light) -> Cell {
    let kind = match glyph {
        '#' => CellKind::Wall,
        '.' => CellKind::Floor,
        '@' => CellKind::Player,
        'a'..='z' => CellKind::Monster,
        _ => CellKind::Feature,
    };
    Cell { glyph, ink: Rgb::hex(0x4a4060), ground: Rgb::hex(0x201a2c), light, kind }
}

fn skin(frame: Frame, dock: Dock) -> Skin {
    Skin {
        play_area: Some(PlayArea { width: 768, height: 512, frame, dock, lists_monsters: false }),
        ..Skin::page(&PALETTE)
    }
}

/// Every frame with every dock.
fn skins() -> impl Iterator<Item = Skin> {
    let frames = [Frame::None, Frame::Border, Frame::Handheld].into_iter();
    frames.flat_map(|frame| [Dock::Beside, Dock::Below].map(|dock| skin(frame, dock)))
}

/// Bare floor, but for the player.
fn floor(width: u16, height: u16, player: Point) -> Option<Board> {
    Some(Board::from_fn(width, height, Some(player), |at| {
        cell(if at == player { '@' } else { '.' }, Light::Lit)
    }))
}

fn picture(glyph: char) -> Picture {
    Picture { game: "test", id: 0, draw: |_, _| Surface::default(), glyph, ink: PALETTE.good }
}

fn monster(glyph: char, description: &'static str) -> VisibleMonster {
    let (name, health, max_health, intent) = Default::default();
    let (at, ink, description) = (Point::new(0, 0), PALETTE.danger, description.into());
    VisibleMonster { at, glyph, ink, name, health, max_health, intent, description, listing: None }
}

fn legend(hints: &[(&'static str, &'static str)]) -> Legend {
    Legend {
        prefix: "",
        hints: hints.iter().map(|&(keys, label)| Hint::with_fixed(keys, &[], label)).collect(),
    }
}

/// As full as a Scene with a sidebar gets.
fn scene() -> Scene {
    let board = Board::from_fn(32, 22, Some(PLAYER), |at| match (at.x, at.y) {
        _ if at == PLAYER => cell('@', Light::Lit),
        (0 | 31, _) | (_, 0 | 21) => cell('#', Light::Remembered),
        _ => cell('.', Light::Lit),
    });
    let bar = |filled, of| Bar { filled, of, tone: Tone::Danger };
    let message = |serial| {
        let text = match serial % 3 {
            0 => format!("{serial}: You find a crimson potion. Its label is missing."),
            _ => format!("{serial}: The rat hits you for 2."),
        };
        Message { text: text.into(), tone: Tone::Plain, serial }
    };
    let pad = [Dir::Left, Dir::Up, Dir::Down, Dir::Right].map(|dir| Button::new("Step", Input::Step(dir)));
    let verb = |label, id| Button::new(label, Input::Command(CommandId(id)));
    Scene {
        subtitle: "A tiny turn-based descent. Every step gives the dungeon a turn too.".into(),
        board: Some(board),
        stats: vec![
            Stat::new("", "HP", "1/180").with_bar(bar(1, 180)),
            Stat::new("", "Hunger", "99%").with_bar(bar(99, 100)),
            Stat::new("", "XP", "0/6").with_bar(bar(0, 6)),
            Stat::new("", "Class", "Warrior"),
            Stat::new("", "Floor", "12"),
            Stat::new("", "Level", "10"),
            Stat::new("", "Supplies", "2 potions, 1 scroll"),
        ],
        log: (1..=8).rev().map(message).collect(),
        controls: vec![
            Controls::Pad(pad.into_iter().chain([Button::new("Wait", WAIT)]).collect()),
            Controls::Row(vec![verb("Attack", 1), verb("Drink Potion", 2)]),
        ],
        legend: Legend {
            prefix: "Keyboard: ",
            ..legend(&[
                ("arrows/WASD", "move"),
                ("Space", "wait"),
                ("F", "attack"),
                ("P", "potion"),
                ("R", "restart"),
            ])
        },
        menu: Some(Button::new("Menu", Input::Menu)),
        ..Scene::new(skin(Frame::Border, Dock::Beside), "A TEST DUNGEON")
    }
}

fn with_card(choices: usize, selected: usize) -> Scene {
    let mut menu = Menu::default();
    (0..selected).for_each(|_| assert_eq!(menu.input(Input::Step(Dir::Down), choices), None));

    let choices = (0..choices).map(|row| {
        let choice =
            Menu::choice(row, format!("Choice {row}")).detail("What it means.").picture(picture('@'));
        choice.badge(if row == 1 { "Run waiting" } else { "" })
    });
    let card =
        Card::new("A QUESTION").text("It is long enough that it cannot be asked on one row of the card.");
    Scene { card: Some(card.with(menu.block(choices))), ..scene() }
}

fn render(scene: &Scene, width: u16, height: u16) -> Screen {
    draw(scene, Size::new(width, height), ColourDepth::NoColour, ViewState::default())
}

fn text(screen: &Screen) -> String {
    let mut backend = TestBackend::new(screen.buffer.area.width, screen.buffer.area.height);
    let blank = Buffer::empty(screen.buffer.area);
    ratatui::backend::Backend::draw(&mut backend, blank.diff(&screen.buffer).into_iter()).unwrap();
    backend.to_string()
}

fn click_on(screen: &Screen, words: &str) -> Option<Input> {
    let from =
        |at: Position| (at.x..screen.buffer.area.width).map(move |x| screen.buffer[(x, at.y)].symbol());
    let found = screen
        .buffer
        .area
        .positions()
        .find(|&at| from(at).flat_map(str::chars).take(words.chars().count()).eq(words.chars()));
    screen.input_at(found.expect(words))
}

#[test]
fn play_is_laid_out_for_the_size_of_the_terminal() {
    for (width, height) in [(80, 24), (60, 18), (100, 40), (132, 30), (30, 8)] {
        insta::assert_snapshot!(format!("play_{width}x{height}"), text(&render(&scene(), width, height)));
    }
}

#[test]
fn a_card_is_a_box_over_the_game_or_a_page_of_its_own() {
    insta::assert_snapshot!("card", text(&render(&with_card(3, 1), 80, 24)));
    let warning = Some("Cannot save: No space left on device. Play goes on, but it will not be kept.".into());
    let page = Scene { skin: Skin::page(&PALETTE), warning, ..with_card(30, 12) };
    insta::assert_snapshot!("scrolled_page", text(&render(&page, 60, 18)));
}

#[test]
fn a_long_card_keeps_its_selected_choice_in_view_unless_it_is_scrolled() {
    for selected in 0..30 {
        assert!(
            text(&render(&with_card(30, selected), 60, 18)).contains(&format!("▸ @  Choice {selected} "))
        );
    }
    let scrolled = |rows| {
        text(&draw(
            &with_card(30, 12),
            SMALLEST,
            ColourDepth::TrueColour,
            ViewState { scroll: rows, is_scrolling: true, hovered: None },
        ))
    };
    assert!(scrolled(0).contains("A QUESTION") && scrolled(u16::MAX).contains("Choice 29"));
}

#[test]
fn clicks_reach_cells_and_buttons_at_every_size() {
    for (width, height) in [(80, 24), (64, 21), (132, 40)] {
        let screen = render(&scene(), width, height);
        assert_eq!(click_on(&screen, "@"), Some(Input::Point(PLAYER)));
        assert_eq!(click_on(&screen, "Menu"), Some(Input::Menu));
    }
    let screen = render(&scene(), 80, 24);
    assert_eq!(
        [click_on(&screen, "Wait"), click_on(&screen, "↓")],
        [Some(WAIT), Some(Input::Step(Dir::Down))]
    );
}

#[test]
fn behind_a_card_only_the_menu_takes_clicks() {
    let screen = render(&with_card(3, 0), 80, 24);
    assert_eq!(click_on(&screen, "Choice 2"), Some(Menu::choice(2, "").input));
    assert_eq!([click_on(&screen, "#"), click_on(&screen, "Menu")], [None, Some(Input::Menu)]);
}

#[test]
fn wide_characters_wrap_whole_and_control_characters_are_inert() {
    let words = format!("\x1b[2J\x07\u{9b}\u{202e} {}", "灰".repeat(70));
    let screen = render(&Scene { card: Some(Card::new(words)), ..scene() }, 80, 24);
    let symbols: String = screen.buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(symbols.contains("\u{fffd}[2J\u{fffd}\u{fffd}\u{fffd}"));
    assert_eq!(symbols.matches('灰').count(), 70);
}

#[test]
fn the_player_is_in_view_at_any_size_whatever_the_words() {
    let long = || "灰 and ash ".repeat(40).into();
    let legend = Legend::new(&[Hint { keys: long(), ..Hint::new(&[], "wait") }]);
    let mut wordy = Scene { title: long(), legend, warning: Some(long()), ..scene() };
    wordy.stats.push(Stat::new("", long(), long()).with_bar(Bar { filled: 9, of: 0, tone: Tone::Good }));
    wordy.controls.push(Controls::Row(vec![Button::new(long(), WAIT)]));
    for (width, height) in
        [0, 1, 59, 60, 99, 106, 200].into_iter().flat_map(|w| [0, 1, 18, 24, 70].map(|h| (w, h)))
    {
        for skin in skins() {
            let wordy = Scene { skin, ..wordy.clone() };
            let shown = render(&wordy, width, height);
            assert_eq!(shown.too_small, width < 60 || height < 18);
            assert_eq!(shown.buffer.content.iter().any(|cell| cell.symbol() == "@"), !shown.too_small);
            let asking = render(&Scene { card: with_card(9, 8).card, ..wordy }, width, height);
            assert_eq!(asking.buffer.content.iter().any(|cell| cell.symbol() == "▸"), !shown.too_small);
        }
    }
}

#[test]
fn lit_and_remembered_ground_differ_and_can_be_read_at_every_depth() {
    for depth in DEPTHS {
        let theme = Theme::new(&scene(), depth);
        let [lit, remembered] = [Light::Lit, Light::Remembered].map(|light| theme.cell(&cell('.', light)));
        assert_ne!(lit, remembered, "{depth:?}");
        // With many colours, the game's own tell it apart.
        let charted = theme.cell(&cell('.', Light::Charted));
        assert!(theme.uses_shades() || charted != lit && charted != remembered, "{depth:?}");
        assert!(depth == ColourDepth::NoColour || remembered.fg != remembered.bg, "{depth:?}");
    }
}

#[test]
fn a_light_theme_never_shows_through_where_there_is_colour() {
    for (depth, scene) in DEPTHS[1..].iter().flat_map(|&depth| [(depth, scene()), (depth, with_card(3, 0))]) {
        let screen = draw(&scene, Size::new(100, 40), depth, ViewState::default());
        let mut colours = screen.buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(colours.all(|colour| colour != ratatui::style::Color::Reset), "{depth:?}");
    }
}

#[test]
fn what_only_a_colour_shows_of_a_creature_is_written_out_once() {
    let monsters = vec![monster('r', "Rat, asleep"), monster('b', "Bat, gas"), monster('r', "Rat, asleep")];
    let board = floor(21, 8, Point::new(10, 4));
    let seen = Scene { board, monsters, underfoot: Some("You, smoke".into()), ..scene() };
    for skin in skins() {
        let shown = text(&render(&Scene { skin, ..seen.clone() }, 100, 24));
        assert!(shown.contains("@ You, smoke  r Rat, asleep  b Bat, gas "), "{shown}");
        assert_eq!(shown.matches("asleep").count(), 1, "{shown}");
    }
}

#[test]
fn a_long_list_stays_still_while_its_cursor_moves_within_view() {
    let scroll = |selected, near| {
        let state = ViewState { scroll: near, ..ViewState::default() };
        draw(&with_card(60, selected), Size::new(80, 24), ColourDepth::TrueColour, state).scroll
    };
    let far_down = scroll(40, 0);
    assert_eq!([scroll(39, far_down), scroll(30, far_down), scroll(0, far_down)], [far_down, far_down, 0]);
    assert!(scroll(10, far_down) < far_down && scroll(41, far_down) > far_down);
}

#[test]
fn a_field_shows_the_end_of_what_is_typed() {
    let field = Field { label: "Seed".into(), value: format!("{}\x1bend", "灰".repeat(150)), longest: 200 };
    let card = Card::new("A QUESTION").with(Block::Field(field));
    let shown = text(&render(&Scene { card: Some(card), ..scene() }, 80, 24));
    assert!(shown.contains("> …灰") && shown.contains("灰\u{fffd}end"), "{shown}");
}

#[test]
fn a_small_board_does_not_slide_from_under_the_mouse() {
    let cell = Point::new(20, 10);
    let mut aimed = scene();
    aimed.board.as_mut().unwrap().cursor = Some(cell);
    let targets = |scene, hovered| {
        draw(scene, SMALLEST, ColourDepth::TrueColour, ViewState { hovered, ..ViewState::default() }).targets
    };
    let plain = scene();
    assert_eq!(targets(&aimed, Some(cell)), targets(&plain, None));
    assert_ne!(targets(&aimed, None), targets(&plain, None));
}

#[test]
fn high_contrast_dims_no_word_or_line_of_the_panel() {
    for depth in DEPTHS {
        let screen =
            draw(&Scene { high_contrast: true, ..scene() }, Size::new(80, 24), depth, ViewState::default());
        let mut dim = screen.buffer.content.iter().filter(|cell| cell.modifier.contains(Modifier::DIM));
        assert!(dim.all(|cell| cell.symbol() == "#"), "{depth:?}");
    }
}

#[test]
fn in_every_skin_a_notice_and_an_alarm_are_whole_move_nothing_and_spare_the_player() {
    let notices = ["Rat, 2 north.".to_owned(), "Crimson potion, 2 north 3 east. ".repeat(5) + "Done."];
    let boards = [(32, 22, 0), (32, 22, 1), (32, 22, 10), (32, 22, 20), (32, 22, 21), (21, 8, 0), (21, 8, 7)];
    for (skin, (width, height, row)) in skins().flat_map(|skin| boards.map(|board| (skin, board))) {
        let player = Point::new(16, row);
        let quiet = Scene { skin, board: floor(width, height, player), ..scene() };
        for notice in &notices {
            let loud =
                Scene { notice: Some(notice.clone().into()), alarm: Some("Low!".into()), ..quiet.clone() };
            let (screen, before) = (render(&loud, 80, 24), render(&quiet, 80, 24));
            let shown = text(&screen);
            assert!(shown.contains("LOW!") && shown.contains('║'), "{shown}");
            assert!(shown.contains(notice.rsplit(' ').next().unwrap()), "{shown}");
            assert_eq!(click_on(&screen, "@"), Some(Input::Point(player)), "{shown}");
            assert_eq!(screen.targets, before.targets);
        }
    }
}
