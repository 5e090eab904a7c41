//! One game, played life after life.
//!
//! Invariant: minds differ in their Kodex alone. All keep the stone, the map, marked traps and corpses.

use super::{Played, run, worth};
use crate::kodex::Kodex;
use crate::rules::Action;
use crate::senses::{Fate, Play};
use stairwell_scene::BotMemory;

pub struct Lives {
    play: Play,
    seed: u64,
    mind: BotMemory,
}

impl Lives {
    pub fn new(seed: u64, mind: BotMemory) -> Self {
        let kodex = if mind == BotMemory::KnowsAll { Kodex::complete() } else { Kodex::new(seed) };
        Self { play: Play::new(seed, kodex), seed, mind }
    }

    /// Plays the next, which there always is. `watch` is as for [`run`].
    pub fn live(&mut self, watch: impl FnMut(Action, &Play)) -> Played {
        let played = run(&mut self.play, watch);
        if played.fate == Some(Fate::Won) {
            self.play.start_over(worth::heirloom(self.play.senses().hero()));
        } else {
            self.play.begin_again();
        }
        if self.mind == BotMemory::Forgets {
            self.play.replace_kodex(Kodex::new(self.seed));
        }
        played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forgetful_mind_loses_its_kodex_and_nothing_else() {
        let [mut forgets, mut learns] =
            [BotMemory::Forgets, BotMemory::Learns].map(|mind| Lives::new(1, mind));
        assert_eq!(forgets.live(|_, _| {}), learns.live(|_, _| {}));
        assert_eq!(forgets.play.digest(), learns.play.digest());
        assert_eq!(*forgets.play.senses().kodex(), Kodex::new(1));
        assert_ne!(*learns.play.senses().kodex(), Kodex::new(1));
    }
}
