//! The host for programs: a key or a choice on each line in, and the game as JSON on each line out.
//!
//! Invariant: one line out for each line in, and a turn's line is printed only
//! once that turn is saved, or with a warning that it could not be.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface. Its lines do.

mod order;
mod report;

use anyhow::Context;
use report::Report;
use stairwell_app::{Session, Store, read_line};
use std::io::{BufRead, Write};

/// Plays until the input ends. `warn` hears when saving begins to fail.
pub fn converse(
    session: &mut Session,
    store: &mut dyn Store,
    mut input: impl BufRead,
    out: &mut impl Write,
    mut warn: impl FnMut(&str),
) -> anyhow::Result<()> {
    let (mut line, mut reply) = (Vec::new(), Vec::new());
    let mut warned = false;
    let mut outcome: Result<(), order::Refusal> = Ok(());
    loop {
        session.save(store);
        let warning = session.warning();
        if let Some(warning) = warning.as_ref().filter(|_| !warned) {
            warn(warning);
        }
        warned = warning.is_some();

        reply.clear();
        match outcome {
            Ok(()) => serde_json::to_writer(&mut reply, &Report::of(session.game(), warning))?,
            Err(why) => serde_json::to_writer(&mut reply, &serde_json::json!({ "error": why.to_string() }))?,
        }
        reply.push(b'\n');
        out.write_all(&reply).and_then(|()| out.flush()).context("cannot write to standard output")?;

        outcome = match read_line(&mut input, &mut line).context("cannot read standard input")? {
            Some(Ok(text)) => order::obey(session, text),
            Some(Err(fault)) => Err(fault.into()),
            None => return Ok(()),
        };
    }
}
