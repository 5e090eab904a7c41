//! Every tuning number, once.
//!
//! Invariant: saves store a kind as its place in its list, so lists only grow at the end.

/// An enum with the list of its values, stored as an index.
macro_rules! listed {
    ($(#[$info:meta])* $name:ident { $($(#[$note:meta])* $value:ident),+ $(,)? }) => {
        $(#[$info])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$note])* $value),+ }

        impl $name {
            pub const ALL: [Self; [$(Self::$value),+].len()] = [$(Self::$value),+];
        }

        impl<C> minicbor::Encode<C> for $name {
            fn encode<W: minicbor::encode::Write>(
                &self,
                to: &mut minicbor::Encoder<W>,
                _: &mut C,
            ) -> Result<(), minicbor::encode::Error<W::Error>> {
                to.u8(*self as u8)?.ok()
            }
        }

        impl<'b, C> minicbor::Decode<'b, C> for $name {
            fn decode(from: &mut minicbor::Decoder<'b>, _: &mut C) -> Result<Self, minicbor::decode::Error> {
                let known = Self::ALL.get(usize::from(from.u8()?)).copied();
                known.ok_or_else(|| minicbor::decode::Error::message(concat!("an unknown ", stringify!($name))))
            }
        }
    };
}
pub(crate) use listed;

pub mod consumables;
pub mod dungeon;
pub mod effects;
pub mod finds;
pub mod gear;
pub mod monsters;
pub mod rulesets;
pub mod traps;

pub use consumables::{Consumable, Potion, Scroll};
pub use effects::{Affliction, Effect};
pub use gear::{Gear, Slot};
pub use monsters::Kind;
pub use rulesets::Rules;
pub use traps::Trap;

/// A chance, in hundredths.
pub type Percent = u8;

/// A roll between two numbers, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span(pub u16, pub u16);

impl Span {
    pub fn roll(self, dice: &mut stairwell_grid::Dice) -> u16 {
        self.0 + dice.below(u32::from(self.1 - self.0) + 1) as u16
    }
}

pub const FLOORS: u8 = 20;
pub const WIDTH: usize = 64;
pub const HEIGHT: usize = 40;
pub const VIEW_COLUMNS: i16 = 36;
pub const VIEW_ROWS: i16 = 18;
pub const SIGHT: i16 = 8;

pub const STARTING_HP: u16 = 26;
/// What an action costs, and the speed of someone ordinary.
pub const ACTION: i16 = 100;
pub const SLOWEST: i16 = 30;
pub const PACK_SLOTS: usize = 6;
pub const STACK: u8 = 3;
pub const CORPSE_CONSUMABLES: usize = 18;

/// The kills of a kind that teach its rule, its tell and its counter.
pub const KILLS_TO_LEARN: [u32; 3] = [1, 3, 8];
/// The springings of a kind of trap that teach its rule and its counter.
pub const SPRINGINGS_TO_LEARN: [u32; 2] = [1, 3];
