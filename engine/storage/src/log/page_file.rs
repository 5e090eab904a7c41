//! The bytes of a page's file, as `docs/dev/formats.md` lays them out.

use crate::save_file::CHECKSUM;
use stairwell_scene::GameFactory;

const MAGIC: &[u8; 4] = b"STWP";

/// What the names of all of a game's pages start with.
pub fn prefix(factory: &dyn GameFactory) -> String {
    format!("logs/{}-", factory.info().id)
}

pub fn encode(page: &[u8]) -> Vec<u8> {
    [MAGIC, page, &CHECKSUM.checksum(page).to_le_bytes()].concat()
}

/// None if it is damaged.
pub fn decode(file: &[u8]) -> Option<Vec<u8>> {
    let (page, &checksum) = file.strip_prefix(MAGIC)?.split_last_chunk()?;
    (CHECKSUM.checksum(page) == u32::from_le_bytes(checksum)).then(|| page.into())
}
