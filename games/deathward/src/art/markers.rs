//! Markers that help to find things: at the edge for what is out of view, and on the corpse and the hero.
//!
//! Invariant: a marker keeps its size on the screen at any zoom, and shows only what its tile would.

use super::canvas::{Canvas, Ink};
use super::frame::{Frame, distance, gap, middle, scaled, shifted, toward};
use super::marks::{BEARINGS, Mark, bearing};
use super::painter::Spot;
use super::palette::{BLOOD, BONE, EMBER, ICE, LIFE, STEEL, UNSEEN, WHITE};
use super::{Creature, Prop, Sprite, features, numerals};
use crate::perception::{Senses, Sighting, Surroundings, Thing};
use stairwell_grid::Point;
use stairwell_scene::{Area, Rgb};

/// The side of a badge: in logical pixels, and at most in device pixels.
const BADGE: f32 = 36.0;
const LARGEST_BADGE: f32 = 160.0;
/// In badges, from the edge of the view to the middle of one.
const INSET: f32 = 0.92;
const MOST_PIECES: usize = 3;
const DOWN: Mark = Mark::Arrow(BEARINGS / 4);

pub struct Markers {
    /// The side of a badge, in tiles.
    unit: f32,
    /// Where there is one already.
    taken: Vec<Spot>,
}

impl Markers {
    pub fn new(scale: f32, tile: i32) -> Self {
        let pixels = if scale > 0.0 { (BADGE * scale).min(LARGEST_BADGE) } else { BADGE };
        Self { unit: pixels / tile as f32, taken: Vec::new() }
    }

    /// Rings the corpse, and points down at it while it holds anything.
    pub fn mark_corpse(&self, canvas: &mut Canvas, at: Point, things: &[Thing]) {
        let (spot, colour) = (middle(at), if things.is_empty() { STEEL } else { EMBER });
        let radius = (0.24 * self.unit).max(0.6);
        canvas.ring(spot, radius, 0.09 * self.unit, colour, 0.9);
        if !things.is_empty() {
            self.pin(canvas, spot, radius, colour);
        }
    }

    /// Where tiles are too small to tell the corpse by, its badge stands over it.
    pub fn label_corpse(&self, canvas: &mut Canvas, at: Point) {
        let (x, y) = middle(at);
        let spot = (x, y - (0.24 * self.unit).max(0.6) - 0.66 * self.unit);
        self.badge(canvas, Sprite::Creature(Creature::Corpse), spot, EMBER, 0.7);
    }

    /// The stairs down are a speck on the whole-floor map, so a badge takes their place.
    pub fn label_stairs(&self, canvas: &mut Canvas, senses: Senses, at: Point) {
        if let Some(stairs) = senses.ground(at).and_then(features::sprite_of_ground) {
            self.badge(canvas, stairs, middle(at), LIFE, (0.7f32).max(1.3 / self.unit));
        }
    }

    /// Rings the hero on the whole-floor map.
    pub fn mark_hero(&self, canvas: &mut Canvas, spot: Spot) {
        let radius = (0.36 * self.unit).max(0.9);
        canvas.ring(spot, radius + 0.04 * self.unit, 0.2 * self.unit, UNSEEN, 1.0);
        canvas.ring(spot, radius, 0.12 * self.unit, WHITE, 1.5);
        self.pin(canvas, spot, radius, WHITE);
    }

    /// `spot` is where it is drawn, in view or out.
    pub fn point_to_monster(
        &mut self,
        canvas: &mut Canvas,
        around: &Surroundings,
        it: &Sighting,
        spot: Spot,
    ) {
        let colour = match it.tell {
            _ if around.warnings.iter().any(|warning| warning.from == it.at) => BLOOD,
            Some(tell) if tell.is_asleep => ICE,
            _ => BONE,
        };
        self.point_to(canvas, Sprite::of_sighting(it), spot, colour);
    }

    pub fn point_to_corpse(&mut self, canvas: &mut Canvas, at: Point, things: &[Thing]) {
        if let Some(badge) = self.point_to(canvas, Sprite::Creature(Creature::Corpse), middle(at), EMBER) {
            self.plaque(canvas, badge, things);
        }
    }

