//! Keeps a card that warns of danger from being answered yes before it could be read.

use super::PAUSE;
use stairwell_scene::{Card, Input, Millis, Text, Tone};

#[derive(Default)]
pub(crate) struct Question {
    open: Option<Open>,
}

struct Open {
    heading: Text,
    /// The first choice, which is the safe one.
    no: Option<Input>,
    is_cursor_on_no: bool,
    unread_until: Millis,
}

impl Question {
    /// Follows the open card. One that is new was `opened` then, or else needs no time to be read.
    pub fn follow(&mut self, card: Option<&Card>, opened: Option<Millis>) {
        let before = self.open.take();
        self.open = card.filter(|card| card.tone == Tone::Danger).map(|card| Open {
            heading: card.heading.clone(),
            no: card.choices().next().map(|choice| choice.input),
            is_cursor_on_no: card.choices().skip(1).all(|choice| !choice.selected),
            unread_until: match before {
                Some(before) if before.heading == card.heading => before.unread_until,
                _ => opened.map_or(0, |opened| opened + PAUSE),
            },
        });
    }

    /// Whether `input` may be a yes that came too soon. Each such press prolongs the wait.
    /// `back` is what Escape does.
    pub fn blocks(&mut self, input: Input, back: Option<Input>, now: Millis) -> bool {
        let Some(open) = self.open.as_mut().filter(|open| now < open.unread_until) else { return false };
        let is_safe = match input {
            Input::Step(_) | Input::Menu | Input::Assist(_) => true,
            Input::Confirm => open.is_cursor_on_no,
            Input::Choose(_) | Input::Command(_) | Input::Point(_) => [open.no, back].contains(&Some(input)),
        };
        if !is_safe {
            open.unread_until = now + PAUSE;
        }
        !is_safe
    }
}
