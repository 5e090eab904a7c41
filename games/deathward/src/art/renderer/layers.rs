//! Composes one frame from the ground up.
//!
//! Invariant: a large figure is drawn before every tell and every other figure, so it hides none.

use crate::art::canvas::{Canvas, Ink};
use crate::art::clock::Clock;
use crate::art::effects::{Anchor, Effect};
use crate::art::frame::middle;
use crate::art::ground::TileCache;
use crate::art::light::Lighting;
use crate::art::markers::Markers;
use crate::art::marks::Mark;
use crate::art::palette::{BLOOD, UNSEEN};
use crate::art::timeline::{Pose, Timeline};
use crate::art::{View, features, figures, signs, terrain, warnings};
use crate::perception::{Ground, Sighting, Surroundings};
use stairwell_grid::{Dir, Point};
use stairwell_scene::Millis;

/// A figure this many tiles out of view may still reach into it, or be sliding out.
const FRINGE: i16 = 3;

pub struct Layers<'a> {
    pub around: Surroundings<'a>,
    pub lighting: Lighting<'a>,
    pub timeline: &'a Timeline,
    pub clock: &'a Clock,
    pub faces_left: bool,
    pub now: Millis,
}

impl Layers<'_> {
    pub fn draw(&self, canvas: &mut Canvas, tiles: &mut TileCache, view: View, markers: Option<Markers>) {
        let (senses, lighting, clock) = (self.around.senses, self.lighting, self.clock);
        let mut markers = markers.filter(|_| !senses.is_dead());
        let corpse = senses.corpse_here().filter(|(at, _)| *at != senses.hero().at);

        tiles.paint(canvas, senses, lighting);
        figures::prepare_for_boss(canvas, &self.around);
        terrain::draw(canvas, &self.around, lighting, clock);
        features::draw(canvas, &self.around, lighting, clock);
        self.timeline.sweeps.iter().for_each(|sweep| sweep.draw(canvas, senses, self.now));
        if let (Some(markers), Some(stairs), true) = (&markers, senses.stairs(), view.is_whole_floor) {
            markers.label_stairs(canvas, senses, stairs);
        }
        // Under the figures, as no way to a corpse is worth hiding a monster for.
        if let (Some(markers), Some((at, things))) = (&mut markers, corpse) {
            markers.mark_corpse(canvas, at, &things);
            match view.is_whole_floor {
                _ if things.is_empty() => {}
                true => markers.label_corpse(canvas, at),
                false => markers.point_to_corpse(canvas, at, &things),
            }
        }
        self.figures(canvas);
        self.effects(canvas);
        if let Some(cursor) = view.cursor {
            canvas.glow(middle(cursor.at), 0.9, cursor.colour(), 0.4);
            canvas.mark(Mark::Brackets, middle(cursor.at), Ink::of(cursor.colour(), 1.0));
        }
        match markers {
            Some(markers) if view.is_whole_floor => markers.mark_hero(canvas, self.pose(Anchor::Hero).ground),
            Some(mut markers) => {
                for monster in &self.around.monsters {
                    let spot = self.pose(Anchor::Monster(monster.at)).ground;
                    markers.point_to_monster(canvas, &self.around, monster, spot);
                }
            }
            None => {}
        }
        if senses.is_dead() {
            canvas.vignette(BLOOD.mix(UNSEEN, 45), 0.5 * self.timeline.fall(self.now).unwrap_or(1.0));
        }
    }

    fn figures(&self, canvas: &mut Canvas) {
        let (Surroundings { senses, monsters, .. }, clock) = (&self.around, self.clock);
        let (hero, near) = (senses.hero(), canvas.frame.shown().grown(FRINGE));
        let shown = || monsters.iter().filter(|monster| near.contains(monster.at));
        let is_large = |monster: &&Sighting| figures::size(monster.kind) > 1.0;

        shown().filter(is_large).for_each(|monster| self.monster(canvas, monster));
        warnings::draw(canvas, &self.around, clock);
        shown().filter(|monster| !is_large(monster)).for_each(|monster| self.monster(canvas, monster));
        let pose = self.pose(Anchor::Hero);
        if !senses.is_dead() || self.timeline.fall(self.now).is_some() {
            figures::hero(canvas, hero, pose, self.faces_left);
        }
        terrain::draw_in_front(canvas, &self.around);
        if !senses.is_dead() {
            warnings::draw_in_front(canvas, &self.around, clock);
            figures::pips(canvas, hero, pose.ground, clock);
        }
        for (monster, tell) in shown().filter_map(|monster| Some((monster, monster.tell?))) {
            let spot = self.pose(Anchor::Monster(monster.at)).ground;
            signs::draw(canvas, spot, figures::size(monster.kind), tell, clock);
        }
    }

    fn monster(&self, canvas: &mut Canvas, monster: &Sighting) {
        let (pose, light) = (self.pose(Anchor::Monster(monster.at)), self.lighting.on_thing(monster.at));
        let (hero, is_in_front) = (self.around.senses.hero().at, self.has_something_on(monster.at + Dir::Up));
        figures::monster(canvas, monster, hero, pose, light, is_in_front, self.clock);
    }

    /// Numbers come last, so that nothing covers them.
    fn effects(&self, canvas: &mut Canvas) {
        let hero = self.around.senses.hero().at;
        for are_numbers in [false, true] {
            let effects = self.timeline.effects.iter();
            for timed in effects.filter(|timed| matches!(timed.effect, Effect::Number { .. }) == are_numbers)
            {
                timed.draw(canvas, self.timeline.spot(timed.on, hero, self.now), self.now);
            }
        }
    }

    fn pose(&self, who: Anchor) -> Pose {
        let pose = self.timeline.pose(who, self.around.senses.hero().at, self.now);
        let under = Point::new(pose.ground.0 as i16, pose.ground.1 as i16);
        Pose { is_over_water: self.around.senses.ground(under) == Some(Ground::Water), ..pose }
    }

    fn has_something_on(&self, at: Point) -> bool {
        let around = &self.around;
        at == around.senses.hero().at
            || around.monster_at(at).is_some()
            || around.feature_at(at).is_some()
            || around.trap_at(at).is_some()
            || around.fires.contains(at)
            || around.senses.ground(at).and_then(features::sprite_of_ground).is_some()
    }
}
