//! Loading settings, and storing one change at a time.
//!
//! Invariant: the file is never written from what is in memory. Each change is made to the file as it
//! is now, so whatever else a player or another window has put there stays.

#[cfg(not(feature = "toml"))]
use super::plain as format;
use super::reading::{self, DEFAULT};
#[cfg(feature = "toml")]
use super::toml as format;
use super::{Setting, Settings};
use crate::keys::Change;
use stairwell_scene::Games;
use stairwell_storage::Store;

const MAX_KILOBYTES: usize = 32;

#[derive(PartialEq)]
pub(crate) enum Update {
    Setting(Setting, String),
    Keys(Change),
}

/// What is wrong with the file, a sentence or two for each fault.
pub(crate) struct Complaints {
    pub place: String,
    pub faults: Vec<String>,
}

/// All that is readable, with defaults for the rest.
pub(crate) fn load(store: &mut dyn Store, games: Games) -> (Settings, Option<Complaints>) {
    let (settings, faults) = match read(store).and_then(|bytes| format::read(&bytes, games)) {
        Ok(parsed) => {
            let (settings, mut problems) = reading::interpret(parsed, games);
            problems.sort_by_key(|problem| problem.line);
            (settings, problems.iter().map(ToString::to_string).collect())
        }
        Err(cause) => (Settings::default(), vec![format!("None of it was used: {cause}.")]),
    };
    // Only settings.toml is typed by people, who can mend it.
    let is_faulty = cfg!(feature = "toml") && !faults.is_empty();
    (settings, is_faulty.then(|| Complaints { place: store.locate(format::FILE), faults }))
}

/// The error says why nothing was stored.
pub(crate) fn save(store: &mut dyn Store, updates: &[Update], games: Games) -> Result<(), String> {
    let before = read(store)?;
    let after =
        updates.iter().try_fold(before.clone(), |bytes, update| format::edit(&bytes, update, games))?;
    if after == before {
        return Ok(());
    }
    check_size(&after)?;
    store.write(format::FILE, &after).map_err(|error| error.0)
}

fn read(store: &mut dyn Store) -> Result<Vec<u8>, String> {
    let bytes = store.read(format::FILE).map_err(|error| error.0)?.unwrap_or_default();
    check_size(&bytes).map(|()| bytes)
}

fn check_size(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > MAX_KILOBYTES * 1024 {
        return Err(format!("{} may be no larger than {MAX_KILOBYTES} KB", format::FILE));
    }
    Ok(())
}

impl Update {
    pub(super) fn section(&self) -> String {
        match self {
            Self::Setting(setting, _) => setting.section().into(),
            Self::Keys(change) => format!("keys.{}", change.game),
        }
    }

    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Setting(setting, _) => setting.name(),
            Self::Keys(change) => change.action,
        }
    }

    pub(super) fn values(&self) -> Vec<String> {
        match self {
            Self::Setting(_, value) => vec![value.clone()],
            Self::Keys(change) if change.keys.is_empty() => vec![DEFAULT.into()],
            Self::Keys(change) => change.keys.iter().map(ToString::to_string).collect(),
        }
    }
}
