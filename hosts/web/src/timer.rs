//! The clock, and a time-out that can be moved or called off.

use crate::dom::{Fallible, window};
use js_sys::Function;
use stairwell_scene::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn precise_now() -> f64;
}

pub fn now() -> Millis {
    precise_now() as Millis
}

pub struct Timer {
    callback: Function,
    pending: Option<i32>,
}

impl Timer {
    pub fn new(callback: Function) -> Self {
        Self { callback, pending: None }
    }

    /// Replaces whatever time was set before.
    pub fn set(&mut self, at: Option<Millis>) -> Fallible {
        if let Some(handle) = self.pending.take() {
            window().clear_timeout_with_handle(handle);
        }
        if let Some(at) = at {
            let delay = i32::try_from(at.saturating_sub(now())).unwrap_or(i32::MAX);
            let handle =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&self.callback, delay)?;
            self.pending = Some(handle);
        }
        Ok(())
    }
}
