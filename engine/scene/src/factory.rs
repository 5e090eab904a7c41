//! What can be done with a game before anyone plays it.

use crate::{
    BotProgress, Game, GhostFigure, LogPages, Millis, Mode, Palette, Picture, Poster, Ruleset, RunStart,
    Seed, Snapshot, Stat, Surface, Text,
};
use std::ops::RangeInclusive;

pub trait GameFactory: Sync {
    fn info(&self) -> &'static GameInfo;

    /// Resumes what is stored, or starts afresh where nothing is.
    fn open(&self, options: StartOptions) -> Result<Box<dyn Game>, LoadError>;

    /// The first turn of a run in a new dungeon, for a player who has learned nothing.
    /// None if the game has no such class, or no such revision of the ruleset.
    fn begin(&self, start: &RunStart) -> Option<Box<dyn Game>>;

    /// The bot's run with the first class, an Action at a time, so that a caller can stop to draw.
    fn bot_steps(&self, seed: &Seed, ruleset: &Ruleset) -> Box<dyn Iterator<Item = BotProgress>>;

    /// To be laid over a tile of the board, so many pixels square. The tile should show through.
    fn ghost_sprite(&self, figure: GhostFigure, side: u32) -> Surface;

    /// Whether a run that is over has a screen worth opening again, with [`StartOptions::is_past_run`].
    fn has_autopsy(&self) -> bool {
        false
    }

    /// Whether a dungeon keeps its ruleset from run to run, so that a player has a save of their own under each.
    fn has_save_per_ruleset(&self) -> bool {
        false
    }

    /// A profile with all that either holds. Where only one can stand, as for a setting, it is `ours`.
    /// Merging the same profile again changes nothing.
    fn merge_profiles(&self, ours: &[u8], _theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        Ok(ours.into())
    }

    /// As [`GameFactory::merge_profiles`], for two seeded saves of the first release. Each had a profile of its
    /// own, so what both gained on their seeds is two things, however alike.
    fn add_seeded_profiles(&self, ours: &[u8], theirs: &[u8]) -> Result<Vec<u8>, LoadError> {
        self.merge_profiles(ours, theirs)
    }

    /// A profile in a few words, as "12 high scores".
    fn describe_profile(&self, _profile: &[u8]) -> Option<Text> {
        None
    }

    /// The figures of a profile that the picker shows, such as the best score.
    fn records(&self, _profile: &[u8]) -> Vec<Stat> {
        Vec::new()
    }

    /// The deepest floor that these parts of a save record, which may be from before the runs in the history.
    /// It must not load the run.
    fn deepest_floor(&self, _stored: &Snapshot) -> Option<u16> {
        None
    }

    /// Brings the parts of a save in an older format into today's. A part that cannot be read is left as it is.
    fn upgrade(&self, _format: u8, snapshot: Snapshot) -> Snapshot {
        snapshot
    }
}

#[derive(Debug)]
pub struct GameInfo {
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
    pub poster: Poster,
    pub palette: &'static Palette,
    /// The time from one step to the next while a direction is held.
    pub stride: Millis,
    /// Whether it heeds [`StartOptions::is_wizard`].
    pub has_wizard: bool,
    /// Whether the app adds Explore to the last row of its buttons. The menu has it in any case.
    pub has_explore_button: bool,
    /// Whether its pixels heed [`crate::Viewport::framing`].
    pub can_zoom: bool,
    pub floors: RangeInclusive<u16>,
    /// Rises when an older release could no longer read a save whole.
    pub save_format: u8,
    /// The first is played where none is asked for.
    pub rulesets: &'static [Ruleset],
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl GameInfo {
    /// The ruleset with this id, in any case.
    pub fn ruleset(&self, id: &str) -> Option<&'static Ruleset> {
        self.rulesets.iter().find(|ruleset| ruleset.id.eq_ignore_ascii_case(id))
    }
}

#[derive(Clone, Debug)]
pub struct StartOptions<'a> {
    /// For the next run to begin, if none is stored.
    pub seed: Seed,
    /// For that run too, so that the player need not be asked.
    pub ruleset: Option<&'static Ruleset>,
    pub profile: Option<&'a [u8]>,
    pub dungeon: Option<&'a [u8]>,
    pub run: Option<&'a [u8]>,
    pub log: Option<&'a LogPages>,
    /// Go straight to the run, or else to the first question that it needs answered.
    pub skip_title: bool,
    /// Offer shortcuts for testing. Nothing of such a game is stored.
    pub is_wizard: bool,
    /// The run is over and comes from the history. The game shows how it ended, and offers only to leave.
    pub is_past_run: bool,
}

impl StartOptions<'_> {
    /// With nothing stored, and past the title.
    pub fn fresh(seed: Seed) -> Self {
        Self {
            seed,
            ruleset: None,
            profile: None,
            dungeon: None,
            run: None,
            log: None,
            skip_title: true,
            is_wizard: false,
            is_past_run: false,
        }
    }

    /// With nothing stored, and at the title, so that opening the game begins no run.
    pub fn at_title(seed: Seed) -> Self {
        Self { skip_title: false, ..Self::fresh(seed) }
    }

    pub fn with(self, stored: &Snapshot) -> StartOptions<'_> {
        let Snapshot { profile, dungeon, run, log } = stored;
        let [profile, dungeon, run] = [profile, dungeon, run].map(Option::as_deref);
        StartOptions { profile, dungeon, run, log: Some(log), ..self }
    }
}

/// Which part of a save cannot be played, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    #[error("its profile is unreadable ({0})")]
    Profile(String),
    #[error("its dungeon is unreadable ({0})")]
    Dungeon(String),
    #[error("its run is unreadable ({0})")]
    Run(String),
}
