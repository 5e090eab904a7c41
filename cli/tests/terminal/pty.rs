//! A program on a pseudo-terminal, and the screen that a player would see.

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

pub const STAIRWELL: &str = env!("CARGO_BIN_EXE_stairwell");
const TIMEOUT: Duration = Duration::from_secs(60);
/// Longer than a double click, a paste's last piece or a question's time to be read.
const PAUSE: Duration = Duration::from_millis(800);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// `program` as a true-colour terminal would start it.
pub fn command(program: impl AsRef<std::ffi::OsStr>) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    ["NO_COLOR", "STY", "ENV"].into_iter().for_each(|name| command.env_remove(name));
    command
}

/// Dungeon of Ash, always in the same dungeon.
pub fn ash(data_dir: &Path) -> CommandBuilder {
    let mut command = command(STAIRWELL);
    command.args(["ash", "--seed", "7", "--terminal", "--data-dir"]);
    command.arg(data_dir);
    command
}

/// Retries `poll` until it finds something, or gives up after a long while.
pub fn eventually<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        match poll() {
            None if Instant::now() < deadline => thread::sleep(POLL_INTERVAL),
            found => return found,
        }
    }
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    open: Option<Open>,
    parser: vt100::Parser,
    /// Every byte that has been shown.
    pub written: Vec<u8>,
    first_modes: String,
}

struct Open {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Pty {
    /// On an 80 x 24 terminal that answers no question.
    pub fn start(command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        let open = Some(Open { keys: pair.master.take_writer().unwrap(), master: pair.master, output });
        Self { child, open, parser: vt100::Parser::new(24, 80, 0), written: Vec::new(), first_modes }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) {
        self.open.as_mut().unwrap().keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Makes the next press a deliberate one.
    pub fn pause(&self) {
        thread::sleep(PAUSE);
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows, cols);
        self.open.as_ref().unwrap().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// As when the window is closed.
    pub fn close(&mut self) {
        let Open { master, output, .. } = self.open.take().unwrap();
        drop(output);
        // The reading thread holds the terminal open until it has something to pass on.
        master.resize(PtySize { rows: 25, ..PtySize::default() }).unwrap();
        let pid = rustix::process::Pid::from_raw(self.pid() as i32).unwrap();
        rustix::process::kill_process(pid, rustix::process::Signal::WINCH).unwrap();
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(words, |pty| pty.screen().contents().contains(words));
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !holds(self) {
            assert!(self.read(deadline).is_ok(), "never saw {what:?} on:\n{}", self.screen().contents());
        }
    }

    /// Waits for the program to end, and takes in the last of what it wrote.
    #[track_caller]
    pub fn exit(&mut self) -> ExitStatus {
        let status = eventually(|| self.child.try_wait().unwrap()).expect("the program goes on");
        while self.open.is_some() && self.read(Instant::now() + TIMEOUT).is_ok() {}
        status
    }

    /// The column and row at which `words` first appear.
    pub fn find(&self, words: &str) -> Option<(usize, usize)> {
        let mut rows = self.screen().rows(0, self.screen().size().1).enumerate();
        rows.find_map(|(y, row)| Some((row[..row.find(words)?].chars().count(), y)))
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((screen.fgcolor(), screen.bgcolor()), (vt100::Color::Default, vt100::Color::Default));
        assert_eq!(format!("{:?}", self.open.as_ref().unwrap().master.get_termios()), self.first_modes);
        let written = String::from_utf8_lossy(&self.written);
        for (set, unset) in [("[>7u", "[<u"), ("[?1004h", "[?1004l"), ("[?7l", "[?7h")] {
            assert!(written.contains(set), "{set} was never set");
            assert_eq!(written.matches(set).count(), written.matches(unset).count(), "{set} is left set");
        }
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let output = &self.open.as_ref().unwrap().output;
        let chunk = output.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.parser.process(&chunk);
        self.written.extend(chunk);
        Ok(())
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}
