//! A monster as the bot understands it.
//!
//! Invariant: its stats and reach come with its rule, its wind-ups with its tell, and its speed and
//! habits with its counter. Without those it is taken for a plain brawler.

use super::forecast::POINT;
use crate::content::AttackKind;
use crate::content::bosses::Boss;
use crate::content::{ACTION, Affliction, Effect, Gear, MonsterKind, Span};
use crate::perception::{Intent, Sighting};
use crate::rules::Hero;
use stairwell_grid::Point;

/// What is assumed of a `?`.
const UNKNOWN_HP: u16 = 10;
const UNKNOWN_DAMAGE: Span<u16> = Span(3, 6);
/// The advantage in speed at which it pays to back away between blows.
const LEAD: i16 = 10;
/// From this near, a boss is worth a potion that will soon wear off.
const BOSS_IS_NEAR: i16 = 2;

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
    pub may_be_the_boss: bool,
    pub is_boss: bool,
    pub fears_fire: bool,
    pub swims: bool,
    /// It is known to burst when it dies.
    pub bursts: bool,
    pub last_attack: Option<AttackKind>,
    /// In a forecast, it has wound up since the hero last moved, and so cannot strike yet.
    pub has_just_wound_up: bool,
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
    /// One of Wild's kinds that winds up a strike, whose tell is known.
    Striker(MonsterKind),
    /// A thief or a heap of bones: harmless, and to be run down at once.
    Quarry,
}

impl Enemy {
    /// `ticks` have passed on this floor.
    pub fn of(
        Sighting { at, kind, tell, knows_counter, is_heap }: Sighting,
        hero: &Hero,
        ticks: u32,
    ) -> Self {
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
        use MonsterKind::{Angler, Puffball, Sexton, Stoker, Turnkey, Tusker};
        let style = match kind {
            _ if is_heap || tell.is_some_and(|tell| tell.purse > 0) => Style::Quarry,
            _ if is_distracted || is_fooled || intent == Some(Intent::Fleeing) => Style::Harmless,
            Some(MonsterKind::Brute | MonsterKind::Golem) if tell.is_some() => Style::Smasher,
            Some(MonsterKind::Spitter) => Style::Spitter,
            Some(MonsterKind::Flicker) => Style::Blinker,
            Some(MonsterKind::Beholder) => Style::Gazer,
            Some(MonsterKind::Warden) if tell.is_some() => Style::Warden,
            Some(kind @ (Tusker | Angler | Puffball | Sexton | Stoker | Turnkey)) if tell.is_some() => {
                Style::Striker(kind)
            }
            Some(kind) if kind.is_boss() && tell.is_some() => Style::Striker(kind),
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
            may_be_the_boss: kind.is_none_or(MonsterKind::is_boss),
            is_boss: kind.is_some_and(|kind| Boss::of(kind).is_some()),
            fears_fire: kind.is_none_or(MonsterKind::fears_fire),
            swims: breed.is_some_and(|breed| breed.swims),
            bursts: kind == Some(Puffball),
            last_attack: None,
            has_just_wound_up: false,
        }
    }

    /// Whether there is no backing away from it between blows.
    pub fn keeps_up_with(&self, hero: &Hero) -> bool {
        matches!(
            self.style,
            Style::Brawler | Style::Striker(MonsterKind::Tusker | MonsterKind::Turnkey | MonsterKind::Angler)
        ) && self.speed + LEAD > hero.speed()
    }

    /// The unavoidable damage taken in killing it, if the hero strikes first.
    pub fn cost(&self, hero: &Hero) -> i32 {
        let Span(least, most) = hero.damage();
        let answers = (2 * i32::from(self.hp) - 1) / i32::from(least + most);
        match self.style {
            Style::Blinker => self.blow * (1 + answers / 2),
            Style::Striker(MonsterKind::Turnkey) => self.blow,
            Style::Striker(MonsterKind::Angler) if self.at.chebyshev(hero.at) > 1 => 0,
            // Its blows can be dodged, but not all those of the help that it calls meanwhile.
            Style::Striker(_) if self.is_boss && self.at.chebyshev(hero.at) <= BOSS_IS_NEAR => {
                self.blow * answers / 4
            }
            _ if self.keeps_up_with(hero) => self.blow * answers,
            _ => 0,
        }
    }

    pub fn is_harmless(&self) -> bool {
        matches!(self.style, Style::Harmless | Style::Quarry)
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }
}

pub fn mean_past(Span(least, most): Span<u16>, defence: u16) -> i32 {
    let total: u16 = (least..=most).map(|roll| roll.saturating_sub(defence)).sum();
    i32::from(total) * POINT / i32::from(most - least + 1)
}
