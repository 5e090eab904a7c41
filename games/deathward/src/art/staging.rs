//! Turns an Action's percepts into cues.
//!
//! Invariant: a monster with no name gets the same cues whatever it is, since a percept holds no more.

use super::Sprite;
use super::effects::Effect::{self, *};
use super::effects::{Numeral, TimedEffect};
use super::figures::{faces_left, sprite_of};
use super::marks::Mark;
use super::palette::{self, ARCANE, BILE, BLOOD, BONE, EMBER, FIRE, ICE, LIFE, STEEL, WHITE};
use crate::content::consumables::SPELL_RADIUS;
use crate::content::{Kind, Trap};
use crate::rules::{Deed, Fact, Handling, Harm, Landing, Manner};
use crate::senses::{Fate, Figure, Percept, Threat};
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};

/// Each attack on the player waits a beat for the one before, but never for long.
const BEAT: Millis = 70;
const LATEST: Millis = 3 * BEAT;
const FEEDING_GLOW: Millis = 1500;
const FLARE: Millis = 500;
const WOUND: Rgb = BLOOD.mix(WHITE, 22);

/// `hero` is where the Action left the player.
pub fn stage(percepts: &[Percept], hero: Point) -> Vec<TimedEffect> {
    let mut stage = Stage { cues: Vec::new(), hero, delay: 0 };
    for &percept in percepts {
        stage.percept(percept);
    }
    stage.cues
}

/// Whether the Action turned the hero to the left, if it turned them at all.
pub fn turns_left(percepts: &[Percept], hero: Point) -> Option<bool> {
    let across = percepts.iter().find_map(|percept| match *percept {
        Percept::Plain(Fact::Stepped { from } | Fact::Leapt { from }) => Some(hero.x - from.x),
        Percept::Plain(Fact::Swung { at }) => Some(at.x - hero.x),
        _ => None,
    })?;
    (across != 0).then_some(across < 0)
}

struct Stage {
    cues: Vec<TimedEffect>,
    hero: Point,
    delay: Millis,
}

impl Stage {
    fn percept(&mut self, percept: Percept) {
        let hero = self.hero;
        match percept {
            Percept::Plain(fact) => self.fact(fact),
            Percept::Monster { who, deed } => self.deed(who, deed),
            Percept::Item { thing, handling: Handling::Used | Handling::Coated | Handling::Enchanted } => {
                self.cue(hero, Sprite::of(thing).glyph().1, &[Motes]);
            }
            Percept::Item { thing, handling: Handling::Took } => {
                self.cue(hero, EMBER, &[Dissolve { sprite: Sprite::of(thing), is_flipped: false }]);
            }
            Percept::Sprang { effect, at, .. } => match effect {
                Trap::Dart => self.cue(at, STEEL, &[Missile { from: at - Point::new(1, 0) }]),
                Trap::Pit => self.cue(at, STEEL, &[Cloud, Sparks { count: 8, reach: 0.8 }]),
                Trap::Gas => self.cue(at, BILE, &[Cloud, Motes]),
                Trap::Alarm => {
                    self.cue(at, EMBER, &[Wave { reach: 2.0 }, Wave { reach: 4.0 }, Wave { reach: 6.0 }])
                }
                Trap::Glyph => self.cue(at, FIRE, &[Blaze { reach: 1.6 }]),
            },
            Percept::Suffered { damage: 0, .. } => self.cue(hero, STEEL, &[Sign(Mark::Shield)]),
            Percept::Suffered { from, damage, lingering } => {
                let colour = if lingering || from == Threat::Venom { BILE } else { WOUND };
                self.cue(hero, colour, &[Flash]);
                self.number(hero, colour, damage, Numeral::Plain);
            }
            Percept::Ended(Fate::Died(_)) => {
                self.cue(hero, BLOOD, &[Sparks { count: 24, reach: 2.0 }, Wave { reach: 3.0 }])
            }
            Percept::Ended(Fate::Won) => {
                self.cue(hero, EMBER, &[Sparks { count: 40, reach: 5.0 }, Wave { reach: 8.0 }])
            }
            Percept::Learned(_) => self.cue(hero, EMBER, &[Wave { reach: 1.2 }]),
            Percept::Item { .. } => {}
        }
    }

