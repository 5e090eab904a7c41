//! The card: a dialog over the game or docked beside its board, or a page of its own.
//!
//! Invariant: a move of the cursor or an edit of the field rebuilds nothing,
//! however long the card.

use super::blocks::{Blocks, footer};
use super::picture::{self, add_picture};
use super::showcase::PosterView;
use super::theme;
use crate::dom::{Fallible, by_id, clear, document, mark_contents, set_style, window};
use crate::scripts::{focus_in_place, reveal};
use stairwell_scene::{Block, Card, Input};
use web_sys::{Element, HtmlElement};

pub struct CardView {
    overlay: HtmlElement,
    heading: HtmlElement,
    body: HtmlElement,
    /// The card without its cursors and what is typed, and the scale at which its pictures were drawn.
    shown: Option<(Card, f64)>,
    blocks: Blocks,
    cursors: Cursors,
    /// The focus is where the cursor put it, and not where the player took it with Tab.
    focus_follows_cursor: bool,
    /// The style sheet has yet to bring it in, as its delay has not passed.
    pub is_delayed: bool,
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
            is_delayed: false,
        })
    }

    /// Says whether the focus must move: the card came, went or changed, or a cursor moved.
    pub fn show(&mut self, mut card: Option<Card>) -> Fallible<bool> {
        let cursors = card.as_mut().map(Cursors::take).unwrap_or_default();
        let typed = card.as_mut().and_then(take_typed);
        let wanted = card.map(|card| (card, window().device_pixel_ratio()));
        let is_new = self.shown != wanted;
        let [old_heading, heading] = [&self.shown, &wanted].map(|shown| Some(&shown.as_ref()?.0.heading));
        let is_another = heading.is_some() && heading != old_heading;
        if is_new {
            let before = std::mem::replace(&mut self.shown, wanted);
            self.build(before.is_none())?;
        }
        // Setting it would move the caret, so that happens only where the app has cut or cleaned the text.
        if let (Some(field), Some(typed)) = (&self.blocks.field, typed)
            && field.value() != typed
        {
            field.set_value(&typed);
        }
        if !is_new && self.cursors == cursors {
            return Ok(false);
        }
        self.mark(false)?;
        let scrolled = self.cursors.entry != cursors.entry;
        self.cursors = cursors;
        self.mark(true)?;
        // Scrolling lays the page out, so it comes after every change.
        if is_another {
            self.body.set_scroll_top(0);
        }
        if let (true, Some(pages), Some(entry)) = (scrolled, &self.blocks.pages, self.selected_entry()) {
            // Whatever comes before the first entry stays in view with it.
            pages.set_scroll_top(if cursors.entry == Some(0) { 0 } else { entry.offset_top() });
        }
        self.selected().into_iter().for_each(reveal);
        Ok(true)
    }

    /// All behind a dialog is inert. It is not `aria-modal`, which can silence the speech outside it.
    pub fn set_modal(&self, modal: bool) -> Fallible {
        self.overlay.set_attribute("role", if modal { "dialog" } else { "region" })
    }

    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether it has taken the place of the HUD.
    pub fn is_docked(&self) -> bool {
        !self.is_delayed && self.shown.as_ref().is_some_and(|(card, _)| card.is_docked)
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.blocks.buttons()
    }

    pub fn fill_posters(&mut self) -> Fallible {
        self.blocks.posters.iter_mut().try_for_each(PosterView::fill)
    }

    pub fn typed(&self) -> Option<String> {
        self.blocks.field.as_ref().map(|field| field.value())
    }

    pub fn is_typing(&self) -> bool {
        self.blocks.field.as_ref().is_some_and(|field| document().active_element().as_ref() == Some(field))
    }

    pub fn take_focus(&mut self) {
        self.focus_follows_cursor = true;
        focus_in_place(self.home());
    }

    pub fn yield_focus(&mut self) {
        self.focus_follows_cursor = false;
    }

    pub fn placed_focus_on(&self, element: &Element) -> bool {
        self.focus_follows_cursor && **self.home() == *element
    }

    /// Where the focus rests.
    fn home(&self) -> &HtmlElement {
        self.blocks.field.as_deref().or(self.selected()).unwrap_or(&self.overlay)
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

    fn build(&mut self, is_opening: bool) -> Fallible {
        (self.blocks, self.cursors) = Default::default();
        clear(&self.heading);
        clear(&self.body);
        self.overlay.set_hidden(self.shown.is_none());
        let Some((card, _)) = &self.shown else { return Ok(()) };
        // Only a card that is about to cover the board has anything to wait for.
        let delay = if is_opening { card.delay } else { 0 };
        self.is_delayed = delay > 0;
        set_style(&self.overlay, "--delay", &format!("{delay}ms"))?;
        self.overlay.set_class_name(theme::class(card.tone));
        self.overlay.toggle_attribute_with_force("data-scrollable", card.is_scrollable && !card.is_docked)?;
        self.overlay.toggle_attribute_with_force("data-docked", card.is_docked)?;
        let has_calendar = card.blocks.iter().any(|block| matches!(block, Block::Calendar(_)));
        self.overlay.toggle_attribute_with_force("data-calendar", has_calendar)?;
        self.overlay.toggle_attribute_with_force("data-footer", footer(card).is_some())?;
        self.overlay.toggle_attribute_with_force("data-showcases", card.has_showcases())?;
        if let Some(emblem) = card.emblem {
            add_picture(&self.heading, emblem, picture::EMBLEM)?;
        }
        self.heading.append_with_str_1(&card.heading)?;
        self.blocks = Blocks::build(&self.body, card, delay)?;
        mark_contents(&self.overlay, &["portrait"])
    }
}

/// Clears it from `card`.
fn take_typed(card: &mut Card) -> Option<String> {
    card.blocks.iter_mut().find_map(|block| match block {
        Block::Field(field) => Some(std::mem::take(&mut field.value)),
        _ => None,
    })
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
