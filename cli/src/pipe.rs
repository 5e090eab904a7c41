//! `stairwell pipe`: opening a game for a program to play.

use crate::{arguments::Game, disk::Disk};
use stairwell_app::{Invitation, MemoryStore, Request, Session, Store, Wanted};
use stairwell_pipe::converse;
use stairwell_scene::Seed;
use std::io::{BufRead, Write};
use std::path::PathBuf;

pub fn run(
    title: Game,
    Invitation { seed, ruleset, .. }: Invitation,
    data_dir: Option<PathBuf>,
    input: impl BufRead,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let is_kept = data_dir.is_some();
    let mut store: Box<dyn Store> =
        if is_kept { Box::new(Disk::new(data_dir)?) } else { Box::<MemoryStore>::default() };
    let wanted = seed.map_or(Wanted::Latest, Wanted::Seed);
    let request = Request {
        title,
        wanted,
        ruleset,
        fresh: Seed::fresh(crate::entropy()),
        skip_title: true,
        clock: crate::CLOCK,
    };
    let (mut session, notice) = Session::open(store.as_mut(), &request)?;

    if !is_kept {
        session.keep_nothing();
    }
    notice.iter().for_each(|notice| crate::tell(notice));
    let played = converse(&mut session, store.as_mut(), input, out, crate::tell);
    session.close(store.as_mut());
    played
}

pub fn run_wizard(
    title: Game,
    seed: Option<Seed>,
    input: impl BufRead,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let mut session = crate::arguments::wizard(title, seed, true)?;
    converse(&mut session, &mut MemoryStore::default(), input, out, crate::tell)
}
