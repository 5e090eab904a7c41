//! The question before the hero drinks a potion that is known to harm, or is splashed by one.

use super::Gesture;
use crate::{HandheldGame, text};
use stairwell_fliprogue_core::screens::{Aim, Choice, Press, Screen};
use stairwell_scene::Caution;

pub fn caution(handheld: &HandheldGame, gesture: Gesture) -> Option<Caution> {
    let view = handheld.run()?.view();
    let quaff = |row: u8| match *handheld.choices().get(usize::from(row))? {
        Choice::Use(place) => Some((place, "Quaff", "")),
        _ => None,
    };
    let (place, verb, target) = match (handheld.screen(), gesture) {
        (Screen::Cursor(Aim::Item(place)), Gesture::Press(Press::Ok)) => {
            (handheld.cursor() == Some(view.hero().at)).then_some((place, "Throw", " at yourself"))
        }
        (_, Gesture::Press(Press::Ok)) => quaff(handheld.row()),
        (_, Gesture::Row(row)) => quaff(row),
        _ => None,
    }?;
    let potion = view.row(place).filter(|_| handheld.is_better_thrown(place))?.thing;
    Some(Caution {
        question: format!("{verb} the {}{target}?", &*text::thing(potion)).into(),
        reason: "It will harm you. It is meant for throwing at a monster.".into(),
        refuse: "Keep it".into(),
        accept: verb.into(),
    })
}
