//! Turns the percepts of Actions into effects on the timeline.
//!
//! Invariant: an effect shows what happened and no more. It covers what the rules touched, and unknown
//! monsters that do the same thing get the same effects, since a percept does not tell them apart.

mod monsters;
mod spells;
mod traps;
mod wild;

use super::Sprite;
use super::effects::Effect::{self, *};
use super::effects::{Anchor, Numeral, TimedEffect};
use super::marks::Mark;
use super::palette::{self, ARCANE, BILE, BLOOD, BONE, EMBER, ICE, LIFE, STEEL, WHITE};
use super::slides::{Pace, Slide};
use super::timeline::Timeline;
use crate::perception::{Fate, Percept, Senses, Threat};
use crate::rules::{HeroEvent, ItemEvent, Tiles};
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};

/// Actions that reach one frame together begin this far apart, as they were taken in auto-move.
const ACTION_STAGGER: Millis = 15;
/// A number that began less than this ago is still in the way of the next.
const NUMBER_CLEARS: Millis = 200;
const WOUND: Rgb = BLOOD.mix(WHITE, 22);
/// A wound of one part in this many of full health shakes the view.
const HEAVY_WOUND: u16 = 5;

/// The Actions since the last frame, oldest first, and what was known before them.
pub struct Unshown<'a> {
    pub actions: &'a [Vec<Percept>],
    /// The time since the Action before these was shown.
    pub pause: Millis,
    pub explored: &'a Tiles,
}

pub fn add_to(timeline: &mut Timeline, unshown: Unshown, senses: Senses, now: Millis) {
    // A move tells only where it began, so it ends where the next begins.
    let departures = unshown.actions.iter().flatten().filter_map(departure);
    let mut stops = departures.chain([senses.hero().at]);
    let mut next_stop = || stops.next().unwrap_or(senses.hero().at);
    let pace = Pace::after(if unshown.actions.len() > 1 { ACTION_STAGGER } else { unshown.pause });
    let (hero, explored) = (next_stop(), unshown.explored);
    let mut script = Script { timeline, senses, explored, hero, pace, start: now, time: now, blows: 0 };
    for action in unshown.actions {
        for percept in action {
            if departure(percept).is_some() {
                script.hero = next_stop();
            }
            script.percept(*percept);
        }
        script.start += ACTION_STAGGER.min(unshown.pause / unshown.actions.len() as Millis);
        (script.time, script.blows) = (script.start, 0);
    }
}

/// Whether these Actions left the hero turned to the left, if they turned them at all.
pub fn turns_left(actions: &[Vec<Percept>], mut hero: Point) -> Option<bool> {
    actions.iter().flatten().rev().find_map(|percept| {
        let across = match *percept {
            Percept::Hero(HeroEvent::Stepped { from } | HeroEvent::Leapt { from }) => hero.x - from.x,
            Percept::Hero(HeroEvent::Swung { at }) => at.x - hero.x,
            _ => 0,
        };
        hero = departure(percept).unwrap_or(hero);
        (across != 0).then_some(across < 0)
    })
}

fn departure(percept: &Percept) -> Option<Point> {
    use HeroEvent::{Dragged, Leapt, Stepped, Teleported};
    match *percept {
        Percept::Hero(Stepped { from } | Leapt { from } | Teleported { from } | Dragged { from }) => {
            Some(from)
        }
        _ => None,
    }
}

struct Script<'a> {
    timeline: &'a mut Timeline,
    senses: Senses<'a>,
    /// As it was before these Actions.
    explored: &'a Tiles,
    /// As of the percept in hand.
    hero: Point,
    pace: Pace,
    /// When this Action's slides begin.
    start: Millis,
    /// When its next effect does. It moves on from one blow to the next, and while a missile flies.
    time: Millis,
    /// How many have been struck in this Action, by anyone.
    blows: u8,
}

