//! The picture behind the title: the shut gate, between two torches.

use super::canvas::{Canvas, Ink, Stamps};
use super::frame::{Frame, distance};
use super::ground::{TileSet, corners_of};
use super::light::falloff;
use super::marks::Mark;
use super::painter::Painter;
use super::palette::{BONE, EMBER, FIRE, UNSEEN};
use super::stone::{Layer, Phase, Sides, Stone};
use crate::content::Region;
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Rgb, Surface, Tiling, Viewport};
use std::f32::consts::PI;

const TORCHLIGHT: [Rgb; 3] = [Rgb::hex(0xffe8c8), Rgb::hex(0xa88068), Rgb::hex(0x242c50)];
const IRON: Rgb = Rgb::hex(0x3c3d48);
/// In tiles.
const ROWS: u32 = 9;
const ARCH: f32 = 6.0;
const TORCH_REACH: f32 = 6.5;
/// In pixels, however large the viewport.
const LONGEST_SIDE: u32 = 8192;

pub fn backdrop(to: &mut Surface, viewport: Viewport) {
    let [width, height] = [viewport.width, viewport.height].map(|side| side.clamp(1, LONGEST_SIDE));
    let tile = (width.min(height) / ROWS).max(8);
    let tiles = Rect::new(0, 0, width.div_ceil(tile) as i16, height.div_ceil(tile) as i16);
    to.resize(width, height);
    to.tiling = Tiling::default();
    let frame = Frame::whole(tiles, tile as i32).cut_to(width as i32, height as i32);
    let (centre, sill) = (width as f32 / tile as f32 / 2.0, tiles.height / 2 + 3);
    // The torches are far apart, so that they show on either side of a card.
    let gate = Gate { centre, sill, height: ARCH, torch_offset: (centre * 0.66).max(3.4) };
    gate.draw(&mut Canvas { to, frame, stamps: &mut Stamps::default() });
}

/// In a wall that fills the frame. All is in tiles.
pub struct Gate {
    pub centre: f32,
    /// The first row of the floor.
    pub sill: i16,
    pub height: f32,
    /// From the centre to each torch.
    pub torch_offset: f32,
}

impl Gate {
    pub fn draw(self, canvas: &mut Canvas) {
        let (Self { centre, sill, height, torch_offset }, frame) = (self, canvas.frame);
        let torches = [-1.0, 1.0].map(|side| (centre + side * torch_offset, f32::from(sill) - 3.4));
        let light = |corner: Point| {
            let [left, right] = torches.map(|torch| distance(torch, (corner.x.into(), corner.y.into())));
            falloff(TORCHLIGHT, left.min(right) / TORCH_REACH)
        };
        let mut set = TileSet::new(Region::Undercroft, frame.tile as u32);
        for at in frame.shown().points() {
            let stone = if at.y < sill {
                Stone::plain(Layer::WallTop(Phase::of(at)))
            } else {
                let shadow = Layer::Shadow(Sides::of(at, |it| it.y < sill));
                Stone { overlays: [Some(shadow), None, None], ..Stone::plain(Layer::Paving(Phase::of(at))) }
            };
            set.lay(canvas.to, frame.area_of(at), stone, corners_of(at).map(light));
        }
        canvas.mark(Mark::Arch, (centre, f32::from(sill) - height / 2.0), Ink::PLAIN.sized(height));
        canvas.glow((centre, f32::from(sill)), 2.4, FIRE, 0.14);
        canvas.vignette(UNSEEN, 0.8);
        for (x, y) in torches {
            canvas.glow((x, f32::from(sill)), 2.0, FIRE, 0.1);
            canvas.glow((x, y), 2.0, FIRE, 0.35);
            canvas.mark(Mark::Sconce, (x, y + 0.4), Ink::PLAIN.sized(2.0));
            canvas.glow((x, y), 0.8, EMBER, 0.4);
        }
    }
}

pub fn arch(painter: &mut Painter) {
    const STONE: Rgb = Rgb::hex(0x6c5842);
    const WEDGES: u8 = 11;
    const SPRING: f32 = 46.0;
    let round =
        |turn: f32, radius: f32| (50.0 - radius * (PI * turn).cos(), SPRING - radius * (PI * turn).sin());
    painter.dot(UNSEEN, (50.0, SPRING), 41.0);
    painter.polygon(UNSEEN, &[(9., SPRING), (91., SPRING), (91., 100.), (9., 100.)]);
    for step in 0..6 {
        let (y, half) = (100.0 - 4.5 * f32::from(step), 31.0 - 3.0 * f32::from(step));
        let tread = [(50.0 - half, y), (51.5 - half, y - 3.4), (48.5 + half, y - 3.4), (50.0 + half, y)];
        painter.polygon(FIRE.mix(UNSEEN, 66 + 6 * step), &tread);
    }
    for bar in 0..7u8 {
        let x = 24.5 + 8.5 * f32::from(bar);
        let top = SPRING - (33.0f32.powi(2) - (x - 50.0).powi(2)).sqrt();
        painter.polygon(IRON, &[(x - 1., top), (x + 1., top), (x + 1., 95.), (x, 100.), (x - 1., 95.)]);
        painter.faint(0.3).line(EMBER, 0.4, &[(x - 0.8, top), (x - 0.8, 95.)]);
    }
    for y in [34.0, 56.0, 78.0] {
        painter.line(IRON.mix(UNSEEN, 20), 2.4, &[(18., y), (82., y)]);
        (0..7u8).for_each(|bar| painter.dot(IRON.mix(EMBER, 35), (24.5 + 8.5 * f32::from(bar), y), 0.7));
    }
    for wedge in 0..WEDGES {
        let [from, to] = [0.04, 0.96].map(|share| (f32::from(wedge) + share) / f32::from(WEDGES));
        let outer = if wedge == WEDGES / 2 { 45.5 } else { 42.0 };
        let corners = [round(from, 31.0), round(from, outer), round(to, outer), round(to, 31.0)];
        painter.polygon(STONE.mix(UNSEEN, 12 + wedge * 7 % 20), &corners);
    }
    painter.mirrored(|painter| {
        for course in 0..5u8 {
            let (top, left) = (SPRING + 0.4 + 10.8 * f32::from(course), 8.0 - 2.5 * f32::from(course % 2));
            let corners = [(left, top), (19., top), (19., top + 10.0), (left, top + 10.0)];
            painter.polygon(STONE.mix(UNSEEN, course * 7 % 16), &corners);
            painter.faint(0.3).line(EMBER, 0.5, &[corners[3], corners[0], corners[1]]);
        }
    });
}

pub fn sconce(painter: &mut Painter) {
    let iron = IRON.mix(UNSEEN, 55);
    painter.flat(iron, "43,70 50,64 57,70 57,84 50,92 43,84");
    painter.flat(Rgb::hex(0x4a2e1c), "45,50 55,50 52,84 48,84");
    painter.flat(FIRE, "53~2 53~2 55~20 68~36 58~52 40~52 33~34 46~20");
    painter.flat(EMBER, "50~18 50~18 61~40 55~50 44~50 40~38");
    painter.oval(BONE.mix(EMBER, 15), (50.0, 42.0), 4.0, 7.0);
    painter.flat(iron, "37,46 63,46 57,57 43,57");
}
