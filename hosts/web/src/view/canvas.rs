//! A canvas that shows a Surface.

use crate::dom::{Fallible, changed};
use stairwell_scene::Surface;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent};

pub struct Canvas {
    pub element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: [u32; 2],
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Fallible<Self> {
        let context = element.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?;
        Ok(Self { element, context: context.unchecked_into(), size: [0; 2] })
    }

    /// None unless the event is on the canvas.
    pub fn pixel_under(&self, event: &MouseEvent) -> Option<[i32; 2]> {
        event.target().filter(|target| target == self.element.as_ref())?;
        let bounds = self.element.get_bounding_client_rect();
        let scale = f64::from(self.size[0]) / bounds.width();
        let pixel = |pointer: f64, edge: f64| ((pointer - edge) * scale).floor() as i32;
        Some([pixel(event.client_x().into(), bounds.left()), pixel(event.client_y().into(), bounds.top())])
    }

    /// The pixels are copied once: the image is only a view of the module's memory.
    pub fn put(&mut self, surface: &Surface) -> Fallible {
        if changed(&mut self.size, &[surface.width(), surface.height()]) {
            self.element.set_width(surface.width());
            self.element.set_height(surface.height());
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(surface.rgba()), surface.width())?;
        self.context.put_image_data(&image, 0.0, 0.0)
    }
}
