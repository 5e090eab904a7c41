//! The player's state and gear. None of it is hidden from the player.

use super::Piece;
use crate::content::effects::{Boost, WEAKNESS};
use crate::content::gear::STARTING_GEAR;
use crate::content::{ACTION, Effect, Gear, SLOWEST, STARTING_HP, Slot, Span};
use minicbor::{Decode, Encode};
use stairwell_grid::Point;
use strum::{EnumCount, VariantArray};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Hero {
    #[n(0)] pub at: Point,
    #[n(1)] pub hp: u16,
    #[n(2)] pub max_hp: u16,
    #[n(3)] pub gold: u32,
    /// By [`Slot`].
    #[n(4)] pub worn: [Piece; 3],
    /// At least one action's worth, between turns.
    #[n(5)] pub energy: i16,
    /// By [`Effect`].
    #[n(6)] pub timers: [u8; Effect::COUNT],
    /// What is left of Vigor's shield.
    #[n(7)] pub shield: u16,
    #[n(8)] pub has_phoenix: bool,
    #[n(9)] pub last_breath_spent: bool,
    /// Last Breath's Sanctuary, until the next turn.
    #[n(10)] pub has_respite: bool,
    #[n(11)] pub is_hidden: bool,
    /// The last turn in which the player did something that ends invisibility.
    #[n(12)] pub exposed_on: Option<u32>,
    #[n(13)] pub in_pit: bool,
    /// Turns until the armour can react to a blow again.
    #[n(14)] pub recharge: u8,
    /// Counters that wrap, for Fadecloak and for Slipstep.
    #[n(15)] pub times_struck: u8,
    #[n(16)] pub times_wounded: u8,
    /// A monster in this room has noticed the player despite Whisperstep.
    #[n(17)] pub was_heard: bool,
}

impl Hero {
    pub(super) fn new() -> Self {
        Self {
            at: Point::default(),
            hp: STARTING_HP,
            max_hp: STARTING_HP,
            gold: 0,
            worn: STARTING_GEAR.map(Piece::plain),
            energy: ACTION,
            timers: [0; Effect::COUNT],
            shield: 0,
            has_phoenix: false,
            last_breath_spent: false,
            has_respite: false,
            is_hidden: false,
            exposed_on: None,
            in_pit: false,
            recharge: 0,
            times_struck: 0,
            times_wounded: 0,
            was_heard: false,
        }
    }

    pub fn piece(&self, slot: Slot) -> Piece {
        self.worn[slot as usize]
    }

    pub fn wears(&self, gear: Gear) -> bool {
        self.worn.iter().any(|piece| piece.gear == gear)
    }

    #[inline]
    pub fn turns_left(&self, effect: Effect) -> u8 {
        self.timers[effect as usize]
    }

    #[inline]
    pub fn is(&self, effect: Effect) -> bool {
        self.turns_left(effect) > 0
    }

    pub fn effects(&self) -> impl Iterator<Item = Effect> + Clone + '_ {
        Effect::VARIANTS.iter().copied().filter(|&effect| self.is(effect))
    }

    pub fn speed(&self) -> i16 {
        let gear: i16 = self.worn.iter().map(|piece| piece.gear.spec().speed).sum();
        (ACTION + gear + self.boosts().map(|boost| boost.speed).sum::<i16>()).max(SLOWEST)
    }

    pub fn defence(&self) -> u16 {
        let gear: u16 = self.worn.iter().map(|piece| piece.gear.spec().defence).sum();
        (gear + self.boosts().map(|boost| boost.defence).sum::<u16>())
            .saturating_add(self.piece(Slot::Armour).bonus)
    }

    /// The least and the most that a plain blow does.
    pub fn damage(&self) -> Span<u16> {
        let Span(least, most) = self.piece(Slot::Weapon).gear.spec().damage;
        Span(self.blow(least), self.blow(most))
    }

    /// The damage of a blow with this roll.
    pub(super) fn blow(&self, roll: u16) -> u16 {
        let boost: u16 = self.boosts().map(|boost| boost.damage).sum();
        weakened((roll + boost).saturating_add(self.piece(Slot::Weapon).bonus), self.is(Effect::Weak))
    }

    fn boosts(&self) -> impl Iterator<Item = Boost> + '_ {
        self.effects().map(Effect::boost)
    }
}

pub(super) fn weakened(damage: u16, is_weak: bool) -> u16 {
    if is_weak { damage.saturating_sub(WEAKNESS).max(1) } else { damage }
}