    /// Says where the badge went, unless `target` is in view and needs none.
    fn point_to(&mut self, canvas: &mut Canvas, sprite: Sprite, target: Spot, colour: Rgb) -> Option<Spot> {
        let (centre, reach) = (canvas.frame.centre(), canvas.frame.reach());
        let away = gap(centre, target);
        if away.0.abs() <= reach.0 && away.1.abs() <= reach.1 {
            return None;
        }
        let (across, down) = ((reach.0 - INSET * self.unit).max(0.0), (reach.1 - INSET * self.unit).max(0.0));
        let is_at_side = away.0.abs() * down > away.1.abs() * across;
        let (x, y) =
            scaled(away, if is_at_side { across / away.0.abs() } else { down / away.1.abs().max(reach.1) });
        // It moves along the edge to the nearest free place.
        let places = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(|aside| {
            let (x, y) = if is_at_side { (x, y + aside * self.unit) } else { (x + aside * self.unit, y) };
            shifted(centre, (x.clamp(-across, across), y.clamp(-down, down)))
        });
        let is_free =
            |&place: &Spot| self.taken.iter().all(|&other| distance(other, place) > 0.85 * self.unit);
        let spot = places.into_iter().find(is_free).unwrap_or(places[0]);
        self.taken.push(spot);

        let arrow = Ink::of(colour, 1.0).sized(0.56 * self.unit);
        canvas.mark(Mark::Arrow(bearing(spot, target)), toward(spot, target, 0.62 * self.unit), arrow);
        self.badge(canvas, sprite, spot, colour, 1.0);
        Some(spot)
    }

    /// A row of gold and a row of gear. They lie along the edge from the badge, to leave the middle clear.
    fn plaque(&mut self, canvas: &mut Canvas, badge: Spot, things: &[Thing]) {
        let gold =
            things.iter().find_map(|thing| if let Thing::Gold(gold) = thing { Some(*gold) } else { None });
        let digits: Vec<Mark> = gold.into_iter().flat_map(numerals::digits).collect();
        let others = things.iter().filter(|thing| !matches!(thing, Thing::Gold(_)));
        let gear: Vec<Sprite> = others.take(MOST_PIECES).map(|&thing| Sprite::of(thing)).collect();

        let (side, numeral, padding) = (0.56 * self.unit, 0.44 * self.unit, 0.06 * self.unit);
        let (number, row) = (numerals::width(&digits, numeral), side * gear.len() as f32);
        let rows = f32::from(u8::from(gold.is_some()) + u8::from(!gear.is_empty()));
        let half = (row.max(side + number) / 2.0 + padding, rows * side / 2.0 + padding);
        let (x, y) = self.beside(canvas.frame, badge, half);
        let corner = canvas.frame.pixel((x - half.0, y - half.1));
        let (width, height) = scaled(half, 2.0 * canvas.frame.tile as f32);
        let area = Area::new(corner.0 as i32, corner.1 as i32, width as i32, height as i32);
        canvas.bar(Area::new(area.x - 1, area.y - 1, area.width + 2, area.height + 2), EMBER, 0.3);
        canvas.bar(area, UNSEEN.mix(EMBER, 8), 0.8);
        self.taken.extend([-0.5, 0.5].map(|side| (x + side * half.0, y)));

        let (ink, apart) = (Ink::PLAIN.sized(side), (rows - 1.0) * side / 2.0);
        if gold.is_some() {
            canvas.sprite(Sprite::Prop(Prop::Gold), (x - number / 2.0, y - apart), ink);
            numerals::write(canvas, &digits, (x + side / 2.0, y - apart), Ink::of(EMBER, 1.0).sized(numeral));
        }
        for (index, &sprite) in gear.iter().enumerate() {
            canvas.sprite(sprite, (x - row / 2.0 + side * (index as f32 + 0.5), y + apart), ink);
        }
    }

    /// The middle of a box that reaches `half` each way, next to a badge and within the view.
    fn beside(&self, frame: Frame, badge: Spot, half: Spot) -> Spot {
        let ((x, y), reach) = (gap(frame.centre(), badge), frame.reach());
        let (clear, margin) = (0.56 * self.unit, 0.12 * self.unit);
        let (x, y) = if reach.0 - x.abs() < reach.1 - y.abs() {
            (x, y - (clear + half.1).copysign(y))
        } else {
            (x - (clear + half.0).copysign(x), y)
        };
        let (across, down) = ((reach.0 - half.0 - margin).max(0.0), (reach.1 - half.1 - margin).max(0.0));
        shifted(frame.centre(), (x.clamp(-across, across), y.clamp(-down, down)))
    }

    fn badge(&self, canvas: &mut Canvas, sprite: Sprite, spot: Spot, colour: Rgb, size: f32) {
        canvas.mark(Mark::Badge, spot, Ink::of(colour, 1.0).sized(size * self.unit));
        canvas.sprite(sprite, spot, Ink::PLAIN.sized(0.74 * size * self.unit));
    }

    fn pin(&self, canvas: &mut Canvas, (x, y): Spot, radius: f32, colour: Rgb) {
        canvas.mark(DOWN, (x, y - radius - 0.18 * self.unit), Ink::of(colour, 1.0).sized(0.56 * self.unit));
    }
}
