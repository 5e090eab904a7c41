//! The known floor in small, painted in the device's own pixels.

use super::canvas::Canvas;
use crate::dom::{Fallible, by_id, set_length, window};
use stairwell_scene::{Minimap, Point, Rgb, Surface};
use web_sys::{HtmlElement, MouseEvent};

pub struct MinimapView {
    holder: HtmlElement,
    canvas: Canvas,
    surface: Surface,
    /// With its backdrop.
    shown: Option<(Minimap, Rgb)>,
    /// In device pixels. It is kept between turns, because measuring makes the browser lay the page out.
    room: Option<[u32; 2]>,
}

impl MinimapView {
    pub fn new() -> Fallible<Self> {
        let (holder, canvas) = (by_id("minimap-room")?, Canvas::new(by_id("minimap")?)?);
        Ok(Self { holder, canvas, surface: Surface::default(), shown: None, room: None })
    }

    pub fn forget_size(&mut self) {
        (self.shown, self.room) = (None, None);
    }

    pub fn show(&mut self, wanted: Option<(Minimap, Rgb)>) -> Fallible {
        if self.shown == wanted {
            return Ok(());
        }
        self.shown = wanted;
        let Some((minimap, backdrop)) = &self.shown else { return Ok(()) };
        let scale = window().device_pixel_ratio();
        let room = self.room.get_or_insert_with(|| {
            [self.holder.client_width(), self.holder.client_height()].map(|it| (f64::from(it) * scale) as u32)
        });
        minimap.paint(&mut self.surface, *room, *backdrop);
        set_length(&self.canvas.element, "width", f64::from(self.surface.width()) / scale)?;
        self.canvas.put(&self.surface)
    }

    pub fn tile_under(&self, event: &MouseEvent) -> Option<Point> {
        let [x, y] = self.canvas.pixel_under(event)?;
        self.shown.as_ref()?.0.tile_at(&self.surface, x, y)
    }
}
