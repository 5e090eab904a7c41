//! Keeps the timeline and the camera from frame to frame, and says when the next is due.
//!
//! Invariant: a frame always shows the world as it now is. Effects only decorate it, so input never waits.

mod layers;

use super::View;
use super::animation::{self, Unshown};
use super::backdrop::backdrop;
use super::camera::Camera;
use super::canvas::{Canvas, Stamps};
use super::clock::{Clock, REST};
use super::effects::Anchor;
use super::frame::Frame;
use super::ground::TileCache;
use super::light::Lighting;
use super::markers::Markers;
use super::timeline::Timeline;
use crate::perception::{Percept, Senses};
use crate::rules::{HeroEvent, Tiles};
use layers::Layers;
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Millis, Surface, Viewport};

/// The time between frames while things move, and while only idle animations play.
const QUICK_FRAME: Millis = 16;
const SLOW_FRAME: Millis = 100;
/// Of the Actions that are taken between two frames, only the last so many are shown.
const MOST_UNSHOWN: usize = 12;
const MAP_TILE: i32 = 24;

#[derive(Clone, Default)]
pub struct Renderer {
    caches: Caches,
    motion: Motion,
}

/// All that a cut drops.
#[derive(Clone, Default)]
struct Motion {
    /// The percepts of each Action since the last frame. They become effects at the next, which is when they begin.
    unshown: Vec<Vec<Percept>>,
    entrance: Option<Point>,
    timeline: Timeline,
    camera: Camera,
    faces_left: bool,
    /// The time of the frame that first showed the last Action, and that at which the pulse began.
    acted: Option<Millis>,
    pulse: Option<Millis>,
    /// As of the last frame.
    explored: Option<Tiles>,
}

#[derive(Default)]
struct Caches {
    /// The side in pixels of everything that `stamps` holds.
    tile: i32,
    tiles: TileCache,
    stamps: Stamps,
    /// Cached while the title shows, as it costs far more than a frame of play.
    backdrop: Option<(Viewport, Surface)>,
}

/// A game is cloned to try an input or to keep a turn, and most clones are never painted.
impl Clone for Caches {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Renderer {
    /// Adds an Action to what is playing. It only copies, as bots and replays may never paint.
    pub fn start(&mut self, percepts: &[Percept]) {
        let is_arrival = |percept: &Percept| matches!(percept, Percept::Hero(HeroEvent::Arrived { .. }));
        let arrival = percepts.iter().rposition(is_arrival);
        if arrival.is_some() {
            self.cut();
        }
        if percepts.iter().any(|percept| matches!(percept, Percept::Hero(HeroEvent::Teleported { .. }))) {
            self.motion.camera = Camera::default();
        }
        let unshown = &mut self.motion.unshown;
        let mut action = if unshown.len() < MOST_UNSHOWN { Vec::new() } else { unshown.remove(0) };
        percepts[arrival.unwrap_or(0)..].clone_into(&mut action);
        unshown.push(action);
        self.motion.entrance = None;
    }

    /// Gives an entrance to the monster that the last Action left on this tile.
    pub fn introduce(&mut self, at: Point) {
        self.motion.entrance = Some(at);
    }

    /// Drops what was playing, for a picture that does not follow from the last, as at the start of a run.
    pub fn cut(&mut self) {
        self.motion = Motion::default();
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
        self.caches.backdrop = None;
        let hero = senses.hero().at;
        let clock = self.motion.advance(senses, now);
        let Motion { timeline, camera, faces_left, .. } = &mut self.motion;

        let mut frame = Frame::fitting(viewport, view, hero);
        if view.is_whole_floor {
            *camera = Camera::default();
            frame = frame.closed_in_on(bounds(senses.explored(), hero), viewport.scale);
        } else {
            camera.turn(view, hero, viewport.framing.focus, frame.reach(), now);
            frame = frame.centred_on(camera.centre(timeline, hero, frame.reach(), now));
        }
        let layers = Layers {
            around: senses.surroundings(),
            lighting: Lighting::by_torch(senses, timeline.spot(Anchor::Hero, hero, now)),
            timeline,
            clock: &clock,
            faces_left: *faces_left,
            now,
        };
        let (mut canvas, tiles) = self.caches.canvas(to, frame);
        layers.draw(&mut canvas, tiles, view, Some(Markers::new(viewport.scale, frame.tile)));
        if now < timeline.end() || camera.is_panning() {
            Some(now + QUICK_FRAME)
        } else {
            clock.has_pulsed().then_some(now + SLOW_FRAME)
        }
    }

    pub fn paint_title(&mut self, to: &mut Surface, viewport: Viewport) {
        match &self.caches.backdrop {
            Some((painted_for, still)) if *painted_for == viewport => to.clone_from(still),
            _ => {
                backdrop(to, viewport);
                self.caches.backdrop = Some((viewport, to.clone()));
            }
        }
    }

    /// The whole floor, still and evenly lit.
    pub fn paint_whole_floor(&mut self, senses: Senses) -> Surface {
        let mut surface = Surface::default();
        let layers = Layers {
            around: senses.surroundings(),
            lighting: Lighting::even(senses),
            timeline: &Timeline::default(),
            clock: &Clock::at(REST),
            faces_left: false,
            now: 0,
        };
        let (mut canvas, tiles) = self.caches.canvas(&mut surface, Frame::whole(Tiles::BOUNDS, MAP_TILE));
        layers.draw(&mut canvas, tiles, View::WHOLE_FLOOR, None);
        surface
    }

    #[cfg(test)]
    pub(super) fn timeline(&self) -> &Timeline {
        &self.motion.timeline
    }
}

fn bounds(tiles: &Tiles, start: Point) -> Rect {
    let (least, most) = tiles.points().fold((start, start), |(least, most), at| {
        (Point::new(least.x.min(at.x), least.y.min(at.y)), Point::new(most.x.max(at.x), most.y.max(at.y)))
    });
    Rect::spanning(least, most)
}

impl Motion {
    /// Starts the effects of the Actions since the last frame, and drops those that are over.
    fn advance(&mut self, senses: Senses, now: Millis) -> Clock {
        if !self.unshown.is_empty() {
            let pause = self.acted.replace(now).map_or(Millis::MAX, |acted| now.saturating_sub(acted));
            let explored = self.explored.as_ref().unwrap_or(senses.seen_this_life());
            animation::add_to(
                &mut self.timeline,
                Unshown { actions: &self.unshown, pause, explored },
                senses,
                now,
            );
            self.faces_left =
                animation::turns_left(&self.unshown, senses.hero().at).unwrap_or(self.faces_left);
            self.unshown.clear();
            self.pulse = Some(Clock::wound(self.pulse, now));
        }
        if let Some(at) = self.entrance.take() {
            animation::add_entrance(&mut self.timeline, at, now);
        }
        self.timeline.forget_the_past(now);
        self.explored = Some(senses.explored().clone());
        Clock::at(now.saturating_sub(*self.pulse.get_or_insert(now)))
    }
}

impl Caches {
    fn canvas<'a>(&'a mut self, to: &'a mut Surface, frame: Frame) -> (Canvas<'a>, &'a mut TileCache) {
        if self.tile != frame.tile {
            (self.tile, self.stamps) = (frame.tile, Stamps::default());
        }
        to.resize(frame.width as u32, frame.height as u32);
        (to.tiling, to.has_tiles_beyond) = (frame.tiling(), true);
        (Canvas { to, frame, stamps: &mut self.stamps }, &mut self.tiles)
    }
}
