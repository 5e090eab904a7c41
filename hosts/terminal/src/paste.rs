//! Spots a paste that the terminal did not mark as one: more text at once than anyone types.
//!
//! Text is held only while more is waiting behind it, so that a paste is known before its first key is played.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};
use std::time::{Duration, Instant};

/// Characters that come closer together than this are one burst.
const BURST_GAP: Duration = Duration::from_millis(20);
/// A long paste comes in pieces, up to this far apart.
const PIECE_GAP: Duration = Duration::from_millis(100);
/// A slow link can deliver a burst of this many real keys. A run of one character counts once, as a held key.
const MOST_TYPED_AHEAD: usize = 12;
/// An endless paste is still passed on, this many events at a time.
const LONGEST_PIECE: usize = 4096;

/// With the time of its arrival.
pub type Arrival = (Event, Instant);

#[derive(Default)]
pub struct PasteDetector {
    held: Vec<Arrival>,
    /// In the burst so far.
    keys: usize,
    last: Option<(char, Instant)>,
}

impl PasteDetector {
    /// Gives whatever can be passed on now.
    pub fn push(&mut self, event: Event, at: Instant) -> Vec<Arrival> {
        let longest_gap = if self.is_paste() { PIECE_GAP } else { BURST_GAP };
        let is_in_burst = self.last.is_some_and(|(_, then)| at - then < longest_gap);
        let mut ready = Vec::new();
        if !is_in_burst {
            ready = self.flush();
            *self = Self::default();
        }
        let (text, is_release) = (text_of(&event), event.is_key_release());
        if let Some(character) = text {
            let before = self.last.replace((character, at));
            self.keys += usize::from(before.is_none_or(|(before, _)| before != character));
        } else if !is_release && !self.is_paste() {
            // Text has no arrows or clicks in it.
            self.keys = 0;
        }
        // Windows sends a release after each pasted key.
        let may_go_on = text.is_some() || (is_release && self.is_holding());
        self.held.push((event, at));
        if !may_go_on || self.held.len() == LONGEST_PIECE {
            ready.extend(self.flush());
        }
        ready
    }

    /// Whether [`PasteDetector::flush`] is due as soon as no more input is waiting.
    pub fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// What is held, with its text as one [`Event::Paste`] if it was one.
    pub fn flush(&mut self) -> Vec<Arrival> {
        let mut events = std::mem::take(&mut self.held);
        let text: String = events.iter().filter_map(|(event, _)| text_of(event)).collect();
        if self.is_paste() && !text.is_empty() {
            let at = events[0].1;
            events.retain(|(event, _)| text_of(event).is_none());
            events.insert(0, (Event::Paste(text), at));
        }
        events
    }

    fn is_paste(&self) -> bool {
        self.keys > MOST_TYPED_AHEAD
    }
}

/// The character of a text that would arrive as this event.
fn text_of(event: &Event) -> Option<char> {
    let &Event::Key(KeyEvent { code, modifiers, kind: KeyEventKind::Press, state }) = event else {
        return None;
    };
    match (code, modifiers - KeyModifiers::SHIFT) {
        _ if state.contains(KeyEventState::KEYPAD) => None,
        (KeyCode::Char(character), KeyModifiers::NONE) => Some(character),
        // In raw mode, a line feed reads as Ctrl+J.
        (KeyCode::Enter, KeyModifiers::NONE) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROSE: &str = "The quick brown fox";

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(|character| Event::Key(KeyCode::Char(character).into())).collect()
    }

    /// What is passed on of `pieces`, each of which arrives all at once, `gap` ms after the last.
    fn passed_on(pieces: &[Vec<Event>], gap: u64) -> Vec<Event> {
        let (mut detector, mut now, mut passed) = (PasteDetector::default(), Instant::now(), Vec::new());
        for piece in pieces {
            now += Duration::from_millis(gap);
            passed.extend(piece.iter().flat_map(|event| detector.push(event.clone(), now)));
            passed.extend(detector.flush());
        }
        passed.into_iter().map(|(event, _)| event).collect()
    }

    fn one_by_one(text: &str) -> Vec<Vec<Event>> {
        keys(text).into_iter().map(|key| vec![key]).collect()
    }

    #[test]
    fn a_paste_is_text_from_its_first_character_to_the_end_of_its_last_piece() {
        let passed = passed_on(&[keys(PROSE), keys("es")], 50);
        assert_eq!(passed, [Event::Paste(PROSE.into()), Event::Paste("es".into())]);
    }

    #[test]
    fn a_key_after_a_paste_is_a_key() {
        assert_eq!(passed_on(&[keys(PROSE), keys("d")], 200)[1..], keys("d"));
    }

    #[test]
    fn a_paste_that_trickles_in_is_cut_short() {
        let played = passed_on(&one_by_one(&PROSE.repeat(10)), 5).into_iter().filter(Event::is_key);
        assert_eq!(played.count(), MOST_TYPED_AHEAD);
    }

    #[test]
    fn a_paste_with_a_release_after_each_key_is_still_one() {
        let release = Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char('a'),
            KeyModifiers::NONE,
            KeyEventKind::Release,
        ));
        let events = keys(PROSE).into_iter().flat_map(|key| [key, release.clone()]).collect();
        let passed = passed_on(&[events], 0);
        assert_eq!(passed[0], Event::Paste(PROSE.into()));
        assert_eq!(passed[1..], vec![release; PROSE.len()]);
    }

    #[test]
    fn fast_typing_a_few_keys_typed_ahead_and_a_held_key_are_keys() {
        assert_eq!(passed_on(&one_by_one(PROSE), 40), keys(PROSE));
        for burst in ["wdwdsasa f p".into(), "d".repeat(100)] {
            assert_eq!(passed_on(&[keys(&burst)], 0), keys(&burst));
        }
    }
}
