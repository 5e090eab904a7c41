//! The screens, pressed through their six buttons.

mod any_presses;
mod backdrops;
mod feedback;
mod log;
mod menus;
mod pictures;
mod playing;
mod wild;

use super::{HandheldGame, Press, Response, Screen};
use crate::art::Frame;
use crate::rules::World;
use stairwell_grid::Dir;

const UP: Press = Press::Step(Dir::Up);
const RIGHT: Press = Press::Step(Dir::Right);
const DOWN: Press = Press::Step(Dir::Down);
const LEFT: Press = Press::Step(Dir::Left);
const OK: Press = Press::Ok;
const BACK: Press = Press::Back;

fn pictures(handheld: &mut HandheldGame, steps: &[&[Press]]) -> String {
    let picture = |presses: &&[Press]| {
        handheld.presses(presses);
        let dots = handheld.frame().to_text();
        format!("{:?}\n{dots}\n", handheld.screen)
    };
    steps.iter().map(picture).collect()
}

fn playing(world: Box<World>) -> Box<HandheldGame> {
    HandheldGame::playing(world)
}

impl HandheldGame {
    /// Gives the last response.
    fn presses(&mut self, presses: &[Press]) -> Response {
        presses.iter().map(|&press| self.press(press)).fold(Response::NOTHING, |_, last| last)
    }

    /// Moves down to the row with this label, and presses OK.
    #[track_caller]
    fn pick(&mut self, label: &str) -> Response {
        let rows = self.labels();
        let row =
            rows.iter().position(|row| row == label).unwrap_or_else(|| panic!("{label} is not in {rows:?}"));
        while usize::from(self.row) != row {
            self.press(DOWN);
        }
        self.press(OK)
    }

    fn labels(&self) -> Vec<String> {
        self.choices().iter().map(|&choice| self.label(choice).to_string()).collect()
    }

    fn text(&self) -> Vec<String> {
        let mut lines = Vec::new();
        self.read_text(&mut |line| lines.push(line.to_owned()));
        lines
    }

    fn log_at(&mut self, now: u32) -> String {
        self.log.shown(now).0.map(|shown| shown.text.to_string()).unwrap_or_default()
    }

    #[track_caller]
    fn frame(&mut self) -> Frame {
        let mut frame = Frame::BLANK;
        self.draw(&mut frame, 0);
        assert!(frame.faults().is_empty(), "{:?}: {:?}\n{}", self.screen, frame.faults(), frame.to_text());
        frame
    }
}
