//! A card's blocks as elements, for dialogs and panels alike.

use super::calendar::add_calendar;
use super::chart::add_chart;
use super::entry::add_entry;
use super::meter::add_meter;
use super::picture::{self, add_picture};
use super::showcase::{PosterView, add_records};
use super::theme;
use crate::dom::{Fallible, add, add_parts, add_text, make, mark_contents, mark_count, set_style};
use stairwell_scene::{Block, Card, Choice, ChoiceKind, Input, Millis, Tone};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

/// The elements that a view comes back to, in the card's order.
#[derive(Default)]
pub struct Blocks {
    pub choices: Vec<(HtmlElement, Input)>,
    pub tabs: Vec<(HtmlElement, Input)>,
    /// The buttons of steppers.
    steps: Vec<(HtmlElement, Input)>,
    pub posters: Vec<PosterView>,
    pub entries: Vec<HtmlElement>,
    /// The part that scrolls, where the rest of a card stays in view.
    pub pages: Option<HtmlElement>,
    pub field: Option<HtmlInputElement>,
    /// When the next typed paragraph starts.
    typing_from: Millis,
}

impl Blocks {
    /// Fills `body`, which will be in sight after `delay`.
    pub fn build(body: &HtmlElement, card: &Card, delay: Millis) -> Fallible<Self> {
        let mut built = Self { typing_from: delay, ..Self::default() };
        let footer = footer(card);
        for (index, block) in card.blocks.iter().enumerate() {
            let scrolls = match footer {
                Some(footer) => index < footer,
                None => {
                    card.is_scrollable
                        && !matches!(block, Block::Tabs(_) | Block::Choices(_) | Block::Field(_))
                }
            };
            let parent = if scrolls { built.pages(body, &card.heading)? } else { body.clone() };
            built.add(&parent, block)?;
        }
        Ok(built)
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&HtmlElement, Input)> {
        self.choices.iter().chain(&self.tabs).chain(&self.steps).map(|(element, input)| (element, *input))
    }

    fn pages(&mut self, body: &HtmlElement, name: &str) -> Fallible<HtmlElement> {
        if let Some(pages) = &self.pages {
            return Ok(pages.clone());
        }
        let pages = add(body, "div", "pages")?;
        pages.set_tab_index(0);
        pages.set_attribute("role", "group")?;
        pages.set_attribute("aria-label", name)?;
        Ok(self.pages.insert(pages).clone())
    }

    fn add(&mut self, parent: &HtmlElement, block: &Block) -> Fallible {
        match block {
            Block::Text(text, tone) => drop(add_text(parent, "p", theme::class(*tone), text)?),
            Block::Typed(text, tone) => self.add_typed(parent, text, *tone)?,
            Block::Picture(picture) => {
                add_picture(&add(parent, "div", "portrait")?, *picture, picture::LARGE)?
            }
            Block::Entries(entries) => {
                let list = add(parent, "ul", "entries")?;
                for entry in entries {
                    self.entries.push(add_entry(&list, entry)?);
                }
            }
            Block::Chart(chart) => add_chart(parent, chart)?,
            Block::Calendar(calendar) => add_calendar(parent, calendar)?,
            Block::Field(field) => self.field = Some(add_field(parent, &field.label)?),
            Block::Tabs(tabs) => {
                let row = add(parent, "div", "tabs")?;
                row.set_attribute("role", "tablist")?;
                for tab in tabs {
                    self.tabs.push((add_tab(&row, tab)?, tab.input));
                }
            }
            Block::Choices(choices) => {
                let list = add(parent, "div", "choices")?;
                for run in choices.chunk_by(|one, next| one.showcase().and(next.showcase()).is_some()) {
                    let parent = match run[0].kind {
                        ChoiceKind::Plain => list.clone(),
                        ChoiceKind::Showcase(_) => add(&list, "div", "showcases")?,
                        ChoiceKind::Stepper(_) => add(&list, "div", "stepper")?,
                    };
                    run.iter().try_for_each(|choice| self.add_choice(&parent, choice))?;
                }
                mark_contents(&list, &["picture", "badge", "detail"])?;
                mark_count(&list, list.child_element_count() as usize)?;
            }
        }
        Ok(())
    }