impl Script<'_> {
    fn percept(&mut self, percept: Percept) {
        match percept {
            Percept::Hero(event) => self.hero_event(event),
            Percept::Monster { who, what } => self.monster_event(who, what),
            Percept::Item {
                thing,
                what: what @ (ItemEvent::Used | ItemEvent::Coated | ItemEvent::Enchanted),
            } => {
                self.add(Anchor::Hero, Sprite::of(thing).glyph().1, &[Motes]);
                if what == ItemEvent::Used {
                    self.read(thing);
                }
            }
            Percept::Item { thing, what: ItemEvent::Took } => {
                let taken = Dissolve { sprite: Sprite::of(thing), size: 1.0, is_flipped: false };
                self.add(Anchor::Tile(self.hero), EMBER, &[taken]);
            }
            Percept::Sprang { effect, at, .. } => self.spring(effect, at),
            Percept::Suffered { damage: 0, .. } => self.add(Anchor::Hero, STEEL, &[Sign(Mark::Shield)]),
            Percept::Suffered { from, damage, lingering } => {
                let colour = if lingering || from == Threat::Venom { BILE } else { WOUND };
                self.add(Anchor::Hero, colour, &[Flash]);
                self.wound(colour, damage);
            }
            Percept::Ended(Fate::Died(_)) => {
                self.add(Anchor::Hero, BLOOD, &[Fall, Effect::HEAVY_SHAKE, Sparks { count: 24, reach: 1.6 }])
            }
            Percept::Ended(Fate::Won) => {
                let effects = [Effect::HEAVY_SHAKE, Sparks { count: 40, reach: 5.0 }, Wave { reach: 8.0 }];
                self.add(Anchor::Hero, EMBER, &effects)
            }
            Percept::Learned(_) => self.add(Anchor::Hero, EMBER, &[Wave { reach: 1.2 }]),
            Percept::Item { .. } => {}
            Percept::Met { terrain, at, .. } => self.meet(terrain, at),
        }
    }

    fn hero_event(&mut self, event: HeroEvent) {
        let hero = Anchor::Hero;
        match event {
            HeroEvent::Stepped { from } => self.slide(hero, from),
            HeroEvent::Leapt { from } => {
                self.slide(hero, from);
                self.add(hero, BONE, &[Hop, Trail { from }]);
            }
            HeroEvent::ClimbedOut | HeroEvent::Stumbled => self.add(hero, BONE, &[Hop]),
            HeroEvent::Teleported { from } => self.blink(hero, from),
            HeroEvent::Arrived { .. } => self.add(hero, EMBER, &[Implosion]),
            HeroEvent::Swung { at } => {
                self.blows += 1;
                self.add(hero, BONE, &[Lunge { toward: at }]);
                self.add(Anchor::Tile(at), WHITE, &[Slash]);
            }
            HeroEvent::Healed(0) => {}
            HeroEvent::Healed(health) => {
                self.add(hero, LIFE, &[Motes]);
                self.number(hero, LIFE, health, Numeral::Gain);
            }
            HeroEvent::Gained(effect) => self.add(hero, palette::of_effect(effect), &[Implosion]),
            HeroEvent::Vanished | HeroEvent::Fizzled => self.add(hero, STEEL, &[Cloud]),
            HeroEvent::Exposed | HeroEvent::LostTurn => self.add(hero, ICE, &[Flash]),
            HeroEvent::GearWorked(gear) => self.work(gear),
            HeroEvent::PhoenixRose => self.add(hero, EMBER, &[Aura { lasts: 900 }, Motes, Implosion]),
            HeroEvent::Firestorm => self.firestorm(),
            HeroEvent::Thunderclap => self.thunderclap(),
            HeroEvent::Dragged { from } => {
                self.slide(hero, from);
                self.add(hero, EMBER, &[Trail { from }, Effect::LIGHT_SHAKE]);
            }
            HeroEvent::StairsOpened => self.open_stairs(),
            HeroEvent::Found(_) | HeroEvent::LeftArena => {}
            HeroEvent::Lost(_) | HeroEvent::CoatWoreOff | HeroEvent::Identify | HeroEvent::Insight => {}
        }
    }

    fn slide(&mut self, who: Anchor, from: Point) {
        self.timeline.slide(Slide {
            who,
            from,
            to: who.tile(self.hero),
            begins: self.start,
            pace: self.pace,
        });
    }

    fn blink(&mut self, who: Anchor, from: Point) {
        self.timeline.stop(who);
        self.add(Anchor::Tile(from), ARCANE, &[Cloud]);
        self.add(who, ARCANE, &[Flash, Implosion]);
    }

    fn wound(&mut self, colour: Rgb, damage: u16) {
        let is_heavy = damage.saturating_mul(HEAVY_WOUND) >= self.senses.hero().max_hp;
        self.number(Anchor::Hero, colour, damage, if is_heavy { Numeral::Large } else { Numeral::Plain });
        if is_heavy {
            self.add(Anchor::Hero, colour, &[Effect::HEAVY_SHAKE]);
        }
    }

    fn number(&mut self, on: Anchor, colour: Rgb, value: u16, style: Numeral) {
        let is_in_the_way = |timed: &&TimedEffect| {
            timed.on == on
                && matches!(timed.effect, Number { .. })
                && timed.begins + NUMBER_CLEARS > self.time
        };
        let lane = self.timeline.effects.iter().filter(is_in_the_way).count();
        self.add(on, colour, &[Number { value, style, lane: lane as u8 }]);
    }

    fn add(&mut self, on: Anchor, colour: Rgb, added: &[Effect]) {
        let begins = self.time;
        self.timeline.effects.extend(added.iter().map(|&effect| TimedEffect { effect, on, colour, begins }));
    }
}

/// Lights up a monster that has come into sight, and turns the view to it.
pub fn add_entrance(timeline: &mut Timeline, at: Point, now: Millis) {
    let rumble = Shake { tiles: 0.14, lasts: 1000 };
    for (effect, delay) in [(Entrance, 0), (rumble, 0), (Flash, 300), (Wave { reach: 3.0 }, 300)] {
        let timed = TimedEffect { effect, on: Anchor::Monster(at), colour: ARCANE, begins: now + delay };
        timeline.effects.push(timed);
    }
}
