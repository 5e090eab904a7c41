//! What sits beside play: the loot underfoot, a lesson, and prompts.

use super::cards::known_entry;
use super::{Screen, Screens};
use stairwell_scene::{Block, Card, Entry, Text};

impl Screens {
    /// There are none while a prompt asks for a tile or a slot, so that all of the board can be seen.
    pub fn panels(&self) -> Vec<Card> {
        if !self.is_walking() {
            return Vec::new();
        }
        self.loot_panel().into_iter().chain(self.lesson_panel()).collect()
    }

    /// Each fits one line on a phone.
    pub fn prompt(&self) -> Option<Text> {
        let words = match self.screen {
            _ if self.book.is_some() => return None,
            Screen::Coating => "Coat the blade from which slot?",
            Screen::Leaping => "Leap which way?",
            Screen::Teleport(at) if at == self.senses().hero().at => {
                "Teleport where? Cancel wastes the scroll."
            }
            Screen::Teleport(at) if self.senses().can_teleport_to(at) => "You can land there.",
            Screen::Teleport(_) => "You cannot land there. Choose a free tile.",
            _ => return None,
        };
        Some(words.into())
    }

    fn lesson_panel(&self) -> Option<Card> {
        let (first, others) = self.lessons.split_first()?;
        let entry = known_entry(first.entry, self.senses());
        let more = if others.is_empty() { String::new() } else { format!(", and {} more", others.len()) };
        let lead = if first.is_new { "" } else { "Identified: " };
        let card = Card::new(format!("{lead}{}{more}", entry.heading));
        Some(card.with(Block::Entries(vec![Entry { heading: Text::default(), ..entry }])))
    }
}
