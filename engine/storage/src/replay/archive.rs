//! The replays in a store, each under its run's number.

use crate::{Store, StoreError};
use stairwell_scene::GameFactory;
use std::task::Poll;

const EXTENSION: &str = ".replay";

/// The replay of one of a game's runs.
pub fn stored_replay(
    store: &mut dyn Store,
    factory: &dyn GameFactory,
    run: u32,
) -> Poll<Result<Vec<u8>, StoreError>> {
    let read = store.read_replay(&name(factory, run));
    read.map(|read| read?.ok_or_else(|| StoreError(format!("there is no replay of run {run}"))))
}

pub(crate) fn name(factory: &dyn GameFactory, number: u32) -> String {
    format!("{}{number:06}{EXTENSION}", prefix(factory))
}

/// Lowest first.
pub(crate) fn numbers(store: &mut dyn Store, factory: &dyn GameFactory) -> Vec<u32> {
    let prefix = prefix(factory);
    let names = store.list(&prefix).unwrap_or_default();
    let mut numbers: Vec<u32> =
        names.iter().filter_map(|name| name[prefix.len()..].strip_suffix(EXTENSION)?.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

/// Removes those that are not wanted, but for the latest `spared`.
pub(crate) fn prune(
    store: &mut dyn Store,
    factory: &dyn GameFactory,
    is_wanted: &dyn Fn(u32) -> bool,
    spared: usize,
) {
    for number in numbers(store, factory).into_iter().rev().filter(|&number| !is_wanted(number)).skip(spared)
    {
        // One that cannot be removed only takes up room.
        let _ = store.remove(&name(factory, number));
    }
}

fn prefix(factory: &dyn GameFactory) -> String {
    format!("replays/{}-", factory.info().id)
}
