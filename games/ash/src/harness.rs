//! Whole floors and runs of the bot, for the command line and the tools.

use crate::art::{self, Painter};
use crate::{Ash, bot, content::Class, game::AshGame, rules::World};
use stairwell_scene::{
    BotHarness, BotRun, ChoiceId, ContentEntry, FloorMap, Game, Input, RunNotes, Seed, Surface,
};
use strum::VariantArray;

impl BotHarness for Ash {
    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
        let world = World::laid_bare(seed.value(), floor);
        let mut picture = Surface::default();
        Painter::default().paint(Some(world.view()), &mut picture, art::CANVAS);
        FloorMap { board: art::board(Some(world.view())), picture }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        let mut game = AshGame::before_run(seed.into());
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
    Class::VARIANTS[number as usize % Class::VARIANTS.len()]
}
