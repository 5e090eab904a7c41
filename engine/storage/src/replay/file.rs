//! The bytes of a replay, as `docs/dev/formats.md` lays them out.

use crate::{SaveError, SaveFile};
use stairwell_scene::{BadAction, Game, GameFactory, Games, LogPages, Snapshot};

const FORMAT: u8 = 1;

#[derive(Clone)]
pub struct Replay {
    pub(super) start: SaveFile,
    /// Of the rules, as the start must have it too.
    pub(super) revision: u16,
    pub(super) records: Vec<u8>,
}

/// One Action, and the low half of the digest after it.
pub(super) struct Record<'a> {
    pub action: &'a [u8],
    pub check: u32,
}

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("is empty")]
    Empty,
    #[error("is not a Stairwell replay")]
    Foreign,
    #[error("is a save, not a replay")]
    IsSave,
    #[error("is larger than a replay can be ({} MiB)", Replay::MAX_BYTES >> 20)]
    TooLarge,
    #[error("is from a newer Stairwell: it has replay format {0}, and this one reads up to {FORMAT}")]
    Newer(u8),
    #[error(
        "is from a newer Stairwell: it has revision {found} of the rules of {game}, and this one has up to {known}"
    )]
    NewerRules { game: &'static str, found: u16, known: u16 },
    #[error("is damaged: it names revision {0} of the rules, and starts under another")]
    WrongRevision(u16),
    #[error("is damaged: it is cut short after {0} actions")]
    Truncated(u32),
    #[error("starts from a save that {0}")]
    BadStart(#[from] SaveError),
    #[error("is damaged: action {0} does not play out as it was recorded")]
    Diverged(u32),
}

impl Replay {
    pub const MAGIC: &[u8; 4] = b"STWR";
    pub const MAX_BYTES: usize = 32 << 20;

    /// Checks the file's shape. Only a [`super::Playback`] can check its Actions.
    pub fn decode(bytes: &[u8], games: Games) -> Result<Self, ReplayError> {
        let cut_short = || ReplayError::Truncated(0);
        let rest = match bytes.strip_prefix(Self::MAGIC) {
            Some(rest) => rest,
            None if bytes.is_empty() => return Err(ReplayError::Empty),
            None if Self::MAGIC.starts_with(bytes) => return Err(cut_short()),
            None if bytes.starts_with(SaveFile::MAGIC) => return Err(ReplayError::IsSave),
            None => return Err(ReplayError::Foreign),
        };
        let (&format, rest) = rest.split_first().ok_or_else(cut_short)?;
        match format {
            0 => return Err(ReplayError::Foreign),
            _ if format > FORMAT => return Err(ReplayError::Newer(format)),
            _ if bytes.len() > Self::MAX_BYTES => return Err(ReplayError::TooLarge),
            _ => {}
        }
        let (&rules, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let (&length, rest) = rest.split_first_chunk().ok_or_else(cut_short)?;
        let (start, records) =
            rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or_else(cut_short)?;

        let start = SaveFile::decode(start, games)?;
        let info = start.factory.info();
        let (found, known) =
            (u16::from_le_bytes(rules), info.rulesets.iter().map(|it| it.revision).max().unwrap_or(0));
        if found > known {
            return Err(ReplayError::NewerRules { game: info.name, found, known });
        }
        let (mut rest, mut actions) = (records, 0);
        while !rest.is_empty() {
            (_, rest) = Record::split(rest).ok_or(ReplayError::Truncated(actions))?;
            actions += 1;
        }
        Ok(Self { start, revision: found, records: records.into() })
    }

    /// Plays `actions` on `game`, and gives the file that replays them from where it stood.
    pub fn record(
        factory: &'static dyn GameFactory,
        game: &mut dyn Game,
        actions: &[impl AsRef<[u8]>],
    ) -> Result<Vec<u8>, BadAction> {
        let mut bytes = Self::header(factory, game);
        for action in actions.iter().map(AsRef::as_ref) {
            game.apply(action)?;
            Record { action, check: Record::check_of(game) }.write(&mut bytes);
        }
        Ok(bytes)
    }

    pub fn start(&self) -> &SaveFile {
        &self.start
    }

    /// Each in its game's own encoding.
    pub fn actions(&self) -> impl Iterator<Item = &[u8]> {
        let records = std::iter::successors(Record::split(&self.records), |(_, rest)| Record::split(rest));
        records.map(|(record, _)| record.action)
    }

    /// The start of a replay of `game`, as it stands, less the older lines of its log.
    pub(super) fn header(factory: &'static dyn GameFactory, game: &dyn Game) -> Vec<u8> {
        let start = SaveFile::of(factory, Snapshot { log: LogPages::default(), ..game.save() }).encode();
        let rules = game.status().revision.to_le_bytes();
        [Self::MAGIC.as_slice(), &[FORMAT], &rules, &(start.len() as u32).to_le_bytes(), &start].concat()
    }
}

impl<'a> Record<'a> {
    pub fn check_of(game: &dyn Game) -> u32 {
        game.digest() as u32
    }

    pub fn write(&self, to: &mut Vec<u8>) {
        to.push(self.action.len() as u8);
        to.extend(self.action);
        to.extend(self.check.to_le_bytes());
    }

    /// The first record, and the bytes after it.
    pub fn split(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (&length, rest) = bytes.split_first()?;
        let (action, rest) = rest.split_at_checked(length.into())?;
        let (&check, rest) = rest.split_first_chunk()?;
        Some((Self { action, check: u32::from_le_bytes(check) }, rest))
    }
}
