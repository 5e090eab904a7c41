//! Going from screen to screen, and the app's menu.

use super::{App, FileDeed, HistoryDeed, SavesAction, Screen, SettingsDeed, ShareDeed};
use crate::dialog::{Deed, Destination, Dialog};
use crate::picker::Picker;
use crate::{OpenError, Request, Session};
use stairwell_scene::{AssistCommand, Button, Card, Input, Millis, Seed};

impl App {
    pub(super) fn perform(&mut self, deed: Deed, now: Millis) {
        let typed = self.dialog.take().map(|dialog| dialog.typed().to_owned()).unwrap_or_default();
        match deed {
            Deed::Dismiss => {}
            Deed::Open(_) | Deed::Picker | Deed::Quit if !self.may_leave(&deed) => {}
            Deed::LeaveAnyway(next) => {
                self.show_picker();
                self.perform(*next, now);
            }
            Deed::Open(destination) => self.open(destination),
            Deed::Play(input) => self.deliver(input, false, now),
            Deed::Insist(input) => _ = self.give(input, false, now),
            Deed::Menu => self.dialog = self.menu(),
            Deed::More => self.dialog = Some(self.more()),
            Deed::Settings(deed) => self.adjust(deed),
            Deed::History(deed) => self.recall(deed),
            Deed::Saves(action) => self.manage_saves(action),
            Deed::Share(deed) => self.share(deed, &typed, now),
            Deed::File(deed) => self.transfer(deed, &typed),

            Deed::Watch(deed) => self.steer(deed, now),
            Deed::Picker => self.show_picker(),
            Deed::Quit => {
                self.close();
            }
        }
    }

    pub(super) fn open(&mut self, destination: Destination) {
        self.close();
        let Destination { title, wanted, ruleset } = destination.clone();
        let request = Request { wanted, ruleset, ..Request::new(title, self.fresh_seed.clone(), self.clock) };
        let opened = Session::open(self.store.as_mut(), &request);
        self.screen = Screen::Claiming(Deed::Open(destination.clone()));
        match opened {
            Ok((session, notice)) => self.enter(session, notice),
            Err(OpenError::Pending) => {}
            Err(error) => {
                let dialog = Dialog::trouble("The game cannot be opened", &error.to_string());
                self.dialog =
                    Some(dialog.option("Try again", Deed::Open(destination)).option("Games", Deed::Picker));
            }
        }
    }

    pub(super) fn enter(&mut self, session: Session, notice: Option<String>) {
        // Games derive later seeds from this one by `Seed::next`, so ours must go another way.
        self.fresh_seed = Seed::fresh(!self.fresh_seed.value());
        self.offered_seed = None;
        self.auto_mover.follow(session.game());
        self.is_newcomer = self.has_never_played(session.slot().title);
        self.screen = Screen::Playing(Box::new(session));
        let tell =
            |notice: String| Dialog::trouble("A file was damaged", &notice).option("Continue", Deed::Dismiss);
        self.dialog = notice.map(tell);
    }

    pub(super) fn show_picker(&mut self) {
        self.close();
        self.screen = Screen::Picker(Box::new(Picker::read(
            self.store.as_mut(),
            self.offered_seed.as_ref(),
            self.can_quit,
        )));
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
                let afoot =
                    [AssistCommand::Explore, AssistCommand::Stairs, AssistCommand::Rest, AssistCommand::Look];
                let comforts = afoot
                    .into_iter()
                    .filter(|_| self.auto_mover.floor().is_some())
                    .chain([AssistCommand::Log, AssistCommand::Help]);
                let comforts = comforts.map(|comfort| Button::new(comfort.label(), Input::Assist(comfort)));
                let offer = |menu: Dialog, extra: Button| {
                    menu.option_with(extra.label, Deed::Play(extra.input), |choice| {
                        let has_key = matches!(extra.input, Input::Assist(_));
                        if has_key { choice.key(self.keycap(extra.input)) } else { choice }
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
        let back = if matches!(self.screen, Screen::Picker(_)) { Deed::Dismiss } else { Deed::Menu };
        Dialog::new(Card::new("More"))
            .option("Settings", Deed::Settings(SettingsDeed::Show))
            .option("History", Deed::History(HistoryDeed::Show))
            .option("Seeds and the daily dungeon", Deed::Share(ShareDeed::Seeds))
            .option("Export and import", Deed::File(FileDeed::Show))
            .option("Saves", SavesAction::List(None).into())
            .or_back(back)
    }

    /// Stops whatever would play on behind a dialog.
    pub(super) fn stop_moving(&mut self) {
        self.walk.stop();
        self.auto_mover.stop();
        self.auto_move_due = None;
    }
}
