//! A game as the picker shows it: its poster, and the player's records.
//!
//! The style sheet gives a poster its size. So it is painted once the page has been, and is then kept
//! for the next time that the picker comes back.

use super::canvas::Canvas;
use super::meter::add_meter;
use crate::dom::{Fallible, add, add_parts, make, mark_contents, window};
use stairwell_scene::{Poster, Stat, Surface};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Pixels to a CSS pixel.
const FINEST_SCALE: f64 = 2.0;

thread_local! {
    /// Each at the last size that it had.
    static PAINTED: RefCell<Vec<(Poster, [u32; 2], Surface)>> = const { RefCell::new(Vec::new()) };
}

pub struct PosterView {
    poster: Poster,
    frame: HtmlElement,
    canvas: Canvas,
    size: [u32; 2],
}

impl PosterView {
    pub fn prepend(parent: &HtmlElement, poster: Poster) -> Fallible<Self> {
        let frame = make("span", "poster")?;
        parent.prepend_with_node_1(&frame)?;
        frame.set_attribute("aria-hidden", "true")?;
        let canvas = Canvas::new(add(&frame, "canvas", "")?.unchecked_into())?;
        Ok(Self { poster, frame, canvas, size: [0; 2] })
    }

    /// Paints it, unless it has been painted at the size that it now has.
    pub fn fill(&mut self) -> Fallible {
        let (poster, scale) = (self.poster, window().device_pixel_ratio().min(FINEST_SCALE));
        let sides = [self.frame.client_width(), self.frame.client_height()];
        let size = sides.map(|side| (f64::from(side) * scale).round() as u32);
        if std::mem::replace(&mut self.size, size) == size {
            return Ok(());
        }
        self.frame.set_attribute("data-painted", "")?;
        PAINTED.with_borrow_mut(|painted| {
            painted.retain(|kept| kept.0 != poster || kept.1 == size);
            let index = painted.iter().position(|kept| kept.0 == poster).unwrap_or_else(|| {
                painted.push((poster, size, poster.surface(size)));
                painted.len() - 1
            });
            self.canvas.put(&painted[index].2)
        })
    }
}

pub fn add_records(parent: &HtmlElement, records: &[Stat]) -> Fallible {
    let list = add(parent, "span", "records")?;
    for record in records {
        let item = add(&list, "span", "record")?;
        add_parts(&item, &[("name", &record.label), ("figure", &record.value)])?;
        add_meter(&item, record.bar)?;
        mark_contents(&item, &["meter"])?;
    }
    Ok(())
}
