//! The bytes of a save, as `docs/dev/formats.md` lays them out.
//!
//! Invariant: each section has its own checksum and the profile comes first, so
//! whatever happens to a run, the profile before it can still be read.

use crate::history::RunNotes;
use crate::log::LogLink;
use crate::note::Note;
use crate::{Date, Run, Store, Summary};
use minicbor::bytes::ByteSlice;
use stairwell_scene::{Game, GameFactory, LoadError, LogPages, Seed, Snapshot, StartOptions};

pub(crate) const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const PROFILE: u8 = 1;
const RUN: u8 = 2;
const NOTE: u8 = 3;
const DUNGEON: u8 = 4;
const LOG_LINK: u8 = 5;
/// It comes last, and alone may take a file past [`SaveFile::MAX_BYTES`].
const LOG_PAGES: u8 = 6;

#[derive(Clone)]
pub struct SaveFile {
    pub factory: &'static dyn GameFactory,
    pub snapshot: Snapshot,
    pub(crate) note: Note,
    /// Where the store has the snapshot's pages. A file with no link holds them itself.
    pub(crate) log: LogLink,
}

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("is missing")]
    Missing,
    #[error("is out of reach ({0})")]
    Unreadable(String),
    #[error("is empty")]
    Empty,
    #[error("is not a Stairwell save")]
    Foreign,
    #[error("is larger than a save can be ({} KiB)", SaveFile::MAX_BYTES / 1024)]
    TooLarge,
    #[error("is a save of another game")]
    OtherGame,
    #[error("is a save of a game that this Stairwell does not have (number {0})")]
    UnknownGame(u8),
    #[error("is from a newer Stairwell: it has save format {found}, and this one reads up to {known}")]
    Newer { found: u8, known: u8 },
    #[error("is damaged: it is cut short")]
    Truncated,
    #[error("is damaged: it does not match its checksum")]
    Corrupt,
    #[error("is damaged: {0}")]
    Unplayable(#[from] LoadError),
}

impl SaveFile {
    pub const MAGIC: &[u8; 4] = b"STWL";
    pub const MAX_BYTES: usize = 1 << 20;
    /// With the pages of its log in it. A host reads that much of any file that a player picks.
    pub const MAX_EXPORT_BYTES: usize = crate::Replay::MAX_BYTES;

