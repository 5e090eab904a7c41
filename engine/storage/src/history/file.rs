//! The bytes of a history, as `docs/dev/formats.md` lays them out.

use super::Run;
use crate::{Dailies, StoreError, save_file::CHECKSUM};

const MAGIC: &[u8; 4] = b"STWH";
/// Format 1 has no dailies, and they are taken from its runs.
const FORMAT: u8 = 2;

/// What a history's file holds.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Contents {
    /// The last to end comes first.
    pub runs: Vec<Run>,
    pub dailies: Dailies,
}

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum HistoryError {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer Stairwell")]
    Newer,
    #[error("is out of reach ({0})")]
    Unreadable(StoreError),
}

pub(super) fn encode(Contents { runs, dailies }: &Contents) -> Vec<u8> {
    let [runs, dailies] = [minicbor::to_vec(runs), minicbor::to_vec(dailies)].map(Result::unwrap_or_default);
    let mut bytes = [MAGIC.as_slice(), &[FORMAT], &runs, &dailies].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Contents, HistoryError> {
    let is_whole = |(covered, sum): &(&[u8], &[u8; 4])| CHECKSUM.checksum(covered).to_le_bytes() == **sum;
    let body =
        bytes.split_last_chunk().filter(is_whole).and_then(|(covered, _)| covered.get(MAGIC.len() + 1..));
    match (bytes.strip_prefix(MAGIC), body) {
        (Some(&[format @ 1..=FORMAT, ..]), Some(body)) => {
            let mut body = minicbor::Decoder::new(body);
            let runs: Vec<Run> = body.decode().map_err(|_| HistoryError::Damaged)?;
            let mut dailies = Dailies::default();
            if format > 1 {
                dailies.merge(body.decode().map_err(|_| HistoryError::Damaged)?);
            }
            Ok(Contents { runs: runs.into_iter().map(Run::upgraded).collect(), dailies })
        }
        (Some([format, ..]), _) if *format > FORMAT => Err(HistoryError::Newer),
        _ => Err(HistoryError::Damaged),
    }
}
