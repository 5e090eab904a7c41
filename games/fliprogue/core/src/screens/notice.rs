//! Trouble with the device's card, and how the player is told of it.

use crate::text::table::packed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    NoCard,
    NotSaved,
    DamagedSave,
    NewerSave,
}

impl Notice {
    /// Gives a heading, and two lines.
    pub(super) fn read(self, say: &mut dyn FnMut(&str)) {
        let (notices, index) = packed!(compressed match self {
            Self::NoCard => "No SD card\nIt cannot be read. You can\nplay, but nothing is saved.",
            Self::NotSaved => "Not saved\nThe SD card is full or gone.\nPlay goes on.",
            Self::DamagedSave => "Damaged save\nThe run cannot be resumed.\nIt is kept as .damaged.",
            Self::NewerSave => "Newer save\nUpdate to resume it. Until\nthen no run is saved.",
        });
        notices.read(index, say);
    }
}
