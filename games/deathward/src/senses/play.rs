//! A world, and the Kodex that looks on.

use super::thing::Looks;
use super::{Percept, Senses};
use crate::kodex::Kodex;
use crate::rules::{Action, Dungeon, Estate, Piece, Refusal, Run, World};

#[derive(Clone)]
pub struct Play {
    world: World,
    kodex: Kodex,
    looks: Looks,
    percepts: Vec<Percept>,
}

impl Play {
    /// The first run of a game.
    pub fn new(seed: u64, kodex: Kodex) -> Self {
        Self::of(World::begin(Dungeon::new(seed), None), kodex)
    }

    /// A floor of a game's first run, with nothing hidden.
    pub fn laid_bare(seed: u64, floor: u8) -> Self {
        Self::of(World::begin(Dungeon::new(seed), None).laid_bare(floor), Kodex::complete())
    }

    /// Goes on with `run`, or else begins one. Fails with what is wrong with either.
    pub fn resume(dungeon: Dungeon, run: Option<Run>, kodex: Kodex) -> Result<Self, &'static str> {
        dungeon.check()?;
        let world = match run {
            Some(run) => World::resume(dungeon, run)?,
            None => World::begin(dungeon, None),
        };
        Ok(Self::of(world, kodex))
    }

    pub(crate) fn of(world: World, kodex: Kodex) -> Self {
        Self { looks: Looks::dealt(world.dungeon().seed), world, kodex, percepts: Vec::new() }
    }

    /// The next run, in the same dungeon.
    pub fn begin_again(&mut self) {
        self.world = World::begin(self.world.dungeon().clone(), None);
        self.percepts.clear();
    }

    /// A victor's next run, in new stone, with one piece kept.
    pub fn start_over(&mut self, heirloom: Piece) {
        self.world = World::begin(self.world.dungeon().cut_anew(), Some(heirloom));
        self.percepts.clear();
    }

    /// The Kodex learns first, so that what an Action teaches is already named in its percepts.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.percepts.clear();
        self.world.act(action)?;
        let lessons = self.kodex.study(self.world.events(), self.world.pack());
        let senses = Senses { world: &self.world, kodex: &self.kodex, looks: &self.looks };
        self.percepts.extend(self.world.events().iter().filter_map(|&event| senses.perceive(event)));
        self.percepts.extend(lessons.into_iter().map(Percept::Learned));
        Ok(())
    }

    /// Of the last Action, in order.
    pub fn percepts(&self) -> &[Percept] {
        &self.percepts
    }

    pub fn senses(&self) -> Senses<'_> {
        Senses { world: &self.world, kodex: &self.kodex, looks: &self.looks }
    }

    /// For wizard mode, and for a bot that forgets.
    pub fn replace_kodex(&mut self, kodex: Kodex) {
        self.kodex = kodex;
    }

    pub fn digest(&self) -> u64 {
        self.world.digest()
    }

    pub fn check(&self) -> Result<(), &'static str> {
        self.world.check()
    }

    pub fn estate(&self) -> Option<Estate> {
        self.world.estate()
    }

    /// For saving, and for nothing else.
    pub fn stored(&self) -> (&Dungeon, &Run) {
        (self.world.dungeon(), self.world.run())
    }
}
