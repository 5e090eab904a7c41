//! Composes a frame from the ground up, and says when the next is due.
//!
//! Invariant: a frame always shows the world as it now is. Effects only decorate it, so input never waits.

use super::backdrop::backdrop;
use super::canvas::{Canvas, Ink, Stamps};
use super::clock::{Clock, REST};
use super::effects::{Effect, Pose, TimedEffect};
use super::frame::{Frame, middle};
use super::ground::TileCache;
use super::light::Lighting;
use super::marks::Mark;
use super::palette::{BLOOD, UNSEEN};
use super::{View, animation, features, figures};
use crate::perception::{Percept, Senses, Surroundings};
use crate::rules::Tiles;
use stairwell_scene::{Millis, Surface, Viewport};

/// The time between frames while effects play, and while only idle animations do.
const QUICK_FRAME: Millis = 33;
const SLOW_FRAME: Millis = 100;
const DEATH_FADE: Millis = 500;
const MAP_TILE: i32 = 24;

#[derive(Clone, Default)]
pub struct Renderer {
    /// The side in pixels of everything that `stamps` holds.
    tile: i32,
    tiles: TileCache,
    stamps: Stamps,
    /// They become effects at the next paint, which is when their clock starts.
    waiting: Vec<Percept>,
    effects: Vec<TimedEffect>,
    began: Option<Millis>,
    faces_left: bool,
    /// Cached while the title shows, as it costs far more than a frame of play.
    backdrop: Option<(Viewport, Surface)>,
}

impl Renderer {
    /// Replaces what was playing.
    pub fn start(&mut self, percepts: &[Percept]) {
        percepts.clone_into(&mut self.waiting);
        self.began = None;
    }

    /// Drops what was playing, for a picture that does not follow from the last, as at the start of a run.
    pub fn cut(&mut self) {
        self.start(&[]);
    }

    /// Returns the time at which to paint again, while anything moves.
    pub fn paint(
        &mut self,
        senses: Senses,
        view: View,
        to: &mut Surface,
        viewport: Viewport,
        now: Millis,
    ) -> Option<Millis> {
        self.backdrop = None;
        let hero = senses.hero().at;
        if self.began.is_none() {
            self.effects = animation::effects_of(&self.waiting, hero);
            self.faces_left = animation::turns_left(&self.waiting, hero).unwrap_or(self.faces_left);
        }
        let clock = Clock::at(now.saturating_sub(*self.began.get_or_insert(now)));
        let frame = Frame::fitting(viewport, view, hero);
        let mut canvas = self.compose(senses, Lighting::by_torch(senses, middle(hero)), to, frame, &clock);
        if let Some(cursor) = view.cursor {
            canvas.glow(middle(cursor.at), 0.9, cursor.colour(), 0.4);
            canvas.mark(Mark::Brackets, middle(cursor.at), Ink::of(cursor.colour(), 1.0));
        }
        if senses.is_dead() {
            canvas.vignette(BLOOD.mix(UNSEEN, 45), 0.8 * (clock.elapsed as f32 / DEATH_FADE as f32).min(1.0));
        }
        let ends = self.effects.iter().map(TimedEffect::end).chain(senses.is_dead().then_some(DEATH_FADE));
        match ends.max() {
            Some(end) if clock.elapsed < end => Some(now + QUICK_FRAME),
            _ => clock.has_pulsed().then_some(now + SLOW_FRAME),
        }
    }

    pub fn paint_title(&mut self, to: &mut Surface, viewport: Viewport) {
        match &self.backdrop {
            Some((painted_for, still)) if *painted_for == viewport => to.clone_from(still),
            _ => {
                backdrop(to, viewport);
                self.backdrop = Some((viewport, to.clone()));
            }
        }
    }

    /// The whole floor, still and evenly lit.
    pub fn paint_whole_floor(&mut self, senses: Senses) -> Surface {
        let mut surface = Surface::default();
        let frame = Frame::whole(Tiles::BOUNDS, MAP_TILE);
        self.compose(senses, Lighting::even(senses), &mut surface, frame, &Clock::at(REST));
        surface
    }

    fn compose<'a>(
        &'a mut self,
        senses: Senses,
        lighting: Lighting,
        to: &'a mut Surface,
        frame: Frame,
        clock: &Clock,
    ) -> Canvas<'a> {
        if self.tile != frame.tile {
            (self.tile, self.stamps) = (frame.tile, Stamps::default());
        }
        to.resize(frame.width as u32, frame.height as u32);
        to.tiling = frame.tiling();
        let mut canvas = Canvas { to, frame, stamps: &mut self.stamps };
        let (hero, around) = (senses.hero(), senses.surroundings());
        let pose = |at| Pose::of(at, &self.effects, clock.elapsed);

        self.tiles.paint(&mut canvas, senses, lighting);
        features::draw(&mut canvas, &around, lighting, clock);
        let Surroundings { mut monsters, warnings, .. } = around;
        warnings.iter().for_each(|&warning| features::warn(&mut canvas, warning, clock));
        monsters.retain(|monster| frame.shown().contains(monster.at));
        for monster in &monsters {
            let light = lighting.on_thing(monster.at);
            figures::monster(&mut canvas, monster, hero.at, pose(monster.at), light, clock);
        }
        if !senses.is_dead() {
            figures::hero(&mut canvas, hero, pose(hero.at), self.faces_left);
            warnings.iter().for_each(|&warning| features::frame_target(&mut canvas, warning, clock));
            figures::pips(&mut canvas, hero, clock);
        }
        for (at, tell) in monsters.iter().filter_map(|monster| Some((monster.at, monster.tell?))) {
            figures::signs(&mut canvas, at, tell, clock);
        }
        let is_number = |timed: &&TimedEffect| matches!(timed.effect, Effect::Number { .. });
        for timed in
            self.effects.iter().filter(|timed| !is_number(timed)).chain(self.effects.iter().filter(is_number))
        {
            timed.draw(&mut canvas, clock.elapsed);
        }
        canvas
    }
}
