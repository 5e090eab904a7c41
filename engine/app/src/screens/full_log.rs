//! The open game's log, a few hundred lines at a time.

use super::Dialog;
use crate::stack::{Context, Transition};
use stairwell_scene::{Game, LogJump, LogView};

/// From the line with this serial back, with the cursor on Close.
pub(super) fn dialog(game: &dyn Game, serial: u32) -> Dialog {
    let view = LogView::of(game, serial);
    let jumps = view.jumps();
    let mut dialog = Dialog::new(view.card()).scrolling(view.entries()).at(jumps.len());
    for (row, LogJump { label, to }) in jumps.into_iter().enumerate() {
        dialog = dialog.option(label, move |cx: &mut Context| match &cx.session {
            Some(session) => Transition::replace(self::dialog(session.game(), to).at(row)),
            None => Transition::Pop,
        });
    }
    dialog.close_with("Close")
}
