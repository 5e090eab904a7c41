//! Perks, five to a class.

use super::{Dose, Percent, Status};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Perk {
    IronHeart,
    ShieldBash,
    Riposte,
    Cleave,
    HoldLine,
    PinShot,
    Hamstring,
    TrapEye,
    Vantage,
    DartHand,
    Overcharge,
    EmberStaff,
    FrostRune,
    QuartzMind,
    Veil,
}

impl Perk {
    /// Of a perk that works only sometimes, under rules that leave it to chance. Shots are few, and many of them kill outright.
    pub const fn chance(self) -> Percent {
        match self {
            Self::Hamstring | Self::EmberStaff | Self::FrostRune => 50,
            _ => 10,
        }
    }
}

/// Under rules that count, these work on the last of so many blows or shots.
pub const COUNTED: [Perk; 6] =
    [Perk::ShieldBash, Perk::PinShot, Perk::Hamstring, Perk::Overcharge, Perk::EmberStaff, Perk::FrostRune];
pub const PERIOD: u8 = 3;

pub const IRON_HEART_ONE_IN: u8 = 5;
pub const RIPOSTE_DAMAGE: u8 = 1;
pub const HOLD_LINE_FOES: usize = 2;
pub const VANTAGE_DISTANCE: i16 = 4;
pub const SHOT_DOSES: [(Perk, Dose); 3] = [
    (Perk::Hamstring, Dose(Status::Slowed, 6)),
    (Perk::EmberStaff, Dose(Status::Burning, 5)),
    (Perk::FrostRune, Dose(Status::Slowed, 6)),
];
pub const QUARTZ_MIND_GIFT: u8 = 2;
pub const QUARTZ_MIND_PERIOD: u32 = 4;
pub const QUARTZ_MIND_CAP: u8 = 9;
pub const VEILED_SENSE_RANGE: i16 = 4;
