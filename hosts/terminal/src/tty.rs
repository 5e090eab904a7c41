//! Sets the terminal's modes, and restores them.
//!
//! Invariant: every mode that is set is unset exactly once, by whichever comes
//! first of a return, a suspension and a panic.

use crossterm::{
    clipboard::CopyToClipboard,
    cursor::{Hide, Show},
    event::{DisableFocusChange, EnableFocusChange},
    execute,
    style::{Attribute, Print, SetAttribute},
    terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};
use std::{
    io, panic,
    sync::atomic::{AtomicBool, Ordering},
};

/// A static, because the panic hook must see it.
static TAKEN: AtomicBool = AtomicBool::new(false);
static FOLLOWS_MOUSE: AtomicBool = AtomicBool::new(false);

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

    /// Has the terminal report the mouse's motion, or only its buttons.
    pub fn follow_mouse(&self, follows: bool) -> io::Result<()> {
        if self.is_ours() && FOLLOWS_MOUSE.swap(follows, Ordering::SeqCst) != follows {
            execute!(io::stdout(), Print(if follows { reports::MOTION } else { reports::NO_MOTION }))?;
        }
        Ok(())
    }

    /// Asks the terminal to put `text` on the clipboard. It never says whether it did.
    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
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
    FOLLOWS_MOUSE.store(false, Ordering::SeqCst);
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
        // Mouse buttons. Motion would wake an idle host, so it is asked for only while a board is on show.
        "\x1b[?1000h\x1b[?1006h",
        // Pasted text comes marked, so that it is not played as keys.
        "\x1b[?2004h",
        // The kitty protocol's releases, which other terminals ignore. Presses of
        // characters still come as text, so AltGr and dead keys work.
        "\x1b[>7u",
    ));
    pub const OFF: Print<&str> = Print("\x1b[<u\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l");
    pub const MOTION: &str = "\x1b[?1003h";
    /// Many terminals take the end of motion for the end of clicks too.
    pub const NO_MOTION: &str = "\x1b[?1003l\x1b[?1000h";
}

#[cfg(not(unix))]
mod reports {
    pub use crossterm::event::{DisableMouseCapture as OFF, EnableMouseCapture as ON};

    // Here motion comes with the buttons, wanted or not.
    pub const MOTION: &str = "";
    pub const NO_MOTION: &str = "";
}
