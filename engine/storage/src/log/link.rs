//! How a save names its pages, in a few bytes however many there are.

use super::page_file;
use crate::Store;
use minicbor::{Decode, Encode};
use stairwell_scene::{GameFactory, LogPages};

#[rustfmt::skip]
#[derive(Clone, Debug, Default, Encode, Decode)]
#[cbor(map)]
pub(crate) struct LogLink {
    /// Oldest first. There is one, until play parts from a copy that has gone another way.
    #[n(0)] series: Vec<Series>,
    /// Of all the pages together.
    #[n(1)] pub bytes: u32,
}

/// Pages whose files are numbered from 0 under one id.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, Encode, Decode)]
struct Series {
    /// The digest of its first page. None for pages that were lost before they came here.
    #[n(0)] id: Option<u64>,
    #[n(1)] pages: u16,
}

/// Which file holds a page.
#[derive(Clone, Copy)]
pub(super) struct Place {
    id: u64,
    number: u16,
}

impl Place {
    /// A place that only this very page can have.
    pub fn first_of_series(page: &[u8]) -> Self {
        Self { id: stairwell_grid::digest_of(&<&minicbor::bytes::ByteSlice>::from(page)), number: 0 }
    }

    pub fn name(self, factory: &dyn GameFactory) -> String {
        format!("{}{:016x}-{}.page", page_file::prefix(factory), self.id, self.number)
    }
}

impl LogLink {
    /// Play can do without a link that makes no sense.
    pub fn read(body: &[u8]) -> Self {
        let is_possible = |link: &Self| {
            let pages = link.series.iter().map(|series| u64::from(series.pages.max(1)));
            pages.sum::<u64>() <= LogPages::MAX_PAGES as u64
        };
        minicbor::decode(body).ok().filter(is_possible).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.series.is_empty()
    }

    /// A page that cannot be read is lost.
    pub fn load(&self, store: &mut dyn Store, factory: &dyn GameFactory) -> LogPages {
        let mut load = |place: Place| page_file::decode(&store.read(&place.name(factory)).ok()??);
        self.places().map(|place| place.and_then(&mut load).unwrap_or_default()).collect()
    }

    /// Of each page in turn.
    pub(super) fn places(&self) -> impl Iterator<Item = Option<Place>> {
        let places = |&Series { id, pages }| (0..pages).map(move |number| Some(Place { id: id?, number }));
        self.series.iter().flat_map(places)
    }

    /// The place that would continue the last series.
    pub(super) fn next_place(&self) -> Option<Place> {
        let last = self.series.last()?;
        Some(Place { id: last.id?, number: last.pages })
    }

    /// Adds a page in the next place, or first in a series, or lost.
    pub(super) fn push(&mut self, place: Option<Place>) {
        let id = place.map(|place| place.id);
        match self.series.last_mut() {
            Some(last) if last.id == id && place.is_none_or(|place| place.number > 0) => last.pages += 1,
            _ => self.series.push(Series { id, pages: 1 }),
        }
    }

    pub(super) fn truncate(&mut self, mut pages: usize) {
        self.series.retain_mut(|series| {
            series.pages = usize::from(series.pages).min(pages) as u16;
            pages -= usize::from(series.pages);
            series.pages > 0
        });
    }
}
