//! The `~` at the start of a path. A shell leaves it alone after `=` and in quotes, and cmd always does.

use std::path::{Path, PathBuf};

/// `./~` still names a file that is called `~`.
pub fn expand(path: &Path, home: Option<&Path>) -> PathBuf {
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
