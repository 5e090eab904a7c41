//! The newest messages. They are stored as facts and worded when shown, so a
//! change of wording reaches old saves too.

use crate::rules::{Event, Refusal};
use crate::text;
use minicbor::{Decode, Encode};
use stairwell_scene::{Line, MessageLog};

pub const LINES_SHOWN: usize = 8;

pub type Log = MessageLog<Entry, 300>;

#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Entry {
    #[n(0)] Event(#[n(0)] Event),
    #[n(1)] Refusal(#[n(0)] Refusal),
}

pub fn record(log: &mut Log, events: &[Event]) {
    for &event in events {
        log.push(Entry::Event(event));
    }
}

/// Newest first.
pub fn lines(log: &Log) -> impl Iterator<Item = Line> {
    log.lines(|&entry| match entry {
        Entry::Event(event) => text::event(event),
        Entry::Refusal(refusal) => text::refusal(refusal),
    })
}
