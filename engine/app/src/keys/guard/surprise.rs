//! Keeps a key that is being hammered from answering a card that opened unasked, such as a death.

use super::PAUSE;
use crate::keys::{Keys, Source};
use stairwell_scene::{Input, Millis};
use std::collections::VecDeque;
use std::rc::Rc;

const INPUTS_REMEMBERED: usize = 8;

#[derive(Default)]
pub(crate) struct Surprise {
    recent: VecDeque<Input>,
    pointing: bool,
    raised: Option<Raised>,
}

struct Raised {
    /// The keys as they were before the card.
    keys: Rc<Keys>,
    until: Millis,
}

impl Surprise {
    pub fn raise(&mut self, keys_before: Rc<Keys>, now: Millis) {
        self.raised = Some(Raised { keys: keys_before, until: now + PAUSE });
    }

    /// Whether this press was probably meant for the screen before the card. Each such press prolongs the guard.
    pub fn blocks(&mut self, by: Source, now: Millis) -> bool {
        let Some(raised) = self.raised.as_mut().filter(|raised| now < raised.until) else { return false };
        let blocks = match by {
            Source::Pointer => self.pointing,
            Source::Key(press) => match raised.keys.resolve(press) {
                Some(Input::Step(_) | Input::Confirm) => true,
                Some(input) => self.recent.contains(&input),
                None => false,
            },
        };
        if blocks {
            raised.until = now + PAUSE;
        }
        blocks
    }

    /// Notes a press that was let through, which lowers the guard.
    pub fn passed(&mut self, input: Input, by: Source) {
        self.recent.truncate(INPUTS_REMEMBERED - 1);
        self.recent.push_front(input);
        self.pointing = matches!(by, Source::Pointer);
        self.raised = None;
    }
}
