//! Whole floors and runs of the bot, for the command line and the tools.

use crate::art::{self, Painter};
use crate::bot::{self, Style};
use crate::{Ash, content::Class, game::AshGame, rules::World, text};
use stairwell_scene::{
    BotHarness, BotRun, ContentEntry, FloorMap, Game, GameFactory, Ruleset, RunNotes, Seed, Surface,
};
use std::ops::RangeInclusive;
use strum::VariantArray;

impl Ash {
    /// As [`BotHarness::bot_run`], in any of Wild's styles.
    pub fn styled_run(&self, seed: u64, number: u32, style: Style) -> BotRun {
        bot::run(self.0, seed, class_in_turn(number), style, None)
    }
}

impl BotHarness for Ash {
    fn under(&self, ruleset: &Ruleset) -> Option<&'static dyn BotHarness> {
        let games: [&'static Self; 2] = [&Self::CLASSIC, &Self::WILD];
        Some(games.into_iter().find(|game| text::ruleset(game.0) == ruleset)?)
    }

    fn floors(&self) -> RangeInclusive<u16> {
        self.0.rules().last_floor.map_or(self.info().floors.clone(), |last| World::FIRST_FLOOR..=last)
    }

    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap {
        let world = World::laid_bare(self.0, seed.value(), floor);
        let mut picture = Surface::default();
        Painter::default().paint(Some(world.view()), &mut picture, art::CANVAS, 0);
        FloorMap { board: art::board(Some(world.view())), picture }
    }

    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game> {
        Box::new(AshGame::in_run(self.0, seed.into(), class_in_turn(number)))
    }

    fn content(&self) -> Vec<ContentEntry> {
        bot::content(self.0.rules())
    }

    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut RunNotes>) -> BotRun {
        bot::run(self.0, seed, class_in_turn(number), Style::Chooses, notes)
    }
}

fn class_in_turn(number: u32) -> Class {
    Class::VARIANTS[number as usize % Class::VARIANTS.len()]
}
