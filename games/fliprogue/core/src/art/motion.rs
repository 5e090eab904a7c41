//! When things move: the effects of the last Action, and the stirring of water, grass and flame.
//!
//! Invariant: all follows the host's clock, and all is at rest [`ANIMATION_TIME`] after the last start,
//! so a game that waits for its player uses no processor.

use super::effect::{Effect, EffectKind};
use super::stage::Stage;
use crate::content::Perk;
use crate::perception::View;
use crate::rules::Event;
use crate::{Millis, sooner};
use stairwell_grid::Point;

const FRAME: Millis = 100;
pub const ANIMATION_TIME: Millis = 5000;
/// When an Action brings more, the last are not shown.
const MAX_EFFECTS: usize = 20;

#[derive(Clone)]
pub struct Motion {
    effects: [Option<Effect>; MAX_EFFECTS],
    clock: Clock,
}

#[derive(Clone, Copy)]
enum Clock {
    /// It starts at the next drawing.
    Unstarted,
    Since(Millis),
    StoppedAt(Millis),
}

impl Motion {
    pub const STILL: Self = Self { effects: [None; MAX_EFFECTS], clock: Clock::StoppedAt(0) };

    /// Replaces what was playing.
    pub fn start(&mut self, events: &mut dyn Iterator<Item = Event>, view: View) {
        self.effects.fill(None);
        self.clock = Clock::Unstarted;
        let hero = view.hero().at;
        // What a missile causes waits until it lands, and monsters shoot once the hero's has.
        let (mut landing, mut reply) = (0, 0);
        for event in events {
            match event {
                Event::TookStairs { .. } | Event::Fell => self.effects.fill(None),
                Event::Flew { what, from, to } => {
                    let flight = Effect::new(EffectKind::Flight { what, from }, to, reply);
                    self.add(flight);
                    landing = flight.end();
                    if to != hero {
                        reply = landing;
                    }
                }
                Event::Teleported { from } => {
                    self.add(Effect::new(EffectKind::Puff, from, landing));
                    self.add(Effect::new(EffectKind::Arrival, hero, landing));
                }
                _ => {
                    if let Some((kind, at)) = effect_of(event, hero) {
                        self.add(Effect::new(kind, at, landing));
                    }
                }
            }
        }
    }

    fn add(&mut self, effect: Effect) {
        if let Some(place) = self.effects.iter_mut().find(|place| place.is_none_or(|held| held == effect)) {
            *place = Some(effect);
        }
    }

    pub(super) fn tick(&mut self, now: Millis) -> Tick {
        let (now, elapsed) = match self.clock {
            Clock::Unstarted => {
                self.clock = Clock::Since(now);
                (now, 0)
            }
            Clock::Since(start) if now.wrapping_sub(start) < ANIMATION_TIME => (now, now.wrapping_sub(start)),
            Clock::Since(start) => {
                let end = start.wrapping_add(ANIMATION_TIME);
                self.clock = Clock::StoppedAt(end);
                (end, ANIMATION_TIME)
            }
            Clock::StoppedAt(end) => (end, ANIMATION_TIME),
        };
        Tick { now, elapsed, wait: None }
    }

    pub(super) fn play(&self, stage: &mut Stage, view: View, tick: &mut Tick) {
        let frame = (tick.elapsed / FRAME) as u8;
        for effect in self.effects.iter().flatten() {
            if tick.elapsed < ANIMATION_TIME && frame < effect.end() && effect.shows_in(view) {
                effect.draw(stage, view, frame);
                tick.wake_in(FRAME - tick.elapsed % FRAME);
            }
        }
    }
}

/// Most Events are only told in the log, whose `match` names every one.
fn effect_of(event: Event, hero: Point) -> Option<(EffectKind, Point)> {
    Some(match event {
        Event::Hit { at, .. } | Event::Harmed { at, .. } => (EffectKind::Blow, at),
        Event::Slew { species, at } | Event::Toppled { species, at } => (EffectKind::Death(species), at),
        Event::Struck { .. } | Event::Shot { .. } | Event::Suffered(_) => (EffectKind::Wound, hero),
        Event::FoundTrap { at }
        | Event::FoundDoor { at }
        | Event::FoundMonster { at, .. }
        | Event::MimicSprang { at } => (EffectKind::Discovery, at),
        Event::Sprang(_) => (EffectKind::Discovery, hero),
        Event::Dew { at } => (EffectKind::Dew, at),
        Event::Burst { at } => (EffectKind::Burst, at),
        Event::PerkWorked { perk: Perk::Overcharge | Perk::Cleave, at } | Event::Froze { at } => {
            (EffectKind::Flare, at)
        }
        Event::PerkWorked { at, .. } => (EffectKind::Glint, at),
        Event::CinderFlared | Event::QuartzGlowed | Event::ReachedLevel(_) => (EffectKind::Glint, hero),
        Event::Shattered { at, .. } => (EffectKind::Puff, at),
        Event::BatBlinked { to: at }
        | Event::Split { at }
        | Event::WardenRose { at }
        | Event::WardenFollowed { at } => (EffectKind::Arrival, at),
        _ => return None,
    })
}

/// The moment being drawn. It notes when the next thing that asked the time will change.
pub struct Tick {
    now: Millis,
    elapsed: Millis,
    wait: Option<Millis>,
}

impl Tick {
    /// Counts up every `pace` frames. It does not begin again with each Action, so a held key cannot stall it.
    pub fn pose(&mut self, pace: u32) -> u32 {
        let period = pace * FRAME;
        self.wake_in(period - self.now % period);
        self.now / period
    }

    pub fn next_change(self) -> Option<Millis> {
        self.wait
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn wake_in(&mut self, wait: Millis) {
        if self.elapsed + wait <= ANIMATION_TIME {
            self.wait = sooner(self.wait, Some(wait));
        }
    }
}
