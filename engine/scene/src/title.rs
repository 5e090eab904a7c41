//! A game on the shelf: what can be done with it before anyone plays.

use crate::{Game, Millis, Mode, Palette, Picture, Seed, Surface};
use std::ops::RangeInclusive;

pub trait Title: Sync {
    fn about(&self) -> &'static About;

    /// Resumes what is stored, or starts afresh where nothing is.
    fn open(&self, opening: Opening) -> Result<Box<dyn Game>, Damage>;

    /// Draws one of the game's [`Picture`]s, `side` pixels square.
    fn picture(&self, id: u32, side: u32) -> Surface;
}

#[derive(Debug)]
pub struct About {
    /// Its name on the command line, in addresses and in storage.
    pub id: &'static str,
    /// Its number in saves and replays.
    pub code: u8,
    pub name: &'static str,
    pub blurb: &'static str,
    /// All that a newcomer needs for the first minute, a sentence or two a line. It names no key.
    pub primer: &'static [&'static str],
    /// Every one that [`Game::mode`] can give.
    pub modes: &'static [&'static Mode],
    pub emblem: Picture,
    pub palette: &'static Palette,
    /// The time from one step to the next while a direction is held.
    pub stride: Millis,
    /// Whether it heeds [`Opening::is_wizard`].
    pub has_wizard: bool,
    pub floors: RangeInclusive<u16>,
    /// Rises when an older release could no longer read a save whole.
    pub save_format: u8,
    /// Rises when the same Actions would play out differently.
    pub rules_version: u16,
}

#[derive(Clone, Debug)]
pub struct Opening<'a> {
    /// For the next run to begin, if none is stored.
    pub seed: Seed,
    /// The player asked for `seed`, so a profile from another lends its knowledge and not its dungeon.
    pub is_chosen: bool,
    /// `seed` is a daily one on which an earlier run has ended, so a score on it is no first try.
    pub is_retry: bool,
    pub profile: Option<&'a [u8]>,
    pub run: Option<&'a [u8]>,
    /// Go straight to the run, or else to the first question that it needs answered.
    pub skip_title: bool,
    /// Offer shortcuts for testing. Nothing of such a game is stored.
    pub is_wizard: bool,
}

impl Opening<'_> {
    /// With nothing stored, and past the title.
    pub fn fresh(seed: Seed) -> Self {
        Self {
            seed,
            is_chosen: true,
            is_retry: false,
            profile: None,
            run: None,
            skip_title: true,
            is_wizard: false,
        }
    }
}

/// Which part of a save cannot be played, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("its profile is unreadable ({0})")]
    Profile(String),
    #[error("its run is unreadable ({0})")]
    Run(String),
}
