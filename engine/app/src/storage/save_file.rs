//! The bytes of a save, as `docs/formats.md` lays them out.
//!
//! Invariant: each section has its own checksum and the profile comes first, so
//! whatever happens to a run, the profile before it can still be read.

use crate::history::Ledger;
use crate::titles::title_with_code;
use minicbor::{Decode, Encode};
use stairwell_scene::{Damage, Game, Opening, Seed, Snapshot, Title};

pub(crate) const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const PROFILE: u8 = 1;
const RUN: u8 = 2;
const NOTE: u8 = 3;
const DUNGEON: u8 = 4;

#[derive(Clone)]
pub struct SaveFile {
    pub title: &'static dyn Title,
    pub snapshot: Snapshot,
    pub(crate) note: Note,
}

/// What the app knows of a save without asking the game to load it.
#[derive(Clone, Debug, Default, Encode, Decode)]
#[cbor(map)]
pub(crate) struct Note {
    /// The run in a few words, if one is waiting.
    #[n(0)]
    pub waiting: Option<String>,
    /// The seed, if the player chose it.
    #[n(1)]
    pub chosen_seed: Option<Seed>,
    #[n(2)]
    pub replay: Option<ReplayLink>,
    #[n(3)]
    pub ledger: Option<Ledger>,
}

impl Note {
    /// A note only saves work, so play can do without one that makes no sense.
    fn read(body: &[u8]) -> Self {
        let note: Self = minicbor::decode(body).unwrap_or_default();
        let printable = |words: String| words.chars().take(Seed::MAX_CHARS).map(Seed::printable).collect();
        Self { waiting: note.waiting.map(printable), ..note }
    }
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
#[cbor(map)]
pub(crate) struct ReplayLink {
    #[n(0)]
    pub number: u32,
    /// How many of its bytes lead up to this save.
    #[n(1)]
    pub length: u64,
    #[n(2)]
    pub rules_version: u16,
}

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("is empty")]
    Empty,
    #[error("is not a Stairwell save")]
    Foreign,
    #[error("is larger than a save can be ({} KiB)", SaveFile::MAX_BYTES / 1024)]
    TooLarge,
    #[error("is a save of {0}")]
    OtherGame(&'static str),
    #[error("is a save of a game that this Stairwell does not have (number {0})")]
    UnknownGame(u8),
    #[error("is from a newer Stairwell: it has save format {found}, and this one reads up to {known}")]
    Newer { found: u8, known: u8 },
    #[error("is damaged: it is cut short")]
    Truncated,
    #[error("is damaged: it does not match its checksum")]
    Corrupt,
    #[error("is damaged: {0}")]
    Unplayable(#[from] Damage),
}

impl SaveFile {
    pub const MAGIC: &[u8; 4] = b"STWL";
    pub const MAX_BYTES: usize = 1 << 20;

    pub fn encode(&self) -> Vec<u8> {
        let about = self.title.about();
        let note = minicbor::to_vec(&self.note).ok();
        let sections = [
            (PROFILE, &self.snapshot.profile),
            (DUNGEON, &self.snapshot.dungeon),
            (RUN, &self.snapshot.run),
            (NOTE, &note),
        ];
        let sections = sections.iter().filter_map(|(tag, body)| Some((*tag, body.as_ref()?)));

        let mut bytes = Self::MAGIC.to_vec();
        bytes.extend([about.code, about.save_format, sections.clone().count() as u8]);
        for (tag, body) in sections {
            let start = bytes.len();
            bytes.push(tag);
            bytes.extend((body.len() as u32).to_le_bytes());
            bytes.extend(body);
            bytes.extend(CHECKSUM.checksum(&bytes[start..]).to_le_bytes());
        }
        bytes
    }

    /// Reads a file that is whole.
    pub fn decode(bytes: &[u8]) -> Result<Self, SaveError> {
        let (file, fault) = Self::decode_until_fault(bytes)?;
        fault.map_or(Ok(file), Err)
    }

    /// Reads the sections that come before the first fault.
    pub(crate) fn decode_until_fault(bytes: &[u8]) -> Result<(Self, Option<SaveError>), SaveError> {
        let (title, sections, mut rest) = header(bytes)?;
        let mut file = Self::blank(title);
        let read = (0..sections).try_for_each(|_| {
            match section(&mut rest)? {
                (PROFILE, body) => file.snapshot.profile = Some(body.into()),
                (RUN, body) => file.snapshot.run = Some(body.into()),
                (DUNGEON, body) => file.snapshot.dungeon = Some(body.into()),
                (NOTE, body) => file.note = Note::read(body),
                _ => {}
            }
            Ok(())
        });
        file.snapshot = title.upgrade(bytes[5], file.snapshot);
        Ok((file, read.err().or((!rest.is_empty()).then_some(SaveError::Corrupt))))
    }

    /// The game as it was stored, and otherwise as `opening` has it.
    pub(crate) fn open(&self, opening: &Opening) -> Result<Box<dyn Game>, Damage> {
        self.title.open(opening.clone().with(&self.snapshot))
    }

    /// Fit for another store, which has neither its replay nor its history.
    pub(crate) fn abroad(mut self) -> Self {
        self.note = Note { replay: None, ledger: self.note.ledger.map(Ledger::abroad), ..self.note };
        self
    }

    /// The same profile, with no run.
    pub(crate) fn without_run(mut self) -> Self {
        self.snapshot.run = None;
        let ledger = self.note.ledger.map(Ledger::without_run);
        self.note = Note { chosen_seed: self.note.chosen_seed, ledger, ..Note::default() };
        self
    }

    /// With no note.
    pub fn of(title: &'static dyn Title, snapshot: Snapshot) -> Self {
        Self { title, snapshot, note: Note::default() }
    }

    pub(crate) fn blank(title: &'static dyn Title) -> Self {
        Self::of(title, Snapshot::default())
    }
}

fn header(bytes: &[u8]) -> Result<(&'static dyn Title, u8, &[u8]), SaveError> {
    let rest = match bytes.strip_prefix(SaveFile::MAGIC) {
        Some(rest) => rest,
        None if bytes.is_empty() => return Err(SaveError::Empty),
        None if SaveFile::MAGIC.starts_with(bytes) => return Err(SaveError::Truncated),
        None => return Err(SaveError::Foreign),
    };
    let (&[code, format, sections], rest) = rest.split_first_chunk().ok_or(SaveError::Truncated)?;
    let title = title_with_code(code).ok_or(SaveError::UnknownGame(code))?;
    let known = title.about().save_format;
    match format {
        0 => Err(SaveError::Corrupt),
        found if found > known => Err(SaveError::Newer { found, known }),
        _ if bytes.len() > SaveFile::MAX_BYTES => Err(SaveError::TooLarge),
        _ => Ok((title, sections, rest)),
    }
}

/// Takes one section's tag and body off the front of `bytes`.
fn section<'a>(bytes: &mut &'a [u8]) -> Result<(u8, &'a [u8]), SaveError> {
    let (&[tag, length @ ..], rest) = bytes.split_first_chunk::<5>().ok_or(SaveError::Truncated)?;
    let (body, rest) =
        rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or(SaveError::Truncated)?;
    let covered = &bytes[..bytes.len() - rest.len()];
    let (&checksum, rest) = rest.split_first_chunk().ok_or(SaveError::Truncated)?;
    if CHECKSUM.checksum(covered) != u32::from_le_bytes(checksum) {
        return Err(SaveError::Corrupt);
    }
    *bytes = rest;
    Ok((tag, body))
}
