//! How far a player has come in a game, over all its saves.

use crate::profile::Profile;
use crate::{History, SaveList, Store};
use stairwell_scene::Stat;

pub struct Progress {
    /// Among the saves, the runs in the history and whatever the game itself records. None before any run.
    pub deepest_floor: Option<u16>,
    /// From [`stairwell_scene::GameFactory::records`].
    pub records: Vec<Stat>,
}

impl Progress {
    /// Writes nothing, and resumes no run.
    pub fn read(store: &mut dyn Store, list: &SaveList) -> Self {
        let (game, history) = (list.factory, History::beside(store, list));
        let profile = Profile::read(store, list).as_file().snapshot;
        let files = list.saves.iter().filter_map(|save| save.whole());
        let under_way = files.clone().filter_map(|file| file.note.runs.current.as_ref());
        let of_runs = history.runs().chain(under_way).map(|run| run.depth);
        let snapshots = files.map(|file| &file.snapshot).chain([&profile]);
        Self {
            deepest_floor: of_runs.chain(snapshots.filter_map(|it| game.deepest_floor(it))).max(),
            records: profile.profile.as_deref().map(|bytes| game.records(bytes)).unwrap_or_default(),
        }
    }
}