    fn fact(&mut self, fact: Fact) {
        let (hero, reach) = (self.hero, f32::from(SPELL_RADIUS));
        match fact {
            Fact::Stepped { .. } | Fact::ClimbedOut | Fact::Stumbled => self.cue(hero, BONE, &[Hop]),
            Fact::Leapt { from } => self.cue(hero, BONE, &[Hop, Trail { from }]),
            Fact::Teleported { from } => self.blink(from, hero),
            Fact::Arrived { .. } => {
                self.cues.clear();
                self.cue(hero, EMBER, &[Implosion]);
            }
            Fact::Swung { at } => {
                self.cue(hero, BONE, &[Lunge { toward: at }]);
                self.cue(at, WHITE, &[Slash]);
            }
            Fact::Healed(0) => {}
            Fact::Healed(health) => {
                self.cue(hero, LIFE, &[Motes]);
                self.number(hero, LIFE, health, Numeral::Gain);
            }
            Fact::Gained(effect) => self.cue(hero, palette::of_effect(effect), &[Implosion]),
            Fact::Vanished | Fact::Fizzled => self.cue(hero, STEEL, &[Cloud]),
            Fact::Exposed | Fact::LostTurn => self.cue(hero, ICE, &[Flash]),
            Fact::GearWorked(_) => self.cue(hero, ARCANE, &[Wave { reach: 0.7 }]),
            Fact::PhoenixRose => self.cue(hero, EMBER, &[Blaze { reach: 2.0 }, Wave { reach: 3.0 }]),
            Fact::Firestorm => self.cue(hero, FIRE, &[Wave { reach }, Blaze { reach }]),
            Fact::Thunderclap => {
                self.cue(
                    hero,
                    ICE,
                    &[Wave { reach }, Wave { reach: reach / 2.0 }, Sparks { count: 30, reach }],
                );
            }
            Fact::Lost(_) | Fact::CoatWoreOff | Fact::Identify | Fact::Insight => {}
        }
    }

    fn deed(&mut self, who: Figure, deed: Deed) {
        let (at, sprite) = (who.at, sprite_of(who.kind));
        let dissolve = Dissolve { sprite, is_flipped: faces_left(who.kind, at, self.hero) };
        match deed {
            Deed::Woke => self.cue(at, EMBER, &[Sign(Mark::Alert)]),
            Deed::Unmasked => self.cue(at, BLOOD, &[Flash, Wave { reach: 1.0 }]),
            Deed::Summoned => self.cue(at, ARCANE, &[Flash, Implosion, Cloud]),
            Deed::Moved { from } => self.follow(from, at),
            Deed::Pushed { from } => {
                self.follow(from, at);
                self.cue(at, BONE, &[Trail { from }]);
            }
            Deed::Blinked { from } => self.blink(from, at),
            Deed::WoundUp(_) | Deed::Fled => self.cue(at, BONE, &[Hop]),
            Deed::Attacked { manner, landing } => {
                self.attack(at, self.hero, manner);
                self.land(who, landing);
            }
            Deed::Missed { manner, at: target } if target != at => self.attack(at, target, manner),
            Deed::Missed { .. } => self.cue(at, BONE, &[Hop]),
            Deed::Hurt { damage, harm } => self.hurt(at, damage, harm),
            Deed::Afflicted(affliction) => self.cue(at, palette::of_affliction(affliction), &[Implosion]),
            Deed::Died(_) => {
                self.cue(at, WHITE, &[dissolve]);
                self.cue(at, sprite.glyph().1, &[Sparks { count: 16, reach: 1.2 }]);
            }
            Deed::Banished => self.cue(at, ARCANE, &[dissolve, Implosion]),
        }
    }

