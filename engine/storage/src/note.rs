//! What is known of a save without asking its game to load it.

use crate::Dailies;
use crate::challenge::StoredRace;
use crate::history::RunNotes;
use crate::removed::Reason;
use minicbor::{Decode, Encode};
use stairwell_scene::{Phase, Seed, Status};

#[rustfmt::skip]
#[derive(Clone, Debug, Default, Encode, Decode)]
#[cbor(map)]
pub(crate) struct Note {
    /// The run in a few words, if one is waiting.
    #[n(0)] pub waiting: Option<String>,
    /// The seed, if the player chose it.
    #[n(1)] pub chosen_seed: Option<Seed>,
    #[n(2)] pub replay: Option<ReplayLink>,
    #[n(3)] #[cbor(default)] pub runs: RunNotes,
    #[n(4)] pub summary: Option<Summary>,
    /// How often the profile had been erased when this was saved.
    #[n(5)] #[cbor(default)] pub generation: u32,
    /// Shared by every copy of a save, until its dungeon is erased.
    #[n(6)] pub save_id: Option<u64>,
    /// In seconds since 1970.
    #[n(7)] pub saved_at: Option<u64>,
    #[n(8)] pub removed: Option<Reason>,
    /// The challenge that its run is played against.
    #[n(9)] pub race: Option<StoredRace>,
    /// Only in an export, as the history has them in a store.
    #[n(10)] pub dailies: Option<Dailies>,
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, Encode, Decode)]
#[cbor(map)]
pub(crate) struct ReplayLink {
    #[n(0)] pub number: u32,
    /// How many of its bytes lead up to this save.
    #[n(1)] pub length: u64,
    /// It reached the limit of size before this save, and nothing more is added to it.
    #[n(3)] #[cbor(default)] pub is_full: bool,
}

/// Where a save stands.
#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
pub struct Summary {
    #[n(0)] pub seed: Seed,
    /// Its id.
    #[n(1)] pub ruleset: String,
    /// In a few words.
    #[n(2)] pub progress: String,
    #[n(3)] pub(crate) class: String,
    #[n(4)] pub(crate) life: u32,
    #[n(5)] pub floor: u16,
    #[n(6)] pub turn: u32,
}

impl Note {
    /// Play can do without a note that makes no sense.
    pub fn read(body: &[u8]) -> Self {
        let note: Self = minicbor::decode(body).unwrap_or_default();
        let summary = note.summary.map(|summary| Summary {
            ruleset: printable(&summary.ruleset),
            progress: printable(&summary.progress),
            ..summary
        });
        Self { waiting: note.waiting.as_deref().map(printable), summary, runs: note.runs.upgraded(), ..note }
    }

    pub fn describing(self, status: &Status) -> Self {
        let waiting = status.phase.is_waiting().then(|| status.summary.to_string());
        Self { waiting, summary: Some(Summary::of(status)), ..self }
    }
}

impl Summary {
    /// False for a game that was only opened.
    pub(crate) fn has_been_played(&self) -> bool {
        self.turn > 0 || self.life > 1
    }
    pub(crate) fn of(status: &Status) -> Self {
        Self {
            seed: status.seed.clone(),
            ruleset: status.ruleset.id.into(),
            progress: match status.phase {
                Phase::Over => format!("{}, floor {}", status.fate, status.floor),
                _ => status.summary.to_string(),
            },
            class: status.class.to_string(),
            life: status.life,
            floor: status.floor,
            turn: status.turn,
        }
    }

    pub(crate) fn without_run(self) -> Self {
        Self {
            progress: "No run is waiting".into(),
            floor: 0,
            turn: 0,
            life: self.life.saturating_add(1),
            ..self
        }
    }

    pub(crate) fn has_dungeon_of(&self, other: &Self) -> bool {
        (self.seed.value(), &self.ruleset) == (other.seed.value(), &other.ruleset)
    }

    /// Whether playing on from `earlier` could lead here.
    pub(crate) fn could_follow(&self, earlier: &Self) -> bool {
        self.has_dungeon_of(earlier)
            && (self.class == earlier.class || earlier.turn == 0)
            && (self.life, self.turn) >= (earlier.life, earlier.turn)
    }
}

/// Words from a file, which may have come from anyone.
pub(crate) fn printable(words: &str) -> String {
    words.chars().take(Seed::MAX_CHARS).map(Seed::printable).collect()
}
