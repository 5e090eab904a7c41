//! Keeps a key that is being hammered from answering a card that opened unasked, such as a death.

use super::LULL;
use crate::keys::{Holder, Keys};
use stairwell_scene::{Input, Millis};
use std::collections::VecDeque;

const INPUTS_REMEMBERED: usize = 8;

#[derive(Default)]
pub(crate) struct Surprise {
    recent: VecDeque<Input>,
    pointing: bool,
    raised: Option<Raised>,
}

struct Raised {
    /// The keys as they were before the card.
    keys: Keys,
    until: Millis,
}

impl Surprise {
    pub fn raise(&mut self, keys_before: Keys, now: Millis) {
        self.raised = Some(Raised { keys: keys_before, until: now + LULL });
    }

    /// Whether this press was probably meant for the screen before the card. Each such press prolongs the guard.
    pub fn blocks(&mut self, by: Holder, now: Millis) -> bool {
        let Some(raised) = self.raised.as_mut().filter(|raised| now < raised.until) else { return false };
        let blocks = match by {
            Holder::Pointer => self.pointing,
            Holder::Key(press) => match raised.keys.resolve(press) {
                Some(Input::Step(_) | Input::Confirm) => true,
                Some(input) => self.recent.contains(&input),
                None => false,
            },
        };
        if blocks {
            raised.until = now + LULL;
        }
        blocks
    }

    /// Notes a press that was let through, which lowers the guard.
    pub fn passed(&mut self, input: Input, by: Holder) {
        self.recent.truncate(INPUTS_REMEMBERED - 1);
        self.recent.push_front(input);
        self.pointing = matches!(by, Holder::Pointer);
        self.raised = None;
    }
}
