//! The page's address: `?game=...&seed=...&rules=...`, by which a reload resumes, or `#challenge=...`.

use crate::dom::{Fallible, window};
use stairwell_app::{Address, App, Launch};
use stairwell_scene::holds_challenge;
use stairwell_storage::{Challenge, Clock};
use web_sys::Url;

const GAME: &str = "game";
const SEED: &str = "seed";
const RULES: &str = "rules";
const CHALLENGE: &str = "#challenge=";

const CLOCK: Clock = Clock(|| js_sys::Date::now() as u64 / 1000);

pub fn launch() -> Fallible<Launch> {
    let query = current()?.search_params();
    let launch = Launch {
        entropy: entropy(),
        clock: CLOCK,
        page: Some(page()?),
        ..Launch::new(stairwell_catalogue::GAMES)
    };
    Ok(launch.invited(query.get(GAME).as_deref(), query.get(SEED).as_deref(), query.get(RULES).as_deref()))
}

/// Leaves the rest of the address alone, as a site that embeds the page may have added to it.
pub fn url(Address { game, seed, ruleset, challenge }: &Address) -> Fallible<String> {
    let url = current()?;
    let query = url.search_params();
    let seed = seed.as_ref().map(|seed| seed.shareable().to_string());
    for (name, value) in [(GAME, *game), (SEED, seed.as_deref()), (RULES, *ruleset)] {
        match value {
            Some(value) => query.set(name, value),
            None => query.delete(name),
        }
    }
    match challenge {
        Some(code) => url.set_hash(&format!("{CHALLENGE}{code}")),
        None if holds_challenge(&url.hash()) => url.set_hash(""),
        None => {}
    }
    Ok(url.href())
}

/// Offers the challenge in the address, if there is one. Says whether there was.
pub fn offer_challenge(app: &mut App) -> Fallible<bool> {
    let fragment = Some(current()?.hash()).filter(|fragment| holds_challenge(fragment));
    let read = fragment.map(|fragment| Challenge::read(fragment.as_bytes(), stairwell_catalogue::GAMES));
    Ok(read.map(|read| app.take_challenge(read)).is_some())
}

pub fn names_game() -> Fallible<bool> {
    Ok(current()?.search_params().has(GAME))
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
