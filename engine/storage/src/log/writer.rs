//! Storing the pages that a log has gained.
//!
//! Invariant: no failure here stops a save. The save names the page all the same, and the page is tried again.

use super::link::{LogLink, Place};
use super::page_file;
use crate::{SaveFile, Store, StoreError};
use stairwell_scene::{GameFactory, LogPages};
use std::collections::BTreeSet;

pub(crate) struct LogWriter {
    factory: &'static dyn GameFactory,
    /// Those that `link` names.
    pages: LogPages,
    link: LogLink,
    /// A store may lose a page after it has taken it, so the next save looks again.
    needs_check: bool,
    failure: Option<StoreError>,
}

impl LogWriter {
    pub fn new(factory: &'static dyn GameFactory) -> Self {
        let (pages, link) = Default::default();
        Self { factory, pages, link, needs_check: false, failure: None }
    }

    /// For a save whose pages have been loaded. Those of an export are not stored yet.
    pub fn resume(file: &SaveFile) -> Self {
        let pages = if file.log.is_empty() { LogPages::default() } else { file.snapshot.log.clone() };
        Self { pages, link: file.log.clone(), ..Self::new(file.factory) }
    }

    /// Stores the pages of `file` that are new, and has it name them all in place of holding them.
    pub fn store(&mut self, store: &mut dyn Store, file: &mut SaveFile) {
        if std::mem::take(&mut self.needs_check) {
            self.failure = self.replace_missing(store).err();
        }
        if self.pages != file.snapshot.log {
            self.follow(store, &file.snapshot.log);
        }
        self.pages = file.snapshot.log.clone();
        self.needs_check |= self.is_failing();
        file.log = self.link.clone();
    }

    /// Has the next save make sure that every page is still there.
    pub fn check_again(&mut self) {
        self.needs_check |= !self.pages.is_empty();
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn warning(&self) -> Option<String> {
        self.failure.as_ref().map(|cause| format!("The run is saved, but not all of its log: {cause}"))
    }

    fn follow(&mut self, store: &mut dyn Store, pages: &LogPages) {
        let shared = self.pages.iter().zip(pages.iter()).take_while(|(old, new)| old == new).count();
        self.link.truncate(shared);
        self.link.bytes = pages.bytes() as u32;
        for page in pages.iter().skip(shared) {
            let place = (!page.is_empty()).then(|| self.place(store, page));
            self.link.push(place);
        }
    }

    /// The next place may hold the same page already, as after an import, or another, as after a restore.
    fn place(&mut self, store: &mut dyn Store, page: &[u8]) -> Place {
        let bytes = page_file::encode(page);
        let mut with_contents = |place: Place| Some((place, store.read(&place.name(self.factory)).ok()?));
        let next = self.link.next_place().and_then(&mut with_contents);
        let first = Place::first_of_series(page);
        let (place, stored) = next
            .filter(|(_, stored)| stored.as_ref().is_none_or(|stored| *stored == bytes))
            .or_else(|| with_contents(first))
            .unwrap_or((first, None));
        if stored.as_ref() != Some(&bytes) {
            self.needs_check = true;
            if let Err(cause) = store.write(&place.name(self.factory), &bytes) {
                self.failure = Some(cause);
            }
        }
        place
    }

    fn replace_missing(&mut self, store: &mut dyn Store) -> Result<(), StoreError> {
        let stored = BTreeSet::from_iter(store.list(&page_file::prefix(self.factory))?);
        for (place, page) in self.link.places().zip(self.pages.iter()).filter(|(_, page)| !page.is_empty()) {
            if let Some(name) = place.map(|it| it.name(self.factory)).filter(|name| !stored.contains(name)) {
                self.needs_check = true;
                store.write(&name, &page_file::encode(page))?;
            }
        }
        Ok(())
    }
}
