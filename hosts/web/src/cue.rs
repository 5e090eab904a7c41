//! Hands a cue to `scripts/cues.ts`, which sounds it.

use js_sys::Array;
use stairwell_scene::Beat;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = playCue)]
    fn play_cue(beats: &Array);
}

pub fn play(cue: &[Beat]) {
    let tuple = |&Beat { hertz, vibrates, length, pause }: &Beat| {
        Array::of4(&hertz.into(), &vibrates.into(), &length.into(), &pause.into())
    };
    if !cue.is_empty() {
        play_cue(&cue.iter().map(tuple).collect());
    }
}
