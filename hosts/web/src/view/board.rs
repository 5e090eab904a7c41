//! The canvas, and the name of the cell under the mouse.
//!
//! Invariant: a pixel of the canvas is one pixel of the device, and starts on one,
//! so the browser never resamples the board.

use crate::dom::{Fallible, Label, by_id, changed, set_length, set_style, window};
use stairwell_scene::{Board, Frame, PlayArea, Point, Rgb, Surface, Tiling, Viewport};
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
    area: Option<PlayArea>,
    /// Kept between turns, because measuring makes the browser lay the page out.
    measured: Option<StageBox>,
    /// The canvas's corner within the stage, and its size, in CSS pixels.
    corner: [f64; 2],
    size: [f64; 2],
    backdrop: Option<Rgb>,
    /// The cell under the mouse.
    pub hovered: Option<Point>,
}

/// Where a cell is on the stage, in CSS pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct CellBox {
    pub corner: [f64; 2],
    pub side: f64,
    pub stage: [f64; 2],
}

/// The stage, in device pixels.
#[derive(Clone, Copy)]
struct StageBox {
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
            area: None,
            measured: None,
            corner: [0.0; 2],
            size: [0.0; 2],
            backdrop: None,
            hovered: None,
        })
    }

    pub fn set_area(&mut self, area: Option<PlayArea>) -> Fallible {
        self.area = area;
        self.forget_size();
        self.canvas.set_attribute("aria-label", if self.is_handheld() { "The screen" } else { "The map" })
    }

    pub fn forget_size(&mut self) {
        self.measured = None;
    }

    pub fn hide(&mut self) {
        (self.cells, self.hovered) = (None, None);
        self.forget_size();
    }

    pub fn set_cells(&mut self, cells: Option<Board>) {
        self.cells = cells;
    }

    pub fn paint(&mut self, paint: impl FnOnce(&mut Surface, Viewport)) -> Fallible {
        self.measured.take_if(|stage| stage.scale != window().device_pixel_ratio());
        let stage = *self.measured.get_or_insert_with(|| StageBox::of(&self.stage));
        let viewport = self.viewport(stage);
        paint(&mut self.surface, viewport);
        if self.surface.rgba().is_empty() {
            return Ok(());
        }
        put(&self.canvas, &self.surface)?;
        let pixels = [self.surface.width(), self.surface.height()];
        if changed(&mut self.size, &pixels.map(|side| f64::from(side) / stage.scale)) {
            set_length(&self.canvas, "width", self.size[0])?;
            set_length(&self.canvas, "height", self.size[1])?;
        }
        if changed(&mut self.corner, &stage.centre(pixels)) {
            set_length(&self.canvas, "left", self.corner[0])?;
            set_length(&self.canvas, "top", self.corner[1])?;
        }
        let margin = self.margin();
        if changed(&mut self.backdrop, &Some(margin)) {
            set_style(&self.frame, "--margin", &margin.to_string())?;
        }
        Ok(())
    }

    pub fn is_target(&self, event: &MouseEvent) -> bool {
        event.target().as_ref() == Some(self.canvas.as_ref())
    }

    pub fn cell_under(&self, event: &MouseEvent) -> Option<Point> {
        let scale = self.measured.filter(|_| self.is_target(event))?.scale;
        let canvas = self.canvas.get_bounding_client_rect();
        let pixel = |pointer: f64, edge: f64| ((pointer - edge) * scale).floor() as i32;
        self.surface.cell_at(
            pixel(event.client_x().into(), canvas.left()),
            pixel(event.client_y().into(), canvas.top()),
        )
    }

    pub fn show_tip(&mut self, describe: impl FnOnce(Point) -> Option<String>) -> Fallible {
        // A handheld's menu may have taken the place of the tiles.
        let at = self.hovered.filter(|_| self.surface.tiling.tile > 0);
        self.tip.show(&at.and_then(describe).unwrap_or_default());
        let Some(CellBox { corner: [x, y], side, stage }) = at.and_then(|at| self.cell_box(at)) else {
            return Ok(());
        };
        set_length(&self.tip.element, "--x", x + side / 2.0)?;
        set_length(&self.tip.element, "--y", y)?;
        set_length(&self.tip.element, "--stage-width", stage[0])
    }

    /// A cursor that is not merely the mouse's.
    pub fn cursor(&self) -> Option<Point> {
        self.cells.as_ref()?.cursor.filter(|&cursor| Some(cursor) != self.hovered)
    }

    /// The cell that panels and banners keep clear of. It is never the mouse's, or they could not be clicked.
    pub fn point_of_interest(&self) -> Option<CellBox> {
        self.cell_box(self.cursor().or(self.cells.as_ref()?.player)?)
    }

    fn cell_box(&self, at: Point) -> Option<CellBox> {
        let (StageBox { size, scale, .. }, Tiling { area, tile }) = (self.measured?, self.surface.tiling);
        let pixel = [area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile];
        Some(CellBox {
            corner: [0, 1].map(|axis| self.corner[axis] + f64::from(pixel[axis]) / scale),
            side: f64::from(tile) / scale,
            stage: size.map(|side| side / scale),
        })
    }

    /// The colour around the canvas, so that a board of any size fills its frame.
    fn margin(&self) -> Rgb {
        if self.is_handheld() { self.surface.backlight() } else { self.surface.pixel(0, 0) }
    }

    /// A handheld's screen is scaled up to fill the stage. Any other board has a largest size.
    fn viewport(&self, StageBox { size, scale, .. }: StageBox) -> Viewport {
        let largest = self.area.filter(|_| !self.is_handheld()).map(|area| [area.width, area.height]);
        let limit = |axis: usize| largest.map_or(f64::INFINITY, |sides| f64::from(sides[axis]) * scale);
        let [width, height] = [0, 1].map(|axis| size[axis].min(limit(axis)) as u32);
        Viewport::new(width, height, scale as f32)
    }

    fn is_handheld(&self) -> bool {
        self.area.is_some_and(|area| area.frame == Frame::Handheld)
    }
}

impl StageBox {
    fn of(stage: &HtmlElement) -> Self {
        let (area, scale) = (stage.get_bounding_client_rect(), window().device_pixel_ratio());
        Self {
            origin: [area.left() * scale, area.top() * scale],
            size: [area.width() * scale, area.height() * scale],
            scale,
        }
    }

    /// The offset in CSS pixels that centres `pixels`, to the nearest whole pixel of the device.
    fn centre(self, pixels: [u32; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            let edge = self.origin[axis] + (self.size[axis] - f64::from(pixels[axis])) / 2.0;
            (edge.round() - self.origin[axis]) / self.scale
        })
    }
}

/// The pixels are copied once: the image is only a view of the module's memory.
pub fn put(canvas: &HtmlCanvasElement, surface: &Surface) -> Fallible {
    let (width, height) = (surface.width(), surface.height());
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context = canvas.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(surface.rgba()), width)?;
    context.unchecked_into::<CanvasRenderingContext2d>().put_image_data(&image, 0.0, 0.0)
}
