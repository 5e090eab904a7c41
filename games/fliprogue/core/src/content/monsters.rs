//! The bestiary, and the figures by which monsters think.

use super::{Dose, Percent, Span, Status};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Species {
    Rat,
    Bat,
    Snake,
    Kobold,
    Goblin,
    Archer,
    Wisp,
    Slime,
    Wight,
    Ogre,
    Cube,
    Dragonling,
    Eel,
    Mimic,
    Lurker,
    Warden,
    KingGnaw,
    MotherBog,
    SirRust,
    OldQuiver,
    DameSilk,
}

pub struct SpeciesStats {
    /// Its letter, where the board is characters.
    pub glyph: u8,
    pub hp: u8,
    pub damage: u8,
    pub xp: u8,
    pub gold: u8,
    /// Eighths of the spawn table, for each band of three floors.
    pub weights: [u8; 6],
    /// The chance that it is born a hunter.
    pub hunts: Percent,
    /// The chance that it is found asleep.
    pub sleeps: Percent,
    pub starts_hidden: bool,
    pub dodges_blows: Percent,
    /// Shots, bolts and throws.
    pub dodges_missiles: Percent,
    /// What its hit may bring.
    pub on_hit: Option<(Percent, Dose)>,
    pub ability: Option<Ability>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// Blinks to strike, sips, and flies crookedly.
    Flits,
    Shoots,
    Splits,
    Engulfs,
    Breathes,
    Swims,
    /// Always knows the way, follows across floors, and never breaks.
    Guards,
    /// Strikes twice.
    Frenzies,
    Mends,
    /// Blows and missiles barely hurt it.
    Plated,
}

const fn ordinary(glyph: u8, hp: u8, damage: u8, weights: [u8; 6]) -> SpeciesStats {
    SpeciesStats {
        glyph,
        hp,
        damage,
        xp: 1,
        gold: 1,
        weights,
        hunts: 100,
        sleeps: 0,
        starts_hidden: false,
        dodges_blows: 0,
        dodges_missiles: 0,
        on_hit: None,
        ability: None,
    }
}

const fn animal(glyph: u8, hp: u8, damage: u8, weights: [u8; 6]) -> SpeciesStats {
    SpeciesStats { hunts: 30, sleeps: 60, ..ordinary(glyph, hp, damage, weights) }
}

/// Met only where the generator or the Orb puts it.
const PLACED: [u8; 6] = [0; 6];

const RAT: SpeciesStats =
    SpeciesStats { dodges_blows: 35, dodges_missiles: 35, ..animal(b'r', 3, 1, [4, 0, 0, 0, 0, 0]) };
const BAT: SpeciesStats =
    SpeciesStats { ability: Some(Ability::Flits), ..animal(b'b', 4, 1, [2, 2, 2, 2, 0, 0]) };
const SNAKE: SpeciesStats =
    SpeciesStats { on_hit: Some((5, Dose(Status::Poisoned, 8))), ..animal(b's', 3, 2, [0, 2, 0, 0, 0, 0]) };
const KOBOLD: SpeciesStats = ordinary(b'k', 5, 2, [2, 2, 0, 0, 0, 0]);
const GOBLIN: SpeciesStats = SpeciesStats { gold: 3, ..ordinary(b'g', 6, 3, [0, 2, 2, 0, 0, 0]) };
const ARCHER: SpeciesStats = SpeciesStats {
    dodges_missiles: 50,
    ability: Some(Ability::Shoots),
    ..ordinary(b'a', 5, 2, [0, 0, 2, 2, 0, 1])
};
const WISP: SpeciesStats =
    SpeciesStats { on_hit: Some((15, Dose(Status::Blind, 5))), ..ordinary(b'w', 3, 2, [0, 0, 2, 0, 2, 0]) };
const SLIME: SpeciesStats =
    SpeciesStats { hunts: 60, ability: Some(Ability::Splits), ..ordinary(b'S', 10, 2, [0, 0, 0, 2, 0, 0]) };
const WIGHT: SpeciesStats = SpeciesStats {
    starts_hidden: true,
    on_hit: Some((5, Dose(Status::Afraid, 6))),
    ..ordinary(b'G', 8, 3, [0, 0, 0, 2, 2, 2])
};
const OGRE: SpeciesStats = SpeciesStats {
    on_hit: Some((15, Dose(Status::Stunned, 2))),
    ..ordinary(b'o', 14, 5, [0, 0, 0, 0, 2, 2])
};
const CUBE: SpeciesStats =
    SpeciesStats { ability: Some(Ability::Engulfs), ..ordinary(b'C', 10, 2, [0, 0, 0, 0, 2, 2]) };
