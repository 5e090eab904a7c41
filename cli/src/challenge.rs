//! Reading what `--challenge` names.

use anyhow::{Context, anyhow};
use stairwell_catalogue::GAMES;
use stairwell_scene::{excerpt, holds_challenge};
use stairwell_storage::Challenge;
use std::ffi::OsStr;
use std::path::Path;

pub fn read(argument: &OsStr) -> anyhow::Result<Challenge> {
    let typed = argument.to_string_lossy();
    let file = crate::home::expand(Path::new(argument), dirs::home_dir().as_deref());
    let text = match holds_challenge(&typed) && !file.is_file() {
        true => argument.as_encoded_bytes().into(),
        false => crate::files::read_limited(&file, Challenge::MAX_TEXT_BYTES).with_context(|| {
            format!("\"{}\" is not a challenge's link, and cannot be read as a file", excerpt(&typed))
        })?,
    };
    Challenge::read(&text, GAMES).map_err(|cause| anyhow!("the challenge {cause}"))
}
