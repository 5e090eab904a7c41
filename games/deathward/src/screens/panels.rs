//! What sits beside play: the loot underfoot, a lesson, and prompts.

use super::cards::picture_of;
use super::verb::Verb;
use super::{Screen, Screens};
use crate::text;
use stairwell_scene::{Block, Card, Choice, Entry, Tone};

impl Screens {
    pub fn panels(&self) -> Vec<Card> {
        let prompt = |heading, words| {
            let cancel = Choice::new("Cancel", Verb::Close.input()).shortcut(Verb::Close.input());
            Some(Card::new(heading).toned(Tone::Magic).text(words).with(Block::Choices(vec![cancel])))
        };
        let first = match self.screen {
            _ if self.book.is_some() => return Vec::new(),
            Screen::Play => self.loot_panel(),
            Screen::Coating => prompt("Coat the blade", "With which slot?"),
            Screen::Leaping => prompt("Leap", "Which way?"),
            Screen::Teleport(at) => {
                let card =
                    prompt("Teleport", "Choose any free tile on your map. Cancelling wastes the scroll.");
                let can_land = self.senses().can_teleport_to(at);
                card.map(|card| {
                    card.note(if can_land { "You can land there." } else { "You cannot land there." })
                })
            }
            _ => return Vec::new(),
        };
        first.into_iter().chain(self.lesson_panel()).collect()
    }

    fn lesson_panel(&self) -> Option<Card> {
        let (first, others) = self.lessons.split_first()?;
        let picture = Some(picture_of(first.entry, self.senses()));
        let entry = Entry {
            picture,
            tone: Tone::Accent,
            ..Entry::new(text::title(first.entry), text::lesson(first.entry))
        };
        let card = Card::new(if first.is_new { "The Kodex grows" } else { "Identified" })
            .with(Block::Entries(vec![entry]));
        Some(if others.is_empty() {
            card
        } else {
            card.note(format!("And {} more, in the Kodex.", others.len()))
        })
    }
}
