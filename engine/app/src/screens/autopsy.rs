//! Opening the end of a past run from its replay.

use super::{Dialog, Play};
use crate::stack::{Context, Transition};
use stairwell_scene::Phase;
use stairwell_storage::{Playback, Replay, ReplayError, Session};

pub(super) const LABEL: &str = "Open the autopsy";

pub(super) fn open(cx: &mut Context, replay: Result<Replay, ReplayError>) -> Transition {
    let ended =
        replay.and_then(Playback::new).and_then(|mut playback| playback.skip_to_end().map(|()| playback));
    let cause = match ended {
        Err(cause) => format!("The replay {cause}."),
        Ok(end) if end.game().status().phase != Phase::Over => "The replay does not end in a death.".into(),
        Ok(end) => match Session::past_run(cx.store, end.replay().start().factory, end.game()) {
            Ok(session) => return Transition::push(Play::past_run(session)),
            Err(cause) => format!("The replay plays, but {cause}."),
        },
    };
    Transition::push(Dialog::warning("There is no autopsy", cause).back())
}
