//! Tells taps from the system's repeats, where releases go unreported.
//!
//! A held key is sent once, again after a long delay, and then at short gaps. The first repeat looks
//! just like a tap, so one that could do harm waits a moment to see whether others follow.

use crate::KeyPress;
use stairwell_scene::Millis;

/// Systems send a first repeat within this time.
const FIRST_REPEAT: Millis = 700;
/// The slowest systems send the others 120 ms apart, and some arrive a little late.
const SLOWEST_REPEATS: Millis = 130;
/// Nobody taps one key as fast as this.
const FASTEST_TAPS: Millis = 60;

#[derive(Default)]
pub(crate) struct RepeatDetector {
    last: Option<Last>,
}

struct Last {
    press: KeyPress,
    at: Millis,
    stroke: Stroke,
    /// It was a repeat, or came when a first one would.
    seems_held: bool,
    /// No press of the same key came shortly before it.
    is_fresh: bool,
    is_delayed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stroke {
    Tap,
    /// A tap, or the first repeat.
    Unsure,
    Repeat,
}

impl RepeatDetector {
    /// Where fast taps and slow repeats cannot be told apart, a key that `is_risky` is taken to be held.
    pub fn classify(&self, press: KeyPress, is_risky: bool, now: Millis) -> Stroke {
        match self.just_before(press, now).map(|last| (now.saturating_sub(last.at), last.seems_held)) {
            None => Stroke::Tap,
            Some((..FASTEST_TAPS, _)) => Stroke::Repeat,
            Some((..=SLOWEST_REPEATS, seems_held)) if seems_held || is_risky => Stroke::Repeat,
            Some((..=SLOWEST_REPEATS, _)) => Stroke::Tap,
            Some(_) => Stroke::Unsure,
        }
    }

    /// Replaces any key that was delayed.
    pub fn note(&mut self, press: KeyPress, stroke: Stroke, now: Millis) {
        let before = self.just_before(press, now);
        let seems_held = match stroke {
            Stroke::Tap => false,
            Stroke::Unsure => before.is_some_and(|it| it.is_fresh || it.stroke == Stroke::Repeat),
            Stroke::Repeat => true,
        };
        let is_fresh = before.is_none();
        self.last = Some(Last { press, at: now, stroke, seems_held, is_fresh, is_delayed: false });
    }

    /// The key that was noted last counts at [`RepeatDetector::wake_at`], unless a repeat comes first.
    pub fn delay(&mut self) {
        self.last.iter_mut().for_each(|last| last.is_delayed = true);
    }

    /// The key that was delayed, and when it was typed.
    pub fn take_delayed(&mut self) -> Option<(KeyPress, Millis)> {
        let last = self.last.as_mut()?;
        std::mem::take(&mut last.is_delayed).then_some((last.press, last.at))
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.last.as_ref().filter(|last| last.is_delayed).map(|last| last.at + SLOWEST_REPEATS + 1)
    }

    fn just_before(&self, press: KeyPress, now: Millis) -> Option<&Last> {
        self.last.as_ref().filter(|last| last.press == press && now < last.at + FIRST_REPEAT)
    }
}
