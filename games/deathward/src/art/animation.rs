//! Turns an Action's percepts into timed visual effects.
//!
//! Invariant: all unknown monsters get the same effects, since a percept does not tell them apart.

use super::Sprite;
use super::effects::Effect::{self, *};
use super::effects::{Numeral, TimedEffect};
use super::figures::faces_left;
use super::marks::Mark;
use super::palette::{self, ARCANE, BILE, BLOOD, BONE, EMBER, FIRE, ICE, LIFE, STEEL, WHITE};
use crate::content::consumables::SPELL_RADIUS;
use crate::content::{MonsterKind, Trap};
use crate::perception::{Fate, Percept, SeenActor, Threat};
use crate::rules::{AttackKind, DamageSource, HeroEvent, HitResult, ItemEvent, MonsterEvent};
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};

/// Each attack on the player starts a little after the one before, up to a limit.
const STAGGER: Millis = 70;
const MAX_DELAY: Millis = 3 * STAGGER;
const FEEDING_GLOW: Millis = 1500;
const FLARE: Millis = 500;
const WOUND: Rgb = BLOOD.mix(WHITE, 22);

/// `hero` is where the Action left the player.
pub fn effects_of(percepts: &[Percept], hero: Point) -> Vec<TimedEffect> {
    let mut timeline = Timeline { effects: Vec::new(), hero, delay: 0 };
    for &percept in percepts {
        timeline.percept(percept);
    }
    timeline.effects
}

/// Whether the Action turned the hero to the left, if it turned them at all.
pub fn turns_left(percepts: &[Percept], hero: Point) -> Option<bool> {
    let across = percepts.iter().find_map(|percept| match *percept {
        Percept::Hero(HeroEvent::Stepped { from } | HeroEvent::Leapt { from }) => Some(hero.x - from.x),
        Percept::Hero(HeroEvent::Swung { at }) => Some(at.x - hero.x),
        _ => None,
    })?;
    (across != 0).then_some(across < 0)
}

struct Timeline {
    effects: Vec<TimedEffect>,
    hero: Point,
    delay: Millis,
}

impl Timeline {
    fn percept(&mut self, percept: Percept) {
        let hero = self.hero;
        match percept {
            Percept::Hero(event) => self.hero_event(event),
            Percept::Monster { who, what } => self.monster_event(who, what),
            Percept::Item { thing, what: ItemEvent::Used | ItemEvent::Coated | ItemEvent::Enchanted } => {
                self.add(hero, Sprite::of(thing).glyph().1, &[Motes]);
            }
            Percept::Item { thing, what: ItemEvent::Took } => {
                self.add(hero, EMBER, &[Dissolve { sprite: Sprite::of(thing), is_flipped: false }]);
            }
            Percept::Sprang { effect, at, .. } => match effect {
                Trap::Dart => self.add(at, STEEL, &[Missile { from: at - Point::new(1, 0) }]),
                Trap::Pit => self.add(at, STEEL, &[Cloud, Sparks { count: 8, reach: 0.8 }]),
                Trap::Gas => self.add(at, BILE, &[Cloud, Motes]),
                Trap::Alarm => {
                    self.add(at, EMBER, &[Wave { reach: 2.0 }, Wave { reach: 4.0 }, Wave { reach: 6.0 }])
                }
                Trap::Glyph => self.add(at, FIRE, &[Blaze { reach: 1.6 }]),
            },
            Percept::Suffered { damage: 0, .. } => self.add(hero, STEEL, &[Sign(Mark::Shield)]),
            Percept::Suffered { from, damage, lingering } => {
                let colour = if lingering || from == Threat::Venom { BILE } else { WOUND };
                self.add(hero, colour, &[Flash]);
                self.number(hero, colour, damage, Numeral::Plain);
            }
            Percept::Ended(Fate::Died(_)) => {
                self.add(hero, BLOOD, &[Sparks { count: 24, reach: 2.0 }, Wave { reach: 3.0 }])
            }
            Percept::Ended(Fate::Won) => {
                self.add(hero, EMBER, &[Sparks { count: 40, reach: 5.0 }, Wave { reach: 8.0 }])
            }
            Percept::Learned(_) => self.add(hero, EMBER, &[Wave { reach: 1.2 }]),
            Percept::Item { .. } => {}
        }
    }

