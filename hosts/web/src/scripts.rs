//! What the module asks of `scripts/`, and what they may ask of it.

use crate::host;
use js_sys::Array;
use stairwell_app::{App, HostRequest, Replay, System};
use stairwell_scene::Beat;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    /// Replaces the page with a message.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &JsValue);
    #[wasm_bindgen(js_name = playCue)]
    fn play_cue(beats: &Array, volume: u8);
    pub fn speak(sentence: &str);
    /// Moves the focus and scrolls nothing.
    #[wasm_bindgen(js_name = focusInPlace)]
    pub fn focus_in_place(element: &HtmlElement);
    /// Scrolls as little as will bring it into view.
    pub fn reveal(element: &HtmlElement);
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
}

pub fn play(cue: &[Beat], volume: u8) {
    let tuple = |&Beat { hertz, vibrates, length, pause }: &Beat| {
        Array::of4(&hertz.into(), &vibrates.into(), &length.into(), &pause.into())
    };
    if !cue.is_empty() {
        play_cue(&cue.iter().map(tuple).collect(), volume);
    }
}

pub fn grant(request: HostRequest) {
    match request {
        HostRequest::Copy(text) => copy_text(&text),
        HostRequest::Download { name, bytes } => download(&name, &bytes),
        HostRequest::PickFile => pick_file(),
    }
}

/// In bytes. No save is as large as a replay can be.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    Replay::MAX_BYTES
}

#[wasm_bindgen(js_name = takeFile)]
pub fn take_file(bytes: &[u8]) {
    tell(|app| app.take_file(bytes));
}

#[wasm_bindgen]
pub fn complain(problem: &str) {
    tell(|app| app.complain(problem));
}

#[wasm_bindgen(js_name = setSystem)]
pub fn set_system(wants_contrast: bool, reduces_motion: bool) {
    tell(|app| app.set_system(System { wants_contrast, reduces_motion }));
}

fn tell(news: impl FnOnce(&mut App)) {
    host::with(|host| {
        news(&mut host.app);
        host.draw()
    });
}
