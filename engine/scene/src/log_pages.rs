//! The older part of a log that is too long to write with every save.

use std::sync::Arc;

/// Oldest first, each in the game's own encoding. A page never changes, so it is stored once.
/// One that has been lost is empty. Clones share their pages, and compare equal at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogPages(Arc<Vec<Arc<[u8]>>>);

impl LogPages {
    pub const MAX_PAGES: usize = 8192;
    /// Of all pages together, so that they fit in an export.
    pub const MAX_BYTES: usize = 30 << 20;
    const MAX_PAGE_BYTES: usize = 1 << 17;

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of all pages together.
    pub fn bytes(&self) -> usize {
        self.iter().map(<[u8]>::len).sum()
    }

    /// Whether it takes no more pages.
    pub fn is_full(&self) -> bool {
        self.len() == Self::MAX_PAGES || self.bytes() > Self::MAX_BYTES - Self::MAX_PAGE_BYTES
    }

    /// None if it has been lost, or never was.
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        self.0.get(index).map(|page| &**page).filter(|page| !page.is_empty())
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(|page| &**page)
    }

    /// Makes `page` the last, at `index`. Any that are lacking before it count as lost.
    /// Past a limit it is not kept.
    pub fn put(&mut self, index: usize, page: &[u8]) {
        if index < Self::MAX_PAGES && page.len() <= Self::MAX_PAGE_BYTES && !self.is_full() {
            let pages = Arc::make_mut(&mut self.0);
            pages.resize(index, Arc::default());
            pages.push(page.into());
        }
    }
}

/// It stops at a limit.
impl<P: Into<Arc<[u8]>>> FromIterator<P> for LogPages {
    fn from_iter<I: IntoIterator<Item = P>>(pages: I) -> Self {
        let within_limit = |room: &mut usize, page: Arc<[u8]>| {
            *room = room.checked_sub(page.len())?;
            Some(page)
        };
        let pages = pages.into_iter().take(Self::MAX_PAGES).map(Into::into);
        Self(Arc::new(pages.scan(Self::MAX_BYTES, within_limit).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_no_page_past_either_limit() {
        let mut pages = LogPages::default();
        pages.put(LogPages::MAX_PAGES, b"late");
        pages.put(2, b"third");
        assert_eq!((pages.len(), pages.get(1), pages.get(2)), (3, None, Some(&b"third"[..])));

        let half: Arc<[u8]> = vec![0; LogPages::MAX_BYTES / 2].into();
        let mut pages: LogPages = std::iter::repeat(half).collect();
        pages.put(2, b"third");
        assert_eq!(pages.len(), 2);
    }
}
