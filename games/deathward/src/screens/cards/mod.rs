//! Every card, with what each of its rows does.

mod autopsy;
mod books;
mod items;
mod kodex;
mod title;
mod victory;

pub(super) use autopsy::wounds_by_source;
pub(super) use books::known_entry;

use super::menu_action::MenuAction;
use super::verb::Verb;
use super::{Screen, Screens};
use crate::art::Sprite;
use crate::perception::Thing;
use crate::text;
use stairwell_scene::{Block, Card, Choice, ChoiceId, Input, Menu, Millis, Text};

/// How long the last blow stays in view before a card that ends a run appears.
pub(super) const PAUSE: Millis = 550;

/// A card whose rows a cursor moves through.
pub(super) struct MenuCard {
    pub card: Card,
    /// One for each row that the cursor visits, in order.
    pub actions: Vec<MenuAction>,
}

impl MenuCard {
    fn new(card: Card) -> Self {
        Self { card, actions: Vec::new() }
    }

    fn rows(mut self, rows: impl IntoIterator<Item = (Choice, MenuAction)>) -> Self {
        let number = |(choice, action)| {
            self.actions.push(action);
            Choice { input: Input::Choose(ChoiceId(self.actions.len() as u16 - 1)), ..choice }
        };
        let choices: Vec<Choice> = rows.into_iter().map(number).collect();
        self.card.blocks.extend((!choices.is_empty()).then_some(Block::Choices(choices)));
        self
    }

    fn with_cursor(mut self, menu: Menu) -> Self {
        let cursor = Input::Choose(ChoiceId(menu.cursor(self.actions.len()) as u16));
        for block in &mut self.card.blocks {
            let Block::Choices(choices) = block else { continue };
            for choice in choices {
                choice.selected = choice.input == cursor;
                // Enter takes whichever row has the cursor.
                choice.shortcut.take_if(|shortcut| *shortcut == Input::Confirm && !choice.selected);
            }
        }
        self
    }
}

/// [`MenuCard::rows`] gives it its input.
fn row(label: impl Into<Text>) -> Choice {
    Choice::new(label, Input::Confirm)
}

/// The row that Escape chooses.
fn close_row(label: &'static str) -> Choice {
    row(label).shortcut(Verb::Close.input())
}

fn thing_row(thing: Thing) -> Choice {
    row(text::thing(thing)).detail(text::detail(thing)).picture(Sprite::of(thing).picture())
}

impl Screens {
    pub fn card(&self) -> Option<Card> {
        match self.book {
            Some(book) => Some(self.book_card(book)),
            None => self.menu_card().map(|menu| menu.card),
        }
    }

    pub(super) fn menu_card(&self) -> Option<MenuCard> {
        let menu = match self.screen {
            Screen::Play | Screen::Coating | Screen::Leaping | Screen::Teleport(_) => return None,
            Screen::Title => self.title(),
            Screen::NewGame => self.new_game_question(),
            Screen::Pack => self.pack(),
            Screen::Slot(slot) => self.slot(slot)?,
            Screen::Vendor => self.vendor(),
            Screen::Banish => self.banishment(),
            Screen::Autopsy => self.autopsy()?,
            Screen::Victory => self.victory(),
            Screen::Heirloom => self.heirloom(),
        };
        Some(menu.with_cursor(self.menu))
    }
}
