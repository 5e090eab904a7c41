//! Leaving a game, and the question that comes first if its last turns cannot be saved.

use super::dialog::{MenuAction, opens};
use super::{Dialog, files, saves};
use crate::stack::{Context, Transition};

/// Saves and closes the open game, if any, goes to the picker, and then runs `next`.
pub(super) fn leave(cx: &mut Context, next: impl MenuAction + Clone) -> Transition {
    if cx.would_lose_turns() { ask(next) } else { Transition::PopAll.then(next) }
}

pub(super) fn to_picker(cx: &mut Context) -> Transition {
    leave(cx, |_| Transition::Stay)
}

pub(super) fn quit(cx: &mut Context) -> Transition {
    leave(cx, |_| Transition::Quit)
}

pub(crate) fn ask(next: impl MenuAction + Clone) -> Transition {
    Transition::push(Dialog::live(move |cx| question(cx, next.clone())))
}

fn question(cx: &mut Context, next: impl MenuAction + Clone) -> Dialog {
    let retry = next.clone();
    let retry = move |cx: &mut Context| leave(cx, retry.clone());
    let stay = |_: &mut Context| Transition::Resume(None);
    // The player may be coming back from freeing some room.
    cx.save();
    let Some(loss) = cx.session.as_ref().and_then(|session| session.loss()) else {
        return Dialog::warning("Leave now?", "The game has been saved.")
            .option("Stay", stay)
            .confirm("Leave", retry);
    };
    let message = format!("{loss}. If you leave now, all since the last save is lost.");
    let mut dialog = Dialog::warning("Leave without saving?", message);
    dialog.warns_of_loss = true;
    dialog
        .option("Stay", stay)
        .confirm("Try again", retry)
        .option("Export this save", files::export_open_save)
        .option("Free some room", opens(saves::dialog))
        .option("Leave anyway", move |_| Transition::PopAll.then(next.clone()))
}
