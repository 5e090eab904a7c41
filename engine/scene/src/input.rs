//! What a player can ask of a game, and the keys that ask it.

use crate::{Comfort, Dir, Key, Point};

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
    Comfort(Comfort),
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
    pub fn bindings(&self) -> impl Iterator<Item = &'static Binding> + use<> {
        self.groups.iter().copied().flatten()
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Binding {
    /// A stable name for what the keys do.
    pub name: &'static str,
    pub input: Input,
    pub keys: &'static [Key],
}

impl Binding {
    /// The arrows and WASD.
    pub const STEPS: &'static [Self] = &[
        Self::new("up", Input::Step(Dir::Up), &[Key::UP, Key::char('w')]),
        Self::new("right", Input::Step(Dir::Right), &[Key::RIGHT, Key::char('d')]),
        Self::new("down", Input::Step(Dir::Down), &[Key::DOWN, Key::char('s')]),
        Self::new("left", Input::Step(Dir::Left), &[Key::LEFT, Key::char('a')]),
    ];

    pub const fn new(name: &'static str, input: Input, keys: &'static [Key]) -> Self {
        Self { name, input, keys }
    }
}
