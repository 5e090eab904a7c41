//! Terrain, traps, fire and ice.

use super::{Dose, Percent, Span, Status};
use strum::{EnumCount, EnumIter, VariantArray};

/// Those up to `Ice` are laid by the generator. The rest are their later stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter, VariantArray)]
pub enum Terrain {
    Wall,
    Floor,
    Door,
    HiddenDoor,
    StairsUp,
    StairsDown,
    Grass,
    Puddle,
    DeepWater,
    Sand,
    Grate,
    Button,
    Statue,
    Chasm,
    Vent,
    Merchant,
    Ice,
    OpenDoor,
    FlatGrass,
    OpenGrate,
    PressedButton,
    Ashes,
}

impl Terrain {
    /// All that a tile laid as this can be, starting with itself. At most four.
    pub const fn stages(self) -> &'static [Self] {
        match self {
            Self::Door => &[Self::Door, Self::OpenDoor, Self::Ashes],
            Self::HiddenDoor => &[Self::HiddenDoor, Self::Door, Self::OpenDoor, Self::Ashes],
            Self::Grass => &[Self::Grass, Self::FlatGrass],
            Self::Puddle => &[Self::Puddle, Self::Ice],
            Self::DeepWater => &[Self::DeepWater, Self::Ice],
            Self::Grate => &[Self::Grate, Self::OpenGrate],
            Self::Button => &[Self::Button, Self::PressedButton],
            Self::Vent => &[Self::Vent, Self::Ashes],
            _ => &[],
        }
    }

    /// A closed door is not: it opens and is entered in one step.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::HiddenDoor | Self::Grate | Self::Statue | Self::Merchant)
    }

    pub const fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::HiddenDoor | Self::Door | Self::Grass)
    }

    pub const fn is_stairs(self) -> bool {
        matches!(self, Self::StairsUp | Self::StairsDown)
    }

    pub const fn is_water(self) -> bool {
        matches!(self, Self::Puddle | Self::DeepWater)
    }

    /// Where monsters other than eels may stand.
    pub const fn is_land(self) -> bool {
        !self.is_solid() && !matches!(self, Self::DeepWater | Self::Chasm)
    }

    pub const fn burns(self) -> bool {
        matches!(self, Self::Floor | Self::Grass | Self::FlatGrass | Self::Vent | Self::Ashes)
    }

    /// Whether it must show even through fire or gas.
    pub const fn is_landmark(self) -> bool {
        matches!(
            self,
            Self::StairsUp | Self::StairsDown | Self::Chasm | Self::Vent | Self::Door | Self::Button
        )
    }

    /// Whether Wild fire spreads to it.
    pub const fn is_fuel(self) -> bool {
        matches!(self, Self::Grass | Self::Door | Self::OpenDoor)
    }

    /// Whether it hisses in a burst, and spares whoever stands on it.
    pub const fn quenches(self) -> bool {
        matches!(self, Self::Puddle | Self::DeepWater | Self::Sand | Self::Ice | Self::Statue)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray)]
pub enum Trap {
    Arrow,
    Fire,
    Snare,
    Poison,
}

pub const ARROW_TRAP_DAMAGE: u8 = 2;
/// Three turns are lost after the one in which it springs.
pub const SNARE: Dose = Dose(Status::Stunned, 4);
pub const POISON_TRAP: Dose = Dose(Status::Poisoned, 12);

pub const DEW_ONE_IN: u32 = 10;
pub const SLIDE_CHANCE: Percent = 30;
pub const DEEP_WATER_TURNS: u8 = 2;
pub const STATUE_RADIUS: i16 = 3;
pub const STATUE_BLESSING: Percent = 50;

pub const FIRE_DAMAGE: Span<u8> = Span(1, 3);
pub const BURST_BURNING: u8 = 5;
pub const FIELD_BURNING: u8 = 4;
pub const FIRE_TURNS: u8 = 4;
pub const FIRE_SPREAD_ONE_IN: u32 = 3;
/// A burst this near a flame renews its field, and lights a square of this radius.
pub const FIRE_MERGE_RADIUS: i16 = 2;
pub const FROST_TURNS: u8 = 5;
/// No field reaches farther than this from the burst that last fed it.
pub const FIELD_RADIUS: i16 = 7;
