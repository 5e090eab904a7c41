//! The game's verbs, and the keys for them on each screen.

use super::{Book, Screen};
use crate::content::{PACK_SLOTS, listed};
use crate::kodex::Tab;
use stairwell_scene::{Binding, CommandId, Dir, Input, Key, KeyCode, Mode};

pub const LEGEND: &str = "WASD QEZC move · Space wait · G take · 1-6 use · I pack · K Kodex · ? help";
/// Of loot that a digit can take.
pub const NUMBERED_ROWS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Wait,
    TakeAll,
    Descend,
    Ascend,
    Pack,
    Coat,
    /// The way to leap without Shift.
    Crouch,
    Close,
    NewGame,
    Erase,
    PageUp,
    PageDown,
    Open(Book),
    Leap(Dir),
    /// A digit, from 0, whose meaning depends on the screen and on what is underfoot.
    Number(u8),
    ShiftedNumber(u8),
    /// A slot itself, as clicked.
    Slot(u8),
    Wizard(Shortcut),
}

listed! { Shortcut { Heal, Descend, Reveal, Supplies, Gear, KnowAll, ForgetAll } }

impl Shortcut {
    pub fn label(self) -> &'static str {
        match self {
            Self::Heal => "Wizard: heal",
            Self::Descend => "Wizard: go down a floor",
            Self::Reveal => "Wizard: map the floor",
            Self::Supplies => "Wizard: fill the pack",
            Self::Gear => "Wizard: make a piece of gear",
            Self::KnowAll => "Wizard: know everything",
            Self::ForgetAll => "Wizard: forget everything",
        }
    }
}

/// Each family of verbs has this many command ids.
const FAMILY: u8 = 16;

impl Verb {
    const SIMPLE: [Self; 14] = {
        use Verb::*;
        [
            Wait,
            TakeAll,
            Descend,
            Ascend,
            Pack,
            Coat,
            Crouch,
            Close,
            NewGame,
            Erase,
            PageUp,
            PageDown,
            Open(Book::Log),
            Open(Book::Help),
        ]
    };

    pub const fn input(self) -> Input {
        let (family, member) = match self {
            Self::Wait => (0, 0),
            Self::TakeAll => (0, 1),
            Self::Descend => (0, 2),
            Self::Ascend => (0, 3),
            Self::Pack => (0, 4),
            Self::Coat => (0, 5),
            Self::Crouch => (0, 6),
            Self::Close => (0, 7),
            Self::NewGame => (0, 8),
            Self::Erase => (0, 9),
            Self::PageUp => (0, 10),
            Self::PageDown => (0, 11),
            Self::Open(Book::Log) => (0, 12),
            Self::Open(Book::Help) => (0, 13),
            Self::Open(Book::Kodex(tab)) => (1, tab as u8),
            Self::Leap(dir) => (2, dir as u8),
            Self::Number(number) => (3, number),
            Self::ShiftedNumber(number) => (4, number),
            Self::Slot(slot) => (5, slot),
            Self::Wizard(shortcut) => (6, shortcut as u8),
        };
        Input::Command(CommandId(family * FAMILY + member))
    }

    pub fn of(input: Input) -> Option<Self> {
        let numbered = (0..NUMBERED_ROWS)
            .flat_map(|number| [Self::Number, Self::ShiftedNumber, Self::Slot].map(|verb| verb(number)));
        let families =
            Tab::ALL.map(|tab| Self::Open(Book::Kodex(tab))).into_iter().chain(Dir::ALL.map(Self::Leap));
        let mut all =
            Self::SIMPLE.into_iter().chain(families).chain(numbered).chain(Shortcut::ALL.map(Self::Wizard));
        matches!(input, Input::Command(_)).then(|| all.find(|verb| verb.input() == input))?
    }
}

pub const KODEX: Verb = Verb::Open(Book::Kodex(Tab::Monsters));

const fn bind(name: &'static str, label: &'static str, verb: Verb, keys: &'static [Key]) -> Binding {
    Binding::new(name, verb.input(), keys).labelled(label)
}

/// From 0, for the digit 1.
const fn number(digit: char) -> u8 {
    digit as u8 - b'1'
}

/// A step and a leap for each direction, on the same keys without Shift and with it.
macro_rules! directions {
    ($($name:literal $label:literal $dir:ident: $($key:expr),+;)+) => {
        const STEPS: &[Binding] = &[$(Binding::step($name, Dir::$dir, &[$($key),+]).labelled($label)),+];
        const LEAPS: &[Binding] =
            &[$(bind(concat!("leap-", $name), "Leap", Verb::Leap(Dir::$dir), &[$($key.with_shift(true)),+])),+];
    };
}

// A terminal reports the numpad's corners, with Num Lock off, as Home, End and the page keys.
directions! {
    "up" "Up" Up: Key::UP, Key::char('w'), Key::numpad(8);
    "right" "Right" Right: Key::RIGHT, Key::char('d'), Key::numpad(6);
    "down" "Down" Down: Key::DOWN, Key::char('s'), Key::numpad(2);
    "left" "Left" Left: Key::LEFT, Key::char('a'), Key::numpad(4);
    "up-left" "Up-left" UpLeft: Key::char('q'), Key::numpad(7), Key::new(KeyCode::Home);
    "up-right" "Up-right" UpRight: Key::char('e'), Key::numpad(9), Key::new(KeyCode::PageUp);
    "down-left" "Down-left" DownLeft: Key::char('z'), Key::numpad(1), Key::new(KeyCode::End);
    "down-right" "Down-right" DownRight: Key::char('c'), Key::numpad(3), Key::new(KeyCode::PageDown);
}

