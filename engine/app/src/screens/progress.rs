//! Playing through a replay a slice at each Tick. One can hold millions of Actions, and a host that
//! played them all at once would be deaf to its player meanwhile.

use crate::keys::KeySet;
use crate::stack::{Context, Screen, Transition};
use stairwell_scene::{Card, Input, Menu, Millis};
use stairwell_storage::Playback;

/// The Actions in a slice, where each is checked against its digest.
pub(super) const CHECKED_SLICE: u32 = 2_000;
/// And where none is. Nearly every run fits in one.
pub(super) const UNCHECKED_SLICE: u32 = 20_000;

/// What a slice of work comes to.
pub(super) enum Slice {
    Reached { turn: u32, percent: usize },
    Done(Transition),
}

impl Slice {
    pub fn reached(playback: &Playback) -> Self {
        Self::Reached { turn: playback.game().status().turn, percent: playback.percent_played() }
    }
}

/// The card that is shown meanwhile. Closing it drops the work.
pub(crate) struct Progress {
    heading: &'static str,
    work: Box<dyn FnMut(&mut Context) -> Slice>,
    turn: u32,
    percent: usize,
    /// Its figures have moved on since it opened, and a screen reader would never catch up with them.
    pub is_counting: bool,
}

/// Calls `work` until it is done. If the first slice is enough, no card is shown.
pub(super) fn run(
    cx: &mut Context,
    heading: &'static str,
    mut work: impl FnMut(&mut Context) -> Slice + 'static,
) -> Transition {
    match work(cx) {
        Slice::Done(next) => next,
        Slice::Reached { turn, percent } => {
            Transition::push(Progress { heading, work: Box::new(work), turn, percent, is_counting: false })
        }
    }
}

impl Screen for Progress {
    fn keys(&self) -> KeySet {
        KeySet::MENU
    }

    fn input(&mut self, input: Input, held: bool, _: &mut Context) -> Transition {
        let is_cancelled = !held && (input == Input::Menu || Menu::default().input(input, 1).is_some());
        if is_cancelled { Transition::Pop } else { Transition::Stay }
    }

    fn card(&self) -> Option<Card> {
        let text = format!("Turn {}, {}% of the way through the replay.", self.turn, self.percent);
        Some(Card::new(self.heading).text(text).with(Menu::default().block([Menu::choice(0, "Cancel")])))
    }

    fn tick(&mut self, cx: &mut Context) -> Transition {
        match (self.work)(cx) {
            Slice::Done(next) => Transition::Pop.then(|_| next),
            Slice::Reached { turn, percent } => {
                (self.turn, self.percent, self.is_counting) = (turn, percent, true);
                Transition::Stay
            }
        }
    }

    fn wake_at(&self) -> Option<Millis> {
        Some(0)
    }
}
