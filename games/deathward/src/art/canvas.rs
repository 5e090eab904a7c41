//! Blends cached pictures and soft shapes into a frame. Places and lengths are in tiles of the map.
//!
//! Invariant: a path is rasterised only the first time that a stamp is used at a size.

use super::Sprite;
use super::blending::{FULL, blend_row};
use super::frame::{Frame, distance};
use super::marks::Mark;
use super::painter::Spot;
use super::palette::WHITE;
use stairwell_scene::{Area, Rgb, Surface};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use tiny_skia::Pixmap;
use wide::f32x4;

pub struct Canvas<'a> {
    pub to: &'a mut Surface,
    pub frame: Frame,
    pub stamps: &'a mut Stamps,
}

/// Cached pictures, by subject and side in pixels.
pub type Stamps = HashMap<(Stamp, u32), Pixmap>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stamp {
    Sprite(Sprite),
    Mark(Mark),
}

/// How a stamp is drawn.
#[derive(Clone, Copy)]
pub struct Ink {
    /// Multiplies its colours.
    pub tint: Rgb,
    /// A colour that replaces a share of its own.
    pub wash: (Rgb, f32),
    pub opacity: f32,
    pub size: f32,
    pub is_flipped: bool,
    /// The part of its height that shows, from the top.
    pub rows: (f32, f32),
}

impl Ink {
    pub const PLAIN: Self = Self {
        tint: WHITE,
        wash: (WHITE, 0.0),
        opacity: 1.0,
        size: 1.0,
        is_flipped: false,
        rows: (0.0, 1.0),
    };

