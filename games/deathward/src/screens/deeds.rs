//! What the rows and keys of a card do.

use super::verb::Verb;
use super::{Book, Screen, Screens};
use crate::content::Slot;
use crate::kodex::Kodex;
use crate::rules::Action;
use crate::senses::Fate;
use crate::words;
use stairwell_scene::{Erased, Input, Menu, Outcome, Tone};

/// What choosing a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Act(Action),
    Show(Screen),
    Open(Book),
    /// Go on with the run, or begin the next.
    Enter,
    /// Back to the board, or to the card that ends the run.
    Resume,
    Erase(Erased),
    StartOver(Slot),
}

impl Screens {
    pub(super) fn input_on_card(&mut self, input: Input) -> Outcome {
        let deed;
        (self.menu, deed) = self.read_card_input(input);
        deed.map(|deed| self.perform(deed)).unwrap_or_default()
    }

    /// Where an input would leave the card's cursor, and what it would do.
    pub(super) fn read_card_input(&self, input: Input) -> (Menu, Option<Deed>) {
        let (mut menu, deeds) = (self.menu, self.sheet().map(|sheet| sheet.deeds).unwrap_or_default());
        let chosen = menu.input(input, deeds.len()).map(|row| deeds[row]);
        (menu, chosen.or_else(|| self.deed_of(Verb::of(input)?)))
    }

    fn deed_of(&self, verb: Verb) -> Option<Deed> {
        use Screen::*;
        Some(match (self.screen, verb) {
            (Title, Verb::NewGame) => Deed::Show(NewGame),
            (NewGame, Verb::Erase) => Deed::Erase(Erased::DungeonAndProfile),
            (NewGame | Autopsy | Victory, Verb::Close) => Deed::Show(Title),
            (Heirloom, Verb::Close) => Deed::Resume,
            (Pack, Verb::Close | Verb::Pack) | (Slot(_), Verb::Pack) => Deed::Show(Play),
            (Pack, Verb::Number(slot)) => Deed::Act(Action::Use(slot)),
            (Pack, Verb::ShiftedNumber(slot)) => Deed::Act(Action::Drop { slot, whole_stack: true }),
            (Pack, Verb::Coat) => Deed::Show(Coating),
            (Slot(slot), Verb::Coat) => Deed::Act(Action::Coat(slot)),
            (Slot(_), Verb::Close) => Deed::Show(Pack),
            (Vendor, Verb::Number(row)) => Deed::Act(Action::Buy(row)),
            (Vendor, Verb::ShiftedNumber(slot)) => Deed::Act(Action::Sell(slot)),
            (Banish, Verb::Number(row)) => {
                Deed::Act(self.senses().banishable().get(usize::from(row))?.action)
            }
            (Vendor | Banish, Verb::Close) => Deed::Act(Action::Cancel),
            _ => return None,
        })
    }

    fn perform(&mut self, deed: Deed) -> Outcome {
        match deed {
            Deed::Act(action) => self.act(action),
            Deed::Show(screen) => self.show(screen),
            Deed::Open(book) => self.open(book),
            Deed::Enter if matches!(self.senses().fate(), Some(Fate::Died(_))) => self.begin_again(),
            Deed::Enter if self.has_begun => self.resume(),
            Deed::Enter => self.begin_run(),
            Deed::Resume => self.resume(),
            Deed::Erase(erased) => {
                let seed = self.seed.next();
                let kodex = match erased {
                    Erased::Dungeon => self.senses().kodex().clone().with_looks([]),
                    Erased::DungeonAndProfile => Kodex::new(seed.value()),
                };
                *self = Self { is_wizard: self.is_wizard, ..Self::new_game(seed, kodex) };
                Outcome { erased: Some(erased), ..self.begin_run() }
            }
            Deed::StartOver(slot) => {
                self.play.start_over(self.senses().hero().piece(slot));
                let arrival = words::arrival_in_new_stone(self.senses().run_number());
                Outcome { erased: Some(Erased::Dungeon), ..self.begin_run_with(arrival) }
            }
        }
    }

    pub fn begin_again(&mut self) -> Outcome {
        self.play.begin_again();
        self.begin_run()
    }

    pub(super) fn begin_run(&mut self) -> Outcome {
        self.begin_run_with(words::arrival(self.senses().floor(), self.senses().run_number()))
    }

    fn begin_run_with(&mut self, first_line: String) -> Outcome {
        (self.has_begun, self.shows_whole_floor) = (true, false);
        self.lessons.clear();
        self.painter.start(&[]);
        self.totals.begin_run(self.play.senses());
        self.log.add(first_line, Tone::Accent);
        Outcome { began: true, ..self.resume() }
    }
}