    fn add_choice(&mut self, parent: &HtmlElement, choice: &Choice) -> Fallible {
        let button = make_choice(choice)?;
        parent.append_child(&button)?;
        if let Some(showcase) = choice.showcase() {
            self.posters.push(PosterView::prepend(&button, showcase.poster)?);
        }
        self.choices.push((button, choice.input));
        let Some(stepper) = choice.stepper() else { return Ok(()) };
        parent.toggle_attribute_with_force("data-changed", stepper.is_changed)?;
        for step in choice.steps() {
            let button = add(parent, "button", "step")?;
            // Left and Right press them, so Tab need not stop there.
            button.set_tab_index(-1);
            match step {
                Some(step) => {
                    button.set_attribute("aria-label", &step.label)?;
                    self.steps.push((button, step.input));
                }
                None => {
                    button.set_attribute("disabled", "")?;
                    button.set_attribute("aria-hidden", "true")?;
                }
            }
        }
        Ok(())
    }

    /// The text is whole from the start, and the style sheet uncovers it.
    fn add_typed(&mut self, parent: &HtmlElement, text: &str, tone: Tone) -> Fallible {
        let paragraph = add(parent, "p", theme::class(tone))?;
        let typed = add_text(&paragraph, "span", "typed", text)?;
        mark_contents(&paragraph, &["typed"])?;
        let length = text.chars().count() as Millis * 1000 / Millis::from(Block::TYPED_A_SECOND);
        set_style(&typed, "animation-delay", &format!("{}ms", self.typing_from))?;
        self.typing_from += length;
        set_style(&typed, "animation-duration", &format!("{length}ms"))
    }
}

/// The index of the block of choices that stays in view under all the rest: a docked card's last, or
/// a lone choice after other lists, which is the way out of them.
pub fn footer(card: &Card) -> Option<usize> {
    match &card.blocks[..] {
        blocks if card.is_docked => {
            blocks.iter().rposition(|block| matches!(block, Block::Choices(_))).or(Some(blocks.len()))
        }
        [.., Block::Choices(_), Block::Choices(last)] if last.len() == 1 && !card.is_scrollable => {
            Some(card.blocks.len() - 1)
        }
        _ => None,
    }
}

pub fn make_choice(choice: &Choice) -> Fallible<HtmlElement> {
    let button = make("button", "choice")?;
    if !choice.key.is_empty() {
        add_text(&button, "kbd", "", &choice.key)?.set_attribute("aria-hidden", "true")?;
        button.set_attribute("aria-keyshortcuts", &choice.key)?;
    }
    if let Some(picture) = choice.picture {
        add_picture(&button, picture, picture::MEDIUM)?;
    }
    let words = add(&button, "span", "words")?;
    add_parts(&words, &[("label", &choice.label), ("badge", &choice.badge), ("detail", &choice.detail)])?;
    if let Some(showcase) = choice.showcase() {
        add_records(&words, &showcase.records)?;
    }
    mark_contents(&button, &["picture"])?;
    Ok(button)
}

/// What is typed is a code, which a phone must not correct.
fn add_field(parent: &HtmlElement, label: &str) -> Fallible<HtmlInputElement> {
    let input = add(&add_text(parent, "label", "field", label)?, "input", "")?;
    for help in ["autocomplete", "autocapitalize", "autocorrect"] {
        input.set_attribute(help, "off")?;
    }
    input.set_attribute("spellcheck", "false")?;
    input.set_attribute("enterkeyhint", "go")?;
    Ok(input.unchecked_into())
}

fn add_tab(row: &HtmlElement, tab: &Choice) -> Fallible<HtmlElement> {
    let button = add_text(row, "button", "tab", &tab.label)?;
    button.set_attribute("role", "tab")?;
    button.set_attribute("aria-selected", &tab.selected.to_string())?;
    add_parts(&button, &[("badge", &tab.badge)])?;
    add_meter(&button, tab.bar)?;
    mark_contents(&button, &["meter"])?;
    Ok(button)
}