    pub fn encode(&self) -> Vec<u8> {
        let info = self.factory.info();
        let note = minicbor::to_vec(&self.note).ok();
        let link = (!self.log.is_empty()).then(|| minicbor::to_vec(&self.log).ok()).flatten();
        let pages =
            (link.is_none() && !self.snapshot.log.is_empty()).then(|| encode_pages(&self.snapshot.log));
        let sections = [
            (PROFILE, &self.snapshot.profile),
            (DUNGEON, &self.snapshot.dungeon),
            (LOG_LINK, &link),
            (RUN, &self.snapshot.run),
            (NOTE, &note),
            (LOG_PAGES, &pages.flatten()),
        ];
        let sections = sections.iter().filter_map(|(tag, body)| Some((*tag, body.as_ref()?)));

        let mut bytes = Self::MAGIC.to_vec();
        bytes.extend([info.code, info.save_format, sections.clone().count() as u8]);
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
    pub fn decode(bytes: &[u8], games: &[&'static dyn GameFactory]) -> Result<Self, SaveError> {
        let (file, fault) = Self::decode_until_fault(bytes, games)?;
        fault.map_or(Ok(file), Err)
    }

    pub(crate) fn decode_of(factory: &'static dyn GameFactory, bytes: &[u8]) -> Result<Self, SaveError> {
        Self::decode(bytes, &[factory]).map_err(|cause| match cause {
            SaveError::UnknownGame(_) => SaveError::OtherGame,
            cause => cause,
        })
    }

    /// All but the run of a damaged file, if any of that can be read.
    pub(crate) fn salvage(factory: &'static dyn GameFactory, bytes: &[u8]) -> Option<Self> {
        let (mut file, _) = Self::decode_until_fault(bytes, &[factory]).ok()?;
        file.snapshot.run = None;
        (file.snapshot != Snapshot::default()).then(|| file.without_run())
    }

    /// Reads the sections that come before the first fault.
    pub(crate) fn decode_until_fault(
        bytes: &[u8],
        games: &[&'static dyn GameFactory],
    ) -> Result<(Self, Option<SaveError>), SaveError> {
        let Header { factory, format, sections, mut rest } = header(bytes, games)?;
        if is_too_large(bytes, rest) {
            return Err(SaveError::TooLarge);
        }
        let mut file = Self::blank(factory);
        let read = (0..sections).try_for_each(|_| {
            match section(&mut rest)? {
                (PROFILE, body) => file.snapshot.profile = Some(body.into()),
                (RUN, body) => file.snapshot.run = Some(body.into()),
                (DUNGEON, body) => file.snapshot.dungeon = Some(body.into()),
                (NOTE, body) => file.note = Note::read(body),
                (LOG_LINK, body) => file.log = LogLink::read(body),
                (LOG_PAGES, body) => file.snapshot.log = decode_pages(body).unwrap_or_default(),
                _ => {}
            }
            Ok(())
        });
        file.snapshot = factory.upgrade(format, file.snapshot);
        Ok((file, read.err().or((!rest.is_empty()).then_some(SaveError::Corrupt))))
    }

    /// Reads the pages that it names into its snapshot.
    pub(crate) fn load_log(&mut self, store: &mut dyn Store) {
        if !self.log.is_empty() {
            self.snapshot.log = self.log.load(store, self.factory);
        }
    }

    /// The game as it was stored, and otherwise as `options` has it.
    pub(crate) fn open(&self, options: &StartOptions) -> Result<Box<dyn Game>, LoadError> {
        self.factory.open(options.clone().with(&self.snapshot))
    }

    /// The same profile and dungeon, with no run.
    pub(crate) fn without_run(mut self) -> Self {
        let summary = self.summary().map(Summary::without_run);
        let runs = RunNotes { ended: self.note.runs.ended, ..RunNotes::default() };
        (self.snapshot.run, self.note) =
            (None, Note { waiting: None, replay: None, race: None, runs, summary, ..self.note });
        self
    }

    /// Whether there is more to it than a profile and a run that is over.
    pub(crate) fn holds_progress(&self) -> bool {
        let is_unnoted_run =
            self.note.summary.is_none() && self.note.replay.is_none() && self.snapshot.run.is_some();
        self.note.waiting.is_some() || self.snapshot.dungeon.is_some() || is_unnoted_run
    }

    pub(crate) fn holds_only_a_profile(&self) -> bool {
        self.snapshot.dungeon.is_none() && self.snapshot.run.is_none()
    }

    /// Whether this is `earlier` at the same turn or a later one, with no run ended in between.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (&self.note.runs, &earlier.note.runs);
        let is_further = |then: &Run| {
            ours.current.as_ref().is_some_and(|now| now.id == then.id && now.turns >= then.turns)
        };
        self.note.save_id == earlier.note.save_id
            && ours.ended.last() == theirs.ended.last()
            && theirs.current.as_ref().is_none_or(is_further)
    }

    /// Whether the two are at the same turn of the same run.
    pub(crate) fn has_state_of(&self, other: &Self) -> bool {
        self.snapshot.run == other.snapshot.run
            && (self.snapshot.run.is_some() || self.snapshot.dungeon == other.snapshot.dungeon)
    }

    /// A save from the first release or the Flipper has none in its note, and is loaded for it.
    pub(crate) fn summary(&self) -> Option<Summary> {
        let load = || {
            let options = StartOptions::at_title(Seed::from(0));
            let game = self.open(&options).ok().filter(|_| !self.holds_only_a_profile())?;
            Some(Summary::of(&game.status()))
        };
        self.note.summary.clone().or_else(load)
    }

    /// When it was last played.
    pub(crate) fn date(&self) -> Option<Date> {
        let last_run = self.note.runs.current.as_ref().or(self.note.runs.ended.last());
        self.note.saved_at.map(Date::at).or(last_run.map(|run| run.date))
    }

    /// As "your own save of Deathward (seed 7, floor 3, turn 412, last played 2026-12-25)".
    pub fn describe(&self) -> String {
        let info = self.factory.info();
        let Some(summary) = self.summary().filter(|_| !self.holds_only_a_profile()) else {
            return format!("a save of {} with no run", info.name);
        };
        let whose = if self.note.chosen_seed.is_some() { "a seeded save" } else { "your own save" };
        let ruleset = info.ruleset(&summary.ruleset).filter(|_| info.rulesets.len() > 1);
        let has_ended = self.note.summary.is_some() && self.note.waiting.is_none();
        let parts = [
            Some(format!("seed {}", summary.seed)),
            ruleset.map(|ruleset| ruleset.name.into()),
            (summary.life > 1).then(|| format!("run {}", summary.life)),
            self.snapshot.run.as_ref().map(|_| format!("floor {}, turn {}", summary.floor, summary.turn)),
            has_ended.then(|| "no run waiting".into()),
            self.date().map(|date| format!("last played {date}")),
        ];
        format!("{whose} of {} ({})", info.name, parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }

    /// Its profile in a few words, in a game that has one.
    pub(crate) fn describe_profile(&self) -> Option<String> {
        Some(self.factory.describe_profile(self.snapshot.profile.as_ref()?)?.into())
    }

    /// With no note.
    pub fn of(factory: &'static dyn GameFactory, snapshot: Snapshot) -> Self {
        Self { factory, snapshot, note: Note::default(), log: LogLink::default() }
    }

    pub(crate) fn blank(factory: &'static dyn GameFactory) -> Self {
        Self::of(factory, Snapshot::default())
    }
}

struct Header<'a> {
    factory: &'static dyn GameFactory,
    format: u8,
    sections: u8,
    rest: &'a [u8],
}

fn header<'a>(bytes: &'a [u8], games: &[&'static dyn GameFactory]) -> Result<Header<'a>, SaveError> {
    let rest = match bytes.strip_prefix(SaveFile::MAGIC) {
        Some(rest) => rest,
        None if bytes.is_empty() => return Err(SaveError::Empty),
        None if SaveFile::MAGIC.starts_with(bytes) => return Err(SaveError::Truncated),
        None => return Err(SaveError::Foreign),
    };
    let (&[code, format, sections], rest) = rest.split_first_chunk().ok_or(SaveError::Truncated)?;
    let factory =
        *games.iter().find(|factory| factory.info().code == code).ok_or(SaveError::UnknownGame(code))?;
    let known = factory.info().save_format;
    match format {
        0 => Err(SaveError::Corrupt),
        found if found > known => Err(SaveError::Newer { found, known }),
        _ => Ok(Header { factory, format, sections, rest }),
    }
}

/// `sections` is all of `file` after its header.
fn is_too_large(file: &[u8], mut sections: &[u8]) -> bool {
    let mut pages = 0;
    while file.len() > SaveFile::MAX_BYTES
        && let Some((&[tag, length @ ..], rest)) = sections.split_first_chunk::<5>()
    {
        let length = rest.len().min(u32::from_le_bytes(length) as usize);
        if tag == LOG_PAGES {
            pages = length;
            break;
        }
        sections = rest.get(length + size_of::<u32>()..).unwrap_or_default();
    }
    file.len() > SaveFile::MAX_EXPORT_BYTES || file.len() - pages > SaveFile::MAX_BYTES
}

fn encode_pages(pages: &LogPages) -> Option<Vec<u8>> {
    minicbor::to_vec(Vec::from_iter(pages.iter().map(<&ByteSlice>::from))).ok()
}

fn decode_pages(body: &[u8]) -> Option<LogPages> {
    let mut decoder = minicbor::Decoder::new(body);
    Some(decoder.array_iter::<&ByteSlice>().ok()?.map_while(Result::ok).map(|page| &**page).collect())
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
