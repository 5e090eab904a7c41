//! The world as a save holds it. These types can be encoded and decoded, but not looked into.

use crate::Play;
use crate::kodex::Kodex;
use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Belongings, Dungeon, Run, World};
use std::borrow::Cow;

#[derive(Encode, Decode)]
#[cbor(transparent)]
pub struct SavedDungeon<'a>(#[n(0)] Cow<'a, Dungeon>);

#[derive(Encode, Decode)]
#[cbor(transparent)]
pub struct SavedRun<'a>(#[n(0)] Cow<'a, Run>);

impl SavedDungeon<'_> {
    pub fn check(&self) -> Result<(), &'static str> {
        self.0.check()
    }
}

impl Play {
    /// The belongings are what the hero would leave on a corpse if the run were lost.
    pub fn saved(&self) -> (SavedDungeon<'_>, SavedRun<'_>, Option<Belongings>) {
        let (dungeon, run) = (Cow::Borrowed(self.world.dungeon()), Cow::Borrowed(self.world.run()));
        (SavedDungeon(dungeon), SavedRun(run), self.world.unburied_belongings())
    }

    /// Continues `run`. Without one, leaves `belongings` on a corpse and begins the next run.
    pub fn resume(
        dungeon: SavedDungeon,
        run: Option<SavedRun>,
        belongings: Option<Belongings>,
        kodex: Kodex,
    ) -> Result<Self, &'static str> {
        dungeon.check()?;
        let mut dungeon = dungeon.0.into_owned();
        let world = if let Some(run) = run {
            World::resume(dungeon, run.0.into_owned())?
        } else {
            belongings.into_iter().for_each(|belongings| dungeon.bury_lost_run(belongings));
            World::begin(dungeon, None)
        };
        Ok(Self::from_world(world, kodex))
    }
}
