//! The screens, driven as the app drives them.

mod flow;
mod perception;
mod playing;
mod scenes;
mod tables;
mod wild;

use crate::content::Revision;
use crate::rules::World;
use crate::rules::situation::situation;
use crate::screens::{log::Log, survivors::Survivors};
use crate::{game::AshGame, screens::keys};
use stairwell_scene::{Dir, Game, Input, Key, Outcome, Phase, Point, Seed};

const LEFT: Input = Input::Step(Dir::Left);
const RIGHT: Input = Input::Step(Dir::Right);

/// A run in `world`, with an empty log. It is loaded as a save, so its map needs stairs and a border.
fn playing(world: World) -> AshGame {
    let saved = minicbor::to_vec((Seed::from(world.view().seed()), world, Log::default())).unwrap();
    AshGame::resume(&saved).unwrap()
}

fn before_run(seed: Seed) -> AshGame {
    AshGame::before_run(Survivors::new(seed, Revision::CLASSIC, true))
}

fn on_death_card() -> AshGame {
    let mut game = playing(situation(&["", "#w@>#"]).with_hero(|hero| hero.hp = 1));
    game.input(keys::WAIT, false);
    game
}

impl AshGame {
    fn press(&mut self, key: &str) -> Outcome {
        let key: Key = key.parse().unwrap();
        let binding = self.mode().bindings().find(|binding| binding.keys.contains(&key));
        binding.map(|binding| self.input(binding.input, false)).unwrap_or_default()
    }

    /// Oldest first.
    fn messages(&self) -> Vec<String> {
        self.scene().log.iter().rev().map(|line| line.text.to_string()).collect()
    }

    fn player(&self) -> Option<Point> {
        self.scene().board?.player
    }
}
