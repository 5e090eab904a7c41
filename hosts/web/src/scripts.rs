//! What the module asks of `scripts/`, and what they may ask of it.

use crate::host;
use stairwell_app::{App, HostRequest, System};
use stairwell_storage::Replay;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

// The path is from `build/wasm`, where the bindings are written.
#[wasm_bindgen(raw_module = "../../scripts/imports.js")]
extern "C" {
    /// Replaces the page with a message.
    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure(cause: &JsValue);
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
    #[wasm_bindgen(js_name = openTab)]
    fn open_tab(offers_restoring: bool);
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
}

pub fn fulfil(request: HostRequest) {
    match request {
        HostRequest::Copy(text) => copy_text(&text),
        HostRequest::Download { name, bytes } => download(&name, &bytes),
        HostRequest::PickFile => pick_file(),
        HostRequest::OpenTab { offers_restoring } => open_tab(offers_restoring),
    }
}

/// In bytes. No save or backup is larger than a replay can be.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    Replay::MAX_BYTES
}

#[wasm_bindgen(js_name = takeFile)]
pub fn take_file(bytes: &[u8]) {
    update_app(|app| app.take_file(bytes));
}

#[wasm_bindgen(js_name = showProblem)]
pub fn show_problem(problem: &str) {
    update_app(|app| app.complain(problem));
}

#[wasm_bindgen(js_name = setSystem)]
pub fn set_system(wants_contrast: bool, reduces_motion: bool, is_touch: bool) {
    host::with(|host| {
        host.app.set_system(System { wants_contrast, reduces_motion, is_touch });
        host.view.is_touch = is_touch;
        host.draw()
    });
}

fn update_app(update: impl FnOnce(&mut App)) {
    host::with(|host| {
        update(&mut host.app);
        host.draw()
    });
}
