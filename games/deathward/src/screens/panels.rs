//! What sits beside play: the loot underfoot, a lesson, and prompts.

use super::cards::picture_of;
use super::keys::{NUMBERED_ROWS, Verb};
use super::{Screen, Screens};
use crate::art::Sprite;
use crate::senses::Thing;
use crate::words;
use stairwell_scene::{Block, Card, Choice, Entry, Menu, Tone};

impl Screens {
    pub(super) fn panels(&self) -> Vec<Card> {
        let prompt = |heading, words| {
            let cancel = Choice::new("Cancel", Verb::Close.input()).key("Esc");
            Some(Card::new(heading).toned(Tone::Magic).text(words).with(Block::Choices(vec![cancel])))
        };
        let first = match self.screen {
            _ if self.book.is_some() => return Vec::new(),
            Screen::Play => self.loot_panel(),
            Screen::Coating => prompt("Coat the blade", "With which slot?"),
            Screen::Leaping => prompt("Leap", "Which way?"),
            Screen::Teleport(at) => {
                let card = prompt("Teleport", "Choose any floor on your map. Cancelling wastes the scroll.");
                let can_land = self.senses().can_teleport_to(at);
                card.map(|card| {
                    card.note(if can_land { "You can land there." } else { "You cannot land there." })
                })
            }
            _ => return Vec::new(),
        };
        first.into_iter().chain(self.lesson_panel()).collect()
    }

    fn loot_panel(&self) -> Option<Card> {
        let senses = self.senses();
        let (container, _) = senses.loot().next()?;
        let loot_row = |(row, (_, thing)): (usize, (_, Thing))| {
            let key = if row < NUMBERED_ROWS.into() { (row + 1).to_string() } else { String::new() };
            let worn = match thing {
                Thing::Piece { piece, .. } => {
                    format!("yours: {}", words::figures(senses.hero().piece(piece.gear.spec().slot)))
                }
                _ => String::new(),
            };
            Menu::choice(row, words::thing(thing))
                .key(key)
                .detail(words::detail(thing))
                .badge(worn)
                .picture(Sprite::of(thing).picture())
        };
        let take_all = Choice::new("Take all", Verb::TakeAll.input()).key("G");
        let rows = senses.loot().enumerate().map(loot_row).chain([take_all]);
        Some(Card::new(words::container(container)).with(Block::Choices(rows.collect())))
    }

    fn lesson_panel(&self) -> Option<Card> {
        let (first, others) = self.lessons.split_first()?;
        let picture = Some(picture_of(first.entry, self.senses()));
        let entry = Entry {
            picture,
            tone: Tone::Accent,
            ..Entry::new(words::title(first.entry), words::lesson(first.entry))
        };
        let card = Card::new("The Kodex grows").with(Block::Entries(vec![entry]));
        Some(if others.is_empty() {
            card
        } else {
            card.note(format!("And {} more, in the Kodex.", others.len()))
        })
    }
}
