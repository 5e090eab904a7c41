//! The card: a dialog over the game, or a page of its own.

use super::board::put;
use super::theme;
use crate::dom::{Fallible, add, add_text, by_id, changed, clear, window};
use stairwell_app::draw_picture;
use stairwell_scene::{Block, Card, Choice, Input};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// In CSS pixels.
const PICTURE_SIDE: f64 = 44.0;

pub struct CardView {
    overlay: HtmlElement,
    heading: HtmlElement,
    body: HtmlElement,
    /// The card without its cursor, and the scale at which its pictures were drawn.
    shown: Option<(Card, f64)>,
    choices: Vec<(HtmlElement, Input)>,
    tabs: Vec<(HtmlElement, Input)>,
    cursor: Option<usize>,
    /// The focus is where the cursor put it, and not where the player took it with Tab.
    focus_follows_cursor: bool,
}

impl CardView {
    pub fn new() -> Fallible<Self> {
        Ok(Self {
            overlay: by_id("overlay")?,
            heading: by_id("card-heading")?,
            body: by_id("card-body")?,
            shown: None,
            choices: Vec::new(),
            tabs: Vec::new(),
            cursor: None,
            focus_follows_cursor: false,
        })
    }

    /// Says whether the focus must move: the card came, went or changed, or its cursor moved.
    pub fn show(&mut self, mut card: Option<Card>) -> Fallible<bool> {
        let cursor = card.as_mut().and_then(take_cursor);
        let rebuilt = changed(&mut self.shown, &card.map(|card| (card, window().device_pixel_ratio())));
        if rebuilt {
            self.build()?;
        }
        let moved = changed(&mut self.cursor, &cursor) || rebuilt;
        if moved {
            for (index, (choice, _)) in self.choices.iter().enumerate() {
                choice.toggle_attribute_with_force("data-selected", Some(index) == cursor)?;
            }
        }
        Ok(moved)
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
        self.choices.iter().chain(&self.tabs).map(|(element, input)| (element, *input))
    }

    pub fn take_focus(&mut self) -> Fallible {
        self.focus_follows_cursor = true;
        self.selected().unwrap_or(&self.overlay).focus()
    }

    pub fn yield_focus(&mut self) {
        self.focus_follows_cursor = false;
    }

    pub fn placed_focus_on(&self, element: &Element) -> bool {
        self.focus_follows_cursor && self.selected().is_some_and(|choice| **choice == *element)
    }

    fn selected(&self) -> Option<&HtmlElement> {
        self.choices.get(self.cursor?).map(|(element, _)| element)
    }

    fn build(&mut self) -> Fallible {
        self.choices.clear();
        self.tabs.clear();
        clear(&self.heading);
        clear(&self.body);
        self.overlay.set_hidden(self.shown.is_none());
        let Some((card, scale)) = &self.shown else { return Ok(()) };
        self.overlay.set_class_name(theme::class(card.tone));
        self.heading.set_text_content(Some(&card.heading));
        for block in &card.blocks {
            match block {
                Block::Text(text, tone) => drop(add_text(&self.body, "p", theme::class(*tone), text)?),
                Block::Typed(..) | Block::Picture(_) | Block::Entries(_) => {}
                Block::Tabs(tabs) => {
                    let row = add(&self.body, "div", "tabs")?;
                    row.set_attribute("role", "tablist")?;
                    for tab in tabs {
                        self.tabs.push((add_tab(&row, tab)?, tab.input));
                    }
                }
                Block::Choices(choices) => {
                    let list = add(&self.body, "div", "choices")?;
                    for choice in choices {
                        self.choices.push((add_choice(&list, choice, *scale)?, choice.input));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Clears the cursor from `card`, and gives the index of the choice that it was on.
fn take_cursor(card: &mut Card) -> Option<usize> {
    let mut choices = card.blocks.iter_mut().flat_map(|block| match block {
        Block::Choices(choices) => choices.as_mut_slice(),
        _ => &mut [],
    });
    choices.position(|choice| std::mem::take(&mut choice.selected))
}

fn add_tab(row: &HtmlElement, tab: &Choice) -> Fallible<HtmlElement> {
    let button = add_text(row, "button", "tab", &tab.label)?;
    button.set_attribute("role", "tab")?;
    button.set_attribute("aria-selected", &tab.selected.to_string())?;
    if !tab.badge.is_empty() {
        add_text(&button, "span", "badge", &tab.badge)?;
    }
    Ok(button)
}

fn add_choice(list: &HtmlElement, choice: &Choice, scale: f64) -> Fallible<HtmlElement> {
    let button = add(list, "button", "choice")?;
    if let Some(picture) = choice.picture {
        let canvas = add(&button, "canvas", "")?;
        canvas.set_attribute("aria-hidden", "true")?;
        put(canvas.unchecked_ref(), &draw_picture(picture, (PICTURE_SIDE * scale).round() as u32), scale)?;
    }
    let words = add(&button, "span", "words")?;
    for (class, text) in [("label", &choice.label), ("badge", &choice.badge), ("detail", &choice.detail)] {
        if !text.is_empty() {
            add_text(&words, "span", class, text)?;
        }
    }
    Ok(button)
}
