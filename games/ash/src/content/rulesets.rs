//! All that differs between Classic and Wild, and between the revisions of each.
//!
//! Invariant: a released row never changes, as stored runs and replays are played by it.

use super::{Blast, Loot, Species};
use minicbor::{Decode, Encode};
use strum::VariantArray;

/// A row of the table, oldest first. A run keeps its own to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Revision {
    #[default]
    #[n(0)] Classic1,
    #[n(1)] Wild1,
}

impl Revision {
    /// What a new run gets.
    pub const CLASSIC: Self = Self::Classic1;
    pub const WILD: Self = Self::Wild1;

    /// Of the same ruleset.
    pub const fn newest(self) -> Self {
        if self.rules().is_wild { Self::WILD } else { Self::CLASSIC }
    }

    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic1 => &CLASSIC_1,
            Self::Wild1 => &WILD_1,
        }
    }
}

pub struct Rules {
    /// Which ruleset this is a revision of. The screens ask, and the rules never do.
    pub is_wild: bool,
    /// Its place among that ruleset's revisions, from 1.
    pub number: u16,
    /// It has the Ash King in place of stairs.
    pub last_floor: Option<u16>,
    pub steps_per_hunger: u32,
    /// The hunger that a floor's one loaf restores. With 0 there is no food.
    pub bread: u8,
    /// Each item, and how many floors apart it lies.
    pub loot: &'static [(Loot, u16)],
    /// Whether potions come in several colours, with effects that differ from seed to seed.
    pub has_uncertain_potions: bool,
    pub can_read_scrolls: bool,
    pub has_tricks: bool,
    pub shows_enemy_hp: bool,
    /// The first is born where the dice choose no other.
    pub breeds: &'static [Breed],
    pub enemy_count: ByFloor,
    pub most_enemies: u16,
    pub enemy_hp: ByFloor,
    pub enemy_attack: ByFloor,
    pub enemy_xp: ByFloor,
}

const CLASSIC_1: Rules = Rules {
    is_wild: false,
    number: 1,
    last_floor: None,
    steps_per_hunger: 4,
    bread: 0,
    loot: &[(Loot::Potion, 1), (Loot::Scroll, 1), (Loot::Gold, 1)],
    has_uncertain_potions: false,
    can_read_scrolls: false,
    has_tricks: false,
    shows_enemy_hp: false,
    breeds: &[RAT, Breed { species: Species::Wraith, one_in: 4, ..RAT }],
    enemy_count: ByFloor { base: 4, points: 1, floors: 1 },
    most_enemies: 10,
    enemy_hp: ByFloor { base: 4, points: 1, floors: 1 },
    enemy_attack: ByFloor { base: 1, points: 1, floors: 2 },
    enemy_xp: ByFloor { base: 2, points: 1, floors: 1 },
};

const WILD_1: Rules = Rules {
    is_wild: true,
    number: 1,
    last_floor: Some(12),
    steps_per_hunger: 4,
    bread: 25,
    loot: &[(Loot::Potion, 1), (Loot::Potion, 2), (Loot::Scroll, 3), (Loot::Gold, 1)],
    has_uncertain_potions: true,
    can_read_scrolls: true,
    has_tricks: true,
    shows_enemy_hp: true,
    breeds: &[
        RAT,
        Breed { species: Species::Wraith, one_in: 3, hp_percent: 80, passes_walls: true, ..RAT },
        Breed {
            species: Species::Spitter,
            first_floor: 3,
            one_in: 5,
            blast: Some(Blast::Line),
            hp_percent: 70,
            ..RAT
        },
        Breed {
            species: Species::Cinder,
            first_floor: 6,
            one_in: 6,
            blast: Some(Blast::Ring),
            hp_percent: 120,
            ..RAT
        },
        Breed { species: Species::Ghoul, first_floor: 9, one_in: 6, hp_percent: 130, hunger_bite: 3, ..RAT },
        Breed { species: Species::King, first_floor: 12, blast: Some(Blast::Cross), hp_percent: 700, ..RAT },
    ],
    enemy_count: ByFloor { base: 6, points: 1, floors: 3 },
    most_enemies: 10,
    enemy_hp: ByFloor { base: 6, points: 4, floors: 3 },
    enemy_attack: ByFloor { base: 4, points: 1, floors: 2 },
    enemy_xp: ByFloor { base: 3, points: 1, floors: 4 },
};

/// A species as one ruleset has it.
pub struct Breed {
    pub species: Species,
    pub first_floor: u16,
    /// The chance that an enemy is one, unless it is of a breed that is listed later. With 0, never.
    pub one_in: u32,
    /// Of the floor's `enemy_hp`.
    pub hp_percent: u16,
    pub passes_walls: bool,
    pub blast: Option<Blast>,
    /// The hunger that each of its hits takes.
    pub hunger_bite: u8,
}

const RAT: Breed = Breed {
    species: Species::Rat,
    first_floor: 1,
    one_in: 0,
    hp_percent: 100,
    passes_walls: false,
    blast: None,
    hunger_bite: 0,
};

impl Rules {
    /// A species that these rules lack is as the first that they have.
    pub fn breed(&self, species: Species) -> &'static Breed {
        self.breeds.iter().find(|breed| breed.species == species).unwrap_or(&self.breeds[0])
    }

    /// The breed that no floor above has, if this floor brings one.
    pub fn new_breed(&self, floor: u16) -> Option<&'static Breed> {
        self.breeds.iter().find(|breed| breed.first_floor == floor && floor > 1)
    }

    pub fn full_hp(&self, species: Species, floor: u16) -> u16 {
        let hp = u32::from(self.enemy_hp.on(floor)) * u32::from(self.breed(species).hp_percent) / 100;
        hp.try_into().unwrap_or(u16::MAX)
    }
}

/// A figure that gains so many `points` for every so many `floors`, rounded down.
pub struct ByFloor {
    base: u16,
    points: u16,
    floors: u16,
}

impl ByFloor {
    pub const fn on(&self, floor: u16) -> u16 {
        self.base.saturating_add(floor.saturating_mul(self.points) / self.floors)
    }
}