/// Each digit; and each of a slot's with Shift, which a terminal reports only as what it types.
macro_rules! digits {
    ($($digit:literal $($symbol:literal)?),+) => {
        const NUMBERS: &[Binding] =
            &[$(bind(concat!("number-", $digit), "Use a slot, or pick a row", Verb::Number(number($digit)), &[Key::char($digit)])),+];
        const SHIFTED_NUMBERS: &[Binding] = &[$($(bind(
            concat!("shift-", $digit),
            "Sell, or drop a stack",
            Verb::ShiftedNumber(number($digit)),
            &[Key::char($digit).with_shift(true), Key::char($symbol)],
        ),)?)+];
    };
}

digits!('1' '!', '2' '@', '3' '#', '4' '$', '5' '%', '6' '^', '7', '8', '9');
const _: () = assert!(SHIFTED_NUMBERS.len() == PACK_SLOTS);

const ENTER: &[Binding] =
    &[Binding::new("confirm", Input::Confirm, &[Key::ENTER]).labelled("Take the stairs, or confirm")];
/// Where there is no waiting, the middle of the numpad confirms.
const CHOOSE: &[Binding] =
    &[Binding::new("confirm", Input::Confirm, &[Key::ENTER, Key::numpad(5)]).labelled("Confirm")];
const CLOSE: &[Binding] = &[bind("close", "Go back", Verb::Close, &[Key::ESCAPE])];
const BOOKS: &[Binding] = &[
    bind("kodex", "Kodex", KODEX, &[Key::char('k')]).or_else('c'),
    bind("log", "Log", Verb::Open(Book::Log), &[Key::char('l')]).or_else('d'),
    bind("help", "Deathward's own help", Verb::Open(Book::Help), &[Key::char('?')]),
];
const PACK: &[Binding] = &[
    bind("pack", "Pack", Verb::Pack, &[Key::char('i'), Key::new(KeyCode::Tab)]),
    bind("coat", "Coat the blade", Verb::Coat, &[Key::char('x')]),
];
const DEEDS: &[Binding] = &[
    bind("wait", "Wait a turn", Verb::Wait, &[Key::SPACE, Key::char('.'), Key::numpad(5)]),
    bind("take-all", "Take all", Verb::TakeAll, &[Key::char('g')]),
    bind("descend", "Go down the stairs", Verb::Descend, &[Key::char('>')]),
    bind("ascend", "Go up the stairs", Verb::Ascend, &[Key::char('<')]),
    bind("leap", "Leap, then a direction", Verb::Crouch, &[Key::char('v')]),
    Binding::new("menu", Input::Menu, &[Key::char('m')]).labelled("Menu"),
];
const PAGES: &[Binding] = &[
    bind("page-up", "Page up", Verb::PageUp, &[Key::new(KeyCode::PageUp), Key::numpad(9)]),
    bind("page-down", "Page down", Verb::PageDown, &[Key::new(KeyCode::PageDown), Key::numpad(3)]),
];

static PLAYING: Mode =
    Mode { name: Mode::PLAY, groups: &[STEPS, LEAPS, DEEDS, NUMBERS, PACK, BOOKS, ENTER, CLOSE] };
static AIMING: Mode = Mode { name: "aim", groups: &[STEPS, CHOOSE, CLOSE] };
static CARD: Mode =
    Mode { name: "card", groups: &[Binding::STEPS, NUMBERS, SHIFTED_NUMBERS, PACK, BOOKS, CHOOSE, CLOSE] };
static READING: Mode = Mode { name: "book", groups: &[Binding::STEPS, PAGES, NUMBERS, BOOKS, CHOOSE, CLOSE] };
static TITLE: Mode = Mode {
    name: "title",
    groups: &[
        Binding::STEPS,
        BOOKS,
        CHOOSE,
        &[bind("new-game", "New game", Verb::NewGame, &[Key::char('n')])],
    ],
};
static ERASING: Mode = Mode {
    name: "new-game",
    groups: &[
        Binding::STEPS,
        CHOOSE,
        &[
            bind("erase", "Erase the game", Verb::Erase, &[Key::char('y')]),
            bind("keep", "Keep the game", Verb::Close, &[Key::char('n'), Key::ESCAPE]),
        ],
    ],
};

pub static MODES: &[&Mode] = &[&PLAYING, &AIMING, &CARD, &READING, &TITLE, &ERASING];

pub fn mode(screen: Screen, book: Option<Book>) -> &'static Mode {
    match screen {
        _ if book.is_some() => &READING,
        Screen::Title => &TITLE,
        Screen::NewGame => &ERASING,
        Screen::Play | Screen::Coating | Screen::Leaping => &PLAYING,
        Screen::Teleport(_) => &AIMING,
        _ => &CARD,
    }
}
