//! The keys that the app adds to every game.

use stairwell_scene::{Binding, Comfort, Input, Key, Mode};

const fn comfort(name: &'static str, comfort: Comfort, keys: &'static [Key]) -> Binding {
    Binding::new(name, Input::Comfort(comfort), keys).labelled(comfort.label())
}

/// These work in play and while looking.
pub static AFOOT: &[Binding] = &[
    comfort("explore", Comfort::Explore, &[Key::char('o')]),
    comfort("stairs", Comfort::Stairs, &[Key::char('t')]),
    comfort("rest", Comfort::Rest, &[Key::char('0'), Key::numpad(0)]),
    comfort("look-around", Comfort::Look, &[Key::char(';')]),
    comfort("full-log", Comfort::Log, &[Key::char('j')]).or_else('w'),
    comfort("list-monsters", Comfort::ListMonsters, &[Key::char('[')]),
    comfort("list-things", Comfort::ListThings, &[Key::char(']')]),
    comfort("stats", Comfort::TellStats, &[Key::char('h')]).or_else('s'),
];

/// This works everywhere. It stands in for a game's own binding of the same name.
pub static HELP: Binding = comfort("help", Comfort::Help, &[Key::HELP]);

/// The way to the game's own book of help, where the mode has one.
pub(crate) fn own_help(mode: &Mode) -> Option<&'static Binding> {
    mode.bindings().find(|binding| binding.name == HELP.name)
}

pub static GO_THERE: Binding =
    Binding::new("go", Input::Confirm, &[Key::ENTER, Key::SPACE, Key::numpad(5)]).labelled("Go there");
