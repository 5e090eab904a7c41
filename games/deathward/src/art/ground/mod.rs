//! Paints every pixel of the frame with ground: lit, remembered, charted or unexplored.

mod cache;
#[cfg(test)]
mod tests;

pub use cache::{TileCache, TileSet};

use super::canvas::Canvas;
use super::light::{Lamp, Lighting};
use super::palette::WHITE;
use super::scenery::Scenery;
use super::stone::{Layer, Medium, Phase, Stone};
use super::{hoard, terrain};
use crate::content::{Region, SIGHT};
use crate::perception::Senses;
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Light, Rgb};

impl TileCache {
    pub fn paint(&mut self, canvas: &mut Canvas, senses: Senses, lighting: Lighting) {
        let (frame, region, scenery) = (canvas.frame, senses.region(), Scenery::of(senses));
        let (shown, lamps) = (frame.shown(), lamps(senses, &scenery));
        let set = self.set(region, frame.tile as u32);
        set.trim(canvas.to.area());

        let kept = set.pixels();
        let stride = shown.width as usize + 1;
        let mut lights: Vec<Option<Rgb>> = vec![None; stride * (shown.height as usize + 1)];
        let mut light = |corner: Point| {
            let index = (corner.y - shown.y) as usize * stride + (corner.x - shown.x) as usize;
            *lights[index].get_or_insert_with(|| lighting.at_corner(corner, &lamps))
        };
        for at in shown.points() {
            let (stone, corners) = match lighting.knowledge(at) {
                Light::Unseen => (Stone::plain(Layer::Bedrock(Phase::of(at))), [WHITE; 4]),
                Light::Charted => (scenery.stone(at, Medium::Chalk), [WHITE; 4]),
                Light::Remembered | Light::Lit => {
                    (scenery.stone(at, Medium::Solid), corners_of(at).map(&mut light))
                }
            };
            set.lay(canvas.to, frame.area_of(at), stone, corners);
        }
        // Only a frame that had nothing new to draw has time to spare.
        if set.pixels() == kept && (senses.is_dead() || !set.draw_ahead()) {
            let next_floor = if senses.is_dead() { 1 } else { senses.floor() + 1 };
            self.set(Region::of(next_floor), frame.tile as u32).draw_ahead();
        }
    }
}

/// In the order of [`super::shading::Corners`].
pub fn corners_of(at: Point) -> [Point; 4] {
    [at, at + Point::new(1, 0), at + Point::new(0, 1), at + Point::new(1, 1)]
}

/// Those in sight: on the walls, heaps of gold, braziers and fire.
fn lamps(senses: Senses, scenery: &Scenery) -> Vec<Lamp> {
    let in_sight = Rect::around(senses.hero().at, SIGHT).points().filter(|&at| senses.sees(at));
    in_sight
        .filter_map(|at| scenery.lamp(at))
        .chain(hoard::lamps(senses))
        .chain(terrain::lamps(senses))
        .collect()
}
