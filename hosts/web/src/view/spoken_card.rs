//! A card that the game's pixels already show, kept for screen readers alone.
//!
//! Invariant: nothing here takes the focus or is a stop for Tab, so keys and
//! buttons work as if it were not there.

use crate::dom::{Fallible, add_text, by_id, changed, clear};
use stairwell_scene::{Card, Input};
use web_sys::HtmlElement;

pub struct SpokenCardView {
    copy: HtmlElement,
    shown: Option<Card>,
    choices: Vec<(HtmlElement, Input)>,
}

impl SpokenCardView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { copy: by_id("spoken-card")?, shown: None, choices: Vec::new() })
    }

    pub fn show(&mut self, card: Option<Card>) -> Fallible {
        if !changed(&mut self.shown, &card) {
            return Ok(());
        }
        self.choices.clear();
        clear(&self.copy);
        card.map_or(Ok(()), |card| self.build(&card))
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.choices.iter().map(|(element, input)| (element, *input))
    }

    fn build(&mut self, card: &Card) -> Fallible {
        add_text(&self.copy, "h2", "", &card.heading)?;
        for paragraph in card.paragraphs() {
            add_text(&self.copy, "p", "", &paragraph)?;
        }
        for choice in card.tabs().chain(card.choices()) {
            let button = add_text(&self.copy, "button", "", &choice.in_words())?;
            button.set_tab_index(-1);
            button.set_attribute("aria-current", &choice.selected.to_string())?;
            self.choices.push((button, choice.input));
        }
        Ok(())
    }
}
