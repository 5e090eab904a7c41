//! What sits beside play: the loot underfoot, a lesson, and prompts.

use super::cards::known_entry;
use super::verb::Verb;
use super::{Screen, Screens};
use stairwell_scene::{Block, Card, Choice, Entry, Tone};

impl Screens {
    pub fn panels(&self) -> Vec<Card> {
        let prompt = |heading, words| {
            let cancel = Choice::new("Cancel", Verb::Close.input()).shortcut(Verb::Close.input());
            Card::new(heading).toned(Tone::Magic).text(words).with(Block::Choices(vec![cancel]))
        };
        let first = match self.screen {
            _ if self.book.is_some() => return Vec::new(),
            Screen::Play => self.loot_panel(),
            Screen::Coating => Some(prompt("Coat the blade", "With which slot?")),
            Screen::Leaping => Some(prompt("Leap", "Which way?")),
            Screen::Teleport(at) => {
                let words = "Choose any free tile on your map. Cancelling wastes the scroll.";
                let can_land = self.senses().can_teleport_to(at);
                let note = if can_land { "You can land there." } else { "You cannot land there." };
                Some(prompt("Teleport", words).note(note))
            }
            _ => return Vec::new(),
        };
        first.into_iter().chain(self.lesson_panel()).collect()
    }

    fn lesson_panel(&self) -> Option<Card> {
        let (first, others) = self.lessons.split_first()?;
        let entry = Entry { tone: Tone::Accent, ..known_entry(first.entry, self.senses()) };
        let heading = if first.is_new { "The Kodex grows" } else { "Identified" };
        let card = Card::new(heading).with(Block::Entries(vec![entry]));
        let more = others.len();
        Some(if more == 0 { card } else { card.note(format!("And {more} more, in the Kodex.")) })
    }
}
