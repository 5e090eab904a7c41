//! The game's own commands, and the Input that stands for each.

use stairwell_scene::{CommandId, Input};
use strum::FromRepr;

/// How many digit keys there are. No verb needs more operands than this.
pub const DIGITS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
#[repr(u8)]
pub enum Verb {
    Wait,
    Attack,
    TakeAll,
    Descend,
    Ascend,
    Pack,
    Coat,
    /// Switches between the whole floor and the near view.
    Map,
    /// Makes the next step a leap, for players who cannot hold Shift.
    AimLeap,
    Close,
    NewGame,
    Erase,
    /// For a winner who has walked on.
    StartOver,
    PageUp,
    PageDown,
    Kodex,
    Log,
    Guide,
    /// The operand is an index into `Dir::ALL`.
    Leap,
    /// A digit key, from 0. Its meaning depends on the screen and on what is underfoot.
    Number,
    /// In play it always means a slot, even on loot.
    ShiftedNumber,
    /// A click on a slot of the pack, from 0.
    Slot,
    /// The operand is an index into the wizard's commands.
    Wizard,
    /// The operand is one of the inquest's commands.
    Inquest,
}

impl Verb {
    pub const fn input(self) -> Input {
        self.with(0)
    }

    pub const fn with(self, operand: u8) -> Input {
        assert!(operand < DIGITS);
        Input::Command(CommandId(self as u8 * DIGITS + operand))
    }

    /// The verb and its operand.
    pub fn of(input: Input) -> Option<(Self, u8)> {
        let Input::Command(CommandId(id)) = input else { return None };
        Some((Self::from_repr(id / DIGITS)?, id % DIGITS))
    }
}
