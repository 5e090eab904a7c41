//! Going to a replay and coming back, and the cards of its viewer.
//!
//! Invariant: a game that is left for a replay stays open and claimed, so coming back cannot fail.

use super::{App, Screen};
use crate::auto_mover::AutoMover;
use crate::dialog::{Deed, Dialog};
use crate::replay::{Place, Viewer};
use crate::{Playback, Replay, ReplayError};
use stairwell_catalogue::GAMES;
use stairwell_scene::{Card, Millis};

#[derive(Clone)]
pub(crate) enum WatchDeed {
    Floors,
    /// To just after so many Actions.
    Jump(u32),
    Leave,
}

/// Where the player was before a replay.
pub(super) struct Bookmark {
    pub screen: Screen,
    auto_mover: AutoMover,
    /// What to show there.
    deed: Deed,
}

impl App {
    pub(super) fn watch(&mut self, bytes: &[u8], back: Deed) -> Result<(), ReplayError> {
        let viewer = Viewer::new(Playback::new(Replay::decode(bytes, GAMES)?)?);
        self.save();
        let screen = std::mem::replace(&mut self.screen, Screen::Watching(Box::new(viewer)));
        if !matches!(screen, Screen::Watching(_)) {
            self.bookmark =
                Some(Bookmark { screen, auto_mover: std::mem::take(&mut self.auto_mover), deed: back });
        }
        Ok(())
    }

    /// Goes back to the screen that was left for a replay, if any, and says what was open there.
    pub(super) fn stop_watching(&mut self) -> Option<Deed> {
        let Bookmark { screen, auto_mover, deed } = self.bookmark.take()?;
        (self.screen, self.auto_mover) = (screen, auto_mover);
        Some(deed)
    }

    pub(super) fn steer(&mut self, deed: WatchDeed, now: Millis) {
        let Screen::Watching(viewer) = &mut self.screen else { return };
        match deed {
            WatchDeed::Floors => self.dialog = Some(floors(viewer)),
            WatchDeed::Jump(actions) => viewer.jump(actions),
            WatchDeed::Leave => {
                let deed = self.stop_watching().unwrap_or(Deed::Quit);
                self.perform(deed, now);
            }
        }
    }

    pub(super) fn replay_menu(&self) -> Dialog {
        self.with_ways_on(Dialog::new(Card::new("Replay")).option("Resume", Deed::Dismiss))
    }

    pub(super) fn announce_end_of_replay(&mut self) {
        let Screen::Watching(viewer) = &self.screen else { return };
        let dialog = match viewer.ending() {
            None => return,
            Some(Ok(())) => {
                let status = viewer.game().status();
                let told = format!("{}, at turn {}.", status.summary, status.turn);
                Dialog::new(Card::new("End of the replay").text(told))
            }
            Some(Err(error)) => Dialog::trouble("The replay stops here", &format!("The file {error}.")),
        };
        self.dialog = Some(self.with_ways_on(dialog));
    }

    fn with_ways_on(&self, dialog: Dialog) -> Dialog {
        let way_out = match self.bookmark.as_ref().map(|bookmark| &bookmark.deed) {
            Some(Deed::History(_)) => "Back to the history",
            Some(_) => "Stop watching",
            None => "Quit",
        };
        dialog
            .option("Watch again", Deed::Watch(WatchDeed::Jump(0)))
            .option("Go to a floor", Deed::Watch(WatchDeed::Floors))
            .option(way_out, Deed::Watch(WatchDeed::Leave))
    }
}

fn floors(viewer: &mut Viewer) -> Dialog {
    let mut dialog = Dialog::new(Card::new("Go to a floor")).at(viewer.last_stop_passed());
    for stop in viewer.stops() {
        let jump = Deed::Watch(WatchDeed::Jump(stop.actions));
        dialog = match stop.place {
            Place::Arrival { floor, turn } => {
                dialog.option_with(format!("Floor {floor}"), jump, |row| row.detail(format!("Turn {turn}")))
            }
            Place::LastMoves => dialog.option("The last moves", jump),
        };
    }
    dialog.option("Back", Deed::Dismiss)
}
