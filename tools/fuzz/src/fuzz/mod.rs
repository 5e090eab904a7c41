//! The fuzz targets. Each takes any bytes, and panics only where Stairwell is at fault.

mod backups;
mod challenges;
mod forgery;
mod mutation;
mod replays;
mod saves;
mod texts;

pub use forgery::challenge as forge_challenge;
pub use mutation::mutate;

use crate::Monkey;
use stairwell_app::{App, Launch};
use stairwell_catalogue::HARNESSES;
use stairwell_scene::BotHarness;
use stairwell_storage::{MemoryStore, Store};

/// Enough to pass a notice and open a few screens.
const SIGNALS: u32 = 24;

#[derive(Clone, Copy)]
pub enum Target {
    Save,
    /// With its lengths and checksums made right, so that impossible states reach the game's loader.
    ForgedSave(&'static dyn BotHarness),
    Replay,
    /// Any Actions, with the digests that they lead to.
    ForgedReplay,
    ForgedHistory,
    /// With its checksum made right. The saves and histories in it have checksums, and targets, of their own.
    ForgedBackup,
    Challenge,
    /// With its length and checksum made right.
    ForgedChallenge,
    /// The Flipper's `hiscores.txt` and `settings.txt`.
    Scores,
    Settings,
    Pipe,
    Seed,
    Address,
}

impl Target {
    pub fn all() -> impl Iterator<Item = Self> {
        let stored = [
            Self::ForgedReplay,
            Self::ForgedHistory,
            Self::ForgedBackup,
            Self::ForgedChallenge,
            Self::Save,
            Self::Replay,
        ];
        let typed = [Self::Scores, Self::Settings, Self::Pipe, Self::Seed, Self::Address, Self::Challenge];
        HARNESSES.iter().map(|&harness| Self::ForgedSave(harness)).chain(stored).chain(typed)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::ForgedSave(harness) => harness.info().id,
            Self::Replay => "replay",
            Self::ForgedReplay => "actions",
            Self::ForgedHistory => "history",
            Self::ForgedBackup => "backup",
            Self::Challenge => "challenge",
            Self::ForgedChallenge => "ghost",
            Self::Scores => "scores",
            Self::Settings => "settings",
            Self::Pipe => "pipe",
            Self::Seed => "seed",
            Self::Address => "address",
        }
    }

    /// Good inputs, for a fuzzer to start from.
    pub fn samples(self) -> Vec<Vec<u8>> {
        match self {
            Self::Save => saves::samples(),
            Self::ForgedSave(harness) => saves::samples_to_forge(harness),
            Self::Replay => replays::samples(),
            Self::ForgedReplay => replays::samples_to_forge(),
            Self::ForgedHistory => vec![saves::history_to_forge()],
            Self::ForgedBackup => vec![backups::sample_to_forge()],
            Self::Challenge => challenges::samples(),
            Self::ForgedChallenge => challenges::samples_to_forge(),
            Self::Scores => texts::samples(texts::SCORES),
            Self::Settings => texts::samples(texts::SETTINGS),
            Self::Pipe => texts::samples(texts::PIPE),
            Self::Seed => texts::samples(texts::SEEDS),
            Self::Address => texts::samples(texts::ADDRESSES),
        }
    }

    /// Offers the bytes, and plays on with whatever comes of them. Says whether they were accepted.
    pub fn attempt(self, bytes: &[u8]) -> bool {
        let monkey = &mut Monkey::seeded_by(bytes);
        match self {
            Self::Save => saves::attempt(bytes, monkey),
            Self::ForgedSave(harness) => saves::attempt_forged(harness, bytes, monkey),
            Self::Replay => replays::attempt(bytes, monkey),
            Self::ForgedReplay => replays::attempt_forged(bytes, monkey),
            Self::ForgedHistory => saves::attempt_history(bytes, monkey),
            Self::ForgedBackup => backups::attempt_forged(bytes, monkey),
            Self::Challenge => challenges::attempt(bytes, monkey),
            Self::ForgedChallenge => challenges::attempt(forgery::challenge(bytes).as_bytes(), monkey),
            Self::Scores => texts::scores(bytes),
            Self::Settings => texts::settings(bytes, monkey),
            Self::Pipe => texts::pipe(bytes, monkey),
            Self::Seed => texts::seed(bytes),
            Self::Address => texts::address(bytes, monkey),
        }
    }
}

fn store_with(files: &[(&str, &[u8])]) -> MemoryStore {
    let mut store = MemoryStore::default();
    files.iter().for_each(|(name, bytes)| store.write(name, bytes).expect("memory never fails"));
    store
}

fn app_on(store: &MemoryStore, launch: Launch) -> App {
    App::new(Box::new(store.clone()), launch)
}
