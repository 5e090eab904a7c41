//! The canvas, and the name of the cell under the mouse.
//!
//! Invariant: a pixel of the canvas is one pixel of the device, and starts on one,
//! so the browser never resamples the board.

use crate::dom::{Fallible, Label, by_id, changed, set_length, set_style, window};
use stairwell_scene::{Board, Point, Rgb, Room, Surface, Tiling};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData, MouseEvent};

pub struct BoardView {
    frame: HtmlElement,
    /// The space that the style sheet gives the board. Its size never depends on the canvas.
    stage: HtmlElement,
    canvas: HtmlCanvasElement,
    tip: Label,
    surface: Surface,
    cells: Option<Board>,
    setting: Setting,
    /// Kept between turns, because measuring makes the browser lay the page out.
    fit: Option<Fit>,
    /// The canvas's corner within the stage, in CSS pixels.
    corner: [f64; 2],
    backdrop: Option<Rgb>,
    hovered: Option<Point>,
}

/// What the canvas is to the layout.
#[derive(Clone, Copy)]
pub enum Setting {
    /// At most this large, in CSS pixels.
    Map { width: u16, height: u16 },
    /// A handheld's, for which the style sheet cuts the stage to a whole multiple of its dots.
    Display,
}

/// The stage, in device pixels.
#[derive(Clone, Copy)]
struct Fit {
    origin: [f64; 2],
    size: [f64; 2],
    scale: f64,
}

impl BoardView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            frame: by_id("frame")?,
            stage: by_id("stage")?,
            canvas: by_id("board")?,
            tip: Label::by_id("tip")?,
            surface: Surface::default(),
            cells: None,
            setting: Setting::Display,
            fit: None,
            corner: [0.0; 2],
            backdrop: None,
            hovered: None,
        })
    }

    pub fn set(&mut self, setting: Setting) -> Fallible {
        self.setting = setting;
        self.forget_fit();
        let name = match setting {
            Setting::Map { .. } => "The map",
            Setting::Display => "The screen",
        };
        self.canvas.set_attribute("aria-label", name)
    }

    pub fn forget_fit(&mut self) {
        self.fit = None;
    }

    pub fn hide(&mut self) -> Fallible {
        self.cells = None;
        self.forget_fit();
        self.hover(None)
    }

    pub fn show(&mut self, cells: Option<Board>, paint: impl FnOnce(&mut Surface, Room)) -> Fallible {
        self.cells = cells;
        self.fit.take_if(|fit| fit.scale != window().device_pixel_ratio());
        let fit = *self.fit.get_or_insert_with(|| Fit::of(&self.stage));
        paint(&mut self.surface, fit.room(self.setting));
        if self.surface.rgba().is_empty() {
            return Ok(());
        }
        put(&self.canvas, &self.surface, fit.scale)?;
        if changed(&mut self.corner, &fit.centre([self.surface.width(), self.surface.height()])) {
            set_length(&self.canvas, "left", self.corner[0])?;
            set_length(&self.canvas, "top", self.corner[1])?;
        }
        let margin = self.margin();
        if changed(&mut self.backdrop, &Some(margin)) {
            set_style(&self.frame, "--margin", &margin.to_string())?;
        }
        // A handheld's menu may have taken the place of the tiles.
        self.hover(self.hovered.filter(|_| self.surface.tiling.tile > 0))
    }

    pub fn cell_under(&self, event: &MouseEvent) -> Option<Point> {
        event.target().filter(|target| target == self.canvas.as_ref() as &web_sys::EventTarget)?;
        let (canvas, scale) = (self.canvas.get_bounding_client_rect(), self.fit?.scale);
        let pixel = |pointer: f64, edge: f64| ((pointer - edge) * scale).floor() as i32;
        self.surface.cell_at(
            pixel(event.client_x().into(), canvas.left()),
            pixel(event.client_y().into(), canvas.top()),
        )
    }

    pub fn hover(&mut self, at: Option<Point>) -> Fallible {
        self.hovered = at;
        let cell = at.and_then(|at| self.cells.as_ref()?.get(at));
        self.tip.show(cell.map_or("", |cell| cell.name));
        let (Some(at), Some(fit)) = (at, self.fit) else { return Ok(()) };
        let Tiling { area, tile } = self.surface.tiling;
        let middle = area.x + i32::from(at.x) * tile + tile / 2;
        let top = area.y + i32::from(at.y) * tile;
        set_length(&self.tip.element, "--x", self.corner[0] + f64::from(middle) / fit.scale)?;
        set_length(&self.tip.element, "--y", self.corner[1] + f64::from(top) / fit.scale)
    }

    /// The colour around the canvas, so that a board of any size fills its frame.
    fn margin(&self) -> Rgb {
        match self.setting {
            Setting::Map { .. } => self.surface.pixel(0, 0),
            Setting::Display => self.surface.backlight(),
        }
    }
}

impl Fit {
    fn of(stage: &HtmlElement) -> Self {
        let (area, scale) = (stage.get_bounding_client_rect(), window().device_pixel_ratio());
        Self {
            origin: [area.left() * scale, area.top() * scale],
            size: [area.width() * scale, area.height() * scale],
            scale,
        }
    }

    fn room(self, setting: Setting) -> Room {
        let largest = match setting {
            Setting::Map { width, height } => [width, height].map(f64::from),
            Setting::Display => [f64::INFINITY; 2],
        };
        let side = |axis: usize| self.size[axis].min(largest[axis] * self.scale) as u32;
        Room { width: side(0), height: side(1), scale: self.scale as f32 }
    }

    /// The offset in CSS pixels that centres `pixels`, to the nearest whole pixel of the device.
    fn centre(self, pixels: [u32; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            let edge = self.origin[axis] + (self.size[axis] - f64::from(pixels[axis])) / 2.0;
            (edge.round() - self.origin[axis]) / self.scale
        })
    }
}

/// Shows `surface` one to one, where a CSS pixel is `scale` pixels of the device.
pub fn put(canvas: &HtmlCanvasElement, surface: &Surface, scale: f64) -> Fallible {
    let (width, height) = (surface.width(), surface.height());
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    set_length(canvas, "width", f64::from(width) / scale)?;
    set_length(canvas, "height", f64::from(height) / scale)?;
    let context = canvas.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(surface.rgba()), width)?;
    context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)
}
