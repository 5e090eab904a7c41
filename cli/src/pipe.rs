//! `stairwell pipe`: opening a game for a program to play.

use crate::arguments::{self, Pipe};
use crate::disk::Disk;
use stairwell_app::Invitation;
use stairwell_scene::Seed;
use stairwell_storage::{MemoryStore, Request, Session, Store, Wanted};
use std::io::{self, Write};
use std::path::PathBuf;

pub fn run(pipe: Pipe, data_dir: Option<PathBuf>, out: &mut impl Write) -> anyhow::Result<()> {
    let Pipe { game, seed, rules, challenge, wizard } = pipe;
    let challenge = challenge.as_deref().map(crate::challenge::read).transpose()?;
    if let Some(other) = challenge.as_ref().map(|it| it.factory.info()).filter(|&info| info != game.info()) {
        anyhow::bail!("the challenge is in {}: use `stairwell pipe {}`", other.name, other.id);
    }
    let Invitation { seed, ruleset, .. } = rules.invite(Some(game), seed)?;
    let is_stored = data_dir.is_some() && !wizard;
    let mut store: Box<dyn Store> =
        if is_stored { Box::new(Disk::new(data_dir)?) } else { Box::<MemoryStore>::default() };
    let (mut session, notice) = if wizard {
        (arguments::wizard(game, seed, ruleset, true)?, None)
    } else {
        let request = Request {
            wanted: challenge
                .map(|it| Wanted::Challenge(it.into()))
                .or(seed.map(Wanted::Seed))
                .unwrap_or(Wanted::Latest),
            ruleset,
            skip_title: true,
            ..Request::new(game, Seed::fresh(crate::entropy()), crate::CLOCK)
        };
        Session::open(store.as_mut(), &request)?
    };
    if !is_stored {
        session.keep_nothing();
    }
    notice.iter().for_each(|notice| crate::print_stderr(notice));
    let played =
        stairwell_pipe::run(&mut session, store.as_mut(), io::stdin().lock(), out, crate::print_stderr);
    session.close(store.as_mut());
    played
}
