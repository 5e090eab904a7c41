//! One game, played run after run.
//!
//! Invariant: the kinds of memory differ only in the Kodex. All keep the map, marked traps and corpses.

use super::{item_value, run};
use crate::content::Ruleset;
use crate::kodex::Kodex;
use crate::perception::Play;
use crate::rules::Action;
use stairwell_scene::{BotEnd, BotMemory, BotRun};

pub struct Lives {
    play: Play,
    seed: u64,
    memory: BotMemory,
}

impl Lives {
    pub fn new(ruleset: Ruleset, seed: u64, memory: BotMemory) -> Self {
        let kodex = if memory == BotMemory::KnowsAll { Kodex::complete() } else { Kodex::new(seed) };
        Self { play: Play::new(seed, ruleset, kodex), seed, memory }
    }

    /// Plays the next run. `watch` is as for [`run`].
    pub fn live(&mut self, watch: impl FnMut(Action, &Play)) -> BotRun {
        let played = run(&mut self.play, watch);
        if played.end == BotEnd::Won {
            self.play.start_over(item_value::heirloom(self.play.senses().hero()));
        } else {
            self.play.begin_again();
        }
        if self.memory == BotMemory::Forgets {
            self.play.replace_kodex(Kodex::new(self.seed));
        }
        played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_forgets_loses_its_kodex_and_nothing_else() {
        let [mut forgets, mut learns] =
            [BotMemory::Forgets, BotMemory::Learns].map(|memory| Lives::new(Ruleset::Classic, 1, memory));
        assert_eq!(forgets.live(|_, _| {}), learns.live(|_, _| {}));
        assert_eq!(forgets.play.digest(), learns.play.digest());
        assert_eq!(*forgets.play.senses().kodex(), Kodex::new(1));
        assert_ne!(*learns.play.senses().kodex(), Kodex::new(1));
    }
}
