//! Answers to the questions that the rules ask.

use super::Bot;
use super::errands::spare_turns;
use super::kit::worth;
use crate::content::items::PACK_PLACES;
use crate::content::wild::WARES;
use crate::content::{Class, Perk};
use crate::rules::{Action, Question, Thing, View};

/// Spare turns of food beyond which it would rather keep its gold.
const WELL_STOCKED: i32 = 400;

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
            Question::Jump => std::mem::take(&mut self.means_to_jump).then_some(Action::Jump),
            Question::Trade => {
                self.chart.stall = None;
                let is_wanted = |thing| match thing {
                    Thing::Ration => spare_turns(view) < WELL_STOCKED,
                    Thing::Arrows(_) => true,
                    _ => worth(view, thing) > 0,
                };
                let mut offers = (0..WARES as u8).filter(|&offer| view.bar_to_buying(offer).is_none());
                offers
                    .find(|&offer| view.ware(offer).is_some_and(|ware| is_wanted(ware.thing)))
                    .map(Action::Take)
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
