//! A game's small pictures. Words beside them always say the same, so screen readers skip them.
//!
//! Drawing a few takes longer than all the rest of a turn. So each is cached, and
//! a new one is left blank until the turn has been painted.

use super::canvas::Canvas;
use crate::dom::{Fallible, add, set_length, window};
use stairwell_scene::{Picture, Surface};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, HtmlElement};

/// Sides in CSS pixels. A style sheet that is short of room may show one smaller.
pub const SMALL: f64 = 30.0;
pub const MEDIUM: f64 = 44.0;
pub const EMBLEM: f64 = 53.0;
pub const LARGE: f64 = 112.0;

const CACHE_SIZE: usize = 200;

/// A picture, and its side in the device's pixels.
type CacheKey = (Picture, u32);

thread_local! {
    /// The oldest first.
    static DRAWN: RefCell<Vec<(CacheKey, Surface)>> = const { RefCell::new(Vec::new()) };
    static BLANK: RefCell<Vec<(CacheKey, HtmlCanvasElement)>> = const { RefCell::new(Vec::new()) };
}

pub fn add_picture(parent: &HtmlElement, picture: Picture, side: f64) -> Fallible {
    let scale = window().device_pixel_ratio();
    let pixels = (side * scale).round();
    let canvas: HtmlCanvasElement = add(parent, "canvas", "picture")?.unchecked_into();
    canvas.set_attribute("aria-hidden", "true")?;
    set_length(&canvas, "--drawn", pixels / scale)?;
    let key = (picture, pixels as u32);
    if !put_if_drawn(&canvas, key)? {
        BLANK.with_borrow_mut(|blank| blank.push((key, canvas)));
    }
    Ok(())
}

pub fn fill_blank_pictures() -> Fallible {
    for (key @ (picture, side), canvas) in BLANK.take() {
        if canvas.is_connected() && !put_if_drawn(&canvas, key)? {
            let surface = picture.surface(side);
            put(&canvas, &surface)?;
            DRAWN.with_borrow_mut(|drawn| {
                if drawn.len() == CACHE_SIZE {
                    drawn.remove(0);
                }
                drawn.push((key, surface));
            });
        }
    }
    Ok(())
}

fn put(canvas: &HtmlCanvasElement, surface: &Surface) -> Fallible {
    Canvas::new(canvas.clone())?.put(surface)
}

fn put_if_drawn(canvas: &HtmlCanvasElement, key: CacheKey) -> Fallible<bool> {
    DRAWN.with_borrow(|drawn| match drawn.iter().find(|(cached, _)| *cached == key) {
        Some((_, surface)) => put(canvas, surface).and(Ok(true)),
        None => Ok(false),
    })
}
