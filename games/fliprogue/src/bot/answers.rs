//! Answers to the questions that the rules ask.

use super::Bot;
use super::objectives::spare_turns;
use crate::content::Perk;
use crate::content::items::PACK_PLACES;
use crate::content::wild::WARES;
use crate::perception::{Question, View};
use crate::rules::{Action, Thing};
use stairwell_grid::Dice;

/// Spare turns of food beyond which it would rather keep its gold.
const WELL_STOCKED: i32 = 400;
/// On the scale of [`super::supplies::worth`].
const STAPLE_WORTH: u8 = 8;

impl Bot {
    pub(super) fn answer(&mut self, view: View, question: Question) -> Action {
        let answer = match question {
            Question::Perk => any_perk(view).map(Action::Learn),
            Question::Chest(offers) => {
                let best = offers.into_iter().zip(0..).max_by_key(|&(thing, _)| self.pack.worth(view, thing));
                best.filter(|_| view.places_used() < PACK_PLACES).map(|(_, offer)| Action::Take(offer))
            }
            Question::Jump => std::mem::take(&mut self.means_to_jump).then_some(Action::Jump),
            Question::Trade => {
                self.memory.stall = None;
                let want = |thing| match thing {
                    Thing::Ration if spare_turns(view) >= WELL_STOCKED => 0,
                    Thing::Ration | Thing::Arrows(_) => STAPLE_WORTH,
                    _ => self.pack.worth(view, thing),
                };
                let offers = (0..WARES as u8).filter(|&offer| view.why_not_buy(offer).is_none());
                let wants = offers.filter_map(|offer| Some((want(view.ware(offer)?.thing), offer)));
                wants.max().filter(|&(want, _)| want > 0).map(|(_, offer)| Action::Take(offer))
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

/// Chosen at random, so that every perk is measured and no class is judged by its best.
fn any_perk(view: View) -> Option<Perk> {
    let hero = view.hero();
    let offered = hero.class.stats().perks.into_iter().filter(|&perk| !hero.has(perk));
    Dice::stream(view.seed(), "bot's perks", hero.level.into()).pick(offered)
}
