//! One run of the bot, as the balance tables count it.

use super::{Means, run_with};
use crate::content::{Class, Ruleset};
use crate::rules::Ending;
use crate::text;
use strum::{EnumCount, VariantArray};

pub struct Trial {
    pub class: &'static str,
    pub has_won: bool,
    /// Nothing for a win or a stall.
    pub killer: Option<&'static str>,
    pub deepest: u8,
}

impl Trial {
    /// The classes take turns by `number`, as they do in `stairwell bot`.
    pub fn of(seed: u64, number: u64, ruleset: Ruleset, means: Means) -> Self {
        let class = Class::VARIANTS[number as usize % Class::COUNT];
        let played = run_with(means, seed, ruleset, class);
        let killer = match played.ending {
            Some(Ending::Died(cause)) => Some(text::cause(cause)),
            Some(Ending::Won) | None => None,
        };
        Self {
            class: text::class(class),
            has_won: played.ending == Some(Ending::Won),
            killer,
            deepest: played.deepest,
        }
    }
}
