//! The `.fapassets` section: files that the firmware unpacks to the card, and never loads into RAM.

use anyhow::{Context, Result};
use object::build::elf::{Builder, SectionData};
use object::elf::SHT_PROGBITS;
use sha2::{Digest, Sha256};
use stairwell_fliprogue_core::screens::{BACKDROPS_FILE, Backdrop};

const MAGIC: u32 = 0x4f4c_5a44;
const VERSION: u32 = 1;
/// The firmware's own tools sign with MD5. It only compares the bytes with those that it last unpacked.
const SIGNATURE_BYTES: usize = 16;

/// Takes an ELF file, and gives it with the section added.
pub fn attach(app: &[u8]) -> Result<Vec<u8>> {
    let backdrops: Vec<u8> = Backdrop::all().flat_map(Backdrop::stored).collect();
    let mut elf = Builder::read32(app)?;
    let section = elf.sections.add();
    (section.name, section.sh_type, section.sh_addralign) = (".fapassets".into(), SHT_PROGBITS, 1);
    section.data = SectionData::Data(bundle(BACKDROPS_FILE, &backdrops)?.into());
    let mut file = Vec::new();
    elf.write(&mut file)?;
    Ok(file)
}

/// A header, a signature, the folders and the files: here, one of each.
fn bundle(path: &str, contents: &[u8]) -> Result<Vec<u8>> {
    let (folder, _) = path.split_once('/').context("some firmware refuses assets with no folder")?;
    let sized = |bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let name = |name: &str| sized(&[name.as_bytes(), b"\0"].concat());
    let entries = [name(folder), name(path), sized(contents)].concat();
    let (folders, files) = (1, 1);
    let header = [MAGIC, VERSION, folders, files].map(u32::to_le_bytes).concat();
    Ok([header, sized(&Sha256::digest(&entries)[..SIGNATURE_BYTES]), entries].concat())
}
