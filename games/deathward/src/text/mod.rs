//! Names, log lines and lessons.
//!
//! Invariant: text is made from percepts and entries alone, so it cannot name what is unknown.
//! Its numbers come from the content tables, so they cannot drift.

mod comparison;
mod corpse;
mod forecast;
mod lessons;
mod log;
mod monster_events;
mod names;
mod perils;
mod regions;
mod set_pieces;
#[cfg(test)]
mod tests;
mod things;
mod tiles;

pub use comparison::Comparison;
pub use corpse::{corpse_contents, corpse_holding, corpse_in_brief, corpse_reminder};
pub use forecast::short_forecast;
pub use lessons::{lesson, rung_name, sealed, subject, title};
pub use log::{arrival, arrival_in_new_dungeon, line, refusal};
pub use names::{cause, container, effect, killer, kind, slot, tab, terrain, trap};
pub use perils::peril_underfoot;
pub use regions::{ANTECHAMBER, boss_epigraph, phase, region_entered, region_epigraph, region_heading};
pub use set_pieces::{set_piece_epigraph, set_piece_name};
pub use things::{detail, figures, noun, short, thing};
pub use tiles::{feature, ground, intent, look, monster, monster_name, state, trap_mark, underfoot};

use crate::content::Span;

pub const NAME: &str = "Deathward";
pub const TAGLINE: &str = "the dungeon does not get easier. you get harder to kill.";

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn with_article(noun: &str) -> String {
    let article =
        if noun.starts_with(['a', 'e', 'i', 'o', 'u']) || noun.starts_with("hour") { "an" } else { "a" };
    format!("{article} {noun}")
}

fn span(Span(least, most): Span<u16>) -> String {
    format!("{least}-{most}")
}
