//! Presses in menus and on cards.

use super::choice::Choice;
use super::{Aim, HandheldGame, Press, Screen, Tab};
use crate::content::Ruleset;
use crate::rules::{Action, Thing};
use stairwell_grid::Dir;
use strum::{EnumCount, VariantArray};

impl HandheldGame {
    pub(super) fn press_in_menu(&mut self, press: Press) {
        let choices = self.choices();
        let (count, chosen) = (choices.len() as u8, choices.get(usize::from(self.row)).copied());
        match (press, self.screen, chosen) {
            (Press::Back, ..) => self.back(),
            (Press::Ok, _, Some(choice)) => self.choose(choice),
            (Press::Ok, ..) => self.accept(),
            (Press::Step(Dir::Left | Dir::Right), _, Some(Choice::Sound)) => {
                self.choose(Choice::Sound);
            }
            (Press::Step(dir @ (Dir::Left | Dir::Right)), Screen::Inventory(tab), _) => {
                let turn = if dir == Dir::Right { 1 } else { Tab::COUNT - 1 };
                self.show(Screen::Inventory(Tab::VARIANTS[(tab as usize + turn) % Tab::COUNT]));
            }
            (Press::Step(Dir::Left | Dir::Right), Screen::Scores, _) => {
                self.ruleset = if self.ruleset == Ruleset::Wild { Ruleset::Classic } else { Ruleset::Wild };
                self.row = 0;
            }
            (Press::Step(Dir::Up), _, Some(_)) => self.row = (self.row + count - 1) % count,
            (Press::Step(Dir::Down), _, Some(_)) => self.row = (self.row + 1) % count,
            (Press::Step(Dir::Up | Dir::Left), _, None) => self.row = self.row.saturating_sub(1),
            (Press::Step(_), _, None) => self.row = (self.row + 1).min(self.pages() - 1),
            _ => {}
        }
    }

    fn choose(&mut self, choice: Choice) {
        let class = self.view().hero().class;
        match choice {
            Choice::Continue | Choice::KeepRun => self.resume(),
            Choice::NewGame if self.is_run_waiting() => self.show(Screen::Abandon(None)),
            Choice::NewGame => self.offer_rulesets(),
            Choice::Scores => self.show(Screen::Scores),
            Choice::Help => self.show(Screen::Topics),
            Choice::Sound => {
                self.sound = !self.sound;
                self.response.profile_changed = true;
            }
            Choice::Ruleset(ruleset) => {
                self.ruleset = ruleset;
                self.show(Screen::Classes)
            }
            Choice::Class(class) => self.begin(self.ruleset, class),
            Choice::Topic(topic) => self.show(Screen::Topic(topic)),
            Choice::Inventory => self.shortcut(Press::Inventory),
            Choice::Eat if matches!(self.screen, Screen::EatAnyway) => self.play(Action::Eat),
            Choice::Eat => self.shortcut(Press::Eat),
            Choice::Look => self.shortcut(Press::Look),
            Choice::Map => self.shortcut(Press::Map),
            Choice::NewRun => self.show(Screen::Abandon(Some(class))),
            Choice::QuitToTitle => self.show(Screen::Title),
            Choice::GiveUp if matches!(self.screen, Screen::Abandon(None)) => self.offer_rulesets(),
            Choice::GiveUp => self.begin_again(),
            Choice::Stay => self.play(Action::Cancel),
            Choice::Jump => self.play(Action::Jump),
            Choice::Item(place) => {
                let tab = if let Screen::Inventory(tab) = self.screen { Some(tab) } else { None };
                self.show(Screen::Item(place, tab));
                self.row = self.is_better_thrown(place).into();
            }
            Choice::Use(place) => self.play(Action::Use(place)),
            // The rules refuse it at once, which spares aiming it first.
            Choice::Aim(place) if matches!(self.row_at(place).thing, Thing::Wand { charges: 0, .. }) => {
                self.play(Action::Aim(place, self.view().hero().at))
            }
            Choice::Aim(place) => self.aim(Aim::Item(place)),
            Choice::Drop(place) => self.play(Action::Drop(place)),
            Choice::Take(offer) => {
                self.play(Action::Take(offer));
                if matches!(self.screen, Screen::Trade) {
                    self.row = offer;
                }
            }
            Choice::Identify(place) => self.play(Action::Identify(place)),
            Choice::Perk(perk) => self.show(Screen::Perk(perk)),
        }
    }

    fn offer_rulesets(&mut self) {
        (self.screen, self.row) = (Screen::Rulesets, self.ruleset as u8);
    }

    fn begin_again(&mut self) {
        self.begin(self.view().ruleset(), self.view().hero().class)
    }

    /// OK, where there are no rows.
    fn accept(&mut self) {
        match self.screen {
            Screen::End => self.begin_again(),
            Screen::Perk(perk) if !self.view().hero().has(perk) => self.play(Action::Learn(perk)),
            Screen::Scores | Screen::Topic(_) if self.row + 1 < self.pages() => {
                self.press_in_menu(Press::Step(Dir::Down))
            }
            Screen::Inventory(_) => {}
            _ => self.back(),
        }
    }

    fn back(&mut self) {
        let (screen, row) = match self.screen {
            Screen::Title => {
                self.response.exits = true;
                return;
            }
            Screen::Chest | Screen::Identify | Screen::Trade | Screen::Jump => {
                return self.play(Action::Cancel);
            }
            Screen::Perks => return,
            Screen::Classes => return self.offer_rulesets(),
            Screen::Rulesets | Screen::Abandon(None) | Screen::End => (Screen::Title, None),
            Screen::Scores => (Screen::Title, Some(Choice::Scores)),
            Screen::Topics => (Screen::Title, Some(Choice::Help)),
            Screen::Topic(topic) => (Screen::Topics, Some(Choice::Topic(topic))),
            Screen::Monster => (Screen::Cursor(Aim::Look), None),
            Screen::Item(place, Some(tab)) => (Screen::Inventory(tab), Some(Choice::Item(place))),
            Screen::Perk(perk) => (Screen::Perks, Some(Choice::Perk(perk))),
            Screen::Abandon(Some(_)) => (Screen::Menu, Some(Choice::NewRun)),
            _ => return self.resume(),
        };
        self.show(screen);
        self.row = self.choices().iter().position(|&choice| Some(choice) == row).unwrap_or(0) as u8;
    }
}
