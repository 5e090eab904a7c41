//! Turns Signals into Inputs for the top screen.

use super::App;
use crate::keys::{KeySet, Keys, RepeatDetector, Source};
use crate::screens::{Dialog, Play};
use crate::stack::Transition;
use crate::{Edit, KeyPress, Signal};
use stairwell_scene::{Input, KeyCode, Millis, Point};
use std::any::Any;
use std::rc::Rc;

/// Between two repeats of a held key, outside a game.
const SCROLL_INTERVAL: Millis = 60;

impl App {
    /// True if the Signal meant something here, so that the Scene may have changed. A host leaves
    /// other keys to its system. After a [`Signal::Tick`] it paints the board in any case.
    pub fn signal(&mut self, signal: Signal, now: Millis) -> bool {
        self.shared.host.now = now;
        match signal {
            Signal::KeyDown(press) => {
                self.press_delayed_key() | self.end_press(now) | self.key(press, true, now)
            }
            Signal::KeyTyped(press) => {
                (self.is_press_undecided() && self.end_press(now)) | self.typed_key(press, now)
            }
            Signal::Click(input) | Signal::Hold(input) => {
                self.press_delayed_key();
                self.end_press(now);
                self.press(Source::Pointer, Some(input), signal == Signal::Hold(input), now)
            }
            Signal::Back => self.press_delayed_key() | self.end_press(now) | self.back(now),
            Signal::KeyUp(press) => {
                self.repeat.release(press);
                self.undecided.is_some_and(|it| it.by.is_key(press)) && self.end_press(now)
            }
            Signal::LetGo => {
                self.repeat.stop();
                // A key that is lost with the focus was neither tapped nor held.
                self.undecided.take_if(|it| matches!(it.by, Source::Key(_)));
                self.end_press(now)
            }
            Signal::Hover(cell) => self.stack.top_as_mut::<Play>().is_some_and(|play| play.hover(cell)),
            Signal::Inspect(cell) => self.stack.top_as_mut::<Play>().map(|play| play.inspect(cell)).is_some(),
            Signal::Travel(tile) => self.end_press(now) | self.travel(tile, now),
            Signal::Zoom(steps) => self.zoom(steps),
            Signal::Drawn(began) => {
                self.guard.double_press.allow_for_frame(began, now);
                false
            }
            Signal::Tick => self.tick(now),
        }
    }

    /// Changes the open card's field, if it has one.
    pub fn edit(&mut self, edit: Edit) {
        if let Some(dialog) = self.stack.top_as_mut::<Dialog>() {
            dialog.edit(edit);
            // An Enter that follows typed text is no repeat of the one before it, however soon it comes.
            self.repeat_detector = RepeatDetector::default();
            self.guard.double_press.forget();
        }
    }

    pub(super) fn keys(&self, set: KeySet) -> Rc<Keys> {
        self.key_cache.get(&self.shared.settings.keys, set)
    }

    /// Escape is [`Input::Menu`] unless the screen has a use for it. On a dialog, a key of the game
    /// beneath chooses the option that has it as a shortcut.
    pub(super) fn meaning(&self, press: KeyPress) -> Option<Input> {
        let escape = (press.typed == Some(KeyCode::Escape)).then_some(Input::Menu);
        let shortcut = || {
            let dialog = self.stack.top_as::<Dialog>()?;
            dialog.shortcut(self.keys(self.stack.base().keys()).resolve(press)?)
        };
        self.keys(self.stack.top().keys()).resolve(press).or(escape).or_else(shortcut)
    }

    pub(super) fn key(&mut self, press: KeyPress, holds: bool, now: Millis) -> bool {
        self.undecided = None;
        self.shared.host.has_keyboard |= self.stack.top().keys() != KeySet::Typing;
        if let Some(keyboard) = self.keys(self.stack.top().keys()).keyboard_shown_by(press) {
            self.shared.settings.keys.keyboard = keyboard;
        }
        self.press(Source::Key(press), self.meaning(press), holds, now)
    }

    pub(super) fn deliver(&mut self, input: Input, held: bool) {
        self.update(|screen, cx| screen.input(input, held, cx));
    }

    pub(super) fn is_auto_moving(&self) -> bool {
        self.stack.top_as::<Play>().is_some_and(Play::is_auto_moving)
    }

    /// Says whether there was any to stop.
    pub(super) fn stop_auto_move(&mut self) -> bool {
        self.stack.top_as_mut::<Play>().filter(|play| play.is_auto_moving()).map(Play::stop).is_some()
    }

    /// `input` is None for a key that has no use here.
    fn press(&mut self, by: Source, input: Option<Input>, holds: bool, now: Millis) -> bool {
        if self.is_accident(by, input, now) {
            return true;
        }
        if self.stop_auto_move() {
            // The key that stopped it must not repeat either.
            self.repeat.stop();
            return true;
        }
        if let Source::Key(press) = by
            && let Some(transition) = self.stack.top_as::<Dialog>().and_then(|dialog| dialog.capture(press))
        {
            return self.update(|_, _| transition);
        }
        let Some(input) = input else { return false };
        self.guard.surprise.passed(input, by);
        self.repeat.press(holds.then_some(input), by, now);
        if !self.begin_press(by, input, holds, now) {
            self.deliver(input, false);
            self.follow_question(Some(now));
        }
        true
    }

    fn travel(&mut self, tile: Point, now: Millis) -> bool {
        if self.known().is_none() {
            return false;
        }
        self.update(|screen, cx| {
            if let Some(play) = (screen as &mut dyn Any).downcast_mut::<Play>() {
                play.travel(tile, cx);
            }
            Transition::Stay
        });
        self.follow_question(Some(now));
        true
    }

    fn back(&mut self, now: Millis) -> bool {
        if !self.can_go_back() {
            return false;
        }
        self.repeat.stop();
        self.guard.double_press.forget();
        self.update(|screen, cx| screen.back(cx));
        self.follow_question(Some(now));
        true
    }

    /// Says whether more than the board's pixels may have changed.
    fn tick(&mut self, now: Millis) -> bool {
        let is_due = |time: Option<Millis>| time.is_some_and(|time| time <= now);
        self.view.repaint_at.take_if(|time| *time <= now);
        if self.is_press_undecided() && self.prolong_press(now) {
            return true;
        }
        let top = self.stack.top();
        if !top.awaits_store() {
            if is_due(self.repeat_detector.wake_at()) {
                return self.press_delayed_key();
            }
            let interval = top.keys().game().map_or(SCROLL_INTERVAL, |game| game.stride);
            if let Some(step) = self.repeat.tick(now, interval) {
                self.deliver(step, true);
                return true;
            }
            if !is_due(top.wake_at()) {
                return false;
            }
        }
        if self.update(|screen, cx| screen.tick(cx)) {
            self.follow_question(Some(now));
        }
        true
    }
}
