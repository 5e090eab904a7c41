//! The canvas, and the name of the cell under the mouse.
//!
//! Invariant: the canvas starts on a pixel of the device, and unless [`Stage`] limits it, its pixels
//! are the device's, so the browser does not resample it. A frame writes nothing else that has not changed.

use super::canvas::Canvas;
use super::stage::Stage;
use crate::dom::{Fallible, Label, by_id, changed, set_length, set_style, window};
use stairwell_scene::{Board, Frame, Input, PlayArea, Point, Rgb, Surface, Tiling, Viewport};
use web_sys::{HtmlElement, MouseEvent};

/// In tiles: how far a camera that follows the player may lag behind.
const CAMERA_LAG: f64 = 2.0;

pub struct BoardView {
    frame: HtmlElement,
    /// The space that the style sheet gives the board. Its size never depends on the canvas.
    stage: HtmlElement,
    canvas: Canvas,
    tip: Label,
    tip_box: Option<CellBox>,
    surface: Surface,
    cells: Option<Board>,
    area: Option<PlayArea>,
    /// Kept between turns, because measuring makes the browser lay the page out.
    measured: Option<Stage>,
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

impl BoardView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            frame: by_id("frame")?,
            stage: by_id("stage")?,
            canvas: Canvas::new(by_id("board")?)?,
            tip: Label::by_id("tip")?,
            tip_box: None,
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
        let is_handheld = area.is_some_and(|area| area.frame == Frame::Handheld);
        self.canvas.element.set_attribute("aria-label", if is_handheld { "The screen" } else { "The map" })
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

    /// Whether the game shows as many tiles as fit, and so can zoom.
    pub fn fills_stage(&self) -> bool {
        self.area.is_some_and(|area| area.frame == Frame::None)
    }

    pub fn paint(&mut self, paint: impl FnOnce(&mut Surface, Viewport)) -> Fallible {
        let Some(area) = self.area else { return Ok(()) };
        self.measured.take_if(|stage| stage.device_scale != window().device_pixel_ratio());
        let stage = *self.measured.get_or_insert_with(|| Stage::measure(&self.stage, area));
        paint(&mut self.surface, stage.viewport());
        if self.surface.rgba().is_empty() {
            return Ok(());
        }
        self.canvas.put(&self.surface)?;
        self.place_canvas(stage)?;
        self.place_tip()?;
        // The colour around the canvas, so that a board of any size fills its frame.
        let margin = match area.frame {
            Frame::None => return Ok(()),
            Frame::Border => self.surface.margin.unwrap_or_default(),
            Frame::Handheld => self.surface.backlight(),
        };
        if changed(&mut self.backdrop, &Some(margin)) {
            set_style(&self.frame, "--margin", &margin.to_string())?;
        }
        Ok(())
    }

    pub fn is_target(&self, event: &MouseEvent) -> bool {
        event.target().as_ref() == Some(self.canvas.element.as_ref())
    }

    pub fn cell_under(&self, event: &MouseEvent) -> Option<Point> {
        let scale = self.measured.filter(|_| self.is_target(event))?.scale;
        let canvas = self.canvas.element.get_bounding_client_rect();
        let pixel = |pointer: f64, edge: f64| ((pointer - edge) * scale).floor() as i32;
        self.surface.cell_at(
            pixel(event.client_x().into(), canvas.left()),
            pixel(event.client_y().into(), canvas.top()),
        )
    }

    /// What the game has painted there to be pressed, such as a row of its menu.
    pub fn target_under(&self, event: &MouseEvent) -> Option<Input> {
        let [x, y] = self.canvas.pixel_under(event)?;
        self.surface.target_at(x, y)
    }

    pub fn show_hand(&self, is_shown: bool) -> Fallible {
        self.canvas.element.toggle_attribute_with_force("data-hand", is_shown).map(drop)
    }

    pub fn show_tip(&mut self, describe: impl FnOnce(Point) -> Option<String>) -> Fallible {
        // A handheld's menu may have taken the place of the tiles.
        let at = self.hovered.filter(|_| self.surface.tiling.tile > 0);
        self.tip.show(&at.and_then(describe).unwrap_or_default());
        self.place_tip()
    }

    /// A cursor that is not merely the mouse's.
    pub fn cursor(&self) -> Option<Point> {
        self.cells.as_ref()?.cursor.filter(|&cursor| Some(cursor) != self.hovered)
    }

    /// The cell that panels and banners keep clear of. It is never the mouse's, or they could not be clicked.
    pub fn point_of_interest(&self) -> Option<CellBox> {
        let cell = self.cell_box(self.cursor().or(self.cells.as_ref()?.player)?)?;
        // The player is taken to be where the camera will bring them, so that no panel moves with each frame.
        let middle = cell.stage.map(|length| (length - cell.side) / 2.0);
        let is_near = (0..2).all(|axis| (cell.corner[axis] - middle[axis]).abs() <= CAMERA_LAG * cell.side);
        let is_followed = is_near && self.fills_stage() && self.cursor().is_none();
        Some(if is_followed { CellBox { corner: middle, ..cell } } else { cell })
    }

    fn place_canvas(&mut self, stage: Stage) -> Fallible {
        let (canvas, pixels) = (&self.canvas.element, [self.surface.width(), self.surface.height()]);
        if changed(&mut self.size, &pixels.map(|side| f64::from(side) / stage.scale)) {
            set_length(canvas, "width", self.size[0])?;
            set_length(canvas, "height", self.size[1])?;
        }
        if changed(&mut self.corner, &stage.centre(self.size)) {
            set_length(canvas, "left", self.corner[0])?;
            set_length(canvas, "top", self.corner[1])?;
        }
        Ok(())
    }

    fn place_tip(&mut self) -> Fallible {
        let cell = self.hovered.and_then(|at| self.cell_box(at));
        let (true, Some(CellBox { corner: [x, y], side, stage })) = (changed(&mut self.tip_box, &cell), cell)
        else {
            return Ok(());
        };
        set_length(&self.tip.element, "--x", x + side / 2.0)?;
        set_length(&self.tip.element, "--y", y)?;
        set_length(&self.tip.element, "--stage-width", stage[0])?;
        set_length(&self.tip.element, "--stage-height", stage[1])
    }

    fn cell_box(&self, at: Point) -> Option<CellBox> {
        let (Stage { size, scale, .. }, Tiling { area, tile }) = (self.measured?, self.surface.tiling);
        let pixel = [area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile];
        Some(CellBox {
            corner: [0, 1].map(|axis| self.corner[axis] + f64::from(pixel[axis]) / scale),
            side: f64::from(tile) / scale,
            stage: size,
        })
    }
}
