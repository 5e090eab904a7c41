//! A private X server, and the program running in a window on it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_stairwell");
const PATIENCE: Duration = Duration::from_secs(90);
const POLL: Duration = Duration::from_millis(40);

/// Tries until `attempt` gives a value.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(POLL);
    }
}

/// A child process that does not outlive its test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub display: String,
    _server: Process,
}

pub struct Window {
    pub id: String,
    pub process: Process,
}

impl Desktop {
    /// `options` are for Xvfb.
    pub fn start(options: &[&str]) -> Self {
        // Xvfb picks a free display, and prints its number once it is ready.
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-screen", "0", "2400x1400x24", "-nolisten", "tcp", "-noreset"]);
        command.args(options).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(command.spawn().expect("Xvfb must be installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { display: format!(":{}", number.trim()), _server: server }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command.stdin(Stdio::null());
        command
    }

    /// Runs a line of xdotool commands, and gives what they print.
    pub fn xdotool(&self, line: &str) -> String {
        let output =
            self.command("xdotool").args(line.split(' ')).output().expect("xdotool must be installed");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Starts the program, and gives its window the focus.
    pub fn open(&self, arguments: &[&str], data: &Path, scale: f32) -> Window {
        self.open_by(self.command(PROGRAM), arguments, data, scale)
    }

    pub fn open_by(&self, mut command: Command, arguments: &[&str], data: &Path, scale: f32) -> Window {
        command.args(arguments).arg("--window").arg("--data-dir").arg(data);
        let mut process = Process(command.env("WINIT_X11_SCALE_FACTOR", scale.to_string()).spawn().unwrap());
        let id = eventually("the window", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the program ended without a window");
            let found = self.xdotool(&format!("search --onlyvisible --pid {}", process.0.id()));
            found.lines().next().map(str::to_owned)
        });
        self.xdotool(&format!("windowfocus --sync {id}"));
        Window { id, process }
    }
}
