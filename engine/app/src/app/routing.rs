//! Carries each Signal to the dialog, the game or the replay that it is meant for.

use super::{App, Screen};
use crate::dialog::Dialog;
use crate::keys::{Holder, Stroke, resolve};
use crate::picker::Picker;
use crate::replay::Viewer;
use crate::{KeyPress, Signal};
use stairwell_scene::{Input, KeyCode, Millis, Mode, Phase};

impl App {
    /// True if the Signal meant something here. A host leaves other keys to its system.
    pub fn signal(&mut self, signal: Signal, now: Millis) -> bool {
        match signal {
            Signal::KeyDown(press) => return self.key(press, true, now),
            Signal::KeyTyped(press) => match (self.walk.typed(press, now), self.meaning(press)) {
                (Stroke::Fresh, _) => return self.key(press, false, now),
                _ if self.guard.blocks(Holder::Key(press), now) => {}
                (Stroke::Repeat, Some(step @ Input::Step(_))) => self.deliver(step, true, now),
                _ => return false,
            },
            Signal::KeyUp(press) => {
                self.walk.release(press);
                return false;
            }
            Signal::Click(input) => self.press(input, Holder::Pointer, false, now),
            Signal::Hold(input) => self.press(input, Holder::Pointer, true, now),
            Signal::LetGo => {
                self.walk.stop();
                return false;
            }
            Signal::Tick => self.tick(now),
        }
        true
    }

    fn key(&mut self, press: KeyPress, holds: bool, now: Millis) -> bool {
        match self.meaning(press) {
            Some(input) => self.press(input, Holder::Key(press), holds, now),
            None => return self.guard.blocks(Holder::Key(press), now),
        }
        true
    }

    /// Escape is the menu's, unless the game has a use for it.
    fn meaning(&self, press: KeyPress) -> Option<Input> {
        resolve(self.mode(), press).or((press.typed == Some(KeyCode::Escape)).then_some(Input::Menu))
    }

    pub(super) fn mode(&self) -> &'static Mode {
        match &self.screen {
            Screen::Playing(session) if self.dialog.is_none() => session.game().mode(),
            Screen::Watching(_) if self.dialog.is_none() => &Viewer::KEYS,
            _ => &Dialog::KEYS,
        }
    }

    fn press(&mut self, input: Input, by: Holder, holds: bool, now: Millis) {
        if self.guard.blocks(by, now) {
            return;
        }
        self.guard.passed(input, by);
        self.walk.press(holds.then_some(input), by, now);
        self.deliver(input, false, now);
    }

    fn tick(&mut self, now: Millis) {
        self.repaint_at.take_if(|due| *due <= now);
        if let Screen::Playing(session) = &self.screen
            && let Some(step) = self.walk.tick(now, session.slot().title.about().stride)
        {
            self.deliver(step, true, now);
        }
        match &mut self.screen {
            Screen::Claiming(deed) if self.dialog.is_none() => {
                let deed = deed.clone();
                self.perform(deed, now);
            }
            Screen::Watching(viewer) if self.dialog.is_none() => {
                viewer.tick(now);
                self.announce_end_of_replay();
            }
            _ => {}
        }
    }

    pub(super) fn deliver(&mut self, input: Input, held: bool, now: Millis) {
        let mode = self.mode();
        match (&mut self.dialog, &mut self.screen) {
            _ if input == Input::Menu => self.toggle_menu(),
            (Some(dialog), _) | (None, Screen::Picker(Picker { games: dialog, .. })) => {
                let deed = if held { None } else { dialog.input(input) };
                self.walk.stop();
                if let Some(deed) = deed {
                    self.perform(deed, now);
                }
            }
            (None, Screen::Playing(session)) => {
                let outcome = session.input(input, held);
                // An ending is stored before it is shown, so that killing the program cannot undo it.
                if outcome.surprise && session.game().status().phase != Phase::Running {
                    session.save_and_wait(self.store.as_mut());
                }
                if outcome.stop || outcome.surprise || self.mode() != mode {
                    self.walk.stop();
                }
                if outcome.surprise {
                    self.guard.raise(mode, now);
                }
                if !outcome.cue.is_empty() {
                    self.cue = outcome.cue;
                }
                if outcome.leaves {
                    self.show_picker();
                }
            }
            (None, Screen::Watching(viewer)) => {
                self.walk.stop();
                viewer.input(input, now);
                self.announce_end_of_replay();
            }
            (None, Screen::Claiming(_) | Screen::Finished) => {}
        }
    }
}
