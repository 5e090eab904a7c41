//! A world of a few turns ago, stored without the floors that have not changed since.

use super::{Dungeon, Level, Place, Run, World};
use minicbor::{Decode, Encode};

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct EarlierWorld {
    /// Without its places, as `run` is without its levels.
    #[n(0)] dungeon: Dungeon,
    #[n(1)] run: Run,
    /// `None` for each that the later world has unchanged.
    #[n(2)] places: Vec<Option<Place>>,
    #[n(3)] levels: Vec<Option<Level>>,
}

impl EarlierWorld {
    pub fn between(World { dungeon, run, .. }: &World, later: &World) -> Self {
        Self {
            dungeon: Dungeon { places: Vec::new(), ..*dungeon },
            run: Run {
                dice: run.dice.clone(),
                hero: run.hero.clone(),
                pack: run.pack.clone(),
                levels: Vec::new(),
                ..*run
            },
            places: changed(&dungeon.places, &later.dungeon.places),
            levels: changed(&run.levels, &later.run.levels),
        }
    }

    /// `None` if it does not make a valid world with `later`.
    pub fn restored(self, later: &World) -> Option<World> {
        let dungeon = Dungeon { places: filled(self.places, &later.dungeon.places)?, ..self.dungeon };
        let run = Run { levels: filled(self.levels, &later.run.levels)?, ..self.run };
        World::resume(dungeon, run).ok()
    }
}

fn changed<T: Clone + PartialEq>(floors: &[T], later: &[T]) -> Vec<Option<T>> {
    floors.iter().zip(later).map(|(floor, later)| (floor != later).then(|| floor.clone())).collect()
}

fn filled<T: Clone>(floors: Vec<Option<T>>, later: &[T]) -> Option<Vec<T>> {
    floors.into_iter().enumerate().map(|(index, floor)| floor.or_else(|| later.get(index).cloned())).collect()
}
