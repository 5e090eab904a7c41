//! Paints the terrain that changes within a life: doors, braziers and fire. The rest is part of the ground.
//!
//! Invariant: only fire in sight asks for more frames, and only until the board rests.

use super::canvas::{Canvas, Ink};
use super::clock::Clock;
use super::frame::{middle, scatter};
use super::light::{Lamp, Lighting};
use super::marks::Mark;
use super::palette::FIRE;
use super::{Prop, Sprite};
use crate::content::TerrainKind;
use crate::perception::{Ground, Senses, Surroundings};
use stairwell_grid::{Dir, Point};
use stairwell_scene::Rgb;

const FIRELIGHT: Rgb = Rgb::hex(0xffd498);
const FLAMES: Sprite = Sprite::Prop(Prop::Terrain(TerrainKind::Fire));

pub fn draw(canvas: &mut Canvas, around: &Surroundings, lighting: Lighting, clock: &Clock) {
    let (senses, shown) = (around.senses, canvas.frame.shown());
    for at in senses.terrain(TerrainKind::Door).points().filter(|&at| shown.contains(at)) {
        let door = Mark::Door { is_sideways: is_sideways(senses, at), is_open: is_occupied(around, at) };
        canvas.mark(door, middle(at), Ink::of(lighting.on_thing(at), 1.0));
    }
    for at in lit_braziers(senses).filter(|&at| shown.contains(at)) {
        canvas.glow(middle(at), 1.3, FIRE, 0.4);
    }
    for at in around.fires.points().filter(|&at| shown.contains(at)) {
        let ((x, y), is_flipped) = (middle(at), scatter(at.x.into(), at.y.into()) & 1 == 1);
        // Neighbours rise and fall by turns.
        let sway = (1.0 - clock.pulse(0.0)) * if is_flipped { 0.05 } else { -0.05 };
        canvas.glow((x, y), 0.9, FIRE, 0.45);
        canvas.sprite(FLAMES, (x, y + sway), Ink { is_flipped, ..Ink::PLAIN });
    }
}

/// Flames round the feet of whoever stands in fire, who would otherwise hide it.
pub fn draw_in_front(canvas: &mut Canvas, around: &Surroundings) {
    for (x, y) in around.fires.points().filter(|&at| is_occupied(around, at)).map(middle) {
        for aside in [-0.24, 0.24] {
            canvas.sprite(FLAMES, (x + aside, y + 0.26), Ink::PLAIN.sized(0.5));
        }
    }
}

pub fn lamps(senses: Senses) -> Vec<Lamp> {
    let fires = senses.terrain(TerrainKind::Fire);
    fires.points().chain(lit_braziers(senses)).map(|at| Lamp { at: middle(at), colour: FIRELIGHT }).collect()
}

/// Whether a door's wall runs north and south, as far as is known.
pub fn is_sideways(senses: Senses, door: Point) -> bool {
    let wall = |dir: Dir| u8::from(senses.ground(door + dir) == Some(Ground::Wall));
    wall(Dir::Up) + wall(Dir::Down) > wall(Dir::Left) + wall(Dir::Right)
}

fn lit_braziers(senses: Senses) -> impl Iterator<Item = Point> {
    let mut braziers = senses.terrain(TerrainKind::Brazier);
    let is_lit =
        move |&at: &Point| senses.sees(at) && senses.ground(at) == Some(Ground::Brazier { is_upright: true });
    std::iter::from_fn(move || braziers.pop()).filter(is_lit)
}

fn is_occupied(around: &Surroundings, at: Point) -> bool {
    at == around.senses.hero().at || around.monster_at(at).is_some()
}
