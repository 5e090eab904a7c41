//! Dungeon of Ash: a tiny turn-based descent.
//!
//! Imports point only downward in this list:
//!
//! | module | job |
//! |---|---|
//! | `bot` | plays from what a player could see |
//! | `screens` | turns Input into Actions, and the run into words |
//! | `art` | shows the board as pixels and as cells |
//! | `rules` | the world: Actions in, Events out |
//! | `content` | every tuning number |
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod art;
mod bot;
mod content;
mod rules;
mod screens;

use art::{Painter, Portrait};
use content::Class;
use rules::World;
use screens::Screens;
use stairwell_scene::{
    BotHarness, BotRun, ChoiceId, ContentEntry, FloorMap, Game, GameFactory, GameInfo, Input, LoadError,
    RunNotes, Seed, StartOptions, Surface,
};

pub struct Ash;

static ABOUT: GameInfo = GameInfo {
    id: content::ID,
    code: 1,
    name: screens::TITLE,
    blurb: screens::SUBTITLE,
    primer: screens::PRIMER,
    modes: screens::MODES,
    emblem: Portrait::Emblem.picture(),
    palette: &art::PALETTE,
    stride: 130,
    has_wizard: false,
    has_explore_button: false,
    floors: 1..=9999,
    save_format: 1,
    rulesets: &[screens::CLASSIC],
};

impl GameFactory for Ash {
    fn info(&self) -> &'static GameInfo {
        &ABOUT
    }

    fn open(&self, opening: StartOptions) -> Result<Box<dyn Game>, LoadError> {
        Ok(Box::new(match opening.run {
            Some(saved) => Screens::resume(saved).map_err(LoadError::Run)?,
            None => Screens::before_run(opening.seed),
        }))
    }
}

impl BotHarness for Ash {
    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
        let world = World::laid_bare(seed.value(), floor);
        let mut picture = Surface::default();
        Painter::default().paint(Some(world.view()), &mut picture, art::CANVAS);
        FloorMap { board: art::board(Some(world.view())), picture }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = Screens::before_run(seed.into());
        game.input(Input::Choose(ChoiceId(class_in_turn(number) as u16)), false);
        Box::new(game)
    }

    fn content(&self) -> Vec<ContentEntry> {
        bot::content()
    }

    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut RunNotes>) -> BotRun {
        bot::run(seed, class_in_turn(number), notes)
    }
}

fn class_in_turn(number: u32) -> Class {
    Class::ALL[number as usize % Class::ALL.len()]
}
