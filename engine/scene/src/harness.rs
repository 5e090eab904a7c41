//! What the command line and the lab can ask of a game. It is apart from [`GameFactory`] so that the page carries none of it.

use crate::{Board, Game, GameFactory, Ruleset, Seed, Surface, Text};
use std::collections::BTreeSet;

pub trait BotHarness: GameFactory {
    /// The same game under another of its rulesets. `None` if the game has only one.
    fn under(&self, _ruleset: &Ruleset) -> Option<&'static dyn BotHarness> {
        None
    }

    /// Those that its ruleset has.
    fn floors(&self) -> std::ops::RangeInclusive<u16> {
        self.info().floors.clone()
    }

    /// A whole floor with nothing hidden. `floor` is one of [`BotHarness::floors`].
    fn floor_map(&self, seed: &Seed, floor: u16) -> FloorMap;

    /// Plays one run from what a player could see. `number` picks the class, in turn.
    /// Taking notes is slower, and changes nothing in the run.
    fn bot_run(&self, seed: u64, number: u32, notes: Option<&mut RunNotes>) -> BotRun;

    /// The game as that run finds it, to which [`RunNotes::actions`] can be applied.
    fn bot_start(&self, seed: u64, number: u32) -> Box<dyn Game>;

    /// All that the content tables hold.
    fn content(&self) -> Vec<ContentEntry>;

    /// So many runs of one game, each after the last one's end. None, if nothing is learned from run to run.
    /// It notes only what mattered.
    fn bot_lives(&self, _seed: u64, _mind: BotMemory, _lives: u16, _notes: &mut RunNotes) -> Vec<BotRun> {
        Vec::new()
    }
}

pub struct FloorMap {
    pub board: Board,
    pub picture: Surface,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotRun {
    /// Empty where there are none.
    pub class: &'static str,
    pub end: BotEnd,
    pub turns: u32,
    /// The floor on which it ended, and the deepest that it reached.
    pub floor: u16,
    pub depth: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotEnd {
    Won,
    Died { cause: &'static str },
    Stalled,
}

/// What one run came across, each by its place in [`BotHarness::content`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunNotes {
    pub appeared: BTreeSet<usize>,
    /// See [`ContentKind`].
    pub mattered: BTreeSet<usize>,
    /// As [`Game::apply`] takes them.
    pub actions: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ContentEntry {
    pub topic: ContentKind,
    pub name: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContentKind {
    /// It appears when it is seen, and matters when it harms the hero.
    Monster,
    /// It appears when it is seen, and matters when it is used or worn.
    Item,
    /// It appears when it is offered, and matters when it is taken and has its effect.
    Perk,
    /// A trap or a hazard. It appears when it is seen or sprung, and matters when it harms anyone.
    Danger,
}

/// What a bot carries from one life to the next. Its policy is always the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum BotMemory {
    Forgets,
    Learns,
    KnowsAll,
}
