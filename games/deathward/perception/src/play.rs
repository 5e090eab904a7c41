//! A world together with the player's Kodex.

use super::seen::Seen;
use super::thing::Looks;
use super::{Percept, Senses};
use crate::content::{FIRST_REVISION, Ruleset};
use crate::kodex::Kodex;
use stairwell_deathward_rules::{Action, Dungeon, Piece, Refusal, World};

#[derive(Clone)]
pub struct Play {
    pub(crate) world: World,
    kodex: Kodex,
    looks: Looks,
    pub(crate) seen: Seen,
    percepts: Vec<Percept>,
    /// False in practice.
    learns: bool,
}

impl Play {
    /// The first run of a game.
    pub fn new(seed: u64, ruleset: Ruleset, kodex: Kodex) -> Self {
        Self::from_world(World::begin(Dungeon::new(seed, ruleset), None), kodex)
    }

    /// As [`Play::new`], or None if the ruleset has no such revision.
    pub fn under(revision: u16, seed: u64, ruleset: Ruleset, kodex: Kodex) -> Option<Self> {
        let begin =
            || Self::from_world(World::begin_under(revision, Dungeon::new(seed, ruleset), None), kodex);
        (FIRST_REVISION..=ruleset.newest_revision()).contains(&revision).then(begin)
    }

    /// Outside this crate only tests can make a `World`, as the rules are not among the game's dependencies.
    pub fn from_world(world: World, kodex: Kodex) -> Self {
        Self {
            looks: Looks::shuffled(world.dungeon().seed),
            seen: Seen::estimated(&world),
            world,
            kodex,
            percepts: Vec::new(),
            learns: true,
        }
    }

    pub(crate) fn for_practice(world: World, kodex: Kodex) -> Self {
        Self { learns: false, ..Self::from_world(world, kodex) }
    }

    /// The next run, in the same dungeon.
    pub fn begin_again(&mut self) {
        self.world = World::begin(self.world.dungeon().clone(), None);
        self.seen = Seen::estimated(&self.world);
        self.percepts.clear();
    }

    /// A winner's next run, in a new dungeon, with one piece of gear kept.
    pub fn start_over(&mut self, heirloom: Piece) {
        self.world = World::begin(self.world.dungeon().regenerated(), Some(heirloom));
        self.seen = Seen::estimated(&self.world);
        self.percepts.clear();
    }

    /// The Kodex learns first, so that what an Action teaches is already named in its percepts.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.percepts.clear();
        self.world.act(action)?;
        self.seen.follow(&self.world, action);
        let studied = if self.learns { self.world.events() } else { &[] };
        let lessons = self.kodex.study(studied, self.world.pack(), self.world.ruleset());
        let senses = Senses { world: &self.world, kodex: &self.kodex, looks: &self.looks, seen: &self.seen };
        self.percepts.extend(self.world.events().iter().filter_map(|&event| senses.perceive(event)));
        self.percepts.extend(lessons.into_iter().map(Percept::Learned));
        Ok(())
    }

    /// What the player perceived of the last Action, in order.
    pub fn percepts(&self) -> &[Percept] {
        &self.percepts
    }

    pub fn senses(&self) -> Senses<'_> {
        Senses { world: &self.world, kodex: &self.kodex, looks: &self.looks, seen: &self.seen }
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
}
