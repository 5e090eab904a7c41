//! The sets of rules that a game can be played under.

use crate::Text;

#[derive(Debug, PartialEq, Eq)]
pub struct Ruleset {
    /// Its name on the command line, in addresses and in storage.
    pub id: &'static str,
    pub name: &'static str,
    /// One line, for a player who is choosing.
    pub description: &'static str,
    /// The revision that a new run gets. A run keeps its own to the end, so every earlier one still plays.
    pub revision: u16,
}

/// The dungeon that a player has, or could begin, under another of the open game's rulesets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OtherDungeon {
    pub ruleset: &'static Ruleset,
    /// How far it has come, if it has been begun.
    pub progress: Option<Text>,
}
