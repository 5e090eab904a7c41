//! A list whose items keep their elements for as long as they are shown.
//!
//! So a turn lays out only what is new, and a screen reader keeps its place.

use crate::dom::Fallible;
use web_sys::HtmlElement;

pub struct Kept<T> {
    pub parent: HtmlElement,
    shown: Vec<(T, HtmlElement)>,
}

impl<T: PartialEq + Clone> Kept<T> {
    pub fn within(parent: HtmlElement) -> Self {
        Self { parent, shown: Vec::new() }
    }

    /// `make` gives the element of an item that is new.
    pub fn show(&mut self, items: &[T], make: impl Fn(&T) -> Fallible<HtmlElement>) -> Fallible {
        let mut before = std::mem::take(&mut self.shown).into_iter();
        for item in items {
            // Any that come before a kept one have gone, or else are made anew further on.
            if let Some(gone) = before.as_slice().iter().position(|(shown, _)| shown == item) {
                before.by_ref().take(gone).for_each(|(_, element)| element.remove());
                self.shown.extend(before.next());
                continue;
            }
            let element = make(item)?;
            match self.shown.last() {
                Some((_, previous)) => previous.after_with_node_1(&element)?,
                None => self.parent.prepend_with_node_1(&element)?,
            }
            self.shown.push((item.clone(), element));
        }
        before.for_each(|(_, element)| element.remove());
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &(T, HtmlElement)> {
        self.shown.iter()
    }
}
