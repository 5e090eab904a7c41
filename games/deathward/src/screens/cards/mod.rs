//! Every card, with what each of its rows does.

mod books;
mod endings;
mod goods;
mod title;

pub(super) use books::picture_of;

use super::deeds::Deed;
use super::{Screen, Screens};
use stairwell_scene::{Block, Card, Choice, ChoiceId, Input, Text};

pub(super) struct Sheet {
    card: Card,
    /// One for each row that the cursor visits, in order.
    pub deeds: Vec<Deed>,
}

impl Sheet {
    fn new(card: Card) -> Self {
        Self { card, deeds: Vec::new() }
    }

    fn rows(mut self, rows: impl IntoIterator<Item = (Choice, Deed)>) -> Self {
        let number = |(choice, deed)| {
            self.deeds.push(deed);
            Choice { input: Input::Choose(ChoiceId(self.deeds.len() as u16 - 1)), ..choice }
        };
        let choices: Vec<Choice> = rows.into_iter().map(number).collect();
        self.card.blocks.extend((!choices.is_empty()).then_some(Block::Choices(choices)));
        self
    }
}

/// [`Sheet::rows`] gives it its input.
fn row(label: impl Into<Text>) -> Choice {
    Choice::new(label, Input::Confirm)
}

fn plural(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Screens {
    pub(super) fn card(&self) -> Option<Card> {
        if let Some(book) = self.book {
            return Some(self.book_card(book));
        }
        let Sheet { mut card, deeds } = self.sheet()?;
        let cursor = Input::Choose(ChoiceId(self.menu.cursor(deeds.len()) as u16));
        for block in &mut card.blocks {
            if let Block::Choices(choices) = block {
                choices.iter_mut().for_each(|choice| choice.selected = choice.input == cursor);
            }
        }
        Some(card)
    }

    pub(super) fn sheet(&self) -> Option<Sheet> {
        Some(match self.screen {
            Screen::Play | Screen::Coating | Screen::Leaping | Screen::Teleport(_) => return None,
            Screen::Title => self.title(),
            Screen::NewGame => self.erasure(),
            Screen::Pack => self.pack(),
            Screen::Slot(slot) => self.slot(slot)?,
            Screen::Vendor => self.vendor(),
            Screen::Banish => self.banishment(),
            Screen::Autopsy => self.autopsy()?,
            Screen::Victory => self.victory(),
            Screen::Heirloom => self.heirloom(),
        })
    }
}
