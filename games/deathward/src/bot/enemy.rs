//! A monster as the bot understands it.
//!
//! Invariant: its stats and reach come with its rule, its wind-ups with its tell, and its speed and
//! habits with its counter. Without those it is taken for a plain brawler.

use super::forecast::POINT;
use crate::content::{ACTION, Affliction, Effect, Gear, MonsterKind, Span};
use crate::perception::{Intent, Sighting};
use crate::rules::Hero;
use stairwell_grid::Point;

/// What is assumed of a `?`.
const UNKNOWN_HP: u16 = 10;
const UNKNOWN_DAMAGE: Span<u16> = Span(3, 6);
/// The advantage in speed at which it pays to back away between blows.
const LEAD: i16 = 10;

#[derive(Clone, Copy, Default)]
pub struct Enemy {
    pub at: Point,
    pub style: Style,
    pub intent: Option<Intent>,
    pub hp: i16,
    /// The mean damage of its attack.
    pub blow: i32,
    pub speed: i16,
    pub energy: i16,
    /// Without the tell, its wind-ups go unseen.
    pub knows_tell: bool,
    /// Without the counter, its speed is a guess.
    pub knows_counter: bool,
    pub is_ethereal: bool,
    /// Weapons do it little damage.
    pub is_stone: bool,
    pub may_be_the_warden: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    /// Asleep out of reach, fleeing, or fooled by invisibility.
    #[default]
    Harmless,
    Brawler,
    Smasher,
    Spitter,
    Blinker,
    Gazer,
    Warden,
}

impl Enemy {
    /// `ticks` have passed on this floor.
    pub fn of(Sighting { at, kind, tell, knows_counter, .. }: Sighting, hero: &Hero, ticks: u32) -> Self {
        let breed = kind.map(MonsterKind::breed);
        let countered = kind.filter(|_| knows_counter);
        let is_ethereal = kind.is_some_and(MonsterKind::is_ethereal);
        let intent = tell.and_then(|tell| tell.intent);
        let is_distracted = tell.is_some_and(|tell| {
            tell.is(Affliction::Afraid)
                || tell.is(Affliction::Confused)
                || (tell.is_asleep && kind == Some(MonsterKind::Golem))
        });
        let is_fooled = hero.is_hidden && !is_ethereal;
        let style = match kind {
            _ if is_distracted || is_fooled || intent == Some(Intent::Fleeing) => Style::Harmless,
            Some(MonsterKind::Brute | MonsterKind::Golem) if tell.is_some() => Style::Smasher,
            Some(MonsterKind::Spitter) => Style::Spitter,
            Some(MonsterKind::Flicker) => Style::Blinker,
            Some(MonsterKind::Beholder) => Style::Gazer,
            Some(MonsterKind::Warden) if tell.is_some() => Style::Warden,
            _ => Style::Brawler,
        };
        let is_immune =
            hero.turns_left(Effect::Sanctuary) > 1 || (is_ethereal && hero.wears(Gear::Wraithsilk));
        let is_held = intent.is_none() && tell.is_some_and(|tell| tell.is(Affliction::Stunned));
        let defence = if breed.is_some_and(|breed| breed.pierces) { 0 } else { hero.defence() };
        let damage = breed.map_or(UNKNOWN_DAMAGE, |breed| breed.damage);
        let speed = countered.map_or(ACTION, |kind| kind.breed().speed);
        Self {
            at,
            style,
            intent: intent.filter(|&intent| knows_counter || intent != Intent::Gaze),
            hp: tell.map_or(breed.map_or(UNKNOWN_HP, |breed| breed.hp), |tell| tell.hp) as i16,
            blow: if is_immune || is_held { 0 } else { mean_past(damage, defence) },
            speed,
            energy: (ticks % ACTION as u32) as i16 * speed % ACTION,
            knows_tell: tell.is_some(),
            knows_counter,
            is_ethereal,
            is_stone: countered == Some(MonsterKind::Golem),
            may_be_the_warden: kind.is_none_or(|kind| kind == MonsterKind::Warden),
        }
    }

    /// Whether there is no backing away from it between blows.
    pub fn keeps_up_with(&self, hero: &Hero) -> bool {
        self.style == Style::Brawler && self.speed + LEAD > hero.speed()
    }

    /// The unavoidable damage taken in killing it, if the hero strikes first.
    pub fn cost(&self, hero: &Hero) -> i32 {
        let Span(least, most) = hero.damage();
        let answers = (2 * i32::from(self.hp) - 1) / i32::from(least + most);
        match self.style {
            Style::Blinker => self.blow * (1 + answers / 2),
            _ if self.keeps_up_with(hero) => self.blow * answers,
            _ => 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }
}

fn mean_past(Span(least, most): Span<u16>, defence: u16) -> i32 {
    let total: u16 = (least..=most).map(|roll| roll.saturating_sub(defence)).sum();
    i32::from(total) * POINT / i32::from(most - least + 1)
}
