//! Going from screen to screen, and the app's menu.

use super::{App, FileDeed, HistoryDeed, Screen, SettingsDeed, ShareDeed};
use crate::dialog::{Deed, Dialog};
use crate::picker::Picker;
use crate::storage::Slot;
use crate::{Claim, OpenError, Request, Session, Wanted};
use stairwell_scene::{Button, Card, Comfort, Input, Millis, Seed, Title};

impl App {
    pub(super) fn perform(&mut self, deed: Deed, now: Millis) {
        let typed = self.dialog.take().map(|dialog| dialog.typed().to_owned()).unwrap_or_default();
        match deed {
            Deed::Dismiss => {}
            Deed::Open(title, wanted) => self.open(title, wanted),
            Deed::Play(input) => self.deliver(input, false, now),
            Deed::Insist(input) => _ = self.give(input, false, now),
            Deed::Menu => self.dialog = self.menu(),
            Deed::More => self.dialog = Some(self.more()),
            Deed::Settings(deed) => self.adjust(deed),
            Deed::History(deed) => self.recall(deed),
            Deed::Share(deed) => self.share(deed, &typed),
            Deed::File(deed) => self.transfer(deed, &typed),
            Deed::OfferToSetAside => {
                if let Screen::Picker(picker) = &self.screen {
                    self.dialog = picker.menu();
                }
            }
            Deed::SetRunAside(slot) => self.set_run_aside(&slot),
            Deed::Watch(deed) => self.steer(deed, now),
            Deed::Picker => self.show_picker(),
            Deed::Quit => {
                self.close();
            }
        }
    }

    pub(super) fn open(&mut self, title: &'static dyn Title, wanted: Wanted) {
        self.close();
        let request = Request {
            title,
            wanted: wanted.clone(),
            fresh: self.fresh_seed.clone(),
            skip_title: false,
            clock: self.clock,
        };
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
        self.guide.follow(session.game());
        self.is_newcomer = self.has_never_played(session.slot().title);
        self.screen = Screen::Playing(session);
        let tell =
            |notice: String| Dialog::trouble("A file was damaged", &notice).option("Continue", Deed::Dismiss);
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
            Screen::Picker(_) | Screen::Playing(_) | Screen::Watching(_) => true,
            Screen::Claiming(_) | Screen::Finished => false,
        }
    }

    /// Opens the menu, or goes back from whatever is open.
    pub(super) fn toggle_menu(&mut self, now: Millis) {
        self.walk.stop();
        match (&self.screen, self.dialog.as_ref().map(Dialog::back)) {
            (Screen::Claiming(_), _) => self.show_picker(),
            (_, Some(back)) => self.perform(back, now),
            (_, None) => self.dialog = self.menu(),
        }
    }

    fn menu(&self) -> Option<Dialog> {
        let menu = |card| Dialog::new(card).option("Resume", Deed::Dismiss);
        Some(match &self.screen {
            Screen::Picker(_) => self.more(),
            Screen::Playing(session) => {
                let card = Card::new("Menu").note(format!("Seed {}", session.game().status().seed));
                let afoot = [Comfort::Explore, Comfort::Stairs, Comfort::Rest, Comfort::Look];
                let comforts = afoot
                    .into_iter()
                    .filter(|_| self.guide.floor().is_some())
                    .chain([Comfort::Log, Comfort::Help]);
                let comforts = comforts.map(|comfort| Button::new(comfort.label(), Input::Comfort(comfort)));
                let offer = |menu: Dialog, extra: Button| {
                    menu.option_with(extra.label, Deed::Play(extra.input), |choice| {
                        choice.key(self.keycap(extra.input))
                    })
                };
                let menu = comforts
                    .chain(session.game().extras())
                    .fold(menu(card), offer)
                    .option("More", Deed::More);
                menu.option("Games", Deed::Picker).option_if(self.can_quit, "Quit", Deed::Quit)
            }
            Screen::Watching(_) => self.replay_menu(),
            Screen::Claiming(_) | Screen::Finished => return None,
        })
    }

    /// All that is not about the next move.
    fn more(&self) -> Dialog {
        let (back, set_aside) = match &self.screen {
            Screen::Picker(picker) => (Deed::Dismiss, picker.has_menu()),
            _ => (Deed::Menu, false),
        };
        Dialog::new(Card::new("More"))
            .option("Settings", Deed::Settings(SettingsDeed::Show))
            .option("History", Deed::History(HistoryDeed::Show))
            .option("Seeds and the daily dungeon", Deed::Share(ShareDeed::Seeds))
            .option("Export and import", Deed::File(FileDeed::Show))
            .option_if(set_aside, "Set a run aside", Deed::OfferToSetAside)
            .or_back(back)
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
