//! What `?` shows.

use super::Dialog;
use crate::keys::{KeySet, Keys};
use crate::stack::{Context, Transition};
use stairwell_scene::{AssistCommand, Card, Entry, Frame, Input, Skin};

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

/// What stands for [`entries`] where there are no keys.
pub(super) fn touch_entries(skin: Skin) -> Vec<Entry> {
    let gestures = [
        ("Tap an arrow", "Take a step. Hold it to walk"),
        ("Tap a tile", "See the way there. Tap it again to go"),
        ("Hold a tile", "See what is there. It takes no turn"),
    ];
    let pinch = (skin.frame() == Some(Frame::None)).then_some(("Pinch the map", "Zoom"));
    let menu = ("Tap Menu", "Explore, go to the stairs, rest, or read the log");
    gestures
        .into_iter()
        .chain(pinch)
        .chain([menu])
        .map(|(gesture, effect)| Entry::new(gesture, effect))
        .collect()
}

pub(super) fn dialog(entries: Vec<Entry>) -> Dialog {
    Dialog::new(Card::new(AssistCommand::Help.label()))
        .scrolling(entries)
        .option_with("Close", |choice| choice.key("Esc"), |_| Transition::Pop)
        .on_input(Input::Assist(AssistCommand::Help), |_| Transition::Pop)
}
