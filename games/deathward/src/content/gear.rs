//! Weapons, armour and boots. Tier 0 is starting gear, 1 to 3 ordinary, 4 and 5 magical.

use super::{Affliction, Percent, Span};

listed! { Slot { Weapon, Armour, Boots } }

listed! {
    Gear {
        RustedShiv, BoneSword, BoneAxe, BoneHammer, BronzeSword, BronzeAxe, BronzeHammer, SteelSword, SteelAxe,
        SteelHammer, Rapier, FlameBrand, BetrayersEdge, Fulgurite, WintersEdge, SacrificialDagger, BasiliskMaul,
        Pyroclast, ReapersWhisper, VampiricKris, GlacialFlail,

        PaddedRags, LeatherJerkin, MailShirt, FullPlate, ThornedCuirass, Wraithsilk, Venomweave, Cinderplate,
        GlacialMail, Lifeweaver, Fadecloak, Bastion, LastBreath, BlindingLight, GolemChest, RobeOfHades, Nightcloak,

        WornSandals, LeatherBoots, MailBoots, PlateBoots, SandalsOfMercury, PaddedSoles, BootsOfBlinking,
        IronshodBoots, Emberstride, Rimewalkers, PhantomBoots, Windwalkers, Featherfall, ThorsBoots, Slipstep,
        Whisperstep,
    }
}

bitflags::bitflags! {
    /// Of weapons. Each magical armour and pair of boots is a rule of its own.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Traits: u16 {
        const CLEAVE = 1;
        const STAGGER = 1 << 1;
        const CRIT = 1 << 2;
        const BURN = 1 << 3;
        const ENRAGE = 1 << 4;
        const SHOCK = 1 << 5;
        const FREEZE = 1 << 6;
        const LIFESTEAL = 1 << 7;
        const VENOM = 1 << 8;
        const FEAR = 1 << 9;
    }
}

#[derive(Clone, Copy)]
pub struct Spec {
    pub slot: Slot,
    pub tier: u8,
    pub damage: Span,
    pub defence: u16,
    pub speed: i16,
    pub traits: Traits,
}

pub const FIRST_MAGICAL_TIER: u8 = 4;
pub const STARTING_GEAR: [Gear; 3] = [Gear::RustedShiv, Gear::PaddedRags, Gear::WornSandals];

const fn weapon(tier: u8, damage: Span, traits: Traits) -> Spec {
    Spec { slot: Slot::Weapon, tier, damage, defence: 0, speed: 0, traits }
}

const fn sword(tier: u8) -> Spec {
    weapon(tier, Span(tier as u16, 5), Traits::empty())
}

const fn axe(tier: u8) -> Spec {
    Spec { speed: -15, traits: Traits::CLEAVE, ..sword(tier) }
}

const fn hammer(tier: u8) -> Spec {
    Spec { speed: -25, traits: Traits::STAGGER, ..sword(tier) }
}

const fn armour(tier: u8, defence: u16, speed: i16) -> Spec {
    Spec { slot: Slot::Armour, tier, damage: Span(0, 0), defence, speed, traits: Traits::empty() }
}

const fn boots(tier: u8, defence: u16, speed: i16) -> Spec {
    Spec { slot: Slot::Boots, ..armour(tier, defence, speed) }
}

impl Gear {
    pub const fn spec(self) -> Spec {
        use Gear::*;
        const CLEAVE: Traits = Traits::CLEAVE;
        match self {
            RustedShiv => weapon(0, Span(1, 3), Traits::empty()),
            BoneSword => sword(1),
            BoneAxe => axe(1),
            BoneHammer => hammer(1),
            BronzeSword => sword(2),
            BronzeAxe => axe(2),
            BronzeHammer => hammer(2),
            SteelSword => sword(3),
            SteelAxe => axe(3),
            SteelHammer => hammer(3),
            Rapier => weapon(4, Span(4, 6), Traits::CRIT),
            FlameBrand => weapon(4, Span(4, 8), Traits::BURN),
            BetrayersEdge => weapon(4, Span(4, 6), Traits::ENRAGE),
            Fulgurite => weapon(4, Span(4, 6), CLEAVE.union(Traits::SHOCK)),
            WintersEdge => weapon(4, Span(3, 6), Traits::FREEZE),
            SacrificialDagger => weapon(4, Span(3, 5), Traits::LIFESTEAL),
            BasiliskMaul => weapon(5, Span(5, 9), Traits::VENOM.union(Traits::STAGGER)),
            Pyroclast => weapon(5, Span(5, 8), CLEAVE.union(Traits::BURN)),
            ReapersWhisper => weapon(5, Span(5, 8), CLEAVE.union(Traits::FEAR)),
            VampiricKris => weapon(5, Span(4, 7), CLEAVE.union(Traits::LIFESTEAL)),
            GlacialFlail => weapon(5, Span(4, 7), CLEAVE.union(Traits::FREEZE)),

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
        }
    }

    pub const fn is_magical(self) -> bool {
        self.spec().tier >= FIRST_MAGICAL_TIER
    }

    /// Whether it does something that no other piece does, beyond its [`Spec`].
    pub const fn has_own_rule(self) -> bool {
        let has_only_figures = matches!(self, Self::GolemChest | Self::SandalsOfMercury | Self::Windwalkers);
        self.is_magical() && !matches!(self.spec().slot, Slot::Weapon) && !has_only_figures
    }

    /// The turns for which an armour that answers a blow must wait before it does so again.
    pub const fn recharge(self) -> u8 {
        match self {
            Self::Venomweave | Self::Cinderplate | Self::GlacialMail => 3,
            Self::BlindingLight | Self::RobeOfHades => 4,
            _ => 0,
        }
    }

    /// What such an armour gives the attacker, and for how long.
    pub const fn retort(self) -> Option<(Affliction, u8)> {
        match self {
            Self::Venomweave => Some((Affliction::Envenomed, 3)),
            Self::Cinderplate => Some((Affliction::Burning, 2)),
            Self::GlacialMail => Some((Affliction::Stunned, 1)),
            _ => None,
        }
    }
}

/// A trait, its chance on each blow, and what it gives for how long.
pub const AFFLICTING_TRAITS: [(Traits, Percent, Affliction, u8); 5] = [
    (Traits::BURN, 100, Affliction::Burning, 3),
    (Traits::VENOM, 100, Affliction::Envenomed, 3),
    (Traits::ENRAGE, 20, Affliction::Enraged, 6),
    (Traits::FREEZE, 25, Affliction::Stunned, 1),
    (Traits::FEAR, 25, Affliction::Afraid, 6),
];
pub const CRIT_CHANCE: Percent = 25;
/// In hundredths.
pub const CRIT: u32 = 200;
pub const SHOCK: u32 = 150;
pub const STAGGER_EVERY: u8 = 3;
pub const STAGGER_STUN: u8 = 1;

pub const THORNS: u16 = 2;
pub const LIFEWEAVER_HEALING: u16 = 2;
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
