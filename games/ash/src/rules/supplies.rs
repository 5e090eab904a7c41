//! Potions and scrolls.
//!
//! Invariant: what a colour does follows from the seed alone, and leaves here only once it is known.

use super::floor::State;
use super::{Event, Move, Refusal, Tiles, Turn, World};
use crate::content::{
    COLOURS, Colour, Effect, FIRE_POWER, FIRE_RANGE, FROST_RANGE, FROST_TURNS, Loot, STARTING_POTIONS,
};
use stairwell_grid::{Dice, Point};
use strum::VariantArray;

impl World {
    /// Uncertain ones are each of another colour.
    pub(super) fn pack_potions(&mut self) {
        let mut colours = [Colour::Crimson; COLOURS];
        if self.rules().has_uncertain_potions {
            colours.copy_from_slice(Colour::VARIANTS);
            Dice::stream(self.seed, "pack", 0).shuffle(&mut colours);
        }
        colours[..STARTING_POTIONS.into()].iter().for_each(|colour| self.gain_potion(colour.loot()));
    }

    pub(super) fn gain_potion(&mut self, loot: Loot) {
        let count = match loot.colour().filter(|_| self.rules().has_uncertain_potions) {
            Some(colour) => &mut self.hero.kit.potions[colour as usize],
            None => &mut self.hero.potions,
        };
        *count = count.saturating_add(1);
    }

    pub(super) fn effect(&self, colour: Colour) -> Effect {
        let mut dice = Dice::stream(self.seed, "potions", 0);
        let mut effects = [Effect::Healing, Effect::Fire, Effect::Frost, Effect::Rage];
        // The one that ends up last is left out, and it is never healing.
        dice.shuffle(&mut effects[1..]);
        dice.shuffle(&mut effects[..COLOURS]);
        effects[colour as usize]
    }

    pub(super) fn known_effect(&self, colour: Colour) -> Option<Effect> {
        self.hero.kit.is_known[colour as usize].then(|| self.effect(colour))
    }

    pub(super) fn drink(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if self.rules().has_uncertain_potions {
            return self.taste(self.view().carried(Effect::Healing).ok_or(Refusal::NoHealing)?, turn);
        }
        self.hero.potions = self.hero.potions.checked_sub(1).ok_or(Refusal::NoPotion)?;
        let healed = self.hero.heal(self.hero.class.figures().potion_heals);
        turn.events.push(Event::Drank { healed });
        Ok(())
    }

    pub(super) fn taste(&mut self, colour: Colour, turn: &mut Turn) -> Result<(), Refusal> {
        let (effect, hero) = (self.effect(colour), &mut self.hero);
        let count = &mut hero.kit.potions[colour as usize];
        *count = count.checked_sub(1).ok_or(Refusal::NoPotion)?;
        hero.kit.is_known[colour as usize] = true;
        let hp = match effect {
            Effect::Healing => hero.heal(hero.healing()),
            Effect::Rage => hero.rage(),
            Effect::Fire | Effect::Frost => 0,
        };
        turn.events.push(Event::Tasted { colour, effect, hp });
        match effect {
            Effect::Fire => self.throw_fire(turn),
            Effect::Frost => self.spread_frost(turn),
            Effect::Rage => turn.moves.push(Move::Wounded { at: self.hero.at }),
            Effect::Healing => {}
        }
        Ok(())
    }

    fn throw_fire(&mut self, turn: &mut Turn) {
        let damage = self.hero.attack().saturating_mul(FIRE_POWER);
        for at in around(self.hero.at, FIRE_RANGE) {
            turn.moves.push(Move::Burned { at });
            if let Some(enemy) = self.floor.enemy_at(at) {
                self.burn(enemy, damage, turn);
            }
        }
    }

    fn spread_frost(&mut self, turn: &mut Turn) {
        for at in around(self.hero.at, FROST_RANGE) {
            turn.moves.push(Move::Chilled { at });
            if let Some(enemy) = self.floor.enemy_at(at) {
                self.floor.enemies[enemy].state = State::Stunned(FROST_TURNS);
            }
        }
    }

    pub(super) fn read(&mut self, turn: &mut Turn) -> Result<(), Refusal> {
        if self.hero.scrolls == 0 || !self.rules().can_read_scrolls {
            return Err(Refusal::NoScroll);
        }
        if self.view().fog().is_empty() && self.view().unknown_potion().is_none() {
            return Err(Refusal::NothingToLearn);
        }
        self.hero.scrolls -= 1;
        self.floor.reveal_all();
        turn.events.push(Event::Read);
        while let Some(colour) = self.view().unknown_potion() {
            self.hero.kit.is_known[colour as usize] = true;
            turn.events.push(Event::Named { colour, effect: self.effect(colour) });
        }
        Ok(())
    }
}

/// The other tiles within so many steps.
fn around(centre: Point, steps: i16) -> impl Iterator<Item = Point> {
    Tiles::BOUNDS.points().filter(move |at| (1..=steps).contains(&at.manhattan(centre)))
}
