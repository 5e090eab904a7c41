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
            Self::Class(class) => art::portrait(frame, 22, 24, Portrait::Hero(class)),
            Self::Menu(class) => art::portrait(frame, 100, 26, Portrait::Hero(class)),
            Self::Victory => draw_emblems(frame, Portrait::Orb),
            Self::Death => draw_emblems(frame, Portrait::Grave),
            Self::Monster(species) => art::portrait(frame, 16, 16, Portrait::Monster(species)),
            _ => {}
        }
        let (Some(first_baseline), mut index) = (self.first_baseline(), 0) else { return };
        self.read(&mut |line| {
            match self {
                Self::Help { topic, page } if index / LINES_A_PAGE == page => {
                    draw_line_of_help(frame, topic, index, line)
                }
                Self::Help { .. } => {}
                _ => {
                    let pitch = if matches!(self, Self::Perk { .. }) { PITCH + 1 } else { PITCH };
                    write(frame, Align::Centre, first_baseline + pitch * i16::from(index), line);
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

    /// Draws on a blank frame, in place of a backdrop that could not be read. A small picture is just left out.
    pub fn draw_missing(self, frame: &mut Frame) {
        if let Some(baseline) = self.first_baseline() {
            write(frame, Align::Centre, baseline, "Bad SD file. Restart app.");
        }
    }

    /// Nothing where it has no room for text.
    fn first_baseline(self) -> Option<i16> {
        match self {
            Self::Menu(_) | Self::Victory | Self::Death => None,
            Self::Title => Some(10),
            Self::Class(_) => Some(61),
            Self::Help { .. } => Some(FIRST_LINE),
            Self::Monster(_) => Some(42),
            Self::Perk { .. } => Some(30),
            Self::Ruleset(_) | Self::Hint(_) => Some(HINT_BASELINE),
        }
    }

    fn checksum(self, dots: &[u8]) -> [u8; 4] {
        let mut checksum = CHECKSUM.digest();
        checksum.update(&[self.number()]);
        checksum.update(dots);
        checksum.finalize().to_le_bytes()
    }
}

fn draw_emblems(frame: &mut Frame, emblem: Portrait) {
    art::portrait(frame, 8, 11, emblem);
    art::portrait(frame, 104, 11, emblem);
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
