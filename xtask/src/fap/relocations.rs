//! Resolves the relocations that the linker leaves, as far as can be done before loading.
//!
//! The firmware's loader keeps a heap block for each symbol that a relocation names, and two
//! more for each imported function that is branched to. For the linker's output that is 30 KB.
//!
//! Invariant: the result has only absolute addresses to relocate, each of a section or an import.

use super::thumb;
use anyhow::{Context, Result, bail};
use object::build::elf::{Builder, Relocation, SectionData, SectionId, SymbolId};
use object::elf::{R_ARM_ABS32, R_ARM_THM_JUMP24, R_ARM_THM_PC22, STB_LOCAL, STT_SECTION};

/// The `object` crate knows it by its old name.
pub const R_ARM_THM_CALL: u32 = R_ARM_THM_PC22;
/// Set in the address of a function, to say that it is Thumb code.
const THUMB_BIT: u32 = 1;
const WORD: usize = 4;

/// Takes a relocatable ELF file, and gives one that runs the same.
pub fn resolve(linked: &[u8]) -> Result<Vec<u8>> {
    let mut elf = Builder::read32(linked)?;
    let tables: Vec<SectionId> = elf.sections.iter().map(|section| section.id()).collect();
    for table in tables {
        resolve_table(&mut elf, table)?;
    }
    delete_unused_symbols(&mut elf);
    let mut resolved = Vec::new();
    elf.write(&mut resolved)?;
    Ok(resolved)
}

/// Does nothing to a section that is not a table of relocations.
fn resolve_table(elf: &mut Builder, table: SectionId) -> Result<()> {
    let header = elf.sections.get(table);
    let (SectionData::Relocation(relocations), Some(id)) = (header.data.clone(), header.sh_info_section)
    else {
        return Ok(());
    };
    let SectionData::Data(bytes) = &elf.sections.get(id).data else {
        bail!("{} applies to a section with no data", header.name);
    };
    let mut section = PatchedSection { id, bytes: bytes.to_vec(), kept: Vec::new(), veneers: Vec::new() };
    for relocation in relocations {
        section.resolve(elf, relocation).with_context(|| {
            format!("at offset {:#x} of {}", relocation.r_offset, elf.sections.get(id).name)
        })?;
    }
    elf.sections.get_mut(id).data = SectionData::Data(section.bytes.into());
    elf.sections.get_mut(table).data = SectionData::Relocation(section.kept);
    Ok(())
}

struct PatchedSection {
    id: SectionId,
    bytes: Vec<u8>,
    /// What is left for the loader.
    kept: Vec<Relocation>,
    /// Each imported function that has a veneer, and the veneer's offset.
    veneers: Vec<(SymbolId, u32)>,
}

impl PatchedSection {
    fn resolve(&mut self, elf: &mut Builder, relocation: Relocation) -> Result<()> {
        let symbol = elf.symbols.get(relocation.symbol.context("a relocation has no symbol")?);
        let (place, value) = (relocation.r_offset as u32, symbol.st_value as u32);
        match (relocation.r_type, symbol.section) {
            (R_ARM_ABS32, None) => self.kept.push(relocation),
            (R_ARM_ABS32, Some(home)) => {
                // The addend is the word itself. A function's value brings its Thumb bit along.
                self.patch(place, |addend| Ok(addend.wrapping_add(value)))?;
                self.kept.push(Relocation { symbol: Some(section_symbol(elf, home)), ..relocation });
            }
            (R_ARM_THM_CALL | R_ARM_THM_JUMP24, home) => {
                let target = match home {
                    None => self.veneer(symbol.id()),
                    Some(home) if home == self.id => value & !THUMB_BIT,
                    Some(_) => bail!("a branch goes to {}, in another section", symbol.name),
                };
                self.patch(place, |word| {
                    thumb::move_branch_target(word, target.wrapping_sub(place).cast_signed())
                })?;
            }
            (other, _) => {
                bail!("relocations of type {other} are not supported, and one names {}", symbol.name)
            }
        }
        Ok(())
    }

    /// The firmware is out of a branch's reach. A jump of our own at the end of the section
    /// takes 8 bytes, where the loader's trampoline would take 48.
    fn veneer(&mut self, import: SymbolId) -> u32 {
        if let Some(&(_, start)) = self.veneers.iter().find(|(known, _)| *known == import) {
            return start;
        }
        let start = self.bytes.len().next_multiple_of(WORD);
        self.bytes.resize(start, 0);
        self.bytes.extend(thumb::JUMP_TO_NEXT_WORD);
        let r_offset = self.bytes.len() as u64;
        self.bytes.extend([0; WORD]);
        self.kept.push(Relocation { r_offset, symbol: Some(import), r_type: R_ARM_ABS32, r_addend: 0 });
        self.veneers.push((import, start as u32));
        start as u32
    }

    fn patch(&mut self, place: u32, change: impl FnOnce(u32) -> Result<u32>) -> Result<()> {
        let word = self.bytes.get_mut(place as usize..).and_then(<[u8]>::first_chunk_mut);
        let word = word.context("a relocation is past the end of its section")?;
        *word = change(u32::from_le_bytes(*word))?.to_le_bytes();
        Ok(())
    }
}

/// The symbol for the start of a section, which is added if there is none.
fn section_symbol(elf: &mut Builder, section: SectionId) -> SymbolId {
    let found = elf.symbols.iter().find(|it| it.st_type() == STT_SECTION && it.section == Some(section));
    found.map(|symbol| symbol.id()).unwrap_or_else(|| {
        let symbol = elf.symbols.add();
        symbol.section = Some(section);
        symbol.set_st_info(STB_LOCAL, STT_SECTION);
        symbol.id()
    })
}

/// Their names are a quarter of the file. The linker's output keeps them, for debugging.
fn delete_unused_symbols(elf: &mut Builder) {
    let tables = elf.sections.iter().filter_map(|section| match &section.data {
        SectionData::Relocation(table) => Some(table),
        _ => None,
    });
    let used: Vec<SymbolId> = tables.flatten().filter_map(|relocation| relocation.symbol).collect();
    for symbol in &mut elf.symbols {
        symbol.delete = !used.contains(&symbol.id());
    }
}
