//! The host for programs: a key or a command on each line in, and the game as JSON on each line out.
//!
//! Invariant: one line out for each line in, and a turn's line is printed only
//! once that turn is saved, or with a warning that it could not be.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface. Its lines do.

mod command;
mod inputs;
mod play;
mod report;
mod snapshots;

use anyhow::Context;
use command::{Command, LineError};
use inputs::KeyNames;
use play::{Answer, Play};
use report::Report;
use serde_json::json;
use stairwell_app::read_line;
use stairwell_storage::{Session, Store};
use std::io::{BufReader, Read, Write};

/// Lines that arrive together are answered together, in writes of about this size.
const BATCH_BYTES: usize = 32 * 1024;
const MAX_LINE_BYTES: usize = 1024;

/// Plays until the input ends. `warn` is called when saving begins to fail.
pub fn run(
    session: &mut Session,
    store: &mut dyn Store,
    input: impl Read,
    out: &mut impl Write,
    mut warn: impl FnMut(&str),
) -> anyhow::Result<()> {
    let (mut input, mut line, mut replies) = (BufReader::new(input), Vec::new(), Vec::new());
    let (mut play, mut key_names, mut warned) = (Play::new(session), KeyNames::default(), false);
    let mut answer: Result<Answer, LineError> = Ok(Answer::State(None));
    loop {
        let warning = play.save(store);
        if let Some(warning) = warning.as_ref().filter(|_| !warned) {
            warn(warning);
        }
        warned = warning.is_some();

        match answer {
            Ok(Answer::State(stop)) => {
                let scene = play.game().scene();
                let report = Report::new(&mut play, &scene, &mut key_names, stop, warning);
                serde_json::to_writer(&mut replies, &report)?;
            }
            Ok(Answer::Snapshot(id)) => serde_json::to_writer(&mut replies, &json!({ "snapshot": id }))?,
            Err(why) => serde_json::to_writer(&mut replies, &json!({ "error": why.to_string() }))?,
        }
        replies.push(b'\n');
        // Nothing is held back while a read could block, or while the disk could run ahead of the output.
        if !input.buffer().contains(&b'\n') || play.is_stored() || replies.len() >= BATCH_BYTES {
            out.write_all(&replies).and_then(|()| out.flush()).context("cannot write to standard output")?;
            replies.clear();
        }

        answer =
            match read_line(&mut input, &mut line, MAX_LINE_BYTES).context("cannot read standard input")? {
                Some(Ok(text)) => Command::parse(text).and_then(|command| play.execute(command)),
                Some(Err(fault)) => Err(fault.into()),
                None => return Ok(()),
            };
    }
}
