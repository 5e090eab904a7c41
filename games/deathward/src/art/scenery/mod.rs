//! Decides the layers of each explored tile: its stone, and the scenery that gives its room a character.
//!
//! Invariant: it is made from explored stone and the scenery's dice alone. So it is the same in every life,
//! and tells nothing of unexplored stone, traps, loot or monsters. It is part of the ground, under all of those.

mod common;
mod decor;
mod floors;
mod hangings;
mod landscape;
mod litter;

pub use common::common_layers;
pub use floors::{Cover, Dye, Flooring};
pub use hangings::Hanging;
pub use litter::Litter;

use super::frame::{middle, scatter};
use super::ground::corners_of;
use super::light::Lamp;
use super::stone::texture::{LONGEST_PERIOD, noise, roll};
use super::stone::{Layer, Medium, Phase, Sides, Stone};
use crate::content::Ruleset;
use crate::perception::Senses;
use crate::rules::Tiles;
use decor::Decor;
use landscape::Landscape;
use stairwell_grid::{Dir, Point};
use strum::VariantArray;

pub struct Scenery {
    /// All that is explored and is not masonry.
    open: Tiles,
    walls: Tiles,
    landscape: Landscape,
    /// Wild has real pools and braziers, so its scenery has no likeness of either.
    is_wild: bool,
    rooms: Vec<Room>,
    corridors: Room,
    /// Added to a tile's place before any roll, so that each floor has its own.
    shift: Point,
}

struct Room {
    tiles: Tiles,
    /// Those that touch nothing known to be outside the room. It is two tiles wide or more, since one
    /// tile of flooring would look like a trap's plate.
    middle: Tiles,
    decor: &'static Decor,
    dye: Dye,
}

impl Scenery {
    pub fn of(senses: Senses) -> Self {
        let (mut dice, explored, landscape) =
            (senses.scenery_dice(), senses.explored(), Landscape::of(senses));
        let open = (senses.walkable() | &landscape.bare).without(&landscape.arches);
        // Dealt like cards, so that a decor comes round again only after all the others, and with another dye.
        let mut deck = decor::of(senses.region()).each_ref();
        dice.shuffle(&mut deck);
        let (first_dye, shift) = (dice.below(Dye::VARIANTS.len() as u32), dice.point_in(Tiles::BOUNDS));
        let room = |(number, tiles): (usize, Tiles)| {
            let (round, card) = (number / deck.len(), number % deck.len());
            let dye = Dye::VARIANTS[(first_dye as usize + round + card) % Dye::VARIANTS.len()];
            let plain = tiles.clone().without(&landscape.bare);
            let middle = in_squares(&!&explored.clone().without(&plain).spread_eight_ways()) & &plain;
            Room { tiles, middle, decor: deck[card], dye }
        };
        let rooms: Vec<Room> = senses.rooms().map(room).collect();
        let tiles = rooms.iter().fold(open.clone(), |rest, room| rest.without(&room.tiles));
        let corridors = Room { tiles, middle: Tiles::EMPTY, decor: &decor::CORRIDOR, dye: Dye::First };
        let is_wild = senses.ruleset() == Ruleset::Wild;
        Self { walls: explored.clone().without(&open), open, landscape, is_wild, rooms, corridors, shift }
    }

    /// For a tile that is explored.
    pub fn stone(&self, at: Point, medium: Medium) -> Stone {
        let (base, overlays) =
            if self.open.contains(at) { self.floor(at, medium) } else { self.wall(at, medium) };
        Stone { medium, base, overlays }
    }

    pub fn lamp(&self, at: Point) -> Option<Lamp> {
        let ((x, y), colour) = (middle(at), self.hanging(at)?.0.light()?);
        Some(Lamp { at: (x, y + 0.3), colour })
    }

    fn wall(&self, at: Point, medium: Medium) -> (Layer, [Option<Layer>; 3]) {
        let open = Sides::of(at, |it| self.open.contains(it));
        let rim = (!open.is_empty()).then_some(Layer::Rim(open));
        let hanging = self.hanging(at).map(|(hanging, dye)| hanging.layer(dye));
        let face = open.has_south().then_some(Layer::WallFace(Phase::along(at)));
        match medium {
            Medium::Solid => (Layer::WallTop(Phase::of(at)), [face, rim, hanging]),
            Medium::Chalk => (Layer::Bedrock(Phase::of(at)), [hanging, rim, None]),
        }
    }

