//! The warnings before a potion is put to a use that the player knows to be wrong.

use super::menu_action::MenuAction;
use super::{Screen, Screens};
use crate::perception::Thing;
use crate::rules::Action;
use crate::text;
use stairwell_scene::{Caution, Input};

impl Screens {
    pub fn potion_caution(&self, input: Input) -> Option<Caution> {
        let (slot, is_coating) = match self.action_of(input)? {
            Action::Use(slot) => (slot, false),
            Action::Coat(slot) => (slot, true),
            _ => return None,
        };
        let thing = self.senses().stack(slot)?.thing;
        let Thing::Potion { kind: Some(_), .. } = thing else { return None };
        let name = text::noun(thing);
        let (question, reason, accept) = match (is_coating, thing.is_known_coating()) {
            (false, true) => {
                (format!("Drink the {name}?"), "It will harm you. It is meant for your blade.", "Drink")
            }
            (true, false) => (
                format!("Coat the blade with the {name}?"),
                "It does nothing on a blade, and is lost.",
                "Coat",
            ),
            _ => return None,
        };
        Some(Caution {
            question: question.into(),
            reason: reason.into(),
            refuse: "Keep it".into(),
            accept: accept.into(),
        })
    }

    /// The Action that an input would take. It covers at least every Action that spends a potion.
    fn action_of(&self, input: Input) -> Option<Action> {
        match self.screen {
            _ if self.book.is_some() => None,
            Screen::Play | Screen::Coating | Screen::Leaping => self.slot_action(input),
            Screen::Pack | Screen::Slot(_) => match self.read_card_input(input) {
                (_, Some(MenuAction::Act(action))) => Some(action),
                _ => None,
            },
            _ => None,
        }
    }
}
