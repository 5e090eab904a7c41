//! How deep one policy gets, life after life, with more or less kept between them.

use crate::Study;
use rayon::prelude::*;
use stairwell_scene::{BotEnd, Mind};

pub(crate) const LIVES: u16 = 40;
const RUNS_A_GAME: u32 = 20;
const MOST_GAMES: u32 = 200;

pub(crate) struct Learning {
    pub games: u32,
    /// For each of [`Mind::ALL`].
    pub minds: Vec<Course>,
}

pub(crate) struct Course {
    /// The mean over all games, for each life.
    pub depths: Vec<f64>,
    pub wins: usize,
}

pub(crate) fn games_for(runs: u32) -> u32 {
    runs.div_ceil(RUNS_A_GAME).min(MOST_GAMES)
}

impl Learning {
    /// Every mind plays the same dungeons.
    pub fn measure<E: Send>(study: Study, follow: impl Fn() -> Result<(), E> + Sync) -> Result<Self, E> {
        let games = games_for(study.runs);
        let course = |mind| {
            let play = |number| {
                let lives = study.subject.bot_lives(study.seed(number), mind, LIVES);
                follow().map(|()| lives)
            };
            let played = (0..games).into_par_iter().map(play).collect::<Result<Vec<_>, E>>()?;
            let depth = |life: usize| {
                played.iter().filter_map(|lives| lives.get(life)).map(|run| f64::from(run.depth)).sum::<f64>()
            };
            Ok(Course {
                depths: (0..LIVES.into()).map(|life| depth(life) / f64::from(games)).collect(),
                wins: played.iter().flatten().filter(|run| run.end == BotEnd::Won).count(),
            })
        };
        Ok(Self { games, minds: Mind::ALL.into_iter().map(course).collect::<Result<_, E>>()? })
    }
}
