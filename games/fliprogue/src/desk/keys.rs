//! A keyboard's and a pointer's ways to press the six buttons.

use crate::screens::{Press, Tab, Tap};
use stairwell_grid::Rect;
use stairwell_scene::{
    Binding, Button, ChoiceId, CommandId, Controls, Dir, Hint, Input, Key, KeyCode, Mode, Point,
};

const BACK: Input = Input::Command(CommandId(0));
const INVENTORY: Input = Input::Command(CommandId(1));
const LOOK: Input = Input::Command(CommandId(2));
const MAP: Input = Input::Command(CommandId(3));
const EAT: Input = Input::Command(CommandId(4));
/// Choices from here up are tabs, and those below are rows.
const FIRST_TAB: u16 = 256;

pub const LEGEND: &[Hint] = &[
    Hint::with_fixed("Arrows", Hint::FOUR_STEPS, "move"),
    Hint::with_fixed("Enter", &[], "OK"),
    Hint::with_fixed("Esc", &[], "Back"),
    Hint::new(&[INVENTORY], "inventory"),
    Hint::new(&[LOOK], "look"),
    Hint::new(&[MAP], "map"),
    Hint::new(&[EAT], "eat"),
    Hint::with_fixed("?", &[], "help"),
];

pub static KEYS: Mode = Mode {
    name: Mode::PLAY,
    groups: &[
        Binding::STEPS,
        &[
            Binding::new("ok", Input::Confirm, &[Key::ENTER, Key::SPACE, Key::numpad(5)]).labelled("OK"),
            Binding::new("back", BACK, &[Key::ESCAPE, Key::new(KeyCode::Backspace)]).labelled("Back"),
            Binding::new("inventory", INVENTORY, &[Key::char('i')]).labelled("Inventory"),
            Binding::new("look", LOOK, &[Key::char('l')]).labelled("Look").or_else('x'),
            Binding::new("map", MAP, &[Key::char('m')]).labelled("Map"),
            Binding::new("eat", EAT, &[Key::char('e')]).labelled("Eat"),
            Binding::new("menu", Input::Menu, &[Key::char('p')]).labelled("Menu"),
        ],
    ],
};

pub fn controls() -> Vec<Controls> {
    let buttons =
        |all: &[(&'static str, Input)]| all.iter().map(|&(label, input)| Button::new(label, input)).collect();
    let [up, right, down, left] = Dir::CARDINAL.map(Input::Step);
    vec![
        Controls::Pad(buttons(&[
            ("Up", up),
            ("Right", right),
            ("Down", down),
            ("Left", left),
            ("OK", Input::Confirm),
        ])),
        Controls::Case(buttons(&[("Back", BACK)])),
        Controls::Row(buttons(&[("Inventory", INVENTORY), ("Look", LOOK), ("Map", MAP), ("Eat", EAT)])),
    ]
}

pub fn choose_tab(tab: Tab) -> Input {
    Input::Choose(ChoiceId(FIRST_TAB + tab as u16))
}

/// `window` is the part of the floor that the board shows.
pub fn press(input: Input, held: bool, window: Rect) -> Option<Press> {
    Some(match input {
        Input::Step(dir) if !dir.is_cardinal() => return None,
        Input::Step(dir) if held => Press::Held(dir),
        Input::Step(dir) => Press::Step(dir),
        Input::Confirm => Press::Ok,
        BACK => Press::Back,
        INVENTORY => Press::Inventory,
        LOOK => Press::Look,
        MAP => Press::Map,
        EAT => Press::Eat,
        Input::Choose(ChoiceId(row @ ..FIRST_TAB)) => Press::Tap(Tap::Row(row as u8)),
        Input::Choose(ChoiceId(tab)) => Press::Tap(Tap::Tab(*Tab::ALL.get(usize::from(tab - FIRST_TAB))?)),
        Input::Point(cell) if Rect { x: 0, y: 0, ..window }.contains(cell) => {
            Press::Tap(Tap::Tile(cell + Point::new(window.x, window.y)))
        }
        Input::Point(_) | Input::Command(_) | Input::Menu | Input::Assist(_) => return None,
    })
}
