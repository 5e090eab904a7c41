//! Borrowing the terminal and giving it back.
//!
//! Invariant: every mode that is set is unset exactly once, by whichever comes
//! first of a return, a suspension and a panic.

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableFocusChange, EnableFocusChange},
    execute,
    style::{Attribute, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};
use std::{
    io, panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// A static, because the panic hook must see it.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in the game's modes, until this is dropped.
pub struct Tty(());

impl Tty {
    /// A panic on any thread gives the terminal back before its message is printed, then calls `stop`.
    pub fn take(stop: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            stop();
        }));
        let tty = Self(());
        enter()?;
        Ok(tty)
    }

    /// Whether a frame may be drawn.
    pub fn is_ours(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Hands the terminal to the shell, and returns after `fg`.
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
        // As in `xterm -e stairwell`: there is no shell in which to type `fg`.
        if getsid(None)? == getpgrp() {
            return Ok(());
        }
        leave();
        kill_current_process_group(Signal::STOP)?;
        enter()
    }

    /// Sets the modes again, as a shell resets them while the program is stopped.
    #[cfg(unix)]
    pub fn retake(&self) -> io::Result<()> {
        leave();
        enter()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        leave();
    }
}

/// Whether `error` only says that the terminal has been closed.
pub fn is_hang_up(error: &io::Error) -> bool {
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO) {
        return true;
    }
    error.kind() == io::ErrorKind::BrokenPipe
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableFocusChange, reports::ON)
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn leave() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let plain = SetAttribute(Attribute::Reset);
        execute!(io::stdout(), reports::OFF, DisableFocusChange, EnableLineWrap, plain).ok();
        execute!(io::stdout(), LeaveAlternateScreen, Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

#[cfg(unix)]
mod reports {
    use crossterm::style::Print;

    pub const ON: Print<&str> = Print(concat!(
        // Mouse buttons, but not motion, which would wake an idle host.
        "\x1b[?1000h\x1b[?1006h",
        // Pasted text comes marked, so that it is not played as keys.
        "\x1b[?2004h",
        // The kitty protocol's releases, which other terminals ignore. Presses of
        // characters still come as text, so AltGr and dead keys work.
        "\x1b[>7u",
    ));
    pub const OFF: Print<&str> = Print("\x1b[<u\x1b[?2004l\x1b[?1006l\x1b[?1000l");
}

#[cfg(not(unix))]
mod reports {
    pub use crossterm::event::{DisableMouseCapture as OFF, EnableMouseCapture as ON};
}