const DRAGONLING: SpeciesStats =
    SpeciesStats { xp: 8, ability: Some(Ability::Breathes), ..ordinary(b'D', 22, 6, [0, 0, 0, 0, 0, 1]) };
const EEL: SpeciesStats = SpeciesStats { ability: Some(Ability::Swims), ..ordinary(b'e', 5, 3, PLACED) };
const MIMIC: SpeciesStats = ordinary(b'M', 14, 6, PLACED);
const LURKER: SpeciesStats = SpeciesStats { starts_hidden: true, ..ordinary(b'L', 6, 3, PLACED) };
const WARDEN: SpeciesStats =
    SpeciesStats { xp: 20, ability: Some(Ability::Guards), ..ordinary(b'W', 199, 14, PLACED) };

/// Its `ability` and its `on_hit` work only until it is marked.
const fn elite(glyph: u8, hp: u8, damage: u8, xp: u8) -> SpeciesStats {
    SpeciesStats { xp, gold: 10, sleeps: 100, ..ordinary(glyph, hp, damage, PLACED) }
}

const KING_GNAW: SpeciesStats = SpeciesStats { ability: Some(Ability::Frenzies), ..elite(b'R', 24, 4, 5) };
const MOTHER_BOG: SpeciesStats = SpeciesStats { ability: Some(Ability::Mends), ..elite(b'B', 70, 9, 6) };
const SIR_RUST: SpeciesStats = SpeciesStats { ability: Some(Ability::Plated), ..elite(b'K', 80, 12, 8) };
const OLD_QUIVER: SpeciesStats = SpeciesStats { ability: Some(Ability::Shoots), ..elite(b'Q', 100, 12, 10) };
const DAME_SILK: SpeciesStats =
    SpeciesStats { on_hit: Some((100, Dose(Status::Slowed, 4))), ..elite(b'X', 84, 12, 12) };

static SPECIES_STATS: [SpeciesStats; Species::COUNT] = [
    RAT, BAT, SNAKE, KOBOLD, GOBLIN, ARCHER, WISP, SLIME, WIGHT, OGRE, CUBE, DRAGONLING, EEL, MIMIC, LURKER,
    WARDEN, KING_GNAW, MOTHER_BOG, SIR_RUST, OLD_QUIVER, DAME_SILK,
];

impl Species {
    pub const fn glyph(self) -> char {
        self.stats().glyph as char
    }

    pub const fn stats(self) -> &'static SpeciesStats {
        &SPECIES_STATS[self as usize]
    }

    #[cfg_attr(target_os = "none", inline(never))]
    pub fn has(self, ability: Ability) -> bool {
        self.stats().ability == Some(ability)
    }
}

pub const SENSE_RANGE: i16 = 8;
pub const MEMORY: u8 = 20;
/// A slowed monster, or the Warden when it is near, acts once in this many turns.
pub const SLOW_PERIOD: u32 = 2;
/// For each turn, by distance from 1.
pub const WAKING: [Percent; 6] = [100, 50, 40, 30, 20, 10];
/// Whatever wakes this near gives chase.
pub const STARTLE_RANGE: i16 = 4;
/// For each turn, by distance from 1.
pub const NOTICING: [Percent; 5] = [0, 17, 14, 11, 8];
pub const TREMBLE_CHANCE: Percent = 30;
pub const ROAM_STEPS: usize = 40;
pub const ROAM_ARRIVAL: i16 = 2;
pub const BREAK_CHANCE: Percent = 15;
pub const BREAK_FEAR: Dose = Dose(Status::Afraid, 6);

pub const BLINK_DISTANCE: i16 = 2;
pub const ADJACENT_BLINK_CHANCE: Percent = 35;
pub const SIP_CHANCE: Percent = 10;
pub const FLUTTER_BELOW_MEMORY: u8 = 18;
pub const FLUTTER_CHANCE: Percent = 50;
pub const BOW_RANGE: i16 = 8;
pub const KITE_CHANCE: Percent = 50;
/// How far from a slime its clone looks for other slimes to stand by, and then for any room.
pub const CLONE_RADIUS: i16 = 3;
pub const ENGULF_CHANCE: Percent = 20;
pub const ENGULFING_HP: u8 = 20;
pub const DIGESTION: Span<u8> = Span(2, 3);
pub const BREATH_RANGE: i16 = 3;
pub const BREATH_CHANCE: Percent = 25;

/// How far west of the Orb it appears.
pub const WARDEN_OFFSET: i16 = 3;
/// This near, it acts only every other turn.
pub const WARDEN_STALKING_RANGE: i16 = 6;
pub const WARDEN_TURNS_A_FLOOR: u8 = 8;
