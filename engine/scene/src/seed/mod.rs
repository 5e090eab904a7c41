//! Seeds as players type and share them: a number or any words.
//!
//! Invariant: a seed's text is safe to show anywhere, and typing [`Seed::shareable`] back gives
//! the same dungeon.

mod pasted;

pub use pasted::{CHALLENGE_MARK, PastedSeed, holds_challenge};

use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use stairwell_grid::{Dice, Digest};
use std::{fmt, str::FromStr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    value: u64,
    text: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeed {
    #[error("the seed is empty; give a number or some words")]
    Empty,
    #[error("the seed is longer than the limit of {} characters", Seed::MAX_CHARS)]
    TooLong,
    #[error("the link or command names no seed")]
    NotNamed,
    #[error("that is a challenge, not a seed; open it with --challenge")]
    IsChallenge,
}

impl Seed {
    pub const MAX_CHARS: usize = 200;
    const SMALLEST_FRESH: u32 = 100_000_000;

    /// A seed of nine digits, in threes for reading aloud.
    pub fn fresh(entropy: u64) -> Self {
        let offset = Dice::stream(entropy, "fresh seed", 0).below(9 * Self::SMALLEST_FRESH);
        let value = u64::from(Self::SMALLEST_FRESH + offset);
        Self { value, text: format!("{}-{:03}-{:03}", value / 1_000_000, value / 1000 % 1000, value % 1000) }
    }

    /// The seed of the run after this one. Being derived, it keeps a whole session repeatable.
    pub fn next(&self) -> Self {
        Self::fresh(self.value)
    }

    /// The seed that everyone has on a date.
    pub fn daily(year: i16, month: i8, day: i8) -> Self {
        Self::of_words(format!("daily {year:04}-{month:02}-{day:02}"))
    }

    /// Whether it is some day's [`Seed::daily`].
    pub fn is_daily(&self) -> bool {
        let shape = self.text.bytes().map(|c| if c.is_ascii_digit() { b'0' } else { c.to_ascii_lowercase() });
        shape.eq(*b"daily 0000-00-00")
    }

    /// That day, as `2026-12-25`.
    pub fn daily_date(&self) -> Option<&str> {
        self.text.split_once(' ').filter(|_| self.is_daily()).map(|(_, date)| date)
    }

    pub fn value(&self) -> u64 {
        self.value
    }

    /// Exactly these words, whatever their case and spacing. Stored seeds are read so, as a stored seed
    /// may have quotes or dashes that parsing would take off.
    pub fn verbatim(text: &str) -> Result<Self, BadSeed> {
        if text.trim().chars().nth(Self::MAX_CHARS).is_some() {
            return Err(BadSeed::TooLong);
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.is_empty() {
            return Err(BadSeed::Empty);
        }
        Ok(Self::of_words(words.join(" ").chars().map(Self::printable).collect()))
    }

    /// Itself, or its number if its words would be read as another dungeon's.
    pub fn shareable(&self) -> Self {
        let reads_back = self.text.parse().is_ok_and(|read: Self| read.value == self.value);
        if reads_back { self.clone() } else { self.value.into() }
    }

    /// Replaces a character that would control a terminal or reverse the text around it.
    pub fn printable(character: char) -> char {
        let is_bidi = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || is_bidi { char::REPLACEMENT_CHARACTER } else { character }
    }

    fn of_words(text: String) -> Self {
        let value = text.parse().ok().or_else(|| number_in_threes(&text)).unwrap_or_else(|| {
            let mut digest = Digest::new();
            text.chars().flat_map(char::to_lowercase).for_each(|c| digest.add(&u32::from(c).to_le_bytes()));
            digest.finish()
        });
        Self { value, text }
    }
}

/// Nine digits with a hyphen, a space, a comma or a point between any of their threes.
fn number_in_threes(text: &str) -> Option<u64> {
    let (mut digits, mut number) = (0, 0);
    for character in text.chars() {
        match character.to_digit(10) {
            Some(digit) if digits < 9 => (digits, number) = (digits + 1, number * 10 + u64::from(digit)),
            None if matches!((digits, character), (3 | 6, '-' | ' ' | ',' | '.')) => {}
            _ => return None,
        }
    }
    (digits == 9).then_some(number)
}

impl From<u64> for Seed {
    fn from(value: u64) -> Self {
        Self { value, text: value.to_string() }
    }
}

impl FromStr for Seed {
    type Err = BadSeed;

    /// Letter case, spacing and all that [`PastedSeed`] takes off do not change the dungeon.
    fn from_str(typed: &str) -> Result<Self, BadSeed> {
        typed.parse().map(|pasted: PastedSeed| pasted.seed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl<C> Encode<C> for Seed {
    fn encode<W: encode::Write>(
        &self,
        to: &mut Encoder<W>,
        _: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        to.str(&self.text)?.ok()
    }
}

impl<'b, C> Decode<'b, C> for Seed {
    fn decode(from: &mut Decoder<'b>, _: &mut C) -> Result<Self, decode::Error> {
        Self::verbatim(from.str()?).map_err(|_| decode::Error::message("the seed is empty or too long"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> u64 {
        text.parse::<Seed>().unwrap().value()
    }

    #[test]
    fn a_number_is_itself_and_a_larger_one_is_words() {
        assert_eq!(value(" 42 "), 42);
        assert_eq!(value("18446744073709551615"), u64::MAX);
        assert_ne!(value("18446744073709551616"), value("18446744073709551617"));
    }

    #[test]
    fn words_ignore_case_and_spacing_in_any_script() {
        assert_eq!(value("Cold  ПЕПЕЛ\n"), value("cold пепел"));
        assert_ne!(value("灰"), value("炎"));
    }

    #[test]
    fn what_is_shown_is_inert_and_gives_the_same_dungeon() {
        let seed: Seed = "\u{1b}[31mred\u{202e}".parse().unwrap();
        assert_eq!(seed.to_string(), "\u{fffd}[31mred");
        assert_eq!(value(&seed.to_string()), seed.value());
    }

    #[test]
    fn a_stored_seed_keeps_its_dungeon_and_is_shared_by_number_if_typing_would_not() {
        let stored = |text| minicbor::decode::<Seed>(&minicbor::to_vec(text).unwrap()).unwrap();
        let quoted = stored("\"embers\"");
        assert_ne!(quoted.value(), value("\"embers\""));
        assert_eq!(value(&quoted.shareable().to_string()), quoted.value());
        assert_eq!(stored("Embers").shareable().to_string(), "Embers");
    }

    #[test]
    fn the_limits_are_nothing_and_two_hundred_characters() {
        assert_eq!("  ".parse::<Seed>(), Err(BadSeed::Empty));
        assert!("я".repeat(200).parse::<Seed>().is_ok());
        assert_eq!("я".repeat(201).parse::<Seed>(), Err(BadSeed::TooLong));
    }

    #[test]
    fn a_fresh_seed_is_three_threes_and_may_be_typed_with_any_gaps_or_none() {
        for seed in (0..500).map(Seed::fresh) {
            let shown = seed.to_string();
            assert_eq!(shown.split('-').map(str::len).collect::<Vec<_>>(), [3, 3, 3]);
            for gap in ["-", "", " ", ", ", "."] {
                assert_eq!(value(&shown.replace('-', gap)), seed.value());
            }
        }
        assert_ne!(value("1-2"), 12);
        assert_ne!(value("123-456-7890"), 1_234_567_890);
    }

    #[test]
    fn a_daily_seed_is_known_however_it_is_typed() {
        let typed: Seed = "Daily  2026-12-25".parse().unwrap();
        assert!(typed.is_daily() && typed.value() == Seed::daily(2026, 12, 25).value());
        assert!(!"daily bread".parse::<Seed>().unwrap().is_daily());
    }
}
