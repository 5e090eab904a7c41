//! A card that the game's pixels already show, kept for screen readers alone.
//!
//! Invariant: nothing here takes the focus or is a stop for Tab, so keys and
//! buttons work as if it were not there. A live region tells what has changed.

use crate::dom::{Fallible, add_text, by_id, changed, clear};
use stairwell_scene::{Card, Choice, Input};
use web_sys::HtmlElement;

pub struct PaintedView {
    copy: HtmlElement,
    news: HtmlElement,
    shown: Option<Card>,
    told: Vec<String>,
    choices: Vec<(HtmlElement, Input)>,
}

impl PaintedView {
    pub fn new() -> Fallible<Self> {
        let (copy, news) = (by_id("painted")?, by_id("painted-news")?);
        Ok(Self { copy, news, shown: None, told: Vec::new(), choices: Vec::new() })
    }

    pub fn show(&mut self, card: Option<Card>) -> Fallible {
        if !changed(&mut self.shown, &card) {
            return Ok(());
        }
        let gist = card.as_ref().map(gist).unwrap_or_default();
        clear(&self.news);
        for line in news(&self.told, &gist) {
            add_text(&self.news, "p", "", line)?;
        }
        self.told = gist;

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
            let button = add_text(&self.copy, "button", "", &in_words(choice))?;
            button.set_tab_index(-1);
            button.set_attribute("aria-current", &choice.selected.to_string())?;
            self.choices.push((button, choice.input));
        }
        Ok(())
    }
}

/// What a glance takes in: the heading, the open tab, the text and the choice under the cursor.
fn gist(card: &Card) -> Vec<String> {
    let selected = |choice: &Choice| choice.selected.then(|| in_words(choice));
    let mut lines = vec![card.heading.to_string()];
    lines.extend(card.tabs().filter_map(selected));
    lines.extend(card.paragraphs().map(String::from));
    lines.extend(card.choices().filter_map(selected));
    lines
}

/// All of a card with a new heading, and otherwise only its new lines.
fn news<'a>(told: &[String], gist: &'a [String]) -> impl Iterator<Item = &'a String> {
    let is_same_card = told.first() == gist.first();
    gist.iter().filter(move |line| !(is_same_card && told.contains(line)))
}

fn in_words(choice: &Choice) -> String {
    let parts = [&*choice.label, &*choice.badge, &*choice.detail];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
