//! The keys that the app adds to every game.

use stairwell_scene::{AssistCommand, Binding, Input, Key, Mode};

const fn comfort(name: &'static str, comfort: AssistCommand, keys: &'static [Key]) -> Binding {
    Binding::new(name, Input::Assist(comfort), keys).labelled(comfort.label())
}

/// These work in play and while looking.
pub static AFOOT: &[Binding] = &[
    comfort("explore", AssistCommand::Explore, &[Key::char('o')]),
    comfort("stairs", AssistCommand::Stairs, &[Key::char('t')]),
    comfort("rest", AssistCommand::Rest, &[Key::char('0'), Key::numpad(0)]),
    comfort("look-around", AssistCommand::Look, &[Key::char(';')]),
    comfort("full-log", AssistCommand::Log, &[Key::char('j')]).or_else('w'),
    comfort("list-monsters", AssistCommand::ListMonsters, &[Key::char('[')]),
    comfort("list-things", AssistCommand::ListThings, &[Key::char(']')]),
    comfort("stats", AssistCommand::TellStats, &[Key::char('h')]).or_else('s'),
];

/// This works everywhere. It stands in for a game's own binding of the same name.
pub static HELP: Binding = comfort("help", AssistCommand::Help, &[Key::HELP]);

/// The way to the game's own book of help, where the mode has one.
pub(crate) fn own_help(mode: &Mode) -> Option<&'static Binding> {
    mode.bindings().find(|binding| binding.name == HELP.name)
}

pub static GO_THERE: Binding =
    Binding::new("go", Input::Confirm, &[Key::ENTER, Key::SPACE, Key::numpad(5)]).labelled("Go there");
