//! The climb with the Orb: never stop, and never be within reach when a blow falls.
//!
//! The Warden is too strong to fight, but near the hero it moves only every other turn.

use super::Bot;
use super::fight::{foes, strike};
use super::lookahead::EscapePlan;
use crate::content::monsters::WARDEN_STALKING_RANGE;
use crate::perception::{Sighting, View};
use crate::rules::Action;

impl Bot {
    pub(super) fn climb(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let stairs = self.memory.up.filter(|_| hero.has_orb && !hero.is_engulfed())?;
        if hero.at == stairs {
            return Some(Action::Interact);
        }
        let foes = foes(view);
        let step = self.walk(view, stairs)?;
        let is_ahead = |it: Sighting| {
            let Action::Go(way) = step else { return false };
            let gap = it.at.manhattan(hero.at + way);
            gap <= WARDEN_STALKING_RANGE && (gap <= 1 || gap < it.at.manhattan(hero.at))
        };
        if !view.monsters().any(is_ahead) {
            return Some(step);
        }
        let Some(EscapePlan { first: way, .. }) = self.plan_escape(view, stairs) else {
            return strike(view, &foes).or(Some(step));
        };
        let in_the_way = foes.iter().find(|foe| foe.at == hero.at + way);
        in_the_way.and_then(|&foe| self.use_combat_item(view, foe)).or(Some(Action::Go(way)))
    }
}
