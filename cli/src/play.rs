//! Playing on a screen: a window where there is a display, else the terminal.

use crate::arguments::{self, HostChoice, Play};
use crate::disk::{Background, Disk};
use anyhow::{Context, bail, ensure};
use stairwell_app::{App, Launch, Request, Session, Wanted};
use stairwell_scene::Seed;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

pub fn run(play: Play, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
    let wants_window = choose_window(play.host)?;
    let launch = launch();
    let seed = if play.daily { Some(launch.clock.today().daily_seed()) } else { play.seed };
    let mut store = Box::new(Background::new(Disk::new(data_dir)?));
    let app = match play.game {
        Some(title) if play.wizard => {
            App::playing(store, arguments::wizard(title, seed, false)?, None, &launch)
        }
        // Opened here, so that a refusal is an error message and an exit status.
        Some(title) => {
            let wanted = seed.map_or(Wanted::Latest, Wanted::Seed);
            let request = Request { title, wanted, fresh: Seed::fresh(launch.entropy), skip_title: false };
            let (session, notice) = Session::open(store.as_mut(), &request)?;
            App::playing(store, session, notice, &launch)
        }
        None => App::new(store, Launch { seed, ..launch }),
    };
    show(app, wants_window)
}

pub fn launch() -> Launch {
    Launch { entropy: crate::entropy(), can_quit: true, clock: crate::CLOCK, ..Launch::default() }
}

/// Whether to try a window. Fails where there is no screen of either kind.
pub fn choose_window(host: HostChoice) -> anyhow::Result<bool> {
    let wants_window = host.window || (!host.terminal && window::has_display());
    if !wants_window {
        require_terminal(if host.terminal {
            "there is no terminal"
        } else {
            "there is no display and no terminal"
        })?;
    }
    Ok(wants_window)
}

pub fn show(mut app: App, wants_window: bool) -> anyhow::Result<()> {
    let shown = host(&mut app, wants_window);
    if let Some(warning) = app.close() {
        shown?;
        bail!(warning);
    }
    shown
}

fn host(app: &mut App, wants_window: bool) -> anyhow::Result<()> {
    if wants_window {
        let Err(cause) = window::run(app) else { return Ok(()) };
        require_terminal(&format!("no window could be opened ({cause}) and there is no terminal"))?;
        crate::tell(&format!("no window could be opened ({cause}); using the terminal"));
    }
    stairwell_terminal::run(app).context("the terminal failed")
}

fn require_terminal(lack: &str) -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "{lack} to play in. Programs can use `stairwell pipe GAME` or `stairwell bot GAME`."
    );
    Ok(())
}

#[cfg(feature = "window")]
use stairwell_window as window;

#[cfg(not(feature = "window"))]
mod window {
    pub fn has_display() -> bool {
        false
    }

    pub fn run(_: &mut super::App) -> Result<(), &'static str> {
        Err("this build was made without the `window` feature")
    }
}
