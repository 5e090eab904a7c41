//! The bytes of a history, as `docs/formats.md` lays them out.

use super::Run;
use crate::{StoreError, save_file::CHECKSUM};

const MAGIC: &[u8; 4] = b"STWH";
const FORMAT: u8 = 1;

/// Each reads as the end of a sentence that starts with the file's name.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum HistoryError {
    #[error("is damaged")]
    Damaged,
    #[error("is from a newer Stairwell")]
    Newer,
    #[error("is out of reach ({0})")]
    Unreadable(StoreError),
}

pub(super) fn encode(runs: &[Run]) -> Vec<u8> {
    let mut bytes = [MAGIC.as_slice(), &[FORMAT], &minicbor::to_vec(runs).unwrap_or_default()].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}

pub(super) fn decode(bytes: &[u8]) -> Result<Vec<Run>, HistoryError> {
    let is_whole = |(covered, sum): &(&[u8], &[u8; 4])| CHECKSUM.checksum(covered).to_le_bytes() == **sum;
    let body =
        bytes.split_last_chunk().filter(is_whole).and_then(|(covered, _)| covered.get(MAGIC.len() + 1..));
    match (bytes.strip_prefix(MAGIC), body) {
        (Some([FORMAT, ..]), Some(body)) => {
            let runs: Vec<Run> = minicbor::decode(body).map_err(|_| HistoryError::Damaged)?;
            Ok(runs.into_iter().map(Run::upgraded).collect())
        }
        (Some([format, ..]), _) if *format > FORMAT => Err(HistoryError::Newer),
        _ => Err(HistoryError::Damaged),
    }
}
