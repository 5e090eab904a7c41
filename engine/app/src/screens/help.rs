//! What `?` shows.

use super::Dialog;
use crate::keys::{KeySet, Keys};
use crate::stack::{Context, Transition};
use stairwell_scene::{AssistCommand, Card, Entry, Input};

/// Help that lists only keys.
pub(super) fn open(cx: &Context, keys: KeySet, escape: &'static str) -> Transition {
    Transition::push(dialog(entries(&cx.settings.keys.table(keys), escape)))
}

/// A line for each of `keys`. `escape` says what Escape does, unless it is one of them.
pub(super) fn entries(keys: &Keys, escape: &'static str) -> Vec<Entry> {
    let mut entries = keys.entries();
    entries.extend(keys.on_escape().is_none().then(|| Entry::new("Esc", escape)));
    entries
}

pub(super) fn dialog(entries: Vec<Entry>) -> Dialog {
    Dialog::new(Card::new(AssistCommand::Help.label()))
        .scrolling(entries)
        .option_with("Close", |choice| choice.key("Esc"), |_| Transition::Pop)
        .on_input(Input::Assist(AssistCommand::Help), |_| Transition::Pop)
}
