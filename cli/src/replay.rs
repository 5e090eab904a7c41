//! `stairwell replay`: watching a recorded run, or checking it.

use crate::disk::Disk;
use crate::{arguments::HostChoice, files, play};
use anyhow::{Context, anyhow};
use stairwell_app::App;
use stairwell_catalogue::GAMES;
use stairwell_scene::Phase;
use stairwell_storage::{Playback, Replay, ReplayError};
use std::io::Write;
use std::path::{Path, PathBuf};

pub fn watch(file: &Path, host: HostChoice, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
    let playback = open(file)?;
    let store = Box::new(Disk::new(data_dir)?);
    play::show(App::watching(store, playback, &play::launch()), play::choose_host(host)?)
}

pub fn verify(file: &Path, out: &mut impl Write) -> anyhow::Result<()> {
    let mut playback = open(file)?;
    playback.finish().map_err(|cause| replay_error(file, cause))?;
    let (status, digest) = (playback.game().status(), playback.game().digest());
    let state = if status.phase == Phase::Over { "over" } else { "not over" };
    let (actions, name) = (playback.actions_played(), playback.info().name);
    writeln!(out, "Verified {actions} actions of {name}, seed {}.", status.seed)?;
    Ok(writeln!(out, "{}; {state} at turn {}; digest {digest:016x}", status.summary, status.turn)?)
}

fn open(file: &Path) -> anyhow::Result<Playback> {
    let bytes = files::read_limited(file, Replay::MAX_BYTES)
        .with_context(|| format!("cannot read {}", file.display()))?;
    Replay::decode(&bytes, GAMES).and_then(Playback::new).map_err(|cause| replay_error(file, cause))
}

fn replay_error(file: &Path, cause: ReplayError) -> anyhow::Error {
    anyhow!("{} {cause}", file.display())
}
