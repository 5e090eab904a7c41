//! Opening the end of a past run from its replay.

use super::progress::{self, Slice, UNCHECKED_SLICE};
use super::{Dialog, Play};
use crate::stack::{Context, Transition};
use stairwell_scene::Phase;
use stairwell_storage::{Playback, Replay, ReplayError, Session};

pub(super) const LABEL: &str = "Open the autopsy";

pub(super) fn open(cx: &mut Context, replay: Result<Replay, ReplayError>) -> Transition {
    let faulty = |cause| refuse(format!("The replay {cause}."));
    match replay.and_then(Playback::new) {
        Err(cause) => faulty(cause),
        Ok(mut playback) => {
            progress::run(cx, "Opening the autopsy", move |cx| match playback.skip(UNCHECKED_SLICE) {
                Ok(true) => Slice::reached(&playback),
                Ok(false) => Slice::Done(show(cx, &playback)),
                Err(cause) => Slice::Done(faulty(cause)),
            })
        }
    }
}

fn show(cx: &mut Context, end: &Playback) -> Transition {
    if end.game().status().phase != Phase::Over {
        return refuse("The replay does not end in a death.".into());
    }
    match Session::past_run(cx.store, end.replay().start().factory, end.game()) {
        Ok(session) => Transition::push(Play::past_run(session)),
        Err(cause) => refuse(format!("The replay plays, but {cause}.")),
    }
}

fn refuse(cause: String) -> Transition {
    Transition::push(Dialog::warning("There is no autopsy", cause).back())
}
