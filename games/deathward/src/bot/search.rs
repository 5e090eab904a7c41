//! Finds a victory by playing each floor several ways and going on from the best.
//!
//! Invariant: it only rewinds. Every Action that it keeps is one that a player could take.

use super::{Bot, item_value, play_floor};
use crate::content::Ruleset;
use crate::kodex::Kodex;
use crate::perception::{Fate, Play};
use crate::rules::Action;
use stairwell_grid::{Dice, Dir};

/// How many candidates are kept from each floor, and how many ways the next is played.
const CANDIDATES: usize = 3;
const TRIES: usize = 12;
/// The ways that a floor is played before the seed is given up.
const MAX_TRIES: usize = 60;
/// One choice in this many is swapped for a step at random, which changes every roll after it.
const RANDOM_STEP_ODDS: u32 = 60;
/// On the scale of [`item_value`].
const POINT_OF_HEALTH: i32 = 6;

#[derive(Clone)]
struct Candidate {
    play: Play,
    bot: Bot,
    actions: Vec<Action>,
}

/// The Actions of a victory in the first run of a game, each as a replay holds it.
pub fn find_win(seed: u64, ruleset: Ruleset) -> Option<Vec<Vec<u8>>> {
    let mut dice = Dice::stream(seed, "whims", 0);
    let play = Play::new(seed, ruleset, Kodex::complete());
    let mut candidates = vec![Candidate { play, bot: Bot::default(), actions: Vec::new() }];
    while !candidates.is_empty() {
        let tries = candidates.iter().cycle().take(MAX_TRIES);
        candidates =
            tries.filter_map(|candidate| candidate.clone().through_floor(&mut dice)).take(TRIES).collect();
        if let Some(won) =
            candidates.iter().find(|candidate| candidate.play.senses().fate() == Some(Fate::Won))
        {
            return won.actions.iter().map(|action| minicbor::to_vec(action).ok()).collect();
        }
        candidates.sort_by_key(|candidate| -candidate.score());
        candidates.truncate(CANDIDATES);
    }
    None
}

impl Candidate {
    /// None if it dies or stalls.
    fn through_floor(mut self, dice: &mut Dice) -> Option<Self> {
        let choose = |play: &Play| {
            let (choice, random) = (self.bot.choose(play), dice.choose(&Dir::ALL));
            let is_open = self.bot.map.is_open(play.senses().hero().at + random);
            if matches!(choice, Action::Step(_)) && is_open && dice.one_in(RANDOM_STEP_ODDS) {
                Action::Step(random)
            } else {
                choice
            }
        };
        let is_through = play_floor(&mut self.play, choose, |action, _| self.actions.push(action));
        (is_through && !self.play.senses().is_dead()).then_some(self)
    }

    fn score(&self) -> i32 {
        let senses = self.play.senses();
        let hero = senses.hero();
        let supplies: i32 = senses.stacks().map(|(_, stack)| item_value::of_stack(stack, hero)).sum();
        POINT_OF_HEALTH * i32::from(hero.hp + hero.max_hp) + 2 * item_value::of_outfit(hero) + supplies
    }
}
