//! Writing archives.
//!
//! Invariant: the same entries give the same bytes, as no owner or time of this machine goes in.

use crate::shell;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use zip::{CompressionMethod, DateTime, ZipWriter, write::SimpleFileOptions};

/// The start of 1980, which is the earliest time that a zip can hold.
const TIME: u64 = 315_532_800;

#[derive(Clone)]
pub struct Entry {
    /// With `/` between folders, on every platform.
    pub name: String,
    pub bytes: Vec<u8>,
    pub is_program: bool,
}

#[derive(Clone, Copy)]
pub enum Format {
    TarGz,
    Zip,
}

impl Entry {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), is_program: false }
    }

    fn mode(&self) -> u32 {
        if self.is_program { 0o755 } else { 0o644 }
    }
}

impl Format {
    /// Gives the file, which is `stem` with the format's extension.
    pub fn write(self, folder: &Path, stem: &str, entries: &[Entry]) -> Result<PathBuf> {
        let (extension, bytes) = match self {
            Self::TarGz => ("tar.gz", tar_gz(entries)?),
            Self::Zip => ("zip", zip(entries)?),
        };
        let file = folder.join(format!("{stem}.{extension}"));
        shell::write(&file, bytes)?;
        Ok(file)
    }
}

fn tar_gz(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode());
        header.set_mtime(TIME);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(&mut header, &entry.name, entry.bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
}

fn zip(entries: &[Entry]) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default());
    for entry in entries {
        archive.start_file(&entry.name, options.unix_permissions(entry.mode()))?;
        archive.write_all(&entry.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
