//! Classic's bot.
//!
//! It fights what reaches it, picks up what is near, and takes the stairs as soon
//! as it knows the way, since every step brings hunger closer.

use super::route::{Landmarks, Route};
use crate::content::STARVING_DAMAGE;
use crate::rules::{Action, Tiles, View};

/// The most steps that an item is worth.
const LONGEST_DETOUR: usize = 6;

#[derive(Default)]
pub struct ClassicBot {
    route: Route,
    /// What was known when the route was planned.
    planned_with: Landmarks,
}

impl ClassicBot {
    pub fn choose(&mut self, view: View) -> Action {
        let hero = view.hero();
        let attackers = view.enemies().filter(|enemy| enemy.at.manhattan(hero.at) == 1);
        let harm = attackers.map(|enemy| view.worst_hit(enemy)).fold(0, u16::saturating_add);
        if hero.potions > 0 && hero.hp <= harm.max(u16::from(hero.is_starving()) * STARVING_DAMAGE) {
            Action::Drink
        } else if harm > 0 {
            Action::Attack
        } else {
            self.travel(view)
        }
    }

    fn travel(&mut self, view: View) -> Action {
        let landmarks = Landmarks::of(view);
        if landmarks != self.planned_with || self.route.is_done() {
            self.planned_with = landmarks;
            self.plan(view);
        }
        self.route.next_step(view.hero().at).map_or(Action::Wait, Action::Step)
    }

    /// Heads for a near item, else the stairs, else the nearest edge of the fog.
    fn plan(&mut self, view: View) {
        let (from, open) = (view.hero().at, view.open());
        let targets: [(Tiles, usize); 3] = [
            (view.items().collect(), LONGEST_DETOUR),
            (view.stairs().into_iter().collect(), usize::MAX),
            (view.fog().spread() & &open, usize::MAX),
        ];
        for (goals, most_steps) in targets {
            if self.route.plan(from, &goals, &open, most_steps) {
                return;
            }
        }
    }
}
