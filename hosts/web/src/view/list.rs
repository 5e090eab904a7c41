//! A list whose items keep their elements for as long as they are shown.
//!
//! So a turn lays out only what is new, and a screen reader keeps its place.

use crate::dom::{Fallible, by_id};
use web_sys::HtmlElement;

pub struct ListView<T> {
    pub element: HtmlElement,
    shown: Vec<(T, HtmlElement)>,
}

impl<T: PartialEq> ListView<T> {
    pub fn by_id(id: &str) -> Fallible<Self> {
        Ok(Self { element: by_id(id)?, shown: Vec::new() })
    }

    /// `make` gives the element of an item that is new.
    pub fn show(
        &mut self,
        items: impl IntoIterator<Item = T>,
        make: impl Fn(&T) -> Fallible<HtmlElement>,
    ) -> Fallible {
        let mut before = std::mem::take(&mut self.shown).into_iter();
        for item in items {
            // Any that come before a kept one have gone, or else are made anew further on.
            if let Some(gone) = before.as_slice().iter().position(|(shown, _)| *shown == item) {
                before.by_ref().take(gone).for_each(|(_, element)| element.remove());
                self.shown.extend(before.next());
                continue;
            }
            let element = make(&item)?;
            match self.shown.last() {
                Some((_, previous)) => previous.after_with_node_1(&element)?,
                None => self.element.prepend_with_node_1(&element)?,
            }
            self.shown.push((item, element));
        }
        before.for_each(|(_, element)| element.remove());
        Ok(())
    }

    pub fn clear(&mut self) {
        self.shown.drain(..).for_each(|(_, element)| element.remove());
    }

    pub fn iter(&self) -> impl Iterator<Item = &(T, HtmlElement)> {
        self.shown.iter()
    }
}
