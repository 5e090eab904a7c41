//! Answers to the questions that the rules ask.

use super::Bot;
use super::kit::worth;
use crate::content::items::PACK_PLACES;
use crate::content::{Class, Perk};
use crate::rules::{Action, Question, Thing, View};

impl Bot {
    pub(super) fn answer(&mut self, view: View, question: Question) -> Action {
        let answer = match question {
            Question::Perk => {
                let hero = view.hero();
                favourite_perks(hero.class).into_iter().find(|&perk| !hero.has(perk)).map(Action::Learn)
            }
            Question::Chest(offers) => {
                let best = offers.into_iter().zip(0..).max_by_key(|&(thing, _)| worth(view, thing));
                best.filter(|_| view.places_used() < PACK_PLACES).map(|(_, offer)| Action::Take(offer))
            }
            Question::Identify => {
                // A Charm is the most dangerous thing to learn by trying.
                let is_charm = |thing| matches!(thing, Thing::Charm { .. });
                let row = view.identifiable().max_by_key(|row| (is_charm(row.thing), row.copies));
                row.map(|row| Action::Identify(row.place))
            }
            Question::Target => {
                if self.aim.is_none() {
                    self.aimed.extend(self.tried.last());
                }
                self.aim.take().map(Action::Target)
            }
        };
        answer.unwrap_or(Action::Cancel)
    }
}

const fn favourite_perks(class: Class) -> [Perk; 2] {
    match class {
        Class::Warrior => [Perk::IronHeart, Perk::ShieldBash],
        Class::Ranger => [Perk::DartHand, Perk::Vantage],
        Class::Mage => [Perk::QuartzMind, Perk::Veil],
    }
}
