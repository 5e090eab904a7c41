//! The project's folders, and running other programs from its root.

use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

pub fn target_dir() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The program or example that cargo builds at `name`, such as `debug/stairwell`.
pub fn built(name: &str) -> PathBuf {
    target_dir().join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Makes the file's folder if need be.
pub fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let written = file.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(file, bytes));
    written.with_context(|| format!("cannot write {}", file.display()))
}

/// `arguments` are split at spaces; add any that may hold one with [`Command::arg`].
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    command
}

pub fn cargo(arguments: &str) -> Command {
    command("cargo", arguments)
}

/// Says what it runs, and fails unless that succeeds.
pub fn run(command: &mut Command) -> Result<()> {
    let words = iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints, if it exists and succeeds.
pub fn answer(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn on_path(program: &str) -> bool {
    let names = [program.to_owned(), format!("{program}{}", env::consts::EXE_SUFFIX)];
    let holds_it = |folder: PathBuf| names.iter().any(|name| folder.join(name).is_file());
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(holds_it)
}
