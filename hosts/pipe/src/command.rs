//! What a line of input asks for, and what can be wrong with one.

use crate::snapshots;
use stairwell_app::{BadLine, Purpose};
use stairwell_scene::{Key, UnknownKey, excerpt};

pub const CHOOSE: &str = "choose";
pub const EXPLORE: &str = "explore";
pub const STAIRS: &str = "stairs";
pub const ONWARD: &str = "onward";
pub const REST: &str = "rest";
pub const SNAPSHOT: &str = "snapshot";
const RESTORE: &str = "restore";

pub enum Command<'a> {
    Press(Key),
    Choose(&'a str),
    AutoMove(Purpose),
    Snapshot,
    /// With the id as it was sent.
    Restore(&'a str),
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("the line is {0}")]
    Unreadable(#[from] BadLine),
    #[error("the line is empty; send a key, such as ArrowUp, or `choose LABEL`")]
    Empty,
    #[error("unknown key \"{0}\": {1}")]
    Key(String, UnknownKey),
    #[error("nothing to choose is labelled \"{wanted}\"; there is: {offered}")]
    NotOffered { wanted: String, offered: String },
    #[error("`snapshot` and `restore` are refused with --data-dir, so that no stored death can be undone")]
    Stored,
    #[error("there is no snapshot \"{0}\"; send `restore ID` with the number that `snapshot` gave")]
    UnknownSnapshot(String),
    #[error("snapshot {0} has been dropped; only the {max} last taken or restored are kept", max = snapshots::MOST_KEPT)]
    DroppedSnapshot(u64),
}

impl<'a> Command<'a> {
    /// `line` is trimmed. Letter case does not matter.
    pub fn parse(line: &'a str) -> Result<Self, LineError> {
        let (verb, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (verb.to_ascii_lowercase().as_str(), argument.trim_start()) {
            ("", _) => return Err(LineError::Empty),
            (CHOOSE, label) => Self::Choose(label),
            (EXPLORE, "") => Self::AutoMove(Purpose::Explore),
            (STAIRS, "") => Self::AutoMove(Purpose::Stairs),
            (ONWARD, "") => Self::AutoMove(Purpose::Onward),
            (REST, "") => Self::AutoMove(Purpose::Rest),
            (SNAPSHOT, "") => Self::Snapshot,
            (RESTORE, id) => Self::Restore(id),
            _ => Self::Press(line.parse().map_err(|cause| LineError::Key(excerpt(line), cause))?),
        })
    }
}
