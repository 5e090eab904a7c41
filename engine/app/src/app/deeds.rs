//! Going from screen to screen, and the app's menu.

use super::{App, Screen};
use crate::dialog::{Deed, Dialog};
use crate::picker::Picker;
use crate::storage::Slot;
use crate::{Claim, OpenError, Request, Session, Wanted};
use stairwell_scene::{Button, Card, Millis, Seed, Title};

impl App {
    pub(super) fn perform(&mut self, deed: Deed, now: Millis) {
        self.dialog = None;
        match deed {
            Deed::Dismiss => {}
            Deed::Open(title, wanted) => self.open(title, wanted),
            Deed::Play(input) => self.deliver(input, false, now),
            Deed::SetRunAside(slot) => self.set_run_aside(&slot),
            Deed::Rewind => {
                if let Screen::Watching(viewer) = &mut self.screen {
                    viewer.rewind();
                }
            }
            Deed::Picker => self.show_picker(),
            Deed::Quit => {
                self.close();
            }
        }
    }

    pub(super) fn open(&mut self, title: &'static dyn Title, wanted: Wanted) {
        let request =
            Request { title, wanted: wanted.clone(), fresh: self.fresh_seed.clone(), skip_title: false };
        let opened = Session::open(self.store.as_mut(), &request);
        self.screen = Screen::Claiming(Deed::Open(title, wanted.clone()));
        match opened {
            Ok((session, notice)) => self.enter(session, notice),
            Err(OpenError::Pending) => {}
            Err(error) => {
                let dialog = Dialog::trouble("The game cannot be opened", &error.to_string());
                self.dialog =
                    Some(dialog.option("Try again", Deed::Open(title, wanted)).option("Games", Deed::Picker));
            }
        }
    }

    pub(super) fn enter(&mut self, session: Session, notice: Option<String>) {
        // Games derive later seeds from this one by `Seed::next`, so ours must go another way.
        self.fresh_seed = Seed::fresh(!self.fresh_seed.value());
        self.offered_seed = None;
        self.screen = Screen::Playing(session);
        let tell =
            |notice: String| Dialog::trouble("A save was damaged", &notice).option("Continue", Deed::Dismiss);
        self.dialog = notice.map(tell);
    }

    pub(super) fn show_picker(&mut self) {
        self.close();
        self.screen =
            Screen::Picker(Picker::read(self.store.as_mut(), self.offered_seed.as_ref(), self.can_quit));
    }

    pub(super) fn has_menu(&self) -> bool {
        match &self.screen {
            _ if self.dialog.is_some() => false,
            Screen::Picker(picker) => picker.has_menu(),
            Screen::Playing(_) | Screen::Watching(_) => true,
            Screen::Claiming(_) | Screen::Finished => false,
        }
    }

    pub(super) fn toggle_menu(&mut self) {
        self.walk.stop();
        let menu = |card| Dialog::new(card).option("Resume", Deed::Dismiss);
        self.dialog = match &self.screen {
            Screen::Claiming(_) => return self.show_picker(),
            _ if !self.has_menu() => None,
            Screen::Picker(picker) => picker.menu(),
            Screen::Playing(session) => {
                let card = Card::new("Menu").note(format!("Seed {}", session.game().status().seed));
                let offer = |menu: Dialog, extra: Button| menu.option(extra.label, Deed::Play(extra.input));
                let menu = session.game().extras().into_iter().fold(menu(card), offer);
                Some(menu.option("Games", Deed::Picker).option_if(self.can_quit, "Quit", Deed::Quit))
            }
            _ => {
                Some(menu(Card::new("Replay")).option("Watch again", Deed::Rewind).option("Quit", Deed::Quit))
            }
        };
    }

    pub(super) fn announce_end_of_replay(&mut self) {
        let Screen::Watching(viewer) = &self.screen else { return };
        let status = viewer.game().status();
        let dialog = match viewer.ending() {
            None => return,
            Some(Ok(())) => Dialog::new(
                Card::new("End of the replay")
                    .text(format!("{}, after {} turns.", status.summary, status.turn)),
            ),
            Some(Err(error)) => Dialog::trouble("The replay stops here", &format!("The file {error}.")),
        };
        self.dialog = Some(dialog.option("Watch again", Deed::Rewind).option("Quit", Deed::Quit));
    }

    fn set_run_aside(&mut self, slot: &Slot) {
        let about = slot.title.about();
        let outcome = match self.store.claim(about.id) {
            Claim::Granted => {
                let kept = slot.set_run_aside(self.store.as_mut());
                self.store.release(about.id);
                kept.map_err(|error| error.to_string())
            }
            Claim::Elsewhere => Err(OpenError::Elsewhere(about.name).to_string()),
            Claim::Pending => return self.screen = Screen::Claiming(Deed::SetRunAside(slot.clone())),
        };
        self.show_picker();
        let dialog = match outcome {
            Ok(kept) => Dialog::new(
                Card::new("The run was set aside")
                    .text(format!("It is kept as {}.", self.store.locate(&kept))),
            ),
            Err(cause) => Dialog::trouble("The run is still there", &cause),
        };
        self.dialog = Some(dialog.option("Continue", Deed::Dismiss));
    }
}
