//! Carries each Signal to the dialog, the game or the replay that it is meant for.

mod guarding;
mod repeats;

use super::{App, Screen};
use crate::dialog::{Deed, Dialog};
use crate::keys::{Echo, Holder, Keyboard, Keys};

use crate::replay::Viewer;
use crate::{Edit, KeyPress, Signal};
use stairwell_scene::{AssistCommand, Input, Key, KeyCode, Millis, Mode};

const SCROLLING_STRIDE: Millis = 60;

impl App {
    /// True if the Signal meant something here, so that the Scene may have changed. A host leaves
    /// other keys to its system. After a [`Signal::Tick`] it paints the board in any case.
    pub fn signal(&mut self, signal: Signal, now: Millis) -> bool {
        match signal {
            Signal::KeyDown(press) => self.play_held_back_key() | self.key(press, true, now),
            Signal::Back => {
                let deed = self.dialog.as_ref().map_or(crate::dialog::Deed::Picker, Dialog::back);
                self.perform(deed, now);
                true
            }
            Signal::KeyTyped(press) => {
                if press.place.is_none() {
                    self.settings.keys.keyboard = Keyboard::TextOnly;
                }
                self.typed_key(press, now)
            }
            Signal::Click(input) | Signal::Hold(input) => {
                self.play_held_back_key();
                self.press(Holder::Pointer, Some(input), signal == Signal::Hold(input), now)
            }
            Signal::KeyUp(press) => {
                self.walk.release(press);
                false
            }
            Signal::LetGo => {
                self.walk.stop();
                false
            }
            Signal::Hover(cell) => {
                let tile = cell.zip(self.auto_mover.floor()).map(|(cell, floor)| cell + floor.origin);
                self.dialog.is_none() && !self.auto_mover.is_looking() && self.auto_mover.point_at(tile)
            }
            Signal::Inspect(cell) => {
                self.inspect(cell);
                true
            }
            Signal::Drawn(began) => {
                self.guard.double_press.allow_for_frame(began, now);
                false
            }
            Signal::Tick => self.tick(now),
        }
    }

    /// Changes the open card's field, if it has one.
    pub fn edit(&mut self, edit: Edit) {
        if let Some(dialog) = &mut self.dialog {
            dialog.edit(edit);
            // An Enter that follows typed text is no repeat of the one before it, however soon it comes.
            self.echo = Echo::default();
            self.guard.double_press.forget();
        }
    }

    pub(super) fn escape_opens_menu(&self) -> bool {
        self.keys().action_on(Key::ESCAPE).is_none()
    }

    pub(super) fn key(&mut self, press: KeyPress, holds: bool, now: Millis) -> bool {
        if let Some(keyboard) = self.keys().keyboard_shown_by(press) {
            self.settings.keys.keyboard = keyboard;
        }
        self.press(Holder::Key(press), self.meaning(press), holds, now)
    }

    /// Escape is the menu's, unless the game has a use for it. In the menu a comfort's key chooses it,
    /// and a command's key says yes to the question that it raised.
    pub(super) fn meaning(&self, press: KeyPress) -> Option<Input> {
        let shortcut = || self.dialog.as_ref()?.shortcut(self.game_keys()?.resolve(press)?);
        let escape = (press.typed == Some(KeyCode::Escape)).then_some(Input::Menu);
        self.keys().resolve(press).or(escape).or_else(shortcut)
    }

    /// The keys that work now.
    pub(super) fn keys(&self) -> Keys {
        let map = &self.settings.keys;
        match (&self.dialog, &self.screen) {
            (None, Screen::Playing(session)) => {
                let (game, mode) = (session.slot().title.info(), session.game().mode());
                if self.auto_mover.is_looking() { map.looking(game, mode) } else { map.in_game(game, mode) }
            }
            _ => map.in_app(self.mode(), *self.mode() != Dialog::TYPING),
        }
    }

