//! The keys and the on-screen buttons.

use super::Throw;
use stairwell_fliprogue_core::screens::{Screen, Tab};
use stairwell_scene::{Binding, Button, ChoiceId, CommandId, Controls, Dir, Hint, Input, Key, KeyCode, Mode};

pub const BACK: Input = Input::Command(CommandId(0));
pub const INVENTORY: Input = Input::Command(CommandId(1));
pub const LOOK: Input = Input::Command(CommandId(2));
pub const MAP: Input = Input::Command(CommandId(3));
pub const EAT: Input = Input::Command(CommandId(4));
pub const RETHROW: Input = Input::Command(CommandId(5));
/// Back, held.
pub const TITLE: Input = Input::Command(CommandId(6));

/// Choices from here up are tabs, and those below are rows.
pub const FIRST_TAB: u16 = 256;
/// Choices from here up only move the cursor to a row.
pub const FIRST_POINTED_ROW: u16 = 512;

pub const LEGEND: &[Hint] = &[
    Hint::with_fixed("Arrows", Hint::FOUR_STEPS, "move"),
    Hint::with_fixed("Enter", &[], "OK"),
    Hint::with_fixed("Esc", &[], "Back"),
    Hint::new(&[INVENTORY], "inventory"),
    Hint::new(&[LOOK], "look"),
    Hint::new(&[MAP], "map"),
    Hint::new(&[EAT], "eat"),
    Hint::new(&[RETHROW], "throw again"),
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
            Binding::new("throw-again", RETHROW, &[Key::char('f')])
                .labelled("Throw or zap again")
                .giving_way(),
            Binding::new("menu", Input::Menu, &[Key::char('p')]).labelled("Menu"),
        ],
    ],
};

/// The button that repeats a throw is there from a run's first.
pub fn controls(last_throw: Option<Throw>) -> Vec<Controls> {
    let shortcuts = [("Inventory", INVENTORY), ("Look", LOOK), ("Map", MAP), ("Eat", EAT)];
    let shortcuts = Vec::from_iter(shortcuts.into_iter().chain(last_throw.map(|it| (it.label(), RETHROW))));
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
        Controls::Row(buttons(&shortcuts)),
    ]
}

pub fn point_at_row(row: u8) -> Input {
    Input::Choose(ChoiceId(FIRST_POINTED_ROW + u16::from(row)))
}

/// What holding a button does, as on the device.
pub fn long_press(screen: Screen, input: Input) -> Option<Input> {
    match input {
        Input::Confirm if screen == Screen::Play => Some(LOOK),
        BACK if screen != Screen::Title => Some(TITLE),
        _ => None,
    }
}

pub fn choose_tab(tab: Tab) -> Input {
    Input::Choose(ChoiceId(FIRST_TAB + tab as u16))
}
