//! When a card appears, and how much of it has been typed.

use crate::view::FRAME;
use stairwell_scene::{Block, Card, Millis, Text};

/// What is remembered from frame to frame.
#[derive(Clone, Default)]
pub struct Timing {
    /// When the cards now open came, or will come, into view.
    appears: Option<Millis>,
    /// The text that was last typed out, and from when. Coming back to it does not type it again.
    typing: (Vec<Text>, Millis),
}

impl Timing {
    pub fn follow(&mut self, card: Option<&Card>, now: Millis) {
        let Some(card) = card else { return *self = Self::default() };
        let appears = self.appears.get_or_insert(now + card.delay);
        *appears = (*appears).min(now + card.delay);
        let typed = card.blocks.iter().filter_map(|block| match block {
            Block::Typed(text, _) => Some(text.clone()),
            _ => None,
        });
        let typed: Vec<Text> = typed.collect();
        if !typed.is_empty() && typed != self.typing.0 {
            self.typing = (typed, now.max(*appears));
        }
    }

    pub fn is_due(&self, now: Millis) -> bool {
        self.appears.is_some_and(|appears| appears <= now)
    }

    /// How many characters are on show.
    pub fn typed(&self, now: Millis) -> usize {
        (now.saturating_sub(self.typing.1) * Millis::from(Block::TYPED_A_SECOND) / 1000) as usize
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        let length: usize = self.typing.0.iter().map(|text| text.chars().count()).sum();
        self.appears.filter(|&appears| now < appears).or((self.typed(now) < length).then_some(now + FRAME))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::Tone;

    #[test]
    fn a_card_waits_and_is_typed_once_and_then_no_frame_is_asked_for() {
        let card = Card {
            delay: 500,
            ..Card::new("Autopsy").with(Block::Typed("x".repeat(190).into(), Tone::Plain))
        };
        let mut timing = Timing::default();
        let mut at = |now, card| {
            timing.follow(Some(card), now);
            (timing.is_due(now), timing.typed(now).min(190), timing.next_frame(now))
        };
        assert_eq!(at(100, &card), (false, 0, Some(600)));
        assert_eq!(at(1600, &card), (true, 95, Some(1600 + FRAME)));
        let menu = Card::new("Menu");
        at(2000, &menu);
        assert_eq!(at(2600, &card), (true, 190, None));
    }
}
