//! Names, log lines and lessons.
//!
//! Invariant: words are made from percepts and entries alone, so they cannot name what is
//! unknown; and their figures come from the content tables, so they cannot drift.

mod deeds;
mod lessons;
mod log;
mod names;
mod sights;
#[cfg(test)]
mod tests;
mod things;

pub use lessons::{lesson, sealed, title};
pub use log::{arrival, arrival_in_new_stone, line, refusal};
pub use names::{cause, container, effect, killer, kind, tab, trap};
pub use sights::{condition, feature, figure, ground, sighting, trap_mark};
pub use things::{detail, figures, noun, short, thing};

use crate::content::Span;

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

fn with_article(noun: &str) -> String {
    let article =
        if noun.starts_with(['a', 'e', 'i', 'o', 'u']) || noun.starts_with("hour") { "an" } else { "a" };
    format!("{article} {noun}")
}

fn span(Span(least, most): Span) -> String {
    format!("{least}-{most}")
}
