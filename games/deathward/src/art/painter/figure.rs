//! Inked and shaded figures, from the notation of [`outline`].
//!
//! Invariant: light falls from the top left of the picture, however the painter is turned or mirrored.

use super::materials::{INK, WHITE, dark, light};
use super::{Painter, Spot, UNITS, outline};
use stairwell_scene::Rgb;
use tiny_skia::{
    Color, FillRule, GradientStop, Mask, Paint, Path, PathBuilder, Point, RadialGradient, Rect, SpreadMode,
    Transform,
};

const MIDDLE: f32 = UNITS / 2.0;
const INK_WIDTH: f32 = 3.6;

impl Painter<'_> {
    /// A painter whose whole square is scaled, and centred on a spot of this one's.
    pub fn at(&mut self, (x, y): Spot, scale: f32) -> Painter<'_> {
        self.with(Transform::from_row(scale, 0.0, 0.0, scale, x, y).pre_translate(-MIDDLE, -MIDDLE))
    }

    /// Clockwise, about the middle.
    pub fn turned(&mut self, degrees: f32) -> Painter<'_> {
        self.with(Transform::from_rotate_at(degrees, MIDDLE, MIDDLE))
    }

    /// Draws `spoke` `count` times, evenly round the middle.
    pub fn around(&mut self, count: u8, spoke: impl Fn(&mut Painter)) {
        for step in 0..count {
            spoke(&mut self.turned(360.0 * f32::from(step) / f32::from(count)));
        }
    }

    pub fn flat(&mut self, colour: Rgb, outline: &str) {
        self.fill(colour, outline::closed(outline));
    }

    pub fn trace(&mut self, colour: Rgb, width: f32, outline: &str) {
        self.stroke(colour, width, outline::open(outline));
    }

    /// A thick line with an inked edge.
    pub fn limb(&mut self, colour: Rgb, width: f32, outline: &str) {
        self.trace(INK, width + INK_WIDTH, outline);
        self.trace(colour.mix(dark(colour), 50), width, outline);
        self.at((MIDDLE - width / 8.0, MIDDLE - width / 8.0), 1.0).trace(colour, width * 0.6, outline);
    }

    /// A shape with an inked edge, a lit side and a shaded one.
    pub fn solid(&mut self, colour: Rgb, outline: &str) {
        self.model(colour, outline::closed(outline));
    }

    pub fn ball(&mut self, colour: Rgb, (x, y): Spot, radius: f32) {
        self.model(colour, PathBuilder::from_circle(x, y, radius));
    }

    pub fn eye(&mut self, colour: Rgb, centre: Spot, radius: f32) {
        self.halo(colour, centre, radius * 3.0);
        self.dot(colour, centre, radius);
        self.faint(0.8).dot(WHITE, centre, radius * 0.45);
    }

    /// On the floor, under whatever stands.
    pub fn shadow(&mut self, across: f32) {
        for (spread, depth) in [(1.0, 8.0), (0.85, 6.5), (0.65, 5.0)] {
            self.faint(0.25).oval(INK, (MIDDLE, 91.0), across * spread, depth);
        }
    }

    /// A light that fades smoothly to nothing.
    pub fn halo(&mut self, Rgb(red, green, blue): Rgb, (x, y): Spot, radius: f32) {
        let stop = |at, alpha: f32| {
            GradientStop::new(at, Color::from_rgba8(red, green, blue, (alpha * self.opacity) as u8))
        };
        let (centre, stops) = (Point::from_xy(x, y), vec![stop(0.0, 170.0), stop(0.6, 70.0), stop(1.0, 0.0)]);
        let fade =
            RadialGradient::new(centre, 0.0, centre, radius, stops, SpreadMode::Pad, Transform::identity());
        if let (Some(shader), Some(disc)) = (fade, PathBuilder::from_circle(x, y, radius)) {
            let paint = Paint { shader, ..Paint::default() };
            self.to.fill_path(&disc, &paint, FillRule::Winding, self.transform, None);
        }
    }

    fn model(&mut self, colour: Rgb, path: Option<Path>) {
        self.stroke(INK, INK_WIDTH, path.clone());
        self.fill(colour, path.clone());
        if let Some(path) = path {
            let girth = path.bounds().width().min(path.bounds().height());
            self.rim(dark(colour), &path, -(girth * 0.12).min(5.0));
            self.rim(light(colour), &path, (girth * 0.05).min(1.8));
        }
    }

    /// Paints the part of `path` that is uncovered when a copy slides `slide` away from the light.
    fn rim(&mut self, colour: Rgb, path: &Path, slide: f32) -> Option<()> {
        let slide = slide * self.transform.sx.hypot(self.transform.ky);
        let shape = path.clone().transform(self.transform)?;
        let mut inside = Mask::new(self.to.width(), self.to.height())?;
        inside.fill_path(&shape, FillRule::Winding, true, Transform::identity());
        let mut uncovered = PathBuilder::new();
        let margin = slide.abs() + 1.0;
        uncovered.push_rect(Rect::outset(&shape.bounds(), margin, margin)?);
        uncovered.push_path(&shape.transform(Transform::from_translate(slide, slide))?);
        let (uncovered, paint) = (uncovered.finish()?, self.paint(colour));
        self.to.fill_path(&uncovered, &paint, FillRule::EvenOdd, Transform::identity(), Some(&inside));
        Some(())
    }
}
