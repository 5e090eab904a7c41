//! Anti-aliased shapes on a square that is [`UNITS`] across, whatever its size in pixels.

mod contour;
mod figure;
pub mod materials;
mod outline;

use stairwell_scene::Rgb;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub const UNITS: f32 = 100.0;

pub type Spot = (f32, f32);

pub struct Painter<'a> {
    to: &'a mut Pixmap,
    transform: Transform,
    opacity: f32,
}

impl Painter<'_> {
    /// Draws a new picture, with premultiplied alpha.
    pub fn square(side: u32, draw: impl FnOnce(&mut Painter)) -> Pixmap {
        let mut pixmap = Pixmap::new(side.max(1), side.max(1)).expect("the side is neither 0 nor huge");
        let scale = pixmap.width() as f32 / UNITS;
        draw(&mut Painter { to: &mut pixmap, transform: Transform::from_scale(scale, scale), opacity: 1.0 });
        pixmap
    }

    /// The same painter, with `transform` applied to whatever it draws.
    pub fn with(&mut self, transform: Transform) -> Painter<'_> {
        Painter { to: self.to, transform: self.transform.pre_concat(transform), opacity: self.opacity }
    }

    pub fn faint(&mut self, opacity: f32) -> Painter<'_> {
        Painter { to: self.to, transform: self.transform, opacity: self.opacity * opacity }
    }

    /// Draws `half`, and then its mirror image about the middle.
    pub fn mirrored(&mut self, half: impl Fn(&mut Painter)) {
        half(self);
        half(&mut self.with(Transform::from_row(-1.0, 0.0, 0.0, 1.0, UNITS, 0.0)));
    }

    pub fn polygon(&mut self, colour: Rgb, corners: &[Spot]) {
        self.fill(colour, through(corners));
    }

    pub fn oval(&mut self, colour: Rgb, (x, y): Spot, across: f32, down: f32) {
        let bounds = tiny_skia::Rect::from_xywh(x - across, y - down, 2.0 * across, 2.0 * down);
        self.fill(colour, bounds.and_then(PathBuilder::from_oval));
    }

    pub fn dot(&mut self, colour: Rgb, centre: Spot, radius: f32) {
        self.oval(colour, centre, radius, radius);
    }

    pub fn ring(&mut self, colour: Rgb, width: f32, (x, y): Spot, radius: f32) {
        self.stroke(colour, width, PathBuilder::from_circle(x, y, radius));
    }

    pub fn line(&mut self, colour: Rgb, width: f32, spots: &[Spot]) {
        self.stroke(colour, width, through(spots));
    }

    /// A soft light, strongest at its centre.
    pub fn glow(&mut self, colour: Rgb, centre: Spot, radius: f32) {
        const LAYERS: u8 = 8;
        for layer in 1..=LAYERS {
            self.faint(0.07).dot(colour, centre, radius * f32::from(layer) / f32::from(LAYERS));
        }
    }

    fn fill(&mut self, colour: Rgb, path: Option<Path>) {
        if let Some(path) = path {
            self.to.fill_path(&path, &self.paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, colour: Rgb, width: f32, path: Option<Path>) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.to.stroke_path(&path, &self.paint(colour), &stroke, self.transform, None);
        }
    }

    fn paint(&self, Rgb(red, green, blue): Rgb) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, (self.opacity * 255.0) as u8);
        paint
    }
}

fn through(spots: &[Spot]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(spots.first()?.0, spots[0].1);
    spots[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}
