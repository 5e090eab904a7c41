//! Puts a frame together, from the stone upward, and says when the next is due.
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
use super::warning::Warning;
use super::{View, figures, furniture, staging};
use crate::rules::Tiles;
use crate::senses::{Fate, Percept, Senses};
use stairwell_scene::{Millis, Surface, Viewport};

/// Between frames, while effects play and while the board only breathes.
const QUICK_FRAME: Millis = 33;
const SLOW_FRAME: Millis = 100;
const DEATH_FADE: Millis = 500;
const SURVEY_TILE: i32 = 24;

#[derive(Clone, Default)]
pub struct Painter {
    /// The size of all that `quarry` and `stamps` hold.
    tile: i32,
    quarry: TileCache,
    stamps: Stamps,
    /// They become cues at the next paint, which is when their clock begins.
    waiting: Vec<Percept>,
    cues: Vec<TimedEffect>,
    began: Option<Millis>,
    faces_left: bool,
    /// Kept while the title shows, as it is far dearer than a frame of play.
    backdrop: Option<(Viewport, Surface)>,
}

impl Painter {
    /// Replaces what was playing.
    pub fn start(&mut self, percepts: &[Percept]) {
        percepts.clone_into(&mut self.waiting);
        self.began = None;
    }

    /// Returns the time at which to paint again, while anything moves.
    pub fn paint(
        &mut self,
        senses: Senses,
        view: View,
        to: &mut Surface,
        room: Viewport,
        now: Millis,
    ) -> Option<Millis> {
        self.backdrop = None;
        let hero = senses.hero().at;
        if self.began.is_none() {
            self.cues = staging::stage(&self.waiting, hero);
            self.faces_left = staging::turns_left(&self.waiting, hero).unwrap_or(self.faces_left);
        }
        let clock = Clock::at(now.saturating_sub(*self.began.get_or_insert(now)));
        let frame = Frame::fitting(room, view, hero);
        let mut canvas = self.compose(senses, Lighting::by_torch(senses), to, frame, &clock);
        if let Some(cursor) = view.cursor {
            canvas.glow(middle(cursor.at), 0.9, cursor.colour(), 0.4);
            canvas.mark(Mark::Brackets, middle(cursor.at), Ink::of(cursor.colour(), 1.0));
        }
        if is_dead(senses) {
            canvas.vignette(BLOOD.mix(UNSEEN, 45), 0.8 * (clock.elapsed as f32 / DEATH_FADE as f32).min(1.0));
        }
        let ends = self.cues.iter().map(TimedEffect::end).chain(is_dead(senses).then_some(DEATH_FADE));
        match ends.max() {
            Some(end) if clock.elapsed < end => Some(now + QUICK_FRAME),
            _ => clock.has_breathed().then_some(now + SLOW_FRAME),
        }
    }

    pub fn paint_title(&mut self, to: &mut Surface, room: Viewport) {
        match &self.backdrop {
            Some((painted_for, still)) if *painted_for == room => to.clone_from(still),
            _ => {
                backdrop(to, room);
                self.backdrop = Some((room, to.clone()));
            }
        }
    }

    /// The whole floor, still and evenly lit.
    pub fn survey(&mut self, senses: Senses) -> Surface {
        let mut surface = Surface::default();
        let frame = Frame::whole(Tiles::BOUNDS, SURVEY_TILE);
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
            (self.tile, self.quarry, self.stamps) = (frame.tile, TileCache::default(), Stamps::default());
        }
        to.resize(frame.width as u32, frame.height as u32);
        to.tiling = frame.tiling();
        let mut canvas = Canvas { to, frame, stamps: &mut self.stamps };
        let (hero, mut monsters) = (senses.hero(), senses.monsters());
        let pose = |at| Pose::of(at, &self.cues, clock.elapsed);

        self.quarry.pave(&mut canvas, senses, lighting);
        furniture::furnish(&mut canvas, senses, lighting, clock);
        let warnings: Vec<_> = monsters.iter().filter_map(|monster| Warning::of(monster, hero.at)).collect();
        warnings.iter().for_each(|&warning| furniture::warn(&mut canvas, warning, clock));
        monsters.retain(|monster| frame.shown().contains(monster.at));
        for monster in &monsters {
            figures::monster(
                &mut canvas,
                monster,
                hero.at,
                pose(monster.at),
                lighting.on_thing(monster.at),
                clock,
            );
        }
        if !is_dead(senses) {
            figures::hero(&mut canvas, hero, pose(hero.at), self.faces_left);
            warnings.iter().for_each(|&warning| furniture::frame_target(&mut canvas, warning, clock));
            figures::pips(&mut canvas, hero, clock);
        }
        for (at, tell) in monsters.iter().filter_map(|monster| Some((monster.at, monster.tell?))) {
            figures::signs(&mut canvas, at, tell, clock);
        }
        let is_number = |cue: &&TimedEffect| matches!(cue.effect, Effect::Number { .. });
        for cue in self.cues.iter().filter(|cue| !is_number(cue)).chain(self.cues.iter().filter(is_number)) {
            cue.draw(&mut canvas, clock.elapsed);
        }
        canvas
    }
}

fn is_dead(senses: Senses) -> bool {
    matches!(senses.fate(), Some(Fate::Died(_)))
}
