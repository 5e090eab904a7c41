//! The pad, the row of buttons, and the commands that wait in the app's menu.
//!
//! Invariant: in play the row has five places, and a command only ever appears in one of them. So the
//! row fits a phone, and no button moves under a finger.

use super::verb::Verb;
use super::{Screen, Screens, wizard};
use crate::content::Gear;
use crate::perception::Ground;
use stairwell_scene::{Button, Controls, Dir, Input};

const PAD: [(&str, Dir); 8] = [
    ("Up", Dir::Up),
    ("Right", Dir::Right),
    ("Down", Dir::Down),
    ("Left", Dir::Left),
    ("Up-left", Dir::UpLeft),
    ("Up-right", Dir::UpRight),
    ("Down-left", Dir::DownLeft),
    ("Down-right", Dir::DownRight),
];

impl Screens {
    pub fn controls(&self) -> Vec<Controls> {
        let mut pad = PAD.map(|(label, dir)| Button::new(label, Input::Step(dir))).to_vec();
        if matches!(self.screen, Screen::Teleport(_)) {
            pad.push(Button::new("Go", Input::Confirm));
            return vec![Controls::Pad(pad), Controls::Row(vec![Button::new("Cancel", Verb::Close.input())])];
        }
        pad.push(Button::new("Wait", Verb::Wait.input()));
        let row = self.places().into_iter().filter_map(|place| place.into_iter().next());
        vec![Controls::Pad(pad), Controls::Row(row.collect())]
    }

    /// The commands that have no button on the screen, for the app's menu.
    pub fn menu_buttons(&self) -> Vec<Button> {
        let wizard = wizard::buttons().filter(|_| self.is_wizard);
        let start_over = self.senses().has_won().then(|| Button::new("Start over", Verb::StartOver.input()));
        let title = Button::new("Suspend to the title", Verb::Close.input());
        let others = wizard.chain(start_over).chain([title]).filter(|_| self.is_walking());
        self.displaced_buttons().chain(others).collect()
    }

    /// Those that a more pressing command keeps out of the row.
    pub(super) fn displaced_buttons(&self) -> impl Iterator<Item = Button> {
        self.places().into_iter().flat_map(|place| place.into_iter().skip(1)).filter(|_| self.is_walking())
    }

    /// For each place in the row, the commands of use now that would have it, the most pressing first.
    fn places(&self) -> [Vec<Button>; 5] {
        let (senses, hero) = (self.senses(), self.senses().hero());
        let ground = senses.ground(hero.at);
        let places: [&[(bool, &str, Verb)]; 5] = [
            &[(true, "Pack", Verb::Pack)],
            &[(true, "Kodex", Verb::Kodex)],
            &[(self.way_to_target().is_some(), "Attack", Verb::Attack), (true, "Log", Verb::Log)],
            &[
                (matches!(self.screen, Screen::Coating | Screen::Leaping), "Cancel", Verb::Close),
                (ground == Some(Ground::StairsDown), "Descend", Verb::Descend),
                (ground == Some(Ground::StairsUp), "Ascend", Verb::Ascend),
                (senses.is_on_loot(), "Take", Verb::TakeAll),
                (hero.wears(Gear::BootsOfBlinking), "Leap", Verb::AimLeap),
                (senses.stacks().any(|(_, stack)| stack.thing.is_known_coating()), "Coat", Verb::Coat),
                (true, "Guide", Verb::Guide),
            ],
            &[(true, if self.shows_whole_floor { "Near" } else { "Map" }, Verb::Map)],
        ];
        places.map(|place| {
            let of_use = place.iter().filter(|&&(is_of_use, ..)| is_of_use);
            of_use.map(|&(_, label, verb)| Button::new(label, verb.input())).collect()
        })
    }
}
