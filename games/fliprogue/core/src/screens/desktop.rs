//! What a host with its own cards, a pointer and replays needs of the screens. The device links none of it.

use super::{Aim, HandheldGame, Press, Response, Screen, Tab};
use crate::content::{Class, Ruleset};
use crate::rules::{Action, Place, World};
use stairwell_grid::Point;

impl HandheldGame {
    pub fn run(&self) -> Option<&World> {
        self.has_run.then_some(&self.world)
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Of [`HandheldGame::choices`], the one under the cursor.
    pub fn row(&self) -> u8 {
        self.row
    }

    pub fn cursor(&self) -> Option<Point> {
        matches!(self.screen, Screen::Cursor(_) | Screen::Monster).then_some(self.cursor)
    }

    pub fn rank(&self) -> Option<u8> {
        self.rank
    }

    pub fn has_stopped(&self) -> bool {
        self.has_stopped
    }

    /// Plays an Action with no press, as a replay does.
    pub fn apply(&mut self, action: Action) -> Response {
        self.response = Response::NOTHING;
        self.play(action);
        self.response
    }

    /// Begins a run with no press, as a challenge does. `revision` is from the first to the newest.
    pub fn begin_under(&mut self, ruleset: Ruleset, revision: u8, class: Class) -> Response {
        self.response = Response::NOTHING;
        self.world.begin_under(self.next_seed, ruleset, revision, class);
        self.open_run(ruleset);
        self.response
    }

    /// Presses OK on a row, if there is such a row.
    pub fn choose_row(&mut self, row: u8) -> Response {
        if usize::from(row) >= self.choices().len() {
            return Response::NOTHING;
        }
        self.row = row;
        self.press(Press::Ok)
    }

    /// Moves the cursor to a row, if there is such a row.
    pub fn point_at_row(&mut self, row: u8) {
        if usize::from(row) < self.choices().len() {
            self.row = row;
        }
    }

    /// Brings out the cursor, as choosing Throw or Zap does.
    pub fn aim_item(&mut self, place: Place) {
        self.aim(Aim::Item(place));
        self.has_stopped = true;
    }

    /// What the bottom row says.
    pub fn log_line(&self) -> &str {
        self.log.last_line()
    }

    pub fn set_log_line(&mut self, text: &str) {
        self.log.say_only(text, self.view().hero().hp);
    }

    /// Only in the inventory.
    pub fn show_tab(&mut self, tab: Tab) {
        if let Screen::Inventory(_) = self.screen {
            self.show(Screen::Inventory(tab));
        }
    }

    /// Replaces the text of the score of the run that has just ended, if it earned a place.
    pub fn reword_score(&mut self, text: &str) {
        if let Some(rank) = self.rank {
            self.scores[self.ruleset as usize].reword(rank, text);
        }
    }

    /// Goes to the run, or else to the choice of class.
    pub fn skip_title(&mut self) {
        if self.has_run { self.resume() } else { self.show(Screen::Classes) }
    }
}