    fn hero_event(&mut self, event: HeroEvent) {
        let (hero, reach) = (self.hero, f32::from(SPELL_RADIUS));
        match event {
            HeroEvent::Stepped { .. } | HeroEvent::ClimbedOut | HeroEvent::Stumbled => {
                self.add(hero, BONE, &[Hop])
            }
            HeroEvent::Leapt { from } => self.add(hero, BONE, &[Hop, Trail { from }]),
            HeroEvent::Teleported { from } => self.blink(from, hero),
            HeroEvent::Arrived { .. } => {
                self.effects.clear();
                self.add(hero, EMBER, &[Implosion]);
            }
            HeroEvent::Swung { at } => {
                self.add(hero, BONE, &[Lunge { toward: at }]);
                self.add(at, WHITE, &[Slash]);
            }
            HeroEvent::Healed(0) => {}
            HeroEvent::Healed(health) => {
                self.add(hero, LIFE, &[Motes]);
                self.number(hero, LIFE, health, Numeral::Gain);
            }
            HeroEvent::Gained(effect) => self.add(hero, palette::of_effect(effect), &[Implosion]),
            HeroEvent::Vanished | HeroEvent::Fizzled => self.add(hero, STEEL, &[Cloud]),
            HeroEvent::Exposed | HeroEvent::LostTurn => self.add(hero, ICE, &[Flash]),
            HeroEvent::GearWorked(_) => self.add(hero, ARCANE, &[Wave { reach: 0.7 }]),
            HeroEvent::PhoenixRose => self.add(hero, EMBER, &[Blaze { reach: 2.0 }, Wave { reach: 3.0 }]),
            HeroEvent::Firestorm => self.add(hero, FIRE, &[Wave { reach }, Blaze { reach }]),
            HeroEvent::Thunderclap => {
                let effects = [Wave { reach }, Wave { reach: reach / 2.0 }, Sparks { count: 30, reach }];
                self.add(hero, ICE, &effects);
            }
            HeroEvent::Lost(_) | HeroEvent::CoatWoreOff | HeroEvent::Identify | HeroEvent::Insight => {}
        }
    }

    fn monster_event(&mut self, who: SeenActor, what: MonsterEvent) {
        let (at, sprite) = (who.at, Sprite::of_monster(who.kind));
        let dissolve = Dissolve { sprite, is_flipped: faces_left(who.kind, at, self.hero) };
        match what {
            MonsterEvent::Woke => self.add(at, EMBER, &[Sign(Mark::Alert)]),
            MonsterEvent::Unmasked => self.add(at, BLOOD, &[Flash, Wave { reach: 1.0 }]),
            MonsterEvent::Summoned => self.add(at, ARCANE, &[Flash, Implosion, Cloud]),
            MonsterEvent::Moved { from } => self.follow(from, at),
            MonsterEvent::Pushed { from } => {
                self.follow(from, at);
                self.add(at, BONE, &[Trail { from }]);
            }
            MonsterEvent::Blinked { from } => self.blink(from, at),
            MonsterEvent::WoundUp(_) | MonsterEvent::Fled => self.add(at, BONE, &[Hop]),
            MonsterEvent::Attacked { attack, result } => {
                self.attack(at, self.hero, attack);
                self.land(who, result);
            }
            MonsterEvent::Missed { attack, at: target } if target != at => self.attack(at, target, attack),
            MonsterEvent::Missed { .. } => self.add(at, BONE, &[Hop]),
            MonsterEvent::Hurt { damage, source } => self.hurt(at, damage, source),
            MonsterEvent::Afflicted(affliction) => {
                self.add(at, palette::of_affliction(affliction), &[Implosion])
            }
            MonsterEvent::Died(_) => {
                self.add(at, WHITE, &[dissolve]);
                self.add(at, sprite.glyph().1, &[Sparks { count: 16, reach: 1.2 }]);
            }
            MonsterEvent::Banished => self.add(at, ARCANE, &[dissolve, Implosion]),
        }
    }

