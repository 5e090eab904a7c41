//! Weapons, armour and boots. Tier 0 is starting gear, 1 to 3 ordinary, 4 and 5 magical,
//! and 6 what Wild's guardians leave.

use super::{Affliction, Percent, Span};
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Slot {
    Weapon,
    Armour,
    Boots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumIter, EnumCount)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Gear {
    // Weapons.
    #[n(0)] RustedShiv, #[n(1)] BoneSword, #[n(2)] BoneAxe, #[n(3)] BoneHammer,
    #[n(4)] BronzeSword, #[n(5)] BronzeAxe, #[n(6)] BronzeHammer, #[n(7)] SteelSword,
    #[n(8)] SteelAxe, #[n(9)] SteelHammer, #[n(10)] Rapier, #[n(11)] FlameBrand,
    #[n(12)] BetrayersEdge, #[n(13)] Fulgurite, #[n(14)] WintersEdge, #[n(15)] SacrificialDagger,
    #[n(16)] BasiliskMaul, #[n(17)] Pyroclast, #[n(18)] ReapersWhisper, #[n(19)] VampiricKris,
    #[n(20)] GlacialFlail,
    // Armour.
    #[n(21)] PaddedRags, #[n(22)] LeatherJerkin, #[n(23)] MailShirt, #[n(24)] FullPlate,
    #[n(25)] ThornedCuirass, #[n(26)] Wraithsilk, #[n(27)] Venomweave, #[n(28)] Cinderplate,
    #[n(29)] GlacialMail, #[n(30)] Lifeweaver, #[n(31)] Fadecloak, #[n(32)] Bastion,
    #[n(33)] LastBreath, #[n(34)] BlindingLight, #[n(35)] GolemChest, #[n(36)] RobeOfHades,
    #[n(37)] Nightcloak,
    // Boots.
    #[n(38)] WornSandals, #[n(39)] LeatherBoots, #[n(40)] MailBoots, #[n(41)] PlateBoots,
    #[n(42)] SandalsOfMercury, #[n(43)] PaddedSoles, #[n(44)] BootsOfBlinking, #[n(45)] IronshodBoots,
    #[n(46)] Emberstride, #[n(47)] Rimewalkers, #[n(48)] PhantomBoots, #[n(49)] Windwalkers,
    #[n(50)] Featherfall, #[n(51)] ThorsBoots, #[n(52)] Slipstep, #[n(53)] Whisperstep,
    // Trophies.
    #[n(54)] BungMallet,
    #[n(55)] Waders,
    #[n(56)] Reliquary,
}

/// A weapon's special property. Each magical armour and pair of boots has a rule of its own instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Cleave,
    Stagger,
    Crit,
    Burn,
    Enrage,
    Shock,
    Freeze,
    Lifesteal,
    Venom,
    Fear,
    /// It does more to a monster that is helpless.
    Punish,
}

#[derive(Clone, Copy)]
pub struct Spec {
    pub slot: Slot,
    pub tier: u8,
    pub damage: Span<u16>,
    pub defence: u16,
    pub speed: i16,
    pub traits: &'static [Trait],
}

pub const FIRST_MAGICAL_TIER: u8 = 4;
const TROPHY_TIER: u8 = 6;
pub const STARTING_GEAR: [Gear; 3] = [Gear::RustedShiv, Gear::PaddedRags, Gear::WornSandals];

const fn weapon(tier: u8, damage: Span<u16>, traits: &'static [Trait]) -> Spec {
    Spec { slot: Slot::Weapon, tier, damage, defence: 0, speed: 0, traits }
}

const fn sword(tier: u8) -> Spec {
    weapon(tier, Span(tier as u16, 5), &[])
}

const fn axe(tier: u8) -> Spec {
    Spec { speed: -15, traits: &[Trait::Cleave], ..sword(tier) }
}

const fn hammer(tier: u8) -> Spec {
    Spec { speed: -25, traits: &[Trait::Stagger], ..sword(tier) }
}

const fn armour(tier: u8, defence: u16, speed: i16) -> Spec {
    Spec { slot: Slot::Armour, tier, damage: Span(0, 0), defence, speed, traits: &[] }
}

const fn boots(tier: u8, defence: u16, speed: i16) -> Spec {
    Spec { slot: Slot::Boots, ..armour(tier, defence, speed) }
}

