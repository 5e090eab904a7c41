//! A game's small pictures. Words beside them always say the same, so screen readers skip them.

use super::board::put;
use crate::dom::{Fallible, add, set_length, window};
use stairwell_app::draw_picture;
use stairwell_scene::Picture;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement};

/// Sides in CSS pixels. A style sheet that is short of room may show one smaller.
pub const SMALL: f64 = 30.0;
pub const MEDIUM: f64 = 44.0;
pub const LARGE: f64 = 112.0;

pub fn add_picture(parent: &HtmlElement, picture: Picture, side: f64) -> Fallible {
    let scale = window().device_pixel_ratio();
    let pixels = (side * scale).round();
    let canvas: HtmlCanvasElement = add(parent, "canvas", "picture")?.unchecked_into();
    canvas.set_attribute("aria-hidden", "true")?;
    set_length(&canvas, "--drawn", pixels / scale)?;
    put(&canvas, &draw_picture(picture, pixels as u32))
}
