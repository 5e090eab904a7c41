//! For tests: starting in any world, and playing a replay on the six buttons.

use super::choice::Choice;
use super::{Aim, HandheldGame, Press, Screen};
use crate::rules::{Action, World};
use stairwell_grid::Dir;

impl HandheldGame {
    pub fn playing(world: Box<World>) -> Box<Self> {
        let mut handheld = Box::new(Self { world: *world, has_run: true, ..Self::new() });
        handheld.resume();
        handheld
    }

    /// The next press on the way to `action`.
    pub fn press_toward(&self, action: Action) -> Option<Press> {
        let verb = match action {
            Action::Use(place) => Some((place, Choice::Use(place))),
            Action::Aim(place, _) => Some((place, Choice::Aim(place))),
            Action::Drop(place) => Some((place, Choice::Drop(place))),
            _ => None,
        };
        let row = match (self.screen, action, verb) {
            (Screen::Play, Action::Go(dir), _) => return Some(Press::Step(dir)),
            (Screen::Play, Action::Interact, _) | (Screen::Perk(_), ..) => return Some(Press::Ok),
            (Screen::Cursor(Aim::Item(_) | Aim::Scroll), Action::Aim(_, at) | Action::Target(at), _) => {
                return Some(self.cursor.steps_toward(at)[0].map_or(Press::Ok, Press::Step));
            }
            (Screen::Menu | Screen::EatAnyway, Action::Eat, _) => Choice::Eat,
            (Screen::Menu, _, Some(_)) => Choice::Inventory,
            (Screen::Inventory(_), _, Some((place, _))) => Choice::Item(place),
            (Screen::Item(open, _), _, Some((place, verb))) if open == place => verb,
            (Screen::Chest | Screen::Trade, Action::Take(offer), _) => Choice::Take(offer),
            (Screen::Jump, Action::Jump, _) => Choice::Jump,
            (Screen::Identify, Action::Identify(place), _) => Choice::Identify(place),
            (Screen::Perks, Action::Learn(perk), _) => Choice::Perk(perk),
            _ => return Some(Press::Back),
        };
        let wanted = self.choices().iter().position(|&choice| choice == row)?;
        Some(if wanted == usize::from(self.row) { Press::Ok } else { Press::Step(Dir::Down) })
    }
}
