//! The sets of rules that a game can be played under.

#[derive(Debug, PartialEq, Eq)]
pub struct Ruleset {
    /// Its name on the command line, in addresses and in storage.
    pub id: &'static str,
    pub name: &'static str,
    /// The revision that a new run gets. A run keeps its own to the end, so every earlier one still plays.
    pub revision: u16,
}

impl Ruleset {
    pub const CLASSIC: &'static str = "classic";
    pub const WILD: &'static str = "wild";

    pub const fn classic(revision: u16) -> Self {
        Self { id: Self::CLASSIC, name: "Classic", revision }
    }

    pub const fn wild(revision: u16) -> Self {
        Self { id: Self::WILD, name: "Wild", revision }
    }
}
