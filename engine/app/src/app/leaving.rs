//! Leaving a game whose last turns could not be saved.

use super::{App, FileDeed, SavesAction, Screen};
use crate::dialog::{Deed, Dialog};

impl App {
    /// Whether the host may end now, as when its window is closed. If that would lose turns, the player
    /// is asked first, and only a second request is granted.
    pub fn request_quit(&mut self) -> bool {
        let has_asked = self.dialog.as_ref().is_some_and(Dialog::is_about_leaving);
        self.stop_watching();
        has_asked || self.may_leave(&Deed::Quit)
    }

    /// Saves, and says whether closing now would lose turns.
    pub fn would_lose_turns(&mut self) -> bool {
        self.loss().is_some()
    }

    /// Saves the open game. If that fails, asks whether to go on to `next` without it.
    pub(super) fn may_leave(&mut self, next: &Deed) -> bool {
        let Some(loss) = self.loss() else { return true };
        self.stop_moving();
        let warning = format!("{loss}. If you leave now, all since the last save is lost.");
        let dialog = Dialog::question("Leave without saving?", &warning)
            .option("Stay", Deed::Dismiss)
            .option("Try again", next.clone())
            .option("Export this save", Deed::File(FileDeed::ExportOpenSave))
            .option("Free some room", Deed::Saves(SavesAction::List(None)))
            .option("Leave anyway", Deed::LeaveAnyway(Box::new(next.clone())));
        self.dialog = Some(dialog);
        false
    }

    fn loss(&mut self) -> Option<String> {
        let Screen::Playing(session) = &mut self.screen else { return None };
        session.flush(self.store.as_mut());
        session.loss()
    }
}
