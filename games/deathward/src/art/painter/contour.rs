//! A pale line round a whole figure, which parts it from any floor.

use super::Painter;
use super::materials::INK;
use stairwell_scene::Rgb;
use tiny_skia::{Color, ColorU8, Pixmap, PixmapPaint, Transform};

const WIDTH: f32 = 1.8;
const OPACITY: f32 = 0.7;
/// How many times as opaque as the figure the ink beneath it is.
const BACKING: f32 = 2.0;

impl Painter<'_> {
    pub fn contoured(&mut self, colour: Rgb, draw: impl FnOnce(&mut Painter)) {
        let mut figure = self.to.clone();
        figure.fill(Color::TRANSPARENT);
        draw(&mut Painter { to: &mut figure, transform: self.transform, opacity: self.opacity });
        let reach = (WIDTH * self.transform.sx.abs()).round().max(1.0) as u32;
        // Ink under the figure's soft edge keeps the contour from greying it.
        let backing = silhouette(&figure, 0, INK, BACKING);
        for layer in [silhouette(&backing, reach, colour, OPACITY), backing, figure] {
            self.to.draw_pixmap(0, 0, layer.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
    }
}

/// The shape of `figure` in one colour, grown by `reach` pixels to each side.
fn silhouette(figure: &Pixmap, reach: u32, Rgb(red, green, blue): Rgb, opacity: f32) -> Pixmap {
    let (mut silhouette, side) = (figure.clone(), figure.width());
    let alpha = |(x, y)| if x < side && y < side { figure.pixel(x, y).map(|at| at.alpha()) } else { None };
    for (pixel, index) in silhouette.pixels_mut().iter_mut().zip(0..) {
        let (x, y) = (index % side, index / side);
        let near = [(x.wrapping_sub(reach), y), (x + reach, y), (x, y.wrapping_sub(reach)), (x, y + reach)];
        let cover = near.into_iter().filter_map(alpha).max().unwrap_or(0);
        *pixel = ColorU8::from_rgba(red, green, blue, (f32::from(cover) * opacity) as u8).premultiply();
    }
    silhouette
}