    pub fn of(tint: Rgb, opacity: f32) -> Self {
        Self { tint, opacity, ..Self::PLAIN }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

impl Canvas<'_> {
    pub fn sprite(&mut self, sprite: Sprite, centre: Spot, ink: Ink) {
        self.stamp(Stamp::Sprite(sprite), centre, ink);
    }

    /// Draws a sprite into the cache, and nowhere else. Returns whether it was missing.
    pub fn prepare(&mut self, sprite: Sprite, size: f32) -> bool {
        let wanted = (size * self.frame.tile as f32).round() as u32;
        let Entry::Vacant(place) = self.stamps.entry((Stamp::Sprite(sprite), wanted)) else { return false };
        place.insert(sprite.draw(wanted));
        true
    }

    pub fn mark(&mut self, mark: Mark, centre: Spot, ink: Ink) {
        self.stamp(Stamp::Mark(mark), centre, ink);
    }

    /// A rectangle of whole pixels.
    pub fn bar(&mut self, Area { x, y, width, height }: Area, colour: Rgb, opacity: f32) {
        let alpha = (opacity * FULL as f32) as i32;
        for row in y..y + height {
            blend_row(row_of(self.to, row, x..x + width).1, colour, |_| [alpha, alpha, alpha, alpha]);
        }
    }

    /// A soft light, strongest at its centre.
    pub fn glow(&mut self, centre: Spot, radius: f32, colour: Rgb, opacity: f32) {
        self.annulus(centre, 0.0, radius, colour, |out| opacity * (1.0 - out) * (1.0 - out));
    }

    pub fn spark(&mut self, centre: Spot, radius: f32, colour: Rgb, opacity: f32) {
        self.annulus(centre, 0.0, radius, colour, |out| opacity * (2.0 - 2.0 * out).min(1.0));
    }

    pub fn ring(&mut self, centre: Spot, radius: f32, width: f32, colour: Rgb, opacity: f32) {
        self.annulus(centre, (radius - width).max(0.0), radius, colour, |out| {
            opacity * 4.0 * out * (1.0 - out)
        });
    }

    /// A soft line, which reaches `girth` to each side.
    pub fn beam(&mut self, from: Spot, to: Spot, girth: f32, colour: Rgb, opacity: f32) {
        let (from, to) = (self.frame.pixel(from), self.frame.pixel(to));
        let girth = (girth * self.frame.tile as f32).max(1.0);
        let length = distance(from, to).max(f32::EPSILON);
        let way = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let (left, right) = (from.0.min(to.0) - girth, from.0.max(to.0) + girth);
        for row in (from.1.min(to.1) - girth) as i32..=(from.1.max(to.1) + girth) as i32 {
            let down = row as f32 + 0.5 - from.1;
            // For a horizontal line these are infinite or NaN, and the ends bound the row instead.
            let (crossing, reach) = (from.0 + down * way.0 / way.1, girth / way.1.abs());
            let columns = left.max(crossing - reach) as i32..right.min(crossing + reach).ceil() as i32;
            self.span(row, columns, colour, |x| {
                let across = x - from.0;
                let along = (across * way.0 + down * way.1).clamp(0.0, length);
                let off = (across - along * way.0, down - along * way.1);
                opacity * (1.0 - (off.0 * off.0 + off.1 * off.1) / (girth * girth))
            });
        }
    }

    /// Closes in from the edges of the frame.
    pub fn vignette(&mut self, colour: Rgb, opacity: f32) {
        let Frame { width, height, .. } = self.frame;
        // The shade is a sum of one part for the column and one for the row.
        let part = |at: i32, length: i32| {
            let out = 2.0 * at as f32 / length as f32 - 1.0;
            (opacity * out * out * FULL as f32 / 2.0) as i32
        };
        let sides: Vec<[i32; 4]> =
            (0..width).step_by(4).map(|first| [0, 1, 2, 3].map(|next| part(first + next, width))).collect();
        for row in 0..height {
            let rim = part(row, height);
            blend_row(row_of(self.to, row, 0..width).1, colour, |at| {
                let [a, b, c, d] = sides[at / 4];
                [a + rim, b + rim, c + rim, d + rim]
            });
        }
    }

    /// `opacity` is given how far out a pixel lies, from 0 to 1, by area.
    fn annulus(&mut self, centre: Spot, inner: f32, outer: f32, colour: Rgb, opacity: impl Fn(f32) -> f32) {
        let ((x, y), tile) = (self.frame.pixel(centre), self.frame.tile as f32);
        let (hole, radius) = ((inner * tile).powi(2), outer * tile);
        let per_area = 1.0 / (radius * radius - hole);
        for row in ((y - radius) as i32).max(0)..=((y + radius) as i32).min(self.frame.height) {
            let down = (row as f32 + 0.5 - y).powi(2);
            let [near, far] = [hole, radius * radius].map(|area| (area - down).max(0.0).sqrt());
            for (from, to) in [(x - far, x - near), (x + near, x + far)] {
                self.span(row, from.round() as i32..to.round() as i32, colour, |column| {
                    opacity(((column - x) * (column - x) + down - hole) * per_area)
                });
            }
        }
    }

    /// `opacity` is given the x of each pixel's centre.
    fn span(&mut self, row: i32, columns: Range<i32>, colour: Rgb, opacity: impl Fn(f32) -> f32) {
        let (first, pixels) = row_of(self.to, row, columns);
        blend_row(pixels, colour, |at| {
            let x = (first + at as i32) as f32 + 0.5;
            let alpha = |next: f32| opacity(x + next) * FULL as f32;
            f32x4::new([alpha(0.0), alpha(1.0), alpha(2.0), alpha(3.0)]).trunc_int().to_array()
        });
    }

    fn stamp(&mut self, stamp: Stamp, centre: Spot, ink: Ink) {
        let wanted = (ink.size * self.frame.tile as f32).round() as u32;
        let pixmap = self.stamps.entry((stamp, wanted)).or_insert_with(|| match stamp {
            Stamp::Sprite(sprite) => sprite.draw(wanted),
            Stamp::Mark(mark) => mark.draw(wanted),
        });
        let (side, (x, y)) = (pixmap.width() as i32, self.frame.pixel(centre));
        let [left, top] = [x, y].map(|middle| (middle - side as f32 / 2.0).round() as i32);

        let (opacity, (wash, washed)) = (ink.opacity.clamp(0.0, 1.0), ink.wash);
        let weights = |Rgb(red, green, blue): Rgb, share: f32| {
            [red, green, blue].map(|channel| (f32::from(channel) / 255.0 * share * FULL as f32) as u32)
        };
        let (own, wash) = (weights(ink.tint, opacity * (1.0 - washed)), weights(wash, opacity * washed));
        let opacity = (opacity * FULL as f32) as u32;

        let source = pixmap.data().as_chunks::<4>().0;
        for row in (ink.rows.0 * side as f32) as i32..(ink.rows.1 * side as f32) as i32 {
            let (first, pixels) = row_of(self.to, top + row, left..left + side);
            for (pixel, column) in pixels.iter_mut().zip(first - left..) {
                let over =
                    source[(row * side + if ink.is_flipped { side - 1 - column } else { column }) as usize];
                let alpha = u32::from(over[3]);
                if alpha > 0 {
                    let kept = FULL - alpha * opacity / 255;
                    for channel in 0..3 {
                        let laid = u32::from(over[channel]) * own[channel] + alpha * wash[channel];
                        pixel[channel] = ((u32::from(pixel[channel]) * kept + laid) / FULL).min(255) as u8;
                    }
                }
            }
        }
    }
}

/// The part of a row that is on the surface, and the column at which it starts.
pub fn row_of(surface: &mut Surface, row: i32, columns: Range<i32>) -> (i32, &mut [[u8; 4]]) {
    let Area { width, height, .. } = surface.area();
    let (first, end) = (columns.start.max(0), columns.end.min(width));
    if first >= end || !(0..height).contains(&row) {
        return (columns.start, &mut []);
    }
    let pixels = surface.rgba_mut().as_chunks_mut::<4>().0;
    (first, &mut pixels[(row * width + first) as usize..(row * width + end) as usize])
}
