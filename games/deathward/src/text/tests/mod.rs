//! Lessons are held to the tables and to play, and log lines to secrecy and length.

mod lines;
mod pages;
mod spoilers;
mod truth;

use super::{kind, trap};
use crate::content::Ruleset;
use crate::content::{MonsterKind, Trap};
use crate::kodex::Entry;
use strum::IntoEnumIterator;

/// Whether `text` has `name` as whole words, in any case, or as their plural.
fn mentions(text: &str, name: &str) -> bool {
    let words =
        |text: &str| format!(" {} ", text.to_lowercase().replace(|it: char| !it.is_alphanumeric(), " "));
    words(text).contains(&words(name)) || words(text).contains(&words(&format!("{name}s")))
}

/// The word that would give each monster and trap away.
fn telltales() -> impl Iterator<Item = &'static str> {
    let names = MonsterKind::iter().map(kind).chain(Trap::iter().map(trap));
    let nouns = names.filter_map(|name| name.split(' ').rfind(|&word| word != "trap"));
    nouns.chain(["bile", "lance", "gas", "alarm", "spike"])
}

/// Of both rulesets, each once.
fn every_entry() -> impl Iterator<Item = Entry> + Clone {
    let is_classic_warden = |entry: &Entry| matches!(entry, Entry::Monster(MonsterKind::Warden, _));
    Entry::all(Ruleset::Wild).chain(Entry::all(Ruleset::Classic).filter(is_classic_warden))
}
