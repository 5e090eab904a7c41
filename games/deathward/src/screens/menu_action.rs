//! What the rows and keys of a card do.

use super::cards::MenuCard;
use super::entrance::Entrance;
use super::inquest::Command;
use super::verb::Verb;
use super::{Book, Screen, Screens};
use crate::content::Slot;
use crate::kodex::Kodex;
use crate::perception::Life;
use crate::rules::Action;
use crate::text;
use stairwell_scene::{Erased, Input, Menu, Outcome, Ruleset, Tone};

/// What choosing a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuAction {
    Act(Action),
    Show(Screen),
    Open(Book),
    /// Go on with the run, or begin the next.
    Enter,
    /// Back to the board, or to the card that ends the run.
    Resume,
    Erase(Erased),
    StartOver(Slot),
    Inquest(Command),
    /// Close this dungeon as it is, and open the one under this ruleset.
    Switch(&'static Ruleset),
    /// Close the game.
    Leave,
}

impl Screens {
    pub(super) fn input_on_card(&mut self, input: Input) -> Outcome {
        let action;
        (self.menu, action) = self.read_card_input(input);
        action.map(|action| self.perform(action)).unwrap_or_default()
    }

    /// Where an input would leave the card's cursor, and what it would do.
    pub(super) fn read_card_input(&self, input: Input) -> (Menu, Option<MenuAction>) {
        let mut menu = self.menu;
        let Some(MenuCard { card, actions }) = self.menu_card() else { return (menu, None) };
        let shortcut = card.choices().find(|choice| choice.shortcut == Some(input));
        let row = menu.input(shortcut.map_or(input, |choice| choice.input), actions.len());
        (menu, self.key_action(input).or(row.map(|row| actions[row])))
    }

    /// The keys that do something other than choose a row. In the pack, a row shows a digit but opens a card.
    fn key_action(&self, input: Input) -> Option<MenuAction> {
        use {MenuAction::*, Screen::*};
        let (verb, slot) = Verb::of(input)?;
        Some(match (self.screen, verb) {
            (Autopsy | Victory, Verb::Close) if !self.is_past_run => Show(Title),
            (Pack | Slot(_), Verb::Pack) => Show(Play),
            (Pack, Verb::Number | Verb::Slot) => Act(Action::Use(slot)),
            (Pack, Verb::ShiftedNumber) => Act(Action::Drop { slot, whole_stack: true }),
            (Pack, Verb::Coat) => Show(Coating),
            (Slot(open), Verb::Coat) => Act(Action::Coat(open)),
            // An empty slot has no row, and the refusal says so.
            (Vendor, Verb::ShiftedNumber) => Act(Action::Sell(slot)),
            _ => return None,
        })
    }

    fn perform(&mut self, action: MenuAction) -> Outcome {
        match action {
            MenuAction::Act(action) => self.act(action),
            MenuAction::Show(screen) => self.show(screen),
            MenuAction::Open(book) => self.open(book),
            MenuAction::Enter if self.senses().is_dead() => self.begin_again(),
            MenuAction::Enter if self.has_begun => self.resume(),
            MenuAction::Enter => self.begin_run(),
            MenuAction::Resume => self.resume(),
            MenuAction::Inquest(command) => self.open_inquest(command),
            MenuAction::Switch(ruleset) => {
                self.leaves_for = Some(ruleset);
                Outcome { leaves: true, ..Outcome::default() }
            }
            MenuAction::Leave => Outcome { leaves: true, ..Outcome::default() },
            MenuAction::Erase(erased) => {
                let seed = self.seed.next();
                let kodex = match erased {
                    Erased::Dungeon => self.senses().kodex().clone().with_looks([]),
                    Erased::DungeonAndProfile => Kodex::new(seed.value()),
                };
                *self = Self {
                    is_wizard: self.is_wizard,
                    ..Self::new_game(seed, self.senses().ruleset(), kodex)
                };
                Outcome { erased: Some(erased), ..self.begin_run() }
            }
            MenuAction::StartOver(slot) => {
                self.play.start_over(self.senses().hero().piece(slot));
                let arrival = text::arrival_in_new_dungeon(self.senses().run_number());
                Outcome { erased: Some(Erased::Dungeon), ..self.begin_run_with(arrival) }
            }
        }
    }

    pub fn begin_again(&mut self) -> Outcome {
        self.play.begin_again();
        self.begin_run()
    }

    pub(super) fn begin_run(&mut self) -> Outcome {
        self.begin_run_with(text::arrival(self.senses().floor(), self.senses().run_number()))
    }

    fn begin_run_with(&mut self, first_line: String) -> Outcome {
        (self.has_begun, self.shows_whole_floor) = (true, false);
        (self.life, self.has_read_autopsy) = (Life::begin(&self.play), false);
        self.lessons.clear();
        self.renderer.cut();
        self.totals.begin_run(self.play.senses());
        self.log.end_run(self.senses().run_number().saturating_sub(1));
        // Programs are promised one opening message, so only the banner names the first region.
        self.raise_region_banner();
        self.entrance = Entrance::Awaited;
        self.log.add(first_line + &text::corpse_reminder(self.senses()).unwrap_or_default(), Tone::Accent);
        Outcome { began: true, ..self.resume() }
    }
}
