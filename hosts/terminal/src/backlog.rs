//! Drops the repeats of a held key that pile up behind a slow frame, so that a
//! walk ends when the key is let go. Distinct keys and separate taps all count.

use stairwell_app::KeyPress;
use std::time::{Duration, Instant};

/// The same key again within this time is the terminal's repeat.
const REPEAT_GAP: Duration = Duration::from_millis(60);
/// A slow link can deliver this many real taps at once.
const BUNCHED_TAPS: u32 = 3;

#[derive(Default)]
pub struct Backlog {
    last: Option<(KeyPress, Instant)>,
    /// How many repeats in a row arrived before the previous one had been drawn.
    unseen: u32,
    dropped: Duration,
}

impl Backlog {
    /// Whether to play a key that `arrived`, given when the latest frame was `shown`.
    pub fn admits(&mut self, key: KeyPress, arrived: Instant, shown: Option<Instant>) -> bool {
        let before = self.last.replace((key, arrived)).filter(|&(last, _)| last == key);
        let gap = before.map(|(_, then)| arrived - then).filter(|&gap| gap < REPEAT_GAP);
        let seen = shown.is_some_and(|shown| shown < arrived);
        self.unseen = if gap.is_some() && !seen { self.unseen.saturating_add(1) } else { 0 };
        if self.unseen >= BUNCHED_TAPS {
            self.dropped += gap.unwrap_or_default();
        }
        self.unseen < BUNCHED_TAPS
    }

    /// The time that the dropped repeats spanned. The app's clock leaves it out,
    /// or the next repeat would look like a fresh press and walk into danger.
    pub fn dropped(&self) -> Duration {
        self.dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_scene::KeyCode;

    /// What is played of `keys`, typed `gap` ms apart, and the ms that are dropped.
    fn played(keys: &str, gap: u64, frames_keep_up: bool) -> (String, u128) {
        let (mut backlog, mut now) = (Backlog::default(), Instant::now());
        let mut played = String::new();
        for key in keys.chars() {
            let shown = frames_keep_up.then_some(now);
            now += Duration::from_millis(gap);
            let press = KeyPress { typed: Some(KeyCode::Char(key)), place: None, shift: false };
            played.extend(backlog.admits(press, now, shown).then_some(key));
        }
        (played, backlog.dropped().as_millis())
    }

    #[test]
    fn repeats_behind_a_slow_frame_are_dropped_with_their_time() {
        assert_eq!(played("ddddddddf", 30, false), ("dddf".into(), 150));
    }

    #[test]
    fn repeats_are_played_while_the_frames_keep_up() {
        assert_eq!(played("dddddddd", 30, true).0, "dddddddd");
    }

    #[test]
    fn distinct_keys_and_separate_taps_are_never_dropped() {
        assert_eq!(played("wdwdwdsasa", 0, false).0, "wdwdwdsasa");
        assert_eq!(played("dddddddd", 120, false).0, "dddddddd");
    }
}