    fn attack(&mut self, from: Point, target: Point, attack: AttackKind) {
        if !self.effects.is_empty() {
            self.delay = (self.delay + STAGGER).min(MAX_DELAY);
        }
        self.add(from, BONE, &[Lunge { toward: target }]);
        match attack {
            AttackKind::Blow if from.chebyshev(target) > 1 => self.add(target, BONE, &[Missile { from }]),
            AttackKind::Blow => {}
            AttackKind::Smash => {
                self.add(target, BONE, &[Wave { reach: 0.9 }, Sparks { count: 10, reach: 1.1 }])
            }
            AttackKind::Spit => self.add(target, BILE, &[Missile { from }, Sparks { count: 8, reach: 0.7 }]),
            AttackKind::Lance => self.add(target, ARCANE, &[Beam { from }]),
            AttackKind::Gaze => self.add(target, ICE, &[Beam { from }]),
            AttackKind::Ray => self.add(target, BLOOD, &[Beam { from }]),
        }
    }

    fn land(&mut self, who: SeenActor, result: HitResult) {
        let hero = self.hero;
        match result {
            HitResult::Wounded(damage) => {
                self.add(hero, BLOOD, &[Flash, Sparks { count: 7, reach: 0.8 }, Wound { from: who.at }]);
                self.number(hero, WOUND, damage, Numeral::Plain);
            }
            HitResult::Glanced => self.add(hero, STEEL, &[Sign(Mark::Shield)]),
            HitResult::Cancelled => self.add(hero, EMBER, &[Sign(Mark::Shield)]),
            HitResult::Froze => self.add(hero, ICE, &[Flash, Sparks { count: 12, reach: 1.0 }]),
        }
        match (who.kind.filter(|_| who.knows_tell), result) {
            (Some(MonsterKind::Wraith), HitResult::Wounded(_)) => {
                self.add(who.at, ICE, &[Aura { lasts: FEEDING_GLOW }])
            }
            (Some(MonsterKind::Poltergeist), _) => self.add(who.at, WHITE, &[Aura { lasts: FLARE }]),
            _ => {}
        }
    }

    fn hurt(&mut self, at: Point, damage: u16, source: DamageSource) {
        let (colour, style) = match source {
            DamageSource::Crit => (EMBER, Numeral::Large),
            DamageSource::Burning | DamageSource::Firestorm => (FIRE, Numeral::Plain),
            DamageSource::Venom => (BILE, Numeral::Plain),
            DamageSource::Thunder => (ICE, Numeral::Plain),
            DamageSource::Blow | DamageSource::Cleave | DamageSource::Thorns => (WHITE, Numeral::Plain),
            DamageSource::Trap(_) | DamageSource::Brawl => (STEEL, Numeral::Plain),
        };
        self.add(at, colour, &[Flash, Sparks { count: 5, reach: 0.7 }]);
        self.number(at, colour, damage, style);
    }

    fn blink(&mut self, from: Point, to: Point) {
        self.follow(from, to);
        self.add(from, ARCANE, &[Cloud]);
        self.add(to, ARCANE, &[Flash, Implosion]);
    }

    fn follow(&mut self, from: Point, to: Point) {
        let left_behind =
            self.effects.iter_mut().filter(|timed| timed.at == from && timed.effect.follows_its_figure());
        left_behind.for_each(|timed| timed.at = to);
    }

    fn number(&mut self, at: Point, colour: Rgb, value: u16, style: Numeral) {
        let is_number_here = |timed: &&TimedEffect| timed.at == at && matches!(timed.effect, Number { .. });
        let lane = self.effects.iter().filter(is_number_here).count();
        self.add(at, colour, &[Number { value, style, lane: lane as u8 }]);
    }

    fn add(&mut self, at: Point, colour: Rgb, added: &[Effect]) {
        let delay = self.delay;
        self.effects.extend(added.iter().map(|&effect| TimedEffect { effect, at, colour, delay }));
    }
}
