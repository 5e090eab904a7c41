//! Auto-move for a host with no screen and no clock.

use super::{AutoMover, Purpose, Stop, StopReason};
use stairwell_scene::{Game, Phase};
use stairwell_storage::Session;

impl AutoMover {
    /// Takes every step at once, each as an input to `session`, and shows the game to `after_step`.
    pub fn run(
        &mut self,
        purpose: Purpose,
        session: &mut Session,
        mut after_step: impl FnMut(&dyn Game),
    ) -> Stop {
        self.start(purpose);
        loop {
            let input = match self.advance(session.game()) {
                Some(Ok(input)) => input,
                Some(Err(stop)) => return stop,
                None => return out_of_play(session.game()),
            };
            let outcome = session.input(input, false);
            self.follow(session.game());
            after_step(session.game());
            if !outcome.has_acted() && self.floor.is_some() {
                self.stop();
                return StopReason::Refused.saying("That step could not be taken.");
            }
        }
    }
}

fn out_of_play(game: &dyn Game) -> Stop {
    match game.status().phase {
        Phase::Over | Phase::Won => StopReason::RunOver.saying("The run is over."),
        Phase::Before | Phase::Running => StopReason::NotInPlay.saying("There is a choice to make first."),
    }
}
