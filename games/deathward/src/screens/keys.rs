//! The keys that work on each screen.

use super::inquest::Command;
use super::verb::Verb;
use super::{Book, Screen};
use crate::content::PACK_SLOTS;
use crate::kodex::Tab;
use stairwell_scene::{AssistCommand, Binding, Dir, Hint, Input, Key, KeyCode, Legend, Mode};
use strum::EnumCount;

const fn bind(name: &'static str, label: &'static str, verb: Verb, keys: &'static [Key]) -> Binding {
    Binding::new(name, verb.input(), keys).labelled(label)
}

/// The operand of a digit: 0 for `1`.
const fn number(digit: char) -> u8 {
    digit as u8 - b'1'
}

/// A step and a leap for each direction, on the same keys without Shift and with it.
macro_rules! directions {
    ($($name:literal $label:literal $dir:ident: $($key:expr),+;)+) => {
        const STEPS: &[Binding] = &[$(Binding::step($name, Dir::$dir, &[$($key),+]).labelled($label)),+];
        const LEAPS: &[Binding] =
            &[$(
            Binding::new(concat!("leap-", $name), Verb::Leap.with(Dir::$dir as u8), &[$($key.with_shift(true)),+])
                .labelled("Leap")
        ),+];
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

/// Shift and the digit of a pack slot. A terminal reports that only as the symbol that they type.
macro_rules! shifted {
    ($digit:literal $symbol:literal $label:literal) => {
        Binding::new(
            concat!("shift-", $digit),
            Verb::ShiftedNumber.with(number($digit)),
            &[Key::char($digit).with_shift(true), Key::char($symbol)],
        )
        .labelled($label)
        .giving_way()
    };
}

/// A binding for each digit, and for each slot one with Shift on a card and one in play.
macro_rules! digits {
    ($($digit:literal $($symbol:literal)?),+) => {
        const NUMBER_INPUTS: &[Input] = &[$(Verb::Number.with(number($digit))),+];
        const SHIFTED_INPUTS: &[Input] = &[$(Verb::ShiftedNumber.with(number($digit))),+];
        const NUMBERS: &[Binding] = &[$(
            Binding::new(concat!("number-", $digit), Verb::Number.with(number($digit)), &[Key::char($digit)])
                .labelled("Use a slot, or pick a row")
        ),+];
        const SHIFTED_NUMBERS: &[Binding] = &[$($(shifted!($digit $symbol "Sell, or drop a stack"),)?)+];
        const SHIFTED_SLOTS: &[Binding] = &[$($(shifted!($digit $symbol "Use a slot, even on loot"),)?)+];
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
    bind("kodex", "Kodex", Verb::Kodex, &[Key::char('k')]).or_else('c'),
    bind("log", "Log", Verb::Log, &[Key::char('l')]).or_else('d'),
    bind("help", "Deathward's own help", Verb::Guide, &[Key::char('?')]),
];
const PACK: &[Binding] = &[
    bind("pack", "Pack", Verb::Pack, &[Key::char('i'), Key::new(KeyCode::Tab)]),
    bind("coat", "Coat the blade", Verb::Coat, &[Key::char('x')]),
];
const COMMANDS: &[Binding] = &[
    bind("wait", "Wait a turn", Verb::Wait, &[Key::SPACE, Key::char('.'), Key::numpad(5)]),
    bind("strike", "Attack a monster beside you", Verb::Attack, &[Key::char('f')]).giving_way(),
    bind("take-all", "Take all", Verb::TakeAll, &[Key::char('g')]),
    bind("descend", "Go down the stairs", Verb::Descend, &[Key::char('>')]),
    bind("ascend", "Go up the stairs", Verb::Ascend, &[Key::char('<')]),
    bind("leap", "Leap, then a direction", Verb::AimLeap, &[Key::char('v')]),
    bind("map", "Map of the whole floor", Verb::Map, &[Key::char('p')]),
    Binding::new("onward", Input::Assist(AssistCommand::Onward), &[Key::char('r')])
        .labelled(AssistCommand::Onward.label())
        .giving_way(),
    Binding::new("menu", Input::Menu, &[Key::char('m')]).labelled("Menu"),
];
const PAGES: &[Binding] = &[
    bind("page-up", "Page up", Verb::PageUp, &[Key::new(KeyCode::PageUp), Key::numpad(9)]),
    bind("page-down", "Page down", Verb::PageDown, &[Key::new(KeyCode::PageDown), Key::numpad(3)]),
];

static PLAYING: Mode = Mode {
    name: Mode::PLAY,
    groups: &[STEPS, LEAPS, COMMANDS, NUMBERS, SHIFTED_SLOTS, PACK, BOOKS, ENTER, CLOSE],
};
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

const fn inquest(name: &'static str, label: &'static str, command: Command, keys: &'static [Key]) -> Binding {
    Binding::new(name, command.input(), keys).labelled(label).giving_way()
}

const PRACTISE: Binding = inquest("practise", "Try it again", Command::Practise, &[Key::char('t')]);

static AUTOPSY: Mode = Mode {
    name: "autopsy",
    groups: &[
        Binding::STEPS,
        &[inquest("watch", "Watch the end", Command::Watch, &[Key::char('r')]), PRACTISE],
        BOOKS,
        CHOOSE,
        CLOSE,
    ],
};
pub static WATCHING: Mode = Mode {
    name: "watch",
    groups: &[
        Binding::STEPS,
        &[inquest("pause", "Play or pause", Command::Pause, &[Key::SPACE]), PRACTISE],
        CLOSE,
    ],
};
pub static PRACTISED: Mode = Mode {
    name: "practised",
    groups: &[
        Binding::STEPS,
        &[PRACTISE, inquest("watch", "Choose another turn", Command::ChooseTurn, &[Key::char('r')])],
        CHOOSE,
        CLOSE,
    ],
};

pub static MODES: &[&Mode] =
    &[&PLAYING, &AIMING, &CARD, &READING, &TITLE, &ERASING, &AUTOPSY, &WATCHING, &PRACTISED];

pub fn mode(screen: Screen, book: Option<Book>) -> &'static Mode {
    match screen {
        _ if book.is_some() => &READING,
        Screen::Title => &TITLE,
        Screen::NewGame => &ERASING,
        Screen::Play | Screen::Coating | Screen::Leaping => &PLAYING,
        Screen::Teleport(_) => &AIMING,
        Screen::Autopsy => &AUTOPSY,
        _ => &CARD,
    }
}

/// A digit means something else on nearly every screen, so each has its own legend.
pub fn legend(screen: Screen, book: Option<Book>, is_on_loot: bool) -> Legend {
    const fn esc(label: &'static str) -> Hint {
        Hint::with_fixed("Esc", &[], label)
    }
    fn play(digits: &[Hint]) -> Vec<Hint> {
        const BEFORE: &[Hint] = &[
            Hint::new(Hint::EIGHT_STEPS, "move"),
            Hint::new(&[Verb::Attack.input()], "attack"),
            Hint::new(&[Verb::Wait.input()], "wait"),
            Hint::new(&[Verb::TakeAll.input()], "take"),
        ];
        const AFTER: &[Hint] = &[
            Hint::new(&[Verb::Pack.input()], "pack"),
            Hint::new(&[Verb::Kodex.input()], "Kodex"),
            Hint::new(&[Verb::Map.input()], "map"),
            Hint::with_fixed("?", &[], "help"),
        ];
        [BEFORE, digits, AFTER].concat()
    }
    const ROWS: &[Input] = NUMBER_INPUTS;
    const SLOTS: &[Input] = NUMBER_INPUTS.split_at(PACK_SLOTS).0;
    const TABS: &[Input] = NUMBER_INPUTS.split_at(Tab::COUNT).0;
    const SHIFTED: &[Input] = SHIFTED_INPUTS.split_at(PACK_SLOTS).0;
    const SCROLL: Hint = Hint::with_fixed("Arrows", &[], "scroll");
    const CHOOSE: Hint = Hint::with_fixed("Enter", &[], "choose");
    const COAT: Hint = Hint::new(&[Verb::Coat.input()], "coat");
    let hints: &[Hint] = match (book, screen) {
        (Some(Book::Kodex(_)), _) => &[SCROLL, Hint::new(TABS, "tab"), esc("close")],
        (Some(Book::Log | Book::Guide), _) => &[SCROLL, esc("close")],
        (None, Screen::Play) if is_on_loot => &play(&[Hint::new(ROWS, "row"), Hint::new(SHIFTED, "use")]),
        (None, Screen::Play) => &play(&[Hint::new(SLOTS, "use")]),
        (None, Screen::Coating) => &[Hint::new(SLOTS, "coat"), esc("cancel")],
        (None, Screen::Leaping) => &[Hint::new(Hint::EIGHT_STEPS, "leap"), esc("cancel")],
        (None, Screen::Teleport(_)) => {
            &[Hint::new(Hint::EIGHT_STEPS, "aim"), Hint::with_fixed("Enter", &[], "go"), esc("cancel")]
        }
        (None, Screen::Pack) => {
            &[Hint::new(SLOTS, "use"), Hint::new(SHIFTED, "drop"), COAT, CHOOSE, esc("close")]
        }
        (None, Screen::Vendor) => &[Hint::new(ROWS, "buy"), Hint::new(SHIFTED, "sell"), CHOOSE, esc("leave")],
        (None, _) => &[Hint::with_fixed("Arrows", &[], "move"), CHOOSE, esc("back")],
    };
    Legend::new(hints)
}
