//! What a player can ask of a game, and the keys that ask it.

use crate::{AssistCommand, Dir, Key, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// A step, or a move of the cursor. The only input that repeats while held.
    Step(Dir),
    Command(CommandId),
    Choose(ChoiceId),
    /// Take the choice under the cursor.
    Confirm,
    /// A click or a tap on a cell of the board.
    Point(Point),
    /// Open or close the app's menu. Games never receive it.
    Menu,
    Assist(AssistCommand),
}

/// One of a game's own verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CommandId(pub u8);

/// One of the open card's choices. Labels can repeat; ids cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ChoiceId(pub u16);

/// The keys that work on one kind of screen.
#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    pub name: &'static str,
    /// Groups, so that modes can share some. The first match wins.
    pub groups: &'static [&'static [Binding]],
}

impl Mode {
    /// The name of the mode in which the hero walks, which is where the assist keys work.
    pub const PLAY: &'static str = "play";

    pub fn play(among: &[&'static Self]) -> Option<&'static Self> {
        among.iter().copied().find(|mode| mode.name == Self::PLAY)
    }

    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        self.groups.iter().copied().flatten()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Binding {
    /// A stable name for what the keys do, by which settings know it in all of a game's modes.
    pub name: &'static str,
    /// For the player. Neighbours with the same label are a family, and share a line of help.
    pub label: &'static str,
    pub input: Input,
    pub keys: &'static [Key],
    /// Where it goes when a preset wants its letter for a step.
    pub spare: Option<Key>,
    /// Its keys were free in an earlier release, so it leaves them to any use that settings have for them.
    pub gives_way: bool,
}

impl Binding {
    /// The arrows, WASD and the numpad.
    pub const STEPS: &'static [Self] = &[
        Self::step("up", Dir::Up, &[Key::UP, Key::char('w'), Key::numpad(8)]).labelled("Up"),
        Self::step("right", Dir::Right, &[Key::RIGHT, Key::char('d'), Key::numpad(6)]).labelled("Right"),
        Self::step("down", Dir::Down, &[Key::DOWN, Key::char('s'), Key::numpad(2)]).labelled("Down"),
        Self::step("left", Dir::Left, &[Key::LEFT, Key::char('a'), Key::numpad(4)]).labelled("Left"),
    ];

    /// Its name serves as its label until it is given one.
    pub const fn new(name: &'static str, input: Input, keys: &'static [Key]) -> Self {
        Self { name, label: name, input, keys, spare: None, gives_way: false }
    }

    pub const fn step(name: &'static str, way: Dir, keys: &'static [Key]) -> Self {
        Self::new(name, Input::Step(way), keys)
    }

    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    pub const fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }

    pub const fn or_else(self, spare: char) -> Self {
        Self { spare: Some(Key::char(spare)), ..self }
    }
}