impl Gear {
    #[inline]
    pub const fn spec(self) -> Spec {
        use {Gear::*, Trait::*};
        match self {
            RustedShiv => weapon(0, Span(1, 3), &[]),
            BoneSword => sword(1),
            BoneAxe => axe(1),
            BoneHammer => hammer(1),
            BronzeSword => sword(2),
            BronzeAxe => axe(2),
            BronzeHammer => hammer(2),
            SteelSword => sword(3),
            SteelAxe => axe(3),
            SteelHammer => hammer(3),
            Rapier => weapon(4, Span(4, 6), &[Crit]),
            FlameBrand => weapon(4, Span(4, 8), &[Burn]),
            BetrayersEdge => weapon(4, Span(4, 6), &[Enrage]),
            Fulgurite => weapon(4, Span(4, 6), &[Cleave, Shock]),
            WintersEdge => weapon(4, Span(3, 6), &[Freeze]),
            SacrificialDagger => weapon(4, Span(3, 5), &[Lifesteal]),
            BasiliskMaul => weapon(5, Span(5, 9), &[Stagger, Venom]),
            Pyroclast => weapon(5, Span(5, 8), &[Cleave, Burn]),
            ReapersWhisper => weapon(5, Span(5, 8), &[Cleave, Fear]),
            VampiricKris => weapon(5, Span(4, 7), &[Cleave, Lifesteal]),
            GlacialFlail => weapon(5, Span(4, 7), &[Cleave, Freeze]),

            PaddedRags => armour(0, 0, 0),
            LeatherJerkin => armour(1, 2, 0),
            MailShirt => armour(2, 3, -10),
            FullPlate => armour(3, 4, -20),
            ThornedCuirass | Venomweave | Cinderplate | GlacialMail | Lifeweaver => armour(4, 3, -5),
            Wraithsilk | Fadecloak => armour(4, 2, 10),
            Bastion => armour(5, 4, -15),
            LastBreath => armour(5, 4, -10),
            BlindingLight => armour(5, 3, -5),
            GolemChest => armour(5, 5, 0),
            RobeOfHades | Nightcloak => armour(5, 3, 0),

            WornSandals => boots(0, 0, 0),
            LeatherBoots => boots(1, 0, 10),
            MailBoots => boots(2, 1, 0),
            PlateBoots => boots(3, 2, -10),
            SandalsOfMercury => boots(4, 0, 25),
            PaddedSoles => boots(4, 0, 10),
            BootsOfBlinking => boots(4, 0, 15),
            IronshodBoots => boots(4, 0, 5),
            Emberstride | Rimewalkers => boots(4, 2, 0),
            PhantomBoots => boots(4, 0, 0),
            Windwalkers => boots(5, 0, 40),
            Featherfall => boots(5, 0, 25),
            ThorsBoots | Slipstep | Whisperstep => boots(5, 0, 10),

            BungMallet => weapon(TROPHY_TIER, Span(3, 6), &[Punish]),
            Waders => boots(TROPHY_TIER, 1, 10),
            Reliquary => armour(TROPHY_TIER, 4, -5),
        }
    }

    /// Its bit in a set of gear.
    pub(crate) const fn bit(self) -> u64 {
        1 << self as u8
    }

    pub const fn is_magical(self) -> bool {
        self.spec().tier >= FIRST_MAGICAL_TIER
    }

    pub const fn is_trophy(self) -> bool {
        self.spec().tier == TROPHY_TIER
    }

    /// A dungeon has at most one. A trophy is not, as its guardian leaves it in every life.
    pub const fn is_unique(self) -> bool {
        self.is_magical() && !self.is_trophy()
    }

    /// Whether it does something that no other piece does, beyond its [`Spec`].
    pub const fn has_own_rule(self) -> bool {
        let has_only_figures = matches!(self, Self::GolemChest | Self::SandalsOfMercury | Self::Windwalkers);
        self.is_magical() && !matches!(self.spec().slot, Slot::Weapon) && !has_only_figures
    }

    /// How an armour reacts to a blow, and the turns before it can react again.
    pub const fn reaction(self) -> Option<(Reaction, u8)> {
        match self {
            Self::Venomweave => Some((Reaction::Afflict(Affliction::Envenomed, 3), 3)),
            Self::Cinderplate => Some((Reaction::Afflict(Affliction::Burning, 2), 3)),
            Self::GlacialMail => Some((Reaction::Afflict(Affliction::Stunned, 1), 3)),
            Self::BlindingLight => Some((Reaction::Dazzle, 4)),
            Self::RobeOfHades => Some((Reaction::Firestorm, 4)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Reaction {
    /// Afflicts the attacker, for this long.
    Afflict(Affliction, u8),
    Dazzle,
    Firestorm,
}

impl Trait {
    /// The chance that a blow inflicts an affliction, the affliction, and its length.
    pub const fn affliction(self) -> Option<(Percent, Affliction, u8)> {
        match self {
            Self::Burn => Some((100, Affliction::Burning, 3)),
            Self::Venom => Some((100, Affliction::Envenomed, 3)),
            Self::Enrage => Some((20, Affliction::Enraged, 6)),
            Self::Freeze => Some((25, Affliction::Stunned, 1)),
            Self::Fear => Some((25, Affliction::Afraid, 6)),
            Self::Cleave | Self::Stagger | Self::Crit | Self::Shock | Self::Lifesteal | Self::Punish => None,
        }
    }
}

pub const CRIT_CHANCE: Percent = 25;
/// In hundredths.
pub const CRIT: u32 = 200;
pub const SHOCK: u32 = 150;
pub const PUNISH: u32 = 150;
pub const STAGGER_EVERY: u8 = 3;
pub const STAGGER_STUN: u8 = 1;

pub const THORNS: u16 = 2;
pub const LIFEWEAVER_HEALING: u16 = 2;
/// For each monster that the wearer's blow kills.
pub const RELIQUARY_HEALING: u16 = 2;
pub const FADECLOAK_EVERY: u8 = 4;
pub const BASTION_CAP: u16 = 8;
pub const BLINDING_RADIUS: i16 = 2;
pub const BLINDING_STUN: u8 = 2;
pub const NIGHTCLOAK_RADIUS: i16 = 9;

pub const LEAP: i16 = 3;
pub const PHANTOM_DODGE: Percent = 25;
pub const SLIPSTEP_EVERY: u8 = 4;
pub const SLIPSTEP_DISTANCE: i16 = 2;
pub const SLIPSTEP_STUN: u8 = 1;
pub const WHISPER_RADIUS: i16 = 2;
