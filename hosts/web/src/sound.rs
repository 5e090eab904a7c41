//! Hands vibration to the page at once, and samples once the turn has been painted.

use stairwell_scene::{Beat, DUCKED, SAMPLE_RATE, Synthesiser};
use std::cell::{Cell, RefCell};
use wasm_bindgen::prelude::*;

// The path is from `build/wasm`, where the bindings are written.
#[wasm_bindgen(raw_module = "../../scripts/imports.js")]
extern "C" {
    /// Milliseconds of buzz and of pause, by turns.
    fn vibrate(pattern: &[u16]);
    /// The page answers by calling [`take_samples`].
    #[wasm_bindgen(js_name = soundAfterPaint)]
    fn sound_after_paint(sample_rate: u32, ducked: f32);
}

thread_local! {
    static SYNTHESISER: RefCell<Synthesiser> = RefCell::default();
    /// A sound and its volume. Only the latest is kept, or a hidden page would save them all up.
    static WAITING: Cell<(Vec<Beat>, u8)> = Cell::default();
}

pub fn play(sound: Vec<Beat>, volume: u8) {
    if sound.iter().any(|beat| beat.vibrates) {
        let buzz_and_pause = |&Beat { vibrates, length, pause, .. }: &Beat| {
            if vibrates { [length, pause] } else { [0, length + pause] }
        };
        vibrate(&Vec::from_iter(sound.iter().flat_map(buzz_and_pause)));
    }
    if sound.iter().any(Beat::is_audible) {
        WAITING.set((sound, volume));
        sound_after_paint(SAMPLE_RATE, DUCKED);
    }
}

/// Empty if they have been taken already.
#[wasm_bindgen(js_name = takeSamples)]
pub fn take_samples() -> Vec<f32> {
    let (sound, volume) = WAITING.take();
    SYNTHESISER.with_borrow_mut(|synthesiser| synthesiser.samples(&sound, volume))
}
