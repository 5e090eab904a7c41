//! Deleting the pages that nothing names any more.

use super::page_file;
use crate::{SaveError, SaveFile, Slot, Store, removed};
use stairwell_scene::GameFactory;
use std::collections::BTreeSet;

/// The game must be claimed, and the removal of whatever named them must be on the disk.
/// A page that cannot be deleted only takes up room, until the next time.
pub(crate) fn prune(store: &mut dyn Store, factory: &'static dyn GameFactory) {
    for name in orphans(store, factory).unwrap_or_default() {
        let _ = store.remove(&name);
    }
}

/// None if that cannot be known, as a file that cannot be read may name any page.
fn orphans(store: &mut dyn Store, factory: &'static dyn GameFactory) -> Option<BTreeSet<String>> {
    let mut pages = BTreeSet::from_iter(store.list(&page_file::prefix(factory)).ok()?);
    let is_save = |name: &&String| {
        Slot::named(factory, name).is_some() || removed::reason_in_name(factory, name).is_some()
    };
    if pages.is_empty() {
        return Some(pages);
    }
    for name in store.list(factory.info().id).ok()?.iter().filter(is_save) {
        let bytes = store.read(name).ok()?.unwrap_or_default();
        match SaveFile::decode_until_fault(&bytes, &[factory]) {
            Ok((file, _)) => file.log.places().flatten().for_each(|it| _ = pages.remove(&it.name(factory))),
            Err(SaveError::Newer { .. }) => return None,
            Err(_) => {}
        }
    }
    Some(pages)
}
