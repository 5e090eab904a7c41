//! A game's log, a few hundred lines at a time.

use super::Dialog;
use crate::stack::Transition;
use stairwell_scene::{Game, LogJump, LogView};
use std::rc::Rc;

/// From the line with this serial back, with the cursor on Close.
pub(super) fn dialog(game: &Rc<dyn Game>, serial: u32) -> Dialog {
    let view = LogView::of(game.as_ref(), serial);
    let jumps = view.jumps();
    let mut dialog = Dialog::new(view.card()).scrolling(view.entries()).at(jumps.len());
    for (row, LogJump { label, to }) in jumps.into_iter().enumerate() {
        let game = Rc::clone(game);
        dialog = dialog.option(label, move |_| Transition::replace(self::dialog(&game, to).at(row)));
    }
    dialog.close_with("Close")
}
