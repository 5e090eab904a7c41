//! Games in the middle of a run. Random play seldom leaves the first floor, so the bots lead it deeper.

use stairwell_app::SUBJECTS;
use stairwell_grid::Dice;
use stairwell_scene::{Damage, Game, Notes, Opening, Snapshot, Subject, Title};

pub struct Midrun {
    pub game: Box<dyn Game>,
    /// What the bot did next.
    pub rest: Vec<Vec<u8>>,
}

impl Midrun {
    /// At any moment of the bot's run on `seed`.
    pub fn of(subject: &dyn Subject, seed: u32) -> Self {
        let mut notes = Notes::default();
        subject.bot_run(seed.into(), seed, Some(&mut notes));
        let moment = Dice::stream(seed.into(), "moment", 0).below(notes.actions.len() as u32);
        let (rest, mut game) =
            (notes.actions.split_off(moment as usize), subject.bot_start(seed.into(), seed));
        notes.actions.iter().for_each(|action| game.apply(action).expect("the bot has played it"));
        Self { game, rest }
    }
}

/// Each game under each of its sets of rules.
pub fn subjects() -> impl Iterator<Item = &'static dyn Subject> {
    SUBJECTS.iter().flat_map(|&subject| [Some(subject), subject.wild()]).flatten()
}

pub fn reopen(title: &dyn Title, stored: &Snapshot) -> Result<Box<dyn Game>, Damage> {
    title.open(Opening::fresh(0.into()).with(stored))
}
