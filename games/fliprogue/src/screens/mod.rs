//! The handheld's screens for a desktop host: Input in, and a Scene out.
//!
//! Invariant: the core decides what each screen holds and what each press does. This only translates.

mod card;
mod caution;
mod gesture;
mod hud;
mod keys;
mod rethrow;
mod status;
mod targets;

pub use caution::caution;
pub use gesture::Gesture;
pub use keys::{KEYS, RETHROW, long_press};
pub use rethrow::{Throw, aimed, rethrow};
pub use status::status;
pub use targets::add_targets;

use crate::art::{SKIN, cells};
use crate::rules::{Tiles, World};
use crate::text::Message;
use crate::{HandheldGame, perception};
use stairwell_fliprogue_core::screens::{NAME, Screen};
use stairwell_scene::{Legend, MessageLog, Scene, Seed};

const LOG_LINES: usize = 300;
const LOG_LINES_SHOWN: usize = 12;

pub type Log = MessageLog<Message, LOG_LINES>;

pub fn scene(handheld: &HandheldGame, log: &Log, seed: &Seed, last_throw: Option<Throw>) -> Scene {
    let screen = handheld.screen();
    let mut scene = Scene {
        controls: keys::controls(last_throw.filter(|_| screen.is_in_run())),
        legend: Legend::new(keys::LEGEND),
        card: card::card(handheld, log, seed),
        lamp: hud::lamp(handheld.led()),
        ..Scene::new(SKIN, NAME)
    };
    if let Some(view) = handheld.run().map(World::view).filter(|_| screen.is_in_run()) {
        let area = if screen == Screen::Map { Tiles::BOUNDS } else { view.window() };
        scene.board = Some(cells::board(view, area, handheld.cursor()));
        scene.stats = hud::stats(view, handheld.condition());
        scene.log = log.lines(Clone::clone).take(LOG_LINES_SHOWN).collect();
        scene.monsters = perception::monsters(view);
        scene.underfoot = perception::underfoot(view);
        scene.prompt = match screen {
            Screen::Cursor(aim) => Some(handheld.prompt(aim).to_string().into()),
            Screen::Map => Some("The whole floor. Back returns to play.".into()),
            _ => None,
        };
    }
    scene
}
