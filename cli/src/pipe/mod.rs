//! `stairwell pipe`: play for programs.
//!
//! Invariant: one line out for each line in, and a turn's line is printed only
//! once that turn is saved, or with a warning that it could not be.

mod line;
mod report;

use crate::{arguments::Game, disk::Disk};
use anyhow::Context;
use line::{BadLine, Order};
use report::Report;
use stairwell_app::{KeyPress, MemoryStore, Request, Session, Store, Wanted, resolve};
use stairwell_scene::{Input, Seed};
use std::io::{BufRead, Write};
use std::path::PathBuf;

pub fn run(
    title: Game,
    seed: Option<Seed>,
    is_wild: bool,
    data_dir: Option<PathBuf>,
    input: impl BufRead,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let title = crate::arguments::ruled(title, is_wild)?;
    let is_kept = data_dir.is_some();
    let mut store: Box<dyn Store> =
        if is_kept { Box::new(Disk::new(data_dir)?) } else { Box::<MemoryStore>::default() };
    let wanted = seed.map_or(Wanted::Latest, Wanted::Seed);
    let request = Request {
        title,
        wanted,
        fresh: Seed::fresh(crate::entropy()),
        skip_title: true,
        clock: crate::CLOCK,
    };
    let (mut session, notice) = Session::open(store.as_mut(), &request)?;
    if is_wild && !session.game().is_wild() {
        session.close(store.as_mut());
        anyhow::bail!(
            "a Classic run is waiting. Leave out --wild to resume it, or choose another seed or data directory"
        );
    }
    if !is_kept {
        session.keep_nothing();
    }
    notice.iter().for_each(|notice| crate::tell(notice));
    let played = converse(&mut session, store.as_mut(), input, out);
    session.close(store.as_mut());
    played
}

pub fn run_wizard(
    title: Game,
    seed: Option<Seed>,
    input: impl BufRead,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    converse(&mut crate::arguments::wizard(title, seed, true)?, &mut MemoryStore::default(), input, out)
}

fn converse(
    session: &mut Session,
    store: &mut dyn Store,
    mut input: impl BufRead,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let (mut line, mut reply) = (Vec::new(), Vec::new());
    let mut warned = false;
    let mut outcome: Result<(), BadLine> = Ok(());
    loop {
        session.save(store);
        let warning = session.warning();
        if let Some(warning) = warning.as_ref().filter(|_| !warned) {
            crate::tell(warning);
        }
        warned = warning.is_some();

        reply.clear();
        match outcome {
            Ok(()) => serde_json::to_writer(&mut reply, &Report::of(session.game(), warning))?,
            Err(bad) => serde_json::to_writer(&mut reply, &serde_json::json!({ "error": bad.to_string() }))?,
        }
        reply.push(b'\n');
        out.write_all(&reply).and_then(|()| out.flush()).context("cannot write to standard output")?;

        let Some(order) = line::read(&mut input, &mut line).context("cannot read standard input")? else {
            return Ok(());
        };
        outcome = order.and_then(|order| obey(session, order));
    }
}

/// A key that means nothing now does nothing, as on a keyboard.
fn obey(session: &mut Session, order: Order) -> Result<(), BadLine> {
    let input = match order {
        Order::Press(key) => {
            resolve(session.game().mode(), KeyPress { typed: Some(key.code), place: None, shift: key.shift })
        }
        Order::Choose(label) => Some(offered(session, label)?),
    };
    if let Some(input) = input {
        session.input(input, false);
    }
    Ok(())
}

/// The first thing with this label that can be pressed now, on the screen or in the game's part of the menu.
fn offered(session: &Session, wanted: &str) -> Result<Input, BadLine> {
    let mut offers = session.game().scene().offers();
    offers.extend(session.game().extras());
    match offers.iter().find(|offer| offer.label.eq_ignore_ascii_case(wanted)) {
        Some(offer) => Ok(offer.input),
        None => {
            let labels: Vec<&str> = offers.iter().map(|offer| offer.label.as_ref()).collect();
            Err(BadLine::NotOffered { wanted: line::excerpt(wanted), offered: labels.join(", ") })
        }
    }
}