    fn attack(&mut self, from: Point, target: Point, manner: Manner) {
        if !self.cues.is_empty() {
            self.delay = (self.delay + BEAT).min(LATEST);
        }
        self.cue(from, BONE, &[Lunge { toward: target }]);
        match manner {
            Manner::Blow if from.chebyshev(target) > 1 => self.cue(target, BONE, &[Missile { from }]),
            Manner::Blow => {}
            Manner::Smash => self.cue(target, BONE, &[Wave { reach: 0.9 }, Sparks { count: 10, reach: 1.1 }]),
            Manner::Spit => self.cue(target, BILE, &[Missile { from }, Sparks { count: 8, reach: 0.7 }]),
            Manner::Lance => self.cue(target, ARCANE, &[Beam { from }]),
            Manner::Gaze => self.cue(target, ICE, &[Beam { from }]),
            Manner::Ray => self.cue(target, BLOOD, &[Beam { from }]),
        }
    }

    fn land(&mut self, who: Figure, landing: Landing) {
        let hero = self.hero;
        match landing {
            Landing::Wounded(damage) => {
                self.cue(hero, BLOOD, &[Flash, Sparks { count: 7, reach: 0.8 }, Wound { from: who.at }]);
                self.number(hero, WOUND, damage, Numeral::Plain);
            }
            Landing::Glanced => self.cue(hero, STEEL, &[Sign(Mark::Shield)]),
            Landing::Cancelled => self.cue(hero, EMBER, &[Sign(Mark::Shield)]),
            Landing::Froze => self.cue(hero, ICE, &[Flash, Sparks { count: 12, reach: 1.0 }]),
        }
        match (who.kind.filter(|_| who.is_told), landing) {
            (Some(Kind::Wraith), Landing::Wounded(_)) => {
                self.cue(who.at, ICE, &[Aura { lasts: FEEDING_GLOW }])
            }
            (Some(Kind::Poltergeist), _) => self.cue(who.at, WHITE, &[Aura { lasts: FLARE }]),
            _ => {}
        }
    }

    fn hurt(&mut self, at: Point, damage: u16, harm: Harm) {
        let (colour, style) = match harm {
            Harm::Crit => (EMBER, Numeral::Large),
            Harm::Burning | Harm::Firestorm => (FIRE, Numeral::Plain),
            Harm::Venom => (BILE, Numeral::Plain),
            Harm::Thunder => (ICE, Numeral::Plain),
            Harm::Blow | Harm::Cleave | Harm::Thorns => (WHITE, Numeral::Plain),
            Harm::Trap(_) | Harm::Brawl => (STEEL, Numeral::Plain),
        };
        self.cue(at, colour, &[Flash, Sparks { count: 5, reach: 0.7 }]);
        self.number(at, colour, damage, style);
    }

    fn blink(&mut self, from: Point, to: Point) {
        self.follow(from, to);
        self.cue(from, ARCANE, &[Cloud]);
        self.cue(to, ARCANE, &[Flash, Implosion]);
    }

    fn follow(&mut self, from: Point, to: Point) {
        let left_behind =
            self.cues.iter_mut().filter(|cue| cue.at == from && cue.effect.follows_its_figure());
        left_behind.for_each(|cue| cue.at = to);
    }

    fn number(&mut self, at: Point, colour: Rgb, value: u16, style: Numeral) {
        let lane = self.cues.iter().filter(|cue| cue.at == at && matches!(cue.effect, Number { .. })).count();
        self.cue(at, colour, &[Number { value, style, lane: lane as u8 }]);
    }

    fn cue(&mut self, at: Point, colour: Rgb, effects: &[Effect]) {
        self.cues.extend(effects.iter().map(|&effect| TimedEffect { effect, at, colour, delay: self.delay }));
    }
}
