//! Wizard mode's commands, which the app's menu offers.

use super::Screens;
use super::verb::Verb;
use crate::kodex::Kodex;
use crate::rules::{Action, Cheat};
use stairwell_scene::{Button, Outcome};

#[derive(Clone, Copy)]
enum Command {
    Cheat(Cheat),
    KnowAll,
    ForgetAll,
}

const COMMANDS: [(&str, Command); 7] = [
    ("Wizard: heal", Command::Cheat(Cheat::Heal)),
    ("Wizard: go down a floor", Command::Cheat(Cheat::Descend)),
    ("Wizard: map the floor", Command::Cheat(Cheat::Reveal)),
    ("Wizard: fill the pack", Command::Cheat(Cheat::Supplies)),
    ("Wizard: make a piece of gear", Command::Cheat(Cheat::Gear)),
    ("Wizard: know everything", Command::KnowAll),
    ("Wizard: forget everything", Command::ForgetAll),
];

pub fn buttons() -> impl Iterator<Item = Button> {
    (0..).zip(COMMANDS).map(|(index, (label, _))| Button::new(label, Verb::Wizard.with(index)))
}

impl Screens {
    pub(super) fn run_wizard_command(&mut self, index: u8) -> Outcome {
        match COMMANDS.get(usize::from(index)).filter(|_| self.is_wizard) {
            Some(&(_, Command::Cheat(cheat))) => return self.act(Action::Cheat(cheat)),
            Some((_, Command::KnowAll)) => self.play.replace_kodex(Kodex::complete()),
            Some((_, Command::ForgetAll)) => self.play.replace_kodex(Kodex::new(self.seed.value())),
            None => {}
        }
        Outcome::default()
    }
}
