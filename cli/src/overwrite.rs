//! Writing to a path that the player named, and asking before anything there is lost.

use crate::files;
use anyhow::{Context, ensure};
use stairwell_storage::SaveFile;
use std::fs;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// Asks if `file` holds anything but `kind`, which `is_that_kind` knows by its first megabyte.
pub fn confirm_unless(
    file: &Path,
    yes: bool,
    kind: &str,
    is_that_kind: impl Fn(&[u8]) -> bool,
) -> anyhow::Result<()> {
    let has_content = fs::metadata(file).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0);
    let is_expected = || files::read_limited(file, SaveFile::MAX_BYTES).is_ok_and(|old| is_that_kind(&old));
    if yes || !has_content || is_expected() {
        return Ok(());
    }
    confirm(&format!("{} exists and is not {kind}. Overwrite it?", file.display()))
}

/// Fails unless the answer on standard input is yes.
pub fn confirm(question: &str) -> anyhow::Result<()> {
    const LONGEST_ANSWER: u64 = 64;
    crate::print_stderr(&format!("{question} [y/N]"));
    let (mut input, mut answer) = (io::stdin().lock().take(LONGEST_ANSWER), Vec::new());
    input.read_until(b'\n', &mut answer).context("cannot read the answer")?;
    let agreed = matches!(answer.trim_ascii().to_ascii_lowercase().as_slice(), b"y" | b"yes");
    ensure!(agreed, "nothing has been changed. Answer y, or pass --yes.");
    Ok(())
}

pub fn write(file: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let written = if is_special(file) { fs::write(file, bytes) } else { files::replace(file, bytes) };
    written.with_context(|| cannot_write(file))
}

pub fn cannot_write(file: &Path) -> String {
    format!("cannot write {}", file.display())
}

/// A link or a device, which is written through. Replacing it would put a file in its place.
pub fn is_special(file: &Path) -> bool {
    fs::symlink_metadata(file).is_ok_and(|metadata| !metadata.is_file())
}
