//! The page's address: `?game=...&seed=...&rules=...`, by which a reload resumes.

use crate::dom::{Fallible, window};
use stairwell_app::{Address, Launch};
use stairwell_storage::Clock;
use web_sys::Url;

const GAME: &str = "game";
const SEED: &str = "seed";
const RULES: &str = "rules";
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
pub fn url(Address { game, seed, ruleset }: &Address) -> Fallible<String> {
    let url = current()?;
    let query = url.search_params();
    let seed = seed.as_ref().map(|seed| seed.shareable().to_string());
    for (name, value) in [(GAME, *game), (SEED, seed.as_deref()), (RULES, *ruleset)] {
        match value {
            Some(value) => query.set(name, value),
            None => query.delete(name),
        }
    }
    Ok(url.href())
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
