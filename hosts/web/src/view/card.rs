//! The card: a dialog over the game, or a page of its own.
//!
//! Invariant: a move of the cursor rebuilds nothing, however long the card.

use super::blocks::Blocks;
use super::theme;
use crate::dom::{Fallible, by_id, clear, set_style, window};
use stairwell_scene::{Block, Card, Input};
use web_sys::{Element, HtmlElement};

pub struct CardView {
    overlay: HtmlElement,
    heading: HtmlElement,
    body: HtmlElement,
    /// The card without its cursors, and the scale at which its pictures were drawn.
    shown: Option<(Card, f64)>,
    blocks: Blocks,
    cursors: Cursors,
    /// The focus is where the cursor put it, and not where the player took it with Tab.
    focus_follows_cursor: bool,
}

/// Which of a card's choices and which of its entries are selected.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cursors {
    choice: Option<usize>,
    entry: Option<usize>,
}

impl CardView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            overlay: by_id("overlay")?,
            heading: by_id("card-heading")?,
            body: by_id("card-body")?,
            shown: None,
            blocks: Blocks::default(),
            cursors: Cursors::default(),
            focus_follows_cursor: false,
        })
    }

    /// Says whether the focus must move: the card came, went or changed, or a cursor moved.
    pub fn show(&mut self, mut card: Option<Card>) -> Fallible<bool> {
        let cursors = card.as_mut().map(Cursors::take).unwrap_or_default();
        let wanted = card.map(|card| (card, window().device_pixel_ratio()));
        if self.shown != wanted {
            let before = std::mem::replace(&mut self.shown, wanted);
            self.build(before.map(|(card, _)| card))?;
        } else if self.cursors == cursors {
            return Ok(false);
        }
        self.mark(false)?;
        let scrolled = self.cursors.entry != cursors.entry;
        self.cursors = cursors;
        self.mark(true)?;
        if let (true, Some(pages), Some(entry)) = (scrolled, &self.blocks.pages, self.selected_entry()) {
            // Whatever comes before the first entry stays in view with it.
            pages.set_scroll_top(if cursors.entry == Some(0) { 0 } else { entry.offset_top() });
        }
        Ok(true)
    }

    pub fn set_modal(&self, modal: bool) -> Fallible {
        if modal {
            self.overlay.set_attribute("role", "dialog")?;
            self.overlay.set_attribute("aria-modal", "true")
        } else {
            self.overlay.set_attribute("role", "region")?;
            self.overlay.remove_attribute("aria-modal")
        }
    }

    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.blocks.buttons()
    }

    pub fn take_focus(&mut self) -> Fallible {
        self.focus_follows_cursor = true;
        self.selected().unwrap_or(&self.overlay).focus()
    }

    pub fn yield_focus(&mut self) {
        self.focus_follows_cursor = false;
    }

    pub fn placed_focus_on(&self, element: &Element) -> bool {
        self.focus_follows_cursor && **self.selected().unwrap_or(&self.overlay) == *element
    }

    fn selected(&self) -> Option<&HtmlElement> {
        self.blocks.choices.get(self.cursors.choice?).map(|(element, _)| element)
    }

    fn selected_entry(&self) -> Option<&HtmlElement> {
        self.blocks.entries.get(self.cursors.entry?)
    }

    fn mark(&self, selected: bool) -> Fallible {
        let mut elements = self.selected().into_iter().chain(self.selected_entry());
        elements
            .try_for_each(|element| element.toggle_attribute_with_force("data-selected", selected).map(drop))
    }

    fn build(&mut self, before: Option<Card>) -> Fallible {
        (self.blocks, self.cursors) = Default::default();
        clear(&self.heading);
        clear(&self.body);
        self.overlay.set_hidden(self.shown.is_none());
        let Some((card, _)) = &self.shown else { return Ok(()) };
        // Only a card that is about to cover the board has anything to wait for.
        let delay = if before.is_none() { card.delay } else { 0 };
        set_style(&self.overlay, "--delay", &format!("{delay}ms"))?;
        self.overlay.set_class_name(theme::class(card.tone));
        self.overlay.toggle_attribute_with_force("data-book", card.is_book)?;
        self.heading.set_text_content(Some(&card.heading));
        if before.is_some_and(|before| before.heading != card.heading) {
            self.body.set_scroll_top(0);
        }
        self.blocks = Blocks::build(&self.body, card, delay)?;
        Ok(())
    }
}

impl Cursors {
    /// Clears them from `card`.
    fn take(card: &mut Card) -> Self {
        let (mut choices, mut entries) = (Vec::new(), Vec::new());
        for block in &mut card.blocks {
            match block {
                Block::Choices(list) => choices.extend(list.iter_mut().map(|choice| &mut choice.selected)),
                Block::Entries(list) => entries.extend(list.iter_mut().map(|entry| &mut entry.selected)),
                _ => {}
            }
        }
        let [choice, entry] = [choices, entries].map(|marks| marks.into_iter().position(std::mem::take));
        Self { choice, entry }
    }
}
