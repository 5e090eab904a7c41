//! Words for the player.

use crate::Seed;

/// Hosts show it as plain text, never as markup.
pub type Text = std::borrow::Cow<'static, str>;

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// As "1 turn" or "3 turns".
pub fn counted<N: std::fmt::Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// The start of what a player typed, made safe to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    text.chars().take(LENGTH).map(Seed::printable).collect()
}
