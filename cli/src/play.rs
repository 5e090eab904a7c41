//! Playing on a screen: a window where there is a display, else the terminal, or plain lines if asked.

use crate::arguments::{self, HostChoice, Play};
use crate::disk::Disk;
use anyhow::{Context, bail, ensure};
use stairwell_app::{App, Invitation, Launch};
use stairwell_scene::Seed;
use stairwell_storage::{Request, Session, Wanted};
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    Window,
    Terminal,
    Plain,
}

pub fn run(play: Play, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
    let Invitation { mut game, seed, ruleset } = play.rules.invite(play.game, play.seed)?;
    let challenge = play.challenge.as_deref().map(crate::challenge::read).transpose()?;
    let host = choose_host(play.host)?;
    let launch = launch();
    let seed = if play.daily { Some(launch.clock.today().daily_seed()) } else { seed };
    let mut store = Box::new(Disk::new(data_dir)?.flushing_in_background());
    let mut wanted = seed.clone().map_or(Wanted::Own, Wanted::Seed);
    if let Some(name) = &play.save {
        let save = crate::saves::find(store.as_mut(), play.game, name)?.1;
        let slot = save.slot().with_context(|| {
            format!("{name} has been removed. `stairwell saves --restore {name}` brings it back")
        })?;
        (game, wanted) = (Some(slot.factory), Wanted::Slot(slot));
    }
    let mut app = match game {
        Some(game) if play.wizard => {
            App::playing(store, arguments::wizard(game, seed, ruleset, false)?, None, &launch)
        }
        // Opened here, so that a refusal is an error message and an exit status.
        Some(game) => {
            let request =
                Request { wanted, ruleset, ..Request::new(game, Seed::fresh(launch.entropy), launch.clock) };
            let (session, notice) = Session::open(store.as_mut(), &request)?;
            App::playing(store, session, notice, &launch)
        }
        None => App::new(store, Launch { seed, ..launch }),
    };
    challenge.into_iter().for_each(|challenge| app.take_challenge(Ok(challenge)));
    show(app, host)
}

pub fn launch() -> Launch {
    Launch {
        entropy: crate::entropy(),
        can_quit: true,
        clock: crate::CLOCK,
        ..Launch::new(stairwell_catalogue::GAMES)
    }
}

/// The host to try first. Fails where a screen is needed and there is none of either kind.
pub fn choose_host(choice: HostChoice) -> anyhow::Result<Host> {
    if choice.plain {
        return Ok(Host::Plain);
    }
    if choice.window || (!choice.terminal && window::has_display()) {
        return Ok(Host::Window);
    }
    let missing = if choice.terminal { "no terminal" } else { "no display and no terminal" };
    require_terminal(&format!("there is {missing}"))?;
    Ok(Host::Terminal)
}

pub fn show(mut app: App, host: Host) -> anyhow::Result<()> {
    let shown = run_on(host, &mut app);
    let warning = app.close();
    shown?;
    warning.map_or(Ok(()), |warning| bail!(warning))
}

fn run_on(host: Host, app: &mut App) -> anyhow::Result<()> {
    if host == Host::Window {
        let Err(cause) = window::run(app) else { return Ok(()) };
        require_terminal(&format!("no window could be opened ({cause}) and there is no terminal"))?;
        crate::print_stderr(&format!("no window could be opened ({cause}); using the terminal"));
    }
    // A dumb terminal, such as Emacs' shell, would print the codes that move a cursor.
    if host == Host::Plain || env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return Ok(stairwell_terminal::run_plain(app)?);
    }
    stairwell_terminal::run(app).context("the terminal failed")
}

fn require_terminal(missing: &str) -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "{missing} to play in. `--plain` plays line by line, and programs can use `stairwell pipe GAME` or \
         `stairwell bot GAME`."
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
