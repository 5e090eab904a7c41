//! The Windows programs under Wine, in a folder and on a display of their own.

use crate::desktop::Desktop;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Wine's own files are slow to make, so the tests share them, and take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Wine {
    pub desktop: Desktop,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// One of the files that `cargo xtask wine` builds.
pub fn built(name: &str) -> PathBuf {
    let file = Path::new(SCRATCH).with_file_name("windows/x86_64-pc-windows-gnu/unoptimised").join(name);
    assert!(file.exists(), "{} is missing: run `cargo xtask wine`", file.display());
    file
}

pub fn run(mut command: Command, line: &str, input: &str) -> Ran {
    command.args(line.split(' '));
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

impl Wine {
    pub fn start() -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let wine = Self { desktop: Desktop::start(&[]), folder: TempDir::new().unwrap(), _turn };
        std::fs::create_dir_all(Path::new(SCRATCH).join("wine")).unwrap();
        // Left to start with the first program, Wine's services would hold its pipes open.
        for (program, argument) in [("wineserver", "--persistent=600"), ("wine", "wineboot")] {
            let status =
                wine.tool(program).arg(argument).stdout(Stdio::null()).stderr(Stdio::null()).status();
            assert!(status.expect("Wine must be installed").success(), "{program} {argument} failed");
        }
        wine
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A program of Linux, with Wine's variables.
    pub fn tool(&self, program: &str) -> Command {
        let mut command = self.desktop.command(program);
        command.current_dir(self.folder.path()).env("WINEPREFIX", Path::new(SCRATCH).join("wine"));
        // Wine would offer to download .NET and a browser, and add to the user's menus.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=").env("WINEDEBUG", "-all");
        command.env("LC_ALL", "C.UTF-8").env("WINEPATH", built(""));
        command
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = self.tool("wine");
        command.arg(built(program));
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str, input: &str) -> Ran {
        run(self.command("stairwell.exe"), line, input)
    }

    /// The same for the native program, in the same folder.
    pub fn run_native(&self, line: &str, input: &str) -> Ran {
        run(self.tool(crate::desktop::PROGRAM), line, input)
    }
}

impl Drop for Wine {
    /// Ends what runs in the tests' own prefix.
    fn drop(&mut self) {
        for argument in ["--kill", "--wait"] {
            self.tool("wineserver").arg(argument).status().ok();
        }
    }
}

impl Ran {
    /// The last line of `pipe`.
    #[track_caller]
    pub fn last(&self) -> serde_json::Value {
        assert_eq!(self.status, 0, "{self:?}");
        serde_json::from_str(self.out.lines().last().unwrap()).unwrap()
    }
}
