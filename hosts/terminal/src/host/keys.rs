//! The keyboard: keys that play, keys that scroll, and text for a field.

use super::Host;
use crate::keyboard;
use crossterm::event::KeyEvent;
use stairwell_app::{Edit, Signal};
use stairwell_scene::{Card, KeyCode};
use std::time::Instant;

const PAGE_ROWS: i16 = 8;
const PASTE_HINT: &str = "Pasted text is not played.";
const NUM_LOCK_HINT: &str = "Digits use your slots. To walk by the numpad, turn Num Lock off.";

fn is_page_press(signal: Signal) -> bool {
    let (Signal::KeyDown(key) | Signal::KeyTyped(key)) = signal else { return false };
    matches!(key.typed, Some(KeyCode::PageUp | KeyCode::PageDown))
}

impl Host<'_> {
    pub(super) fn key(&mut self, event: KeyEvent, at: Instant) {
        if self.screen.too_small {
            return;
        }
        if let Some(edit) = keyboard::edit(event).filter(|_| self.is_typing()) {
            return self.edit(edit);
        }
        if event.is_press() {
            self.hover(None, at);
            let hint = self.is_digit_without_slot(event).then_some(NUM_LOCK_HINT);
            self.stale |= std::mem::replace(&mut self.hint, hint) != hint;
        }
        for signal in self.keyboard.signals(event) {
            if matches!(signal, Signal::KeyTyped(key) if !self.backlog.admits(key, at, self.shown)) {
                continue;
            }
            // A docked card's rows can be reached in no other way, so it has these keys whatever the game binds.
            let is_kept = self.screen.has_docked_card && is_page_press(signal);
            let taken = !is_kept && self.signal(signal, at);
            if let Signal::KeyDown(key) | Signal::KeyTyped(key) = signal {
                match key.typed {
                    _ if taken => (self.view.is_scrolling, self.shown) = (false, None),
                    Some(KeyCode::PageUp) => self.scroll_by(-PAGE_ROWS),
                    Some(KeyCode::PageDown) => self.scroll_by(PAGE_ROWS),
                    _ => {}
                }
            }
        }
    }

    /// Pasted text is never played as keys.
    pub(super) fn paste(&mut self, text: &str) {
        if self.is_typing() {
            self.edit(Edit::Insert(text.trim_matches(['\r', '\n']).replace(['\r', '\n', '\t'], " ")));
        } else {
            (self.hint, self.stale) = (Some(PASTE_HINT), true);
        }
    }

    /// Whether digits mean slots, and this one's is empty. Then it was probably meant as a step.
    fn is_digit_without_slot(&self, event: KeyEvent) -> bool {
        keyboard::ambiguous_digit(event).is_some_and(|digit| {
            let scene = self.app.scene();
            let slot = |digit| scene.slots.iter().find(|slot| slot.key.chars().eq([digit]));
            scene.card.is_none()
                && slot('1').is_some()
                && slot(digit).is_none_or(|slot| slot.picture.is_none())
        })
    }

    /// Keys that are typed ahead may have opened a field that has not been drawn yet.
    fn is_typing(&self) -> bool {
        let has_field = || self.app.scene().card.as_ref().and_then(Card::field).is_some();
        !self.screen.too_small && (self.stale || self.heading.is_some()) && has_field()
    }

    fn edit(&mut self, edit: Edit) {
        self.app.edit(edit);
        self.stale = true;
    }
}
