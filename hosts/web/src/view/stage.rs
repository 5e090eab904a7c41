//! The space that the style sheet gives the board, and how finely the board is painted in it.

use crate::dom::window;
use stairwell_scene::{Frame, PlayArea, Viewport};
use web_sys::HtmlElement;

/// A board that fills the stage is painted whole in every frame of a slide. So it gets at most this many
/// pixels to a CSS pixel, and fewer where it would have more than [`MOST_PIXELS`], but never fewer than one.
const FINEST_SCALE: f64 = 2.0;
const MOST_PIXELS: f64 = 3_000_000.0;

/// Its lengths are in CSS pixels.
#[derive(Clone, Copy)]
pub struct Stage {
    origin: [f64; 2],
    pub size: [f64; 2],
    /// The most that the board may take.
    room: [f64; 2],
    /// Device pixels to a CSS pixel.
    pub device_scale: f64,
    /// The canvas's pixels to a CSS pixel.
    pub scale: f64,
}

impl Stage {
    pub fn measure(stage: &HtmlElement, area: PlayArea) -> Self {
        let bounds = stage.get_bounding_client_rect();
        let size = [bounds.width(), bounds.height()];
        Self { origin: [bounds.left(), bounds.top()], ..Self::new(size, window().device_pixel_ratio(), area) }
    }

    /// A handheld's screen is scaled up to fill the stage. Any other board has a largest size.
    fn new(size: [f64; 2], device_scale: f64, area: PlayArea) -> Self {
        let room = match area.frame {
            Frame::Handheld => size,
            _ => [size[0].min(area.width.into()), size[1].min(area.height.into())],
        };
        let scale = match area.frame {
            Frame::None => {
                device_scale.min((MOST_PIXELS / (room[0] * room[1])).sqrt().clamp(1.0, FINEST_SCALE))
            }
            Frame::Border | Frame::Handheld => device_scale,
        };
        Self { origin: [0.0; 2], size, room, device_scale, scale }
    }

    pub fn viewport(self) -> Viewport {
        let [width, height] = self.room.map(|side| (side * self.scale) as u32);
        Viewport::new(width, height, self.scale as f32)
    }

    /// The offset that centres a canvas of this size, to the nearest whole pixel of the device.
    pub fn centre(self, canvas: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| {
            let edge = self.origin[axis] + (self.size[axis] - canvas[axis]) / 2.0;
            (edge * self.device_scale).round() / self.device_scale - self.origin[axis]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::Dock;

    fn pixels(frame: Frame, size: [f64; 2], device_scale: f64) -> [u32; 2] {
        let area = PlayArea { width: 4000, height: 4000, frame, dock: Dock::Below, lists_monsters: false };
        let Viewport { width, height, .. } = Stage::new(size, device_scale, area).viewport();
        [width, height]
    }

    #[test]
    fn only_a_board_that_fills_the_stage_is_painted_more_coarsely_than_the_screen() {
        assert_eq!(pixels(Frame::Border, [400.0, 500.0], 3.0), [1200, 1500]);
        assert_eq!(pixels(Frame::Handheld, [400.0, 500.0], 3.0), [1200, 1500]);
        assert_eq!(pixels(Frame::None, [400.0, 500.0], 3.0), [800, 1000]);
        assert_eq!(pixels(Frame::None, [400.0, 500.0], 1.25), [500, 625]);
        assert_eq!(pixels(Frame::None, [1600.0, 1200.0], 2.0), [2000, 1500]);
        assert_eq!(pixels(Frame::None, [3000.0, 2000.0], 2.0), [3000, 2000]);
        assert_eq!(pixels(Frame::None, [0.0, 0.0], 2.0), [0, 0]);
    }
}
