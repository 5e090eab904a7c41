//! The bytes of a backup, as `docs/dev/formats.md` lays them out.

use super::{Backup, GameBackup};
use crate::history::{self, HistoryError};
use crate::save_file::CHECKSUM;
use crate::{Date, SaveError, SaveFile};
use minicbor::bytes::ByteVec;
use minicbor::{Decode, Encode};
use stairwell_scene::{GameFactory, Games, Seed, StartOptions};

const FORMAT: u8 = 1;
/// For each game, removed ones and replays included. It bounds the work that a file can ask for.
pub(super) const MOST_FILES: usize = 5000;
pub(super) const MAX_SETTINGS_BYTES: usize = 32 << 10;

#[rustfmt::skip]
#[derive(Encode, Decode)]
#[cbor(map)]
pub(super) struct Body {
    #[n(0)] pub date: Date,
    #[n(1)] pub settings: String,
    #[n(2)] pub games: Vec<GameFiles>,
}

/// Each file is in the format that it has on its own.
#[rustfmt::skip]
#[derive(Encode, Decode)]
#[cbor(map)]
pub(super) struct GameFiles {
    #[n(0)] pub profile: ByteVec,
    #[n(1)] pub history: ByteVec,
    #[n(2)] pub saves: Vec<ByteVec>,
    #[n(3)] pub removed: Vec<ByteVec>,
    #[n(4)] pub replays: Vec<(u32, ByteVec)>,
}

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BackupError {
    #[error("is not a Stairwell backup")]
    Foreign,
    #[error("is larger than a backup can be ({} MiB)", Backup::MAX_BYTES >> 20)]
    TooLarge,
    #[error("is from a newer Stairwell: it has backup format {0}, and this one reads up to {FORMAT}")]
    Newer(u8),
    #[error("is a damaged backup: it is cut short, or does not match its checksum")]
    Corrupt,
    #[error("is a damaged backup: its contents make no sense")]
    Malformed,
    #[error("holds a save that {0}")]
    BadSave(#[from] SaveError),
    #[error("holds a history from a newer Stairwell")]
    NewerHistory,
}

impl Body {
    pub fn encode(&self) -> Vec<u8> {
        let body = minicbor::to_vec(self).expect("writing to a Vec cannot fail");
        let mut bytes = [Backup::MAGIC.as_slice(), &[FORMAT], &body].concat();
        bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
        bytes
    }

    fn decode(bytes: &[u8]) -> Result<Self, BackupError> {
        match bytes.strip_prefix(Backup::MAGIC).ok_or(BackupError::Foreign)? {
            [format, ..] if *format > FORMAT => return Err(BackupError::Newer(*format)),
            _ if bytes.len() > Backup::MAX_BYTES => return Err(BackupError::TooLarge),
            _ => {}
        }
        let (covered, &checksum) = bytes.split_last_chunk().ok_or(BackupError::Corrupt)?;
        match covered.get(Backup::MAGIC.len()..) {
            Some([FORMAT, body @ ..]) if CHECKSUM.checksum(covered) == u32::from_le_bytes(checksum) => {
                minicbor::decode(body).map_err(|_| BackupError::Malformed)
            }
            _ => Err(BackupError::Corrupt),
        }
    }
}

impl Backup {
    pub fn decode(bytes: &[u8], known: Games) -> Result<Self, BackupError> {
        let Body { date, settings, games: files } = Body::decode(bytes)?;
        if settings.len() > MAX_SETTINGS_BYTES {
            return Err(BackupError::Malformed);
        }
        let mut games: Vec<GameBackup> = Vec::new();
        for files in files {
            let game = files.decode(known)?;
            if games.iter().any(|earlier| earlier.factory.info() == game.factory.info()) {
                return Err(BackupError::Malformed);
            }
            games.push(game);
        }
        Ok(Self { date, settings, games })
    }
}

impl GameFiles {
    pub fn count(&self) -> usize {
        self.saves.len() + self.removed.len() + self.replays.len()
    }

    fn decode(self, known: Games) -> Result<GameBackup, BackupError> {
        if self.count() > MOST_FILES {
            return Err(BackupError::Malformed);
        }
        let profile = SaveFile::decode(&self.profile, known)?;
        let factory = profile.factory;
        if let Some(bytes) = &profile.snapshot.profile {
            // Merging fails on a profile that the game cannot read.
            factory.merge_profiles(bytes, bytes).map_err(SaveError::from)?;
        }
        let history = history::decode(&self.history).map_err(|cause| match cause {
            HistoryError::Newer => BackupError::NewerHistory,
            _ => BackupError::Malformed,
        })?;
        let decode_all = |files: &[ByteVec]| -> Result<Vec<_>, SaveError> {
            files.iter().map(|bytes| decode_save(factory, bytes)).collect()
        };
        Ok(GameBackup {
            factory,
            profile,
            history,
            saves: decode_all(&self.saves)?,
            removed: decode_all(&self.removed)?,
            replays: self.replays.into_iter().map(|(number, bytes)| (number, bytes.into())).collect(),
        })
    }
}

/// Its run is not loaded unless its note lacks a summary, so one that cannot be played costs only itself.
fn decode_save(factory: &'static dyn GameFactory, bytes: &[u8]) -> Result<SaveFile, SaveError> {
    let mut file = SaveFile::decode_of(factory, bytes)?;
    // A link would name the pages of another store.
    (file.log, file.note.dailies) = Default::default();
    if file.note.summary.is_none() && !file.holds_only_a_profile() {
        let seed = file.note.chosen_seed.clone().unwrap_or(Seed::from(0));
        let status = file.open(&StartOptions::at_title(seed))?.status();
        file.note = file.note.describing(&status);
    }
    Ok(file)
}
