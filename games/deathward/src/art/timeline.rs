//! All that is playing, on the host's clock.
//!
//! Invariant: an Action only adds to it, so no key waits for an effect or cuts one short. What it shows
//! depends on the time alone, and not on how many frames were painted on the way.

use super::effects::{Anchor, Effect, TimedEffect};
use super::frame::{gap, middle, scaled, shifted, toward};
use super::painter::Spot;
use super::palette::WHITE;
use super::slides::{self, Slide};
use super::sweep::Sweep;
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};
use std::f32::consts::PI;

/// Beyond these the oldest are dropped, which only a fast replay brings about.
const MOST_EFFECTS: usize = 400;
const MOST_SLIDES: usize = 200;
const MOST_SWEEPS: usize = 4;
/// In tiles.
const LUNGE: f32 = 0.36;
const HOP: f32 = 0.09;
const GAIT: f32 = 0.05;

#[derive(Clone, Default)]
pub struct Timeline {
    pub effects: Vec<TimedEffect>,
    pub slides: Vec<Slide>,
    pub sweeps: Vec<Sweep>,
}

/// How the timeline has moved and coloured a figure.
#[derive(Clone, Copy)]
pub struct Pose {
    /// Where its slides have brought it.
    pub ground: Spot,
    /// The same, with a lunge or a hop.
    pub spot: Spot,
    pub wash: (Rgb, f32),
    pub opacity: f32,
    /// The timeline knows no terrain, and leaves this false.
    pub is_over_water: bool,
}

impl Timeline {
    /// When the last of it ends.
    pub fn end(&self) -> Millis {
        let ends = self.effects.iter().map(TimedEffect::end).chain(self.slides.iter().map(Slide::end));
        ends.chain(self.sweeps.iter().map(Sweep::end)).max().unwrap_or(0)
    }

    pub fn forget_the_past(&mut self, now: Millis) {
        forget(&mut self.effects, MOST_EFFECTS, |timed| timed.end() <= now);
        forget(&mut self.sweeps, MOST_SWEEPS, |sweep| sweep.end() <= now);
        // Only from the front, so that no figure's path has a gap.
        let finished = self.slides.iter().take_while(|slide| slide.end() <= now).count();
        self.slides.drain(..finished.max(self.slides.len().saturating_sub(MOST_SLIDES)));
    }

    /// Whatever was on `old` is on `new` from now on. Its path comes with it.
    pub fn follow(&mut self, old: Anchor, new: Anchor) {
        let effects = self.effects.iter_mut().map(|timed| &mut timed.on);
        let anchors = effects.chain(self.slides.iter_mut().map(|slide| &mut slide.who));
        anchors.filter(|anchor| **anchor == old).for_each(|anchor| *anchor = new);
    }

    pub fn slide(&mut self, slide: Slide) {
        if self.slides.iter().rfind(|last| last.who == slide.who).is_some_and(|last| last.to != slide.from) {
            self.stop(slide.who);
        }
        self.slides.push(slide);
    }

    /// Puts a figure on its tile at once.
    pub fn stop(&mut self, who: Anchor) {
        self.slides.retain(|slide| slide.who != who);
    }

    /// Where an anchor is. `hero` is the hero's tile.
    pub fn spot(&self, anchor: Anchor, hero: Point, now: Millis) -> Spot {
        slides::place(&self.slides, anchor, anchor.tile(hero), now).0
    }

    pub fn pose(&self, who: Anchor, hero: Point, now: Millis) -> Pose {
        let (ground, steps) = slides::place(&self.slides, who, who.tile(hero), now);
        let mut pose = Pose { ground, spot: ground, wash: (WHITE, 0.0), opacity: 1.0, is_over_water: false };
        let (mut lunge, mut lift) = ((0.0, 0.0), GAIT * (PI * steps.min(1.0)).sin());
        for timed in self.effects.iter().filter(|timed| timed.on == who) {
            let Some(done) = timed.progress(now) else { continue };
            // A figure is already under way in the first frame, so that a key is answered at once.
            let swing = (PI * (0.2 + 0.8 * done)).sin();
            match timed.effect {
                Effect::Lunge { toward: goal } => {
                    lunge = gap(ground, toward(ground, middle(goal), LUNGE * swing))
                }
                Effect::Hop => lift = HOP * swing,
                Effect::Flash => pose.wash = (timed.colour, 0.9 * (1.0 - done)),
                Effect::Aura { .. } => pose.wash = (timed.colour, 0.6 * (1.0 - done)),
                Effect::Fall => {
                    (pose.wash, pose.opacity) = ((timed.colour, 0.7), 1.0 - done * done);
                    lift = -0.2 * done;
                }
                _ => {}
            }
        }
        Pose { spot: shifted(ground, (lunge.0, lunge.1 - lift)), ..pose }
    }

    /// How far the hero's fall has got, unless there is none to watch.
    pub fn fall(&self, now: Millis) -> Option<f32> {
        let fall = self.effects.iter().find(|timed| timed.effect == Effect::Fall)?;
        Some(fall.progress(now).unwrap_or(0.0))
    }

    /// How far the strongest shake has moved the view, in tiles.
    pub fn shake(&self, now: Millis) -> Spot {
        let strength = |timed: &TimedEffect| match (timed.effect, timed.progress(now)) {
            (Effect::Shake { tiles, .. }, Some(done)) => Some((tiles * (1.0 - done), now - timed.begins)),
            _ => None,
        };
        let strongest = self.effects.iter().filter_map(strength).max_by(|a, b| a.0.total_cmp(&b.0));
        strongest.map_or((0.0, 0.0), |(tiles, elapsed)| {
            // Two periods, so that it wanders and does not swing. Each is several frames long.
            let wave = |period: f32| (2.0 * PI * elapsed as f32 / period).cos();
            scaled((wave(74.0), 0.7 * wave(101.0)), tiles)
        })
    }
}

fn forget<T>(list: &mut Vec<T>, most: usize, is_over: impl Fn(&T) -> bool) {
    list.retain(|it| !is_over(it));
    list.drain(..list.len().saturating_sub(most));
}
