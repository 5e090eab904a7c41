//! The page's address: `?game=...&seed=...`, read at the start and kept true, so that a reload resumes.

use crate::dom::{Fallible, window};
use stairwell_app::{Address, Clock, Launch};
use stairwell_scene::Seed;
use wasm_bindgen::JsValue;
use web_sys::Url;

const GAME: &str = "game";
const SEED: &str = "seed";
const CLOCK: Clock = Clock(|| js_sys::Date::now() as u64 / 1000);

pub fn launch() -> Fallible<Launch> {
    let query = current()?.search_params();
    let launch = Launch { entropy: entropy(), clock: CLOCK, page: Some(page()?), ..Launch::default() };
    Ok(launch.invited(query.get(GAME).as_deref(), query.get(SEED).as_deref()))
}

/// Leaves the rest of the address alone, as a site that embeds the page may have added to it.
fn show(game: Option<&str>, seed: Option<&Seed>) -> Fallible {
    let url = current()?;
    let query = url.search_params();
    for (name, value) in [(GAME, game), (SEED, seed.map(Seed::to_string).as_deref())] {
        match value {
            Some(value) => query.set(name, value),
            None => query.delete(name),
        }
    }
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()))
}

/// Rewrites the address only when it changes, because browsers ration that.
#[derive(Default)]
pub struct AddressBar {
    shown: Option<(Option<&'static str>, Option<Seed>)>,
}

impl AddressBar {
    pub fn follow(&mut self, Address { game, seed }: Address) {
        let wanted = (game, seed);
        // A sandboxed frame may refuse, and play goes on without.
        if self.shown.as_ref() != Some(&wanted) && show(game, wanted.1.as_ref()).is_ok() {
            self.shown = Some(wanted);
        }
    }
}

fn current() -> Fallible<Url> {
    Url::new(&window().location().href()?)
}

fn page() -> Fallible<String> {
    let url = current()?;
    url.set_search("");
    url.set_hash("");
    Ok(url.href())
}

fn entropy() -> u64 {
    js_sys::Math::random().to_bits() ^ js_sys::Date::now() as u64
}
