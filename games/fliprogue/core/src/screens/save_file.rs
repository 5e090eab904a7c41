//! A whole save file, as `docs/dev/formats.md` lays it out, written and read as a stream.
//!
//! The desktop has the app do this. The device has no heap, and shares only the bytes.

use super::HandheldGame;
use crate::scores::write_profile;
use crate::{Sink, Source};

pub const GAME_CODE: u8 = 2;
/// Earlier formats are read as they are: 1 lacks later revisions of the rules, and 2 differs only
/// in what follows the world, which the device skips.
pub const SAVE_FORMAT: u8 = 3;
const MAGIC: [u8; 4] = *b"STWL";
const PROFILE: u8 = 1;
const RUN: u8 = 2;
/// No section of a save can be longer, so a damaged length is refused at once.
const LONGEST_SECTION: u32 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    Damaged,
    Newer,
}

/// CRC-32 without a table, which would cost the device a kilobyte.
pub(super) static CHECKSUM: crc::Crc<u32, crc::NoTable> =
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);

impl HandheldGame {
    pub fn write_save_file(&self, sink: Sink) {
        write_bytes(sink, &MAGIC);
        write_bytes(sink, &[GAME_CODE, SAVE_FORMAT, 1 + u8::from(self.has_run)]);
        write_section(sink, PROFILE, &|sink| write_profile(self.sound, &self.scores, sink));
        if self.has_run {
            write_section(sink, RUN, &|sink| self.world.save(sink));
        }
    }

    /// Takes the run alone: the device keeps its scores in files of their own. After a failure there is no run.
    pub fn read_save_file(&mut self, source: Source) -> Result<(), LoadError> {
        let read = match (read_word(source) == Some(MAGIC), source(), source(), source()) {
            (true, Some(GAME_CODE), Some(1..=SAVE_FORMAT), Some(sections)) => {
                (0..sections).try_for_each(|_| self.read_section(source)).ok_or(LoadError::Damaged)
            }
            (true, Some(GAME_CODE), Some(format), _) if format > SAVE_FORMAT => Err(LoadError::Newer),
            _ => Err(LoadError::Damaged),
        };
        self.has_run &= read.is_ok();
        read
    }

    fn read_section(&mut self, source: Source) -> Option<()> {
        let (tag, length) = (source()?, read_word(source)?);
        let mut checksum = CHECKSUM.digest();
        checksum.update(&[tag]);
        checksum.update(&length);
        let mut left = Some(u32::from_le_bytes(length)).filter(|&length| length <= LONGEST_SECTION)?;
        let mut body = || {
            left = left.checked_sub(1)?;
            source().inspect(|&byte| checksum.update(&[byte]))
        };
        if tag == RUN {
            self.load_run(&mut body).ok()?;
        }
        while body().is_some() {}
        (read_word(source)? == checksum.finalize().to_le_bytes()).then_some(())
    }
}

/// `body` is run twice, as its length comes first and there is nowhere to keep it.
fn write_section(sink: Sink, tag: u8, body: &dyn Fn(Sink)) {
    let (mut length, mut checksum) = (0u32, CHECKSUM.digest());
    body(&mut |_| length += 1);
    let mut covered = |byte| {
        checksum.update(&[byte]);
        sink(byte);
    };
    covered(tag);
    write_bytes(&mut covered, &length.to_le_bytes());
    body(&mut covered);
    write_bytes(sink, &checksum.finalize().to_le_bytes());
}

fn write_bytes(sink: Sink, bytes: &[u8]) {
    bytes.iter().copied().for_each(sink);
}

fn read_word(source: Source) -> Option<[u8; 4]> {
    Some([source()?, source()?, source()?, source()?])
}
