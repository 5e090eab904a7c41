//! The game's own commands, and the Input that stands for each.

use super::Book;
use crate::content::listed;
use crate::kodex::Tab;
use stairwell_scene::{CommandId, Dir, Input};

pub const KODEX: Verb = Verb::Open(Book::Kodex(Tab::Monsters));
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
    /// Shows the whole floor, or the near view again.
    Map,
    /// The way to leap without Shift.
    Crouch,
    Close,
    NewGame,
    Erase,
    /// For a victor who has walked on.
    StartOver,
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
    const SIMPLE: [Self; 16] = {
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
            Map,
            StartOver,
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
            Self::Map => (0, 14),
            Self::StartOver => (0, 15),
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
