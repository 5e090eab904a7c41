//! The app's own keys: those of its menus, and those that it adds to every game.

use stairwell_scene::{AssistCommand, Binding, Dir, Input, Key, Mode};

const CONFIRM: &[Key] = &[Key::ENTER, Key::SPACE, Key::numpad(5)];

pub static MENU: Mode = Mode {
    name: "menu",
    groups: &[Binding::STEPS, &[Binding::new("confirm", Input::Confirm, CONFIRM).labelled("Choose")]],
};

/// While there is a field, every key that types is the field's.
pub static TYPING: Mode = Mode {
    name: "typing",
    groups: &[&[
        Binding::new("previous", Input::Step(Dir::Up), &[Key::UP]),
        Binding::new("next", Input::Step(Dir::Down), &[Key::DOWN]),
        Binding::new("submit", Input::Confirm, &[Key::ENTER]),
    ]],
};

const fn assist(name: &'static str, command: AssistCommand, keys: &'static [Key]) -> Binding {
    Binding::new(name, Input::Assist(command), keys).labelled(command.label())
}

/// These work in play and while looking.
pub static ASSISTS: &[Binding] = &[
    assist("explore", AssistCommand::Explore, &[Key::char('o')]),
    assist("stairs", AssistCommand::Stairs, &[Key::char('t')]),
    assist("rest", AssistCommand::Rest, &[Key::char('0'), Key::numpad(0)]),
    assist("look-around", AssistCommand::Look, &[Key::char(';')]),
    assist("full-log", AssistCommand::Log, &[Key::char('j')]).or_else('w'),
    assist("list-monsters", AssistCommand::ListMonsters, &[Key::char('[')]),
    assist("list-things", AssistCommand::ListThings, &[Key::char(']')]),
    assist("stats", AssistCommand::TellStats, &[Key::char('h')]).or_else('s'),
];

/// These join them in a game that can zoom.
pub static ZOOM: &[Binding] = &[
    assist("zoom-in", AssistCommand::ZoomIn, &[Key::char('+'), Key::char('=')]).giving_way(),
    assist("zoom-out", AssistCommand::ZoomOut, &[Key::char('-')]).giving_way(),
];

/// This works everywhere. It stands in for a game's own binding of the same name.
pub static HELP: Binding = assist("help", AssistCommand::Help, &[Key::HELP]);

/// The binding that opens the game's own help, where the mode has one.
pub(crate) fn own_help(mode: &Mode) -> Option<&'static Binding> {
    mode.bindings().find(|binding| binding.name == HELP.name)
}

pub static GO_THERE: Binding = Binding::new("go", Input::Confirm, CONFIRM).labelled("Go there");
