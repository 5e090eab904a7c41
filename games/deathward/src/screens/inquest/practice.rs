//! Playing on from one of the last turns, to no effect.

use super::{Activity, Command, Inquest};
use crate::perception::{Fate, Life};
use crate::screens::cards::{PAUSE, wounds_by_source};
use crate::screens::verb::Verb;
use crate::screens::{Screen, Screens, keys};
use crate::text;
use stairwell_scene::{Button, Card, Controls, Input, Menu, Mode, Outcome, Scene, Tone, counted};

const TURNS: u32 = 20;

/// The rows of the card that ends it.
const ROWS: [(&str, Command, Input); 3] = [
    ("Try it again", Command::Practise, Command::Practise.input()),
    ("Choose another turn", Command::ChooseTurn, Command::ChooseTurn.input()),
    ("Back to the autopsy", Command::End, Verb::Close.input()),
];

impl Inquest {
    pub(super) fn begin_practice(&mut self, real: &Screens) -> Outcome {
        // The last Action ended in death, so there is no taking over after it.
        self.seek(real, self.played.min(real.life.last_actions().len().saturating_sub(1)));
        self.copy.life = Life::begin(&self.copy.play);
        self.activity = Activity::Practice { first_turn: self.copy.senses().turn(), menu: Menu::default() };
        Outcome { stop: true, ..Outcome::default() }
    }

    pub(super) fn is_practice_over(&self) -> bool {
        let (Activity::Practice { first_turn, .. }, senses) = (self.activity, self.copy.senses()) else {
            return false;
        };
        senses.turn() - first_turn >= TURNS || senses.fate().is_some()
    }

    pub(super) fn practice_mode(&self) -> &'static Mode {
        if self.is_practice_over() { &keys::PRACTISED } else { keys::mode(self.copy.screen, self.copy.book) }
    }

    pub(super) fn input_in_practice(&mut self, real: &Screens, input: Input, held: bool) -> Option<Outcome> {
        if self.is_practice_over()
            && let Activity::Practice { menu, .. } = &mut self.activity
        {
            let by_shortcut = ROWS.iter().position(|&(.., shortcut)| shortcut == input);
            let Some(row) = by_shortcut.or_else(|| menu.input(input, ROWS.len())).filter(|_| !held) else {
                return Some(Outcome::default());
            };
            return self.input(real, ROWS[row].1.input(), false);
        }
        let outcome = self.copy.handle_input(input, held);
        // Escape on the board, and a winner's Start over, would leave the run.
        let has_left = matches!(self.copy.screen, Screen::Title | Screen::Heirloom);
        (!has_left).then(|| Outcome { surprise: self.is_practice_over(), ..outcome })
    }

    pub(super) fn practice_scene(&self, mut scene: Scene, first_turn: u32, menu: Menu) -> Scene {
        let turns = self.copy.senses().turn() - first_turn;
        if self.is_practice_over() {
            let row = |(row, (label, _, shortcut))| Menu::choice(row, label).shortcut(shortcut);
            let card = self.practice_result(turns).with(menu.block(ROWS.into_iter().enumerate().map(row)));
            let card = Some(Card { delay: PAUSE, is_docked: true, ..card });
            return Scene { ribbon: Some("Practice is over".into()), card, panels: Vec::new(), ..scene };
        }
        if let Some(Controls::Row(buttons)) = scene.controls.last_mut() {
            buttons.push(Button::new("Stop", Command::End.input()));
        }
        let ribbon = format!("Practice only: {} left", counted(TURNS - turns, "turn"));
        Scene { ribbon: Some(ribbon.into()), ..scene }
    }

    fn practice_result(&self, turns: u32) -> Card {
        let (senses, turns) = (self.copy.senses(), counted(turns, "turn"));
        let card = match senses.fate() {
            Some(Fate::Died(killer)) => {
                Card::new("Dead again").text(format!("Killed by {}, after {turns}.", text::killer(killer)))
            }
            Some(Fate::Won) => {
                Card::new("It could be done").toned(Tone::Good).text("It fell, and you did not.")
            }
            None => {
                let (hp, max_hp) = (senses.hero().hp, senses.hero().max_hp);
                let words = format!("Alive after {turns}, with {hp} of {max_hp} health.");
                Card::new("Still alive").toned(Tone::Good).text(words)
            }
        };
        let wounds = self.copy.life.wounds(senses);
        let card = wounds_by_source(&wounds).into_iter().fold(card, Card::with);
        card.note("This was practice. Nothing was kept or learned, and the death stands.")
    }
}
