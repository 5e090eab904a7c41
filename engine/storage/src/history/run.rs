//! What is remembered of one run, and how it is told.

use crate::Date;
use crate::note::printable;
use minicbor::{Decode, Encode};
use stairwell_scene::{GameInfo, Phase, Seed, SeedKind, Status, counted};

const WON: &str = "Won";
pub(crate) const GIVEN_UP: &str = "Given up";
pub(crate) const SET_ASIDE: &str = "Set aside";

#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
pub struct Run {
    /// Counts a game's runs as they first move in this store. Its replay has the same.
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
    /// It is a daily, and an earlier run on its seed had ended.
    #[n(9)] pub is_retry: bool,
    /// The first release had this and none of the fields below. See [`Run::upgraded`].
    #[n(10)] pub(super) was_wild: Option<bool>,
    /// Its id.
    #[n(11)] #[cbor(default)] pub ruleset: String,
    /// It began on a daily seed, on that seed's own date.
    #[n(12)] #[cbor(default)] pub is_daily: bool,
    /// Stays with it from device to device, as its number does not.
    #[n(13)] #[cbor(default)] pub(crate) id: u64,
    #[n(14)] pub(crate) ending: Option<Ending>,
    /// Which of its dungeon's runs it is.
    #[n(15)] #[cbor(default)] pub(crate) life: u32,
    #[n(16)] #[cbor(default)] pub has_won: bool,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub(crate) enum Ending {
    /// It can never go on.
    #[n(0)] Over,
    /// The victor may walk on.
    #[n(1)] Won,
    /// Given up or set aside, so it may yet be restored.
    #[n(2)] Abandoned,
}

impl Run {
    /// The number of a run that has made no move in this store.
    pub(crate) const UNNUMBERED: u32 = 0;

    pub(crate) fn new(id: u64, status: &Status, kind: SeedKind, date: Date) -> Self {
        let run = Self {
            number: Self::UNNUMBERED,
            order: 0,
            date,
            seed: status.seed.clone(),
            class: status.class.to_string(),
            depth: 0,
            turns: 0,
            fate: String::new(),
            is_chosen: kind != SeedKind::Fresh,
            is_retry: kind == SeedKind::DailyRetry,
            was_wild: None,
            ruleset: status.ruleset.id.into(),
            is_daily: matches!(kind, SeedKind::Daily | SeedKind::DailyRetry),
            id,
            ending: None,
            life: status.life,
            has_won: false,
        };
        run.moved_to(status, date)
    }

    pub(crate) fn moved_to(self, status: &Status, date: Date) -> Self {
        let ending = match status.phase {
            Phase::Over => Some(Ending::Over),
            Phase::Won => Some(Ending::Won),
            Phase::Before | Phase::Running => self.ending,
        };
        // A win stands, whatever befalls a victor who walks on.
        let fate = if self.fate.is_empty() { status.fate.to_string() } else { self.fate };
        Self { date, depth: status.depth, turns: status.turn, life: status.life, fate, ending, ..self }
    }

    /// With this fate, unless it has one.
    pub(crate) fn abandoned(self, fate: &str) -> Self {
        match self.ending {
            Some(_) => self,
            None => Self { fate: fate.into(), ending: Some(Ending::Abandoned), ..self },
        }
    }

    pub fn seed_kind(&self) -> SeedKind {
        match self.is_daily {
            true if self.is_retry => SeedKind::DailyRetry,
            true => SeedKind::Daily,
            false if self.is_chosen => SeedKind::Chosen,
            false => SeedKind::Fresh,
        }
    }

    /// Whether it ended in a way that it could not go on from.
    pub fn is_over(&self) -> bool {
        self.ending == Some(Ending::Over)
    }

    /// Whether it began in a new dungeon and was played to a death or a win.
    pub fn can_be_challenged(&self) -> bool {
        self.life <= 1 && matches!(self.ending, Some(Ending::Over | Ending::Won))
    }

    /// As "Mage, floor 3, 412 turns".
    pub fn figures(&self) -> String {
        let class = if self.class.is_empty() { String::new() } else { format!("{}, ", self.class) };
        format!("{class}floor {}, {}", self.depth, counted(self.turns, "turn"))
    }

    /// What sets it apart from an ordinary run of `game`, if anything.
    pub fn marks(&self, game: &GameInfo) -> String {
        let seed = match self.seed_kind() {
            SeedKind::Fresh => None,
            SeedKind::Chosen => Some("Chosen seed"),
            SeedKind::Daily => Some("Daily"),
            SeedKind::DailyRetry => Some("Daily, tried before"),
        };
        let ruleset = game.ruleset(&self.ruleset).filter(|&ruleset| *ruleset != game.rulesets[0]);
        seed.into_iter().chain(ruleset.map(|ruleset| ruleset.name)).collect::<Vec<_>>().join(", ")
    }

    /// A few lines to show to others.
    pub fn summary(&self, game: &GameInfo) -> [String; 3] {
        let marks = self.marks(game);
        let marks = if marks.is_empty() { marks } else { format!(" ({marks})") };
        [
            format!("{}, {}", game.name, self.date),
            format!("{}: {}", self.fate, self.figures()),
            format!("Seed {}{marks}", self.seed.shareable()),
        ]
    }

    /// As it was read from a file: made safe to print, and with what the first release did not store.
    pub(super) fn upgraded(self) -> Self {
        let run = Self { class: printable(&self.class), fate: printable(&self.fate), ..self };
        // Format 1 tells of a win only in its words.
        let run = Self { has_won: run.has_won || run.fate == WON, ..run };
        let Some(was_wild) = run.was_wild else { return run };
        let ending = match run.fate.as_str() {
            "" => None,
            GIVEN_UP | SET_ASIDE => Some(Ending::Abandoned),
            WON => Some(Ending::Won),
            _ => Some(Ending::Over),
        };
        Self {
            was_wild: None,
            ruleset: if was_wild { "wild" } else { "classic" }.into(),
            is_daily: run.seed.is_daily(),
            id: stairwell_grid::digest_of(&(run.number, run.seed.value())),
            ending,
            ..run
        }
    }
}
