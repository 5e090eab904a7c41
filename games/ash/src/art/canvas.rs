//! Paints the board: the tiles, then the figures, then whatever the last turn set moving.

use super::camera::{self, Pixel};
use super::colours::{self, FOG, FRAME, PALETTE, STAIRS};
use super::motion::Motion;
use super::tile_painter::{TilePainter, UNITS};
use super::{Figure, Look, sprites};
use crate::content::{Loot, Species};
use crate::rules::{Ground, Move, Tiles, View};
use stairwell_scene::{Area, Millis, Point, Rgb, Surface, Tiling, Viewport};

const FRAME_UNITS: i32 = 2;

/// Keeps each tile that it has drawn, until their size changes.
#[derive(Clone, Default)]
pub struct Painter {
    side: u32,
    tiles: Vec<(Look, Surface)>,
    motion: Motion,
}

impl Painter {
    /// Cuts short whatever was still moving, so that no key waits.
    pub fn set_moving(&mut self, moves: Vec<Move>, now: Millis) {
        self.motion = Motion::new(moves, now);
    }

    /// Before a run there is no view, and all is fog. Says when to paint again, if anything moves.
    pub fn paint(
        &mut self,
        view: Option<View>,
        to: &mut Surface,
        viewport: Viewport,
        now: Millis,
    ) -> Option<Millis> {
        let next_frame = self.motion.advance(now);
        let focus = viewport.framing.focus.or(view.map(|view| view.hero().at)).unwrap_or_default();
        camera::frame(to, viewport, &|tile| self.motion.walked(focus, tile));
        paint_margin(to);
        let marked = view.map(View::marked).unwrap_or_default();
        for at in Tiles::BOUNDS.points() {
            let look = view.map_or(Look::FOG, |view| Look::at(at, view, &marked));
            let [left, top] = camera::corner(to.tiling, at);
            to.copy(self.tile(look, to.tiling.tile as u32), left, top);
        }
        if let Some(view) = view {
            self.paint_figures(view, to);
            self.motion.paint_effects(view, to);
            paint_pointers(view, to);
        }
        next_frame
    }

    fn paint_figures(&self, view: View, to: &mut Surface) {
        let (hero, tiling, motion) = (view.hero(), to.tiling, &self.motion);
        for enemy in view.enemies() {
            let painter = &mut TilePainter::new(to, motion.corner(enemy.at, false, tiling), tiling.tile);
            sprites::enemy(painter, enemy, view.full_hp(enemy), motion.is_flashing(enemy.at, false));
        }
        let painter = &mut TilePainter::new(to, motion.corner(hero.at, true, tiling), tiling.tile);
        sprites::hero(painter, hero, motion.is_flashing(hero.at, true));
    }

    fn tile(&mut self, look: Look, side: u32) -> &Surface {
        if side != self.side {
            (self.side, self.tiles) = (side, Vec::new());
        }
        let index = self.tiles.iter().position(|(drawn, _)| *drawn == look).unwrap_or_else(|| {
            self.tiles.push((look, sprites::tile(look, side)));
            self.tiles.len() - 1
        });
        &self.tiles[index].1
    }
}

/// An arrow on the edge of a cropped board, for each known goal that lies beyond it.
fn paint_pointers(view: View, to: &mut Surface) {
    let bread = view.items().find(|&at| view.ground(at) == Ground::Item(Loot::Bread));
    let king = view.enemies().find(|enemy| enemy.species == Species::King).map(|king| king.at);
    let goals = [
        (bread, colours::loot(Loot::Bread)),
        (king, colours::figure(Figure::Enemy(Species::King))),
        (view.stairs(), STAIRS),
    ];
    for (goal, colour) in goals {
        if let Some(at) = goal {
            point_to(at, colour, to);
        }
    }
}

fn point_to(goal: Point, colour: Rgb, to: &mut Surface) {
    let (tile, [x, y]) = (to.tiling.tile, camera::corner(to.tiling, goal));
    let edge: Pixel = [x.min(to.area().width - tile).max(0), y.min(to.area().height - tile).max(0)];
    let [across, down] = [x - edge[0], y - edge[1]];
    if across.abs().max(down.abs()) <= tile / 2 {
        return;
    }
    let painter = &mut TilePainter::new(to, edge, tile);
    // A triangle of bars, the shortest on the edge.
    for depth in [1, 3, 5, 7] {
        let from_edge = |beyond: i32| if beyond < 0 { depth } else { UNITS - 2 - depth };
        match across.abs() >= down.abs() {
            true => painter.rect(from_edge(across), UNITS / 2 - depth, 2, 2 * depth, colour),
            false => painter.rect(UNITS / 2 - depth, from_edge(down), 2 * depth, 2, colour),
        }
    }
}

fn paint_margin(surface: &mut Surface) {
    let Tiling { area: grid, tile } = surface.tiling;
    let thickness = (FRAME_UNITS * tile / UNITS).max(1);
    let frame = Area::new(
        grid.x - thickness,
        grid.y - thickness,
        grid.width + 2 * thickness,
        grid.height + 2 * thickness,
    );
    let margin = FOG.mix(PALETTE.panel, 50);
    surface.margin = Some(margin);
    fill_between(surface, surface.area(), frame, margin);
    fill_between(surface, frame, grid, FRAME);
}

/// Fills `outer` but for `inner`, so that no pixel is painted twice.
fn fill_between(surface: &mut Surface, outer: Area, inner: Area, colour: Rgb) {
    let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
    surface.fill(Area { height: inner.y - outer.y, ..outer }, colour);
    surface.fill(Area { y: bottom, height: outer.y + outer.height - bottom, ..outer }, colour);
    surface.fill(Area { x: outer.x, width: inner.x - outer.x, ..inner }, colour);
    surface.fill(Area { x: right, width: outer.x + outer.width - right, ..inner }, colour);
}