    /// Those of the open game, whatever is in front of it.
    pub(super) fn game_keys(&self) -> Option<Keys> {
        let Screen::Playing(session) = &self.screen else { return None };
        Some(self.settings.keys.in_game(session.slot().title.info(), session.game().mode()))
    }

    pub(super) fn mode(&self) -> &'static Mode {
        match &self.screen {
            _ if let Some(dialog) = &self.dialog => dialog.mode(),
            Screen::Playing(_) if self.auto_mover.is_looking() => &Dialog::KEYS,
            Screen::Playing(session) => session.game().mode(),
            Screen::Watching(_) => &Viewer::KEYS,
            _ => &Dialog::KEYS,
        }
    }

    /// `input` is nothing for a key that has no use here.
    fn press(&mut self, by: Holder, input: Option<Input>, holds: bool, now: Millis) -> bool {
        if self.is_accident(by, input, now) {
            return true;
        }
        if self.auto_mover.is_busy() {
            self.auto_mover.stop();
            self.auto_move_due = None;
            // Nor may the repeats of the key that stopped it do anything.
            self.walk.stop();
            return true;
        }
        if matches!(by, Holder::Key(press) if self.captures(press)) {
            return true;
        }
        let Some(input) = input else { return false };
        self.guard.surprise.passed(input, by);
        self.walk.press(holds.then_some(input), by, now);
        self.deliver(input, false, now);
        self.follow_question(Some(now));
        true
    }

    /// Says whether more than the board's pixels may have changed.
    fn tick(&mut self, now: Millis) -> bool {
        self.repaint_at.take_if(|due| *due <= now);
        if let Some(deed) = self.dialog.as_ref().and_then(Dialog::awaited) {
            self.perform(deed, now);
            self.follow_question(Some(now));
            return true;
        }
        if self.echo.wake_at().is_some_and(|due| due <= now) {
            return self.play_held_back_key();
        }
        let stride = match &self.screen {
            Screen::Playing(session) if self.dialog.is_none() => session.slot().title.info().stride,
            _ => SCROLLING_STRIDE,
        };
        if let Some(step) = self.walk.tick(now, stride) {
            self.deliver(step, true, now);
            return true;
        }
        match &mut self.screen {
            Screen::Playing(_) if self.auto_move_due.is_some_and(|due| due <= now) => {
                self.run_errand(now);
                self.sighted = self.auto_mover.notice.clone();
            }
            Screen::Claiming(deed) if self.dialog.is_none() => {
                let deed = deed.clone();
                self.perform(deed, now);
            }
            Screen::Watching(viewer) if self.dialog.is_none() => {
                viewer.tick(now);
                self.announce_end_of_replay();
            }
            _ => return false,
        }
        true
    }

    fn take_choice(&mut self, deed: Option<Deed>, now: Millis) {
        if let Some(deed) = deed {
            self.walk.stop();
            self.perform(deed, now);
        }
    }

    pub(super) fn deliver(&mut self, input: Input, held: bool, now: Millis) {
        self.is_newcomer &= !self.is_welcoming();
        match (&mut self.dialog, &mut self.screen) {
            (None, Screen::Playing(_)) if input == Input::Menu && self.auto_mover.is_looking() => {
                self.play(input, held, now)
            }
            _ if input == Input::Menu => self.toggle_menu(now),
            _ if input == Input::Assist(AssistCommand::Help) => self.show_help(),
            (Some(dialog), _) => {
                let deed = dialog.input(input, held);
                self.take_choice(deed, now);
            }
            (None, Screen::Picker(picker)) => {
                let deed = picker.games.input(input, held);
                self.take_choice(deed, now);
            }
            (None, Screen::Playing(_)) => {
                self.play(input, held, now);
                self.sighted = self.sighted.take().or(self.auto_mover.notice.clone());
            }
            (None, Screen::Watching(viewer)) => {
                self.walk.stop();
                match viewer.input(input, now) {
                    Some(deed) => self.steer(deed, now),
                    None => self.announce_end_of_replay(),
                }
            }
            (None, Screen::Claiming(_) | Screen::Finished) => {}
        }
    }
}
