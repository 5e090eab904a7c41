//! Eighteen potions and eighteen scrolls, and what the vendor asks for them.

use super::{Affliction, Effect, MonsterKind, Span};
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumIter, EnumCount)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Potion {
    #[n(0)] Healing, #[n(1)] Swiftness, #[n(2)] Might, #[n(3)] Stoneskin,
    #[n(4)] Regeneration, #[n(5)] Vigor, #[n(6)] Venom, #[n(7)] Weakness,
    #[n(8)] GreaterHealing, #[n(9)] Rage, #[n(10)] Warding, #[n(11)] Levitation,
    #[n(12)] Invisibility, #[n(13)] Confusion,
    #[n(14)] Vitality, #[n(15)] Heroism, #[n(16)] Insight, #[n(17)] Phoenix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumIter, EnumCount)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Scroll {
    #[n(0)] Mapping, #[n(1)] Identify, #[n(2)] Firestorm, #[n(3)] Escape,
    #[n(4)] Summoning, #[n(5)] Light, #[n(6)] Aggravation, #[n(7)] DetectTreasure,
    #[n(8)] EnchantWeapon, #[n(9)] EnchantArmour, #[n(10)] Invisibility, #[n(11)] Fear,
    #[n(12)] HoldMonster, #[n(13)] Teleport,
    #[n(14)] Banishment, #[n(15)] Descent, #[n(16)] Thunderclap, #[n(17)] Sanctuary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[cbor(flat)]
pub enum Consumable {
    #[n(0)]
    Potion(#[n(0)] Potion),
    #[n(1)]
    Scroll(#[n(0)] Scroll),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rarity {
    Common { weight: u8 },
    Uncommon,
    Rare,
}

impl Consumable {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Potion::iter().map(Self::Potion).chain(Scroll::iter().map(Self::Scroll))
    }

    /// It does its reader nothing but harm.
    pub fn is_curse(self) -> bool {
        matches!(self, Self::Scroll(Scroll::Summoning | Scroll::Aggravation))
    }

    pub fn rarity(self) -> Rarity {
        use {Potion::*, Scroll::*};
        match self {
            Self::Potion(Healing) => Rarity::Common { weight: 3 },
            Self::Potion(Venom | Weakness) | Self::Scroll(Mapping | Identify) => Rarity::Common { weight: 2 },
            Self::Potion(Swiftness | Might | Stoneskin | Regeneration | Vigor)
            | Self::Scroll(Firestorm | Escape | Summoning | Light | Aggravation | DetectTreasure) => {
                Rarity::Common { weight: 1 }
            }
            Self::Potion(GreaterHealing | Rage | Warding | Levitation | Potion::Invisibility | Confusion)
            | Self::Scroll(
                EnchantWeapon | EnchantArmour | Scroll::Invisibility | Fear | HoldMonster | Teleport,
            ) => Rarity::Uncommon,
            Self::Potion(Vitality | Heroism | Insight | Phoenix)
            | Self::Scroll(Banishment | Descent | Thunderclap | Sanctuary) => Rarity::Rare,
        }
    }
}

impl Potion {
    /// The effect that it gives, and for how many turns.
    pub const fn effect(self) -> Option<(Effect, u8)> {
        Some(match self {
            Self::Swiftness => (Effect::Swift, 20),
            Self::Might => (Effect::Mighty, 20),
            Self::Stoneskin => (Effect::Stoneskin, 20),
            Self::Regeneration => (Effect::Regenerating, 20),
            Self::Vigor => (Effect::Vigor, 30),
            Self::Venom => (Effect::Poisoned, 10),
            Self::Weakness => (Effect::Weak, 20),
            Self::Rage => (Effect::Raging, 18),
            Self::Warding => (Effect::Warded, 20),
            Self::Levitation => (Effect::Levitating, 20),
            Self::Confusion => (Effect::Confused, 12),
            Self::Heroism => (Effect::Heroic, 20),
            Self::Healing
            | Self::GreaterHealing
            | Self::Invisibility
            | Self::Vitality
            | Self::Insight
            | Self::Phoenix => return None,
        })
    }

    /// The affliction that it inflicts as a blade's coat, and for how many actions.
    pub const fn coating(self) -> Option<(Affliction, u8)> {
        match self {
            Self::Venom => Some((Affliction::Envenomed, 3)),
            Self::Weakness => Some((Affliction::Weak, 20)),
            Self::Confusion => Some((Affliction::Confused, 4)),
            _ => None,
        }
    }
}

pub const HEALING: Span<u16> = Span(10, 16);
pub const HEROISM_HEALING: Span<u16> = Span(12, 18);
pub const VENOM_DAMAGE: u16 = 3;
pub const VITALITY: u16 = 10;
pub const COAT_BLOWS: u8 = 8;

pub const FIRESTORM: Span<u16> = Span(8, 14);
pub const THUNDERCLAP: Span<u16> = Span(14, 22);
pub const LIGHT_RADIUS: i16 = 7;
/// The radius of Fear and of Hold Monster.
pub const SPELL_RADIUS: i16 = 6;
pub const FEAR_ACTIONS: u8 = 8;
pub const HOLD_TURNS: u8 = 10;
pub const SANCTUARY_TURNS: u8 = 12;
/// Deeper floors summon from more of the list.
const SUMMONED: [MonsterKind; 5] = [
    MonsterKind::PlagueRat,
    MonsterKind::Kobold,
    MonsterKind::Spitter,
    MonsterKind::Brute,
    MonsterKind::Wraith,
];

pub const fn summoned_count(floor: u8) -> u8 {
    2 + floor / 3
}

pub fn summoned_kinds(floor: u8) -> &'static [MonsterKind] {
    &SUMMONED[..SUMMONED.len().min(2 + usize::from(floor) / 2)]
}

pub const FIRST_VENDOR_FLOOR: u8 = 5;

/// Neither price depends on the kind, so neither gives it away.
pub fn price(consumable: Consumable, floor: u8) -> u32 {
    let base = if matches!(consumable, Consumable::Potion(_)) { 30 } else { 40 };
    base + 6 * u32::from(floor.saturating_sub(FIRST_VENDOR_FLOOR))
}

pub fn offer(consumable: Consumable) -> u32 {
    if matches!(consumable, Consumable::Potion(_)) { 12 } else { 16 }
}