    fn floor(&self, at: Point, medium: Medium) -> (Layer, [Option<Layer>; 3]) {
        let room @ &Room { decor, dye, .. } = self.room_at(at);
        if let Some(flooring) = decor.flooring.filter(|_| room.middle.contains(at)) {
            let is_outside =
                |it| !room.middle.contains(it) && (self.open.contains(it) || self.walls.contains(it));
            let outside = Sides::of(at, is_outside);
            let border = (!outside.is_empty()).then_some(Layer::Border(dye, outside));
            return (flooring.layer(dye, at), [border, None, None]);
        }
        let walls = Sides::of(at, |it| self.walls.contains(it));
        let shadow = (medium == Medium::Solid && !walls.is_empty()).then_some(Layer::Shadow(walls));
        let [lower, upper] = if self.landscape.bare.contains(at) {
            self.hollow(at)
        } else {
            [self.cover(at, room), self.litter(at, decor, walls)]
        };
        (Layer::Paving(Phase::of(at)), [lower, upper, shadow])
    }

    /// It lies in patches, which stop short of the ways out.
    fn cover(&self, at: Point, room: &Room) -> Option<Layer> {
        let cover =
            room.decor.cover.map(|it| if self.is_wild && it == Cover::Water { Cover::Moss } else { it })?;
        let is_way_out =
            |it| self.landscape.bare.contains(it) || (self.open.contains(it) && !room.tiles.contains(it));
        let corners = corners_of(at).map(|corner| {
            self.drift(corner) > 0.6 && !corners_of(corner - Point::new(1, 1)).into_iter().any(is_way_out)
        });
        corners.contains(&true).then_some(Layer::Cover(cover, corners))
    }

    /// It gathers in drifts and along the walls, and leaves the rest of the floor clear.
    fn litter(&self, at: Point, decor: &Decor, walls: Sides) -> Option<Layer> {
        let Point { x, y } = at + self.shift;
        let lee = if walls.is_empty() { 0.0 } else { 0.3 };
        let chance = decor.untidiness * (lee + 2.0 * (0.5 - self.drift(at)));
        let way = (scatter(x.into(), y.into()) % u32::from(Litter::WAYS)) as u8;
        (roll(x.into(), y.into()) < chance).then_some(Layer::Litter(decor.litter, way))
    }

    /// They repeat along a room's north wall.
    fn hanging(&self, at: Point) -> Option<(Hanging, Dye)> {
        let is_face = self.walls.contains(at) && self.open.contains(at + Dir::Down);
        let is_post =
            self.is_wild && self.open.contains(at + Dir::Left) && self.open.contains(at + Dir::Right);
        let is_clear = !is_post && !self.landscape.arches.contains(at);
        let room = (is_face && is_clear).then(|| self.room_at(at + Dir::Down))?;
        let (pattern, Point { x, .. }) = (room.decor.hangings, at + self.shift);
        let hanging = pattern[x as usize % pattern.len()]?;
        Some((if self.is_wild && hanging == Hanging::Brazier { Hanging::Torch } else { hanging }, room.dye))
    }

    fn room_at(&self, at: Point) -> &Room {
        self.rooms.iter().find(|room| room.tiles.contains(at)).unwrap_or(&self.corridors)
    }

    /// From 0 to 1, in swells a few tiles wide.
    fn drift(&self, at: Point) -> f32 {
        const SWELL: f32 = 1.7;
        let Point { x, y } = at + self.shift;
        noise(f32::from(x) / SWELL, f32::from(y) / SWELL, LONGEST_PERIOD)
    }
}

/// Those that are part of a square of four.
fn in_squares(tiles: &Tiles) -> Tiles {
    let mut kept = Tiles::EMPTY;
    for y in 0..Tiles::BOUNDS.height {
        let both = tiles.row(y) & tiles.row(y + 1);
        let corners = both & both >> 1;
        (y..=y + 1).for_each(|y| kept.add_to_row(y, corners | corners << 1));
    }
    kept
}
