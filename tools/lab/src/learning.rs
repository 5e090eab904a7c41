//! The learning curve: how deep one policy gets, life after life, with each kind of memory.

use crate::Study;
use rayon::prelude::*;
use stairwell_scene::{BotEnd, BotMemory, BotRun, RunNotes};
use strum::VariantArray;

pub(crate) const LIVES: u16 = 40;
const RUNS_A_GAME: u32 = 20;
const MOST_GAMES: u32 = 200;

pub(crate) struct Learning {
    pub games: u32,
    /// For each of [`BotMemory::VARIANTS`].
    pub curves: Vec<Curve>,
}

pub(crate) struct Curve {
    /// The mean over all games, for each life.
    pub depths: Vec<f64>,
    pub wins: usize,
    pub stalled: usize,
    /// Of each game.
    notes: Vec<RunNotes>,
}

pub(crate) fn games_for(runs: u32) -> u32 {
    runs.div_ceil(RUNS_A_GAME).min(MOST_GAMES)
}

impl Learning {
    /// Each kind of memory plays the same dungeons.
    pub fn measure<E: Send>(study: Study, on_progress: impl Fn() -> Result<(), E> + Sync) -> Result<Self, E> {
        let games = games_for(study.runs);
        let curve = |memory| {
            let play = |number| {
                let mut notes = RunNotes::default();
                let lives = study.harness.bot_lives(study.seed(number), memory, LIVES, &mut notes);
                on_progress().map(|()| (lives, notes))
            };
            (0..games).into_par_iter().map(play).collect::<Result<_, E>>().map(Curve::of)
        };
        Ok(Self { games, curves: BotMemory::VARIANTS.iter().copied().map(curve).collect::<Result<_, E>>()? })
    }

    /// The games in which an entry of the content mattered to the bot that learns, which alone tries the unknown.
    pub fn mattered_to_learner(&self, entry: usize) -> u32 {
        let notes = &self.curves[BotMemory::Learns as usize].notes;
        notes.iter().filter(|notes| notes.mattered.contains(&entry)).count() as u32
    }
}

impl Curve {
    fn of(games: Vec<(Vec<BotRun>, RunNotes)>) -> Self {
        let (played, notes): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        let depth = |life: usize| {
            let runs = played.iter().filter_map(|lives| lives.get(life));
            runs.map(|run| f64::from(run.depth)).sum::<f64>() / played.len() as f64
        };
        let ending = |end| played.iter().flatten().filter(|run| run.end == end).count();
        let (wins, stalled) = (ending(BotEnd::Won), ending(BotEnd::Stalled));
        Self { depths: (0..LIVES.into()).map(depth).collect(), wins, stalled, notes }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_life_that_stalls_is_counted_and_keeps_its_place_on_the_curve() {
        let life = |end, depth| BotRun { class: "", end, turns: 1, floor: depth, depth };
        let first = vec![life(BotEnd::Stalled, 3), life(BotEnd::Won, 20)];
        let second = vec![life(BotEnd::Died { cause: "rat" }, 2), life(BotEnd::Stalled, 4)];
        let curve = Curve::of([first, second].map(|lives| (lives, RunNotes::default())).into());
        assert_eq!((curve.wins, curve.stalled, &curve.depths[..2]), (1, 2, &[2.5, 12.0][..]));
    }
}
