//! Backdrops as dots, and as the device's card stores them.

use super::align::{Align, write};
use super::lists::HINT_BASELINE;
use super::pages::{FIRST_LINE, PITCH, TEXT_END, TEXT_X};
use crate::art::{self, Frame, Portrait};
use crate::screens::Backdrop;
use crate::screens::save_file::CHECKSUM;
use crate::screens::wording::LINES_A_PAGE;
use crate::text::TOPICS;

/// A frame, and then a checksum of it and its backdrop's number.
pub type StoredBackdrop = [u8; Frame::BYTES + size_of::<u32>()];

/// Among the app's assets: every [`StoredBackdrop`], by number. No other version's is ever read.
pub const BACKDROPS_FILE: &str = concat!("art/backdrops-", env!("CARGO_PKG_VERSION"));

impl Backdrop {
    /// Draws on a blank frame.
    pub(super) fn draw(self, frame: &mut Frame) {
        match self {
            Self::Title => art::title_scene(frame),
            Self::Monster(species) => art::portrait(frame, 16, 16, Portrait::Monster(species)),
            _ => {}
        }
        let mut index = 0;
        self.read(&mut |line| {
            match self {
                Self::Help { topic, page } if index / LINES_A_PAGE == page => {
                    draw_line_of_help(frame, topic, index, line)
                }
                Self::Help { .. } => {}
                _ => {
                    let pitch = if matches!(self, Self::Perk { .. }) { PITCH + 1 } else { PITCH };
                    write(frame, Align::Centre, self.first_baseline() + pitch * i16::from(index), line);
                }
            }
            index += 1;
        });
    }

    pub fn stored(self) -> StoredBackdrop {
        let (mut frame, mut stored) = (Frame::BLANK, [0; _]);
        self.draw(&mut frame);
        let (dots, checksum) = stored.split_at_mut(Frame::BYTES);
        dots.copy_from_slice(frame.bytes());
        checksum.copy_from_slice(&self.checksum(dots));
        stored
    }

    /// Whether `stored` is this backdrop, and undamaged.
    pub fn is_in(self, stored: &StoredBackdrop) -> bool {
        stored.last_chunk() == Some(&self.checksum(&stored[..Frame::BYTES]))
    }

    /// Draws on a blank frame, in place of a backdrop that could not be read.
    pub fn draw_missing(self, frame: &mut Frame) {
        write(frame, Align::Centre, self.first_baseline(), "Bad SD file. Restart app.");
    }

    fn first_baseline(self) -> i16 {
        match self {
            Self::Title => 10,
            Self::Help { .. } => FIRST_LINE,
            Self::Monster(_) => 42,
            Self::Perk { .. } => 30,
            Self::Hint(_) => HINT_BASELINE,
        }
    }

    fn checksum(self, dots: &[u8]) -> [u8; 4] {
        let mut checksum = CHECKSUM.digest();
        checksum.update(&[self.number()]);
        checksum.update(dots);
        checksum.finalize().to_le_bytes()
    }
}

fn draw_line_of_help(frame: &mut Frame, topic: u8, index: u8, line: &str) {
    const ICON_WIDTH: i16 = 9;
    let (mut x, baseline) = (TEXT_X, FIRST_LINE + PITCH * i16::from(index % LINES_A_PAGE));
    if let Some(&icon) = TOPICS[usize::from(topic)].icons.get(usize::from(index)) {
        frame.icon(x, baseline - 6, icon);
        x += ICON_WIDTH;
    }
    write(frame, Align::Left(x, TEXT_END), baseline, line);
}
