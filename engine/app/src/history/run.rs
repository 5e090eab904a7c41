//! What is remembered of one run, and how it is told.

use crate::Date;
use minicbor::{Decode, Encode};
use stairwell_scene::Seed;

#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
pub struct Run {
    /// Counts a game's runs as they begin. Its replay has the same.
    #[n(0)] pub number: u32,
    /// Counts them as they end.
    #[n(1)] pub(super) order: u32,
    /// Of its last move.
    #[n(2)] pub date: Date,
    #[n(3)] pub seed: Seed,
    /// Empty in a game that has none.
    #[n(4)] pub class: String,
    #[n(5)] pub depth: u16,
    #[n(6)] pub turns: u32,
    /// Empty until it has one.
    #[n(7)] pub fate: String,
    #[n(8)] pub is_chosen: bool,
    /// An earlier run on the same daily seed had ended.
    #[n(9)] pub is_retry: bool,
    #[n(10)] pub is_wild: bool,
}

impl Run {
    /// As "Mage, floor 3, 412 turns".
    pub fn figures(&self) -> String {
        let class = if self.class.is_empty() { String::new() } else { format!("{}, ", self.class) };
        let turns = if self.turns == 1 { "turn" } else { "turns" };
        format!("{class}floor {}, {} {turns}", self.depth, self.turns)
    }

    /// What sets it apart from an ordinary run, if anything.
    pub fn marks(&self) -> String {
        let seed = match self.seed.is_daily() {
            true if self.is_retry => Some("Daily, tried before"),
            true => Some("Daily"),
            false => self.is_chosen.then_some("Chosen seed"),
        };
        seed.into_iter().chain(self.is_wild.then_some("Wild")).collect::<Vec<_>>().join(", ")
    }

    /// A few lines to show to others.
    pub(crate) fn summary(&self, game: &str) -> [String; 3] {
        let marks = self.marks();
        let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
        [
            format!("{game}, {}", self.date),
            format!("{}: {}", self.fate, self.figures()),
            format!("Seed {}{marks}", self.seed),
        ]
    }

    /// A file may have come from anyone.
    pub(super) fn made_printable(self) -> Self {
        let printable = |words: &str| words.chars().take(Seed::MAX_CHARS).map(Seed::printable).collect();
        Self { class: printable(&self.class), fate: printable(&self.fate), ..self }
    }
}
