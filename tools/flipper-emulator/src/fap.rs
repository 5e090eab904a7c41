//! Loading the app as the firmware's loader would: sections, relocations and imports.

use crate::Assets;
use crate::api::{self, Export};
use crate::loader_heap::{LoaderHeap, LoaderMemory};
use crate::map::{APP, FIRMWARE_DATA, SLOT, STUBS};
use object::elf::*;
use object::{Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionFlags};
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

const MANIFEST_MAGIC: u32 = 0x5247_4448;
const MANIFEST_BYTES: usize = 85;
const HARDWARE_TARGET: u16 = 7;
const API_MAJOR: u16 = 88;

pub struct Fap {
    /// Every section, placed from [`APP`] and relocated.
    pub(crate) image: Vec<u8>,
    pub(crate) entry: u32,
    /// By their places among the stubs, and in the firmware's data.
    pub(crate) functions: Vec<String>,
    pub(crate) statics: Vec<String>,
    /// Each loaded section's name and size.
    pub sections: Vec<(String, usize)>,
    pub memory: LoaderMemory,
    pub assets: Assets,
    pub name: String,
    /// Of the firmware that it is built for: major, then minor.
    pub api: [u16; 2],
    pub stack_size: u16,
    pub has_icon: bool,
}

impl Fap {
    /// The file that `cargo xtask fap` wrote.
    pub fn built() -> &'static Self {
        static BUILT: LazyLock<Fap> = LazyLock::new(|| {
            let file = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../dist/fliprogue.fap"));
            Fap::load(&file.expect("there is no dist/fliprogue.fap; run `cargo xtask fap`"))
        });
        &BUILT
    }

    /// How many of the firmware's functions and statics it uses.
    pub fn import_count(&self) -> usize {
        self.functions.len() + self.statics.len()
    }

    pub fn load(bytes: &[u8]) -> Self {
        let elf =
            object::read::elf::ElfFile32::<object::LittleEndian>::parse(bytes).expect("not an ELF file");
        let mut fap =
            Self::with_manifest(elf.section_by_name(".fapmeta").expect("no manifest").data().unwrap());
        let is_loaded = |section: &object::read::elf::ElfSection32<_>| {
            let is_allocated = matches!(section.flags(), SectionFlags::Elf { sh_flags } if sh_flags & u64::from(SHF_ALLOC) != 0);
            is_allocated && !section.name().unwrap().starts_with(".ARM.") && section.name() != Ok(".fapmeta")
        };
        let (mut places, mut names) = (HashMap::new(), HashSet::new());
        let mut heap = LoaderHeap::new();
        for section in elf.sections().filter(is_loaded) {
            let name = section.name().unwrap();
            assert!(names.insert(name), "the loader keys sections by name, and there are two of {name}");
            let start = fap.image.len().next_multiple_of(section.align().max(8) as usize);
            fap.image.resize(start, 0);
            fap.image.extend(section.data().unwrap());
            fap.image.resize(start + section.size() as usize, 0);
            fap.sections.push((name.into(), section.size() as usize));
            heap.add_section(section.size() as usize, section.align() as usize);
            places.insert(section.index(), APP + start as u32);
        }
        fap.entry = places[&elf.section_by_name(".text").expect("no .text").index()] + elf.entry() as u32;

        fap.assets = Assets::parse(elf.section_by_name(".fapassets").expect("no assets").data().unwrap());
        heap.unpack_assets();

        let table = api::table();
        for section in elf.sections().filter(is_loaded) {
            for (offset, relocation) in section.relocations() {
                let (RelocationTarget::Symbol(index), RelocationFlags::Elf { r_type }) =
                    (relocation.target(), relocation.flags())
                else {
                    panic!("a relocation has no symbol");
                };
                let symbol = elf.symbol_by_index(index).unwrap();
                heap.cache_symbol(index.0);
                // On a device the firmware is in flash, far from the app in RAM.
                if symbol.is_undefined() && matches!(r_type, R_ARM_THM_PC22 | R_ARM_THM_JUMP24) {
                    heap.add_trampoline(index.0);
                }
                let target = match symbol.section_index() {
                    Some(home) => places[&home] + symbol.address() as u32,
                    None => fap.import(symbol.name().unwrap(), &table),
                };
                fap.relocate(r_type, places[&section.index()] + offset as u32, target);
            }
        }
        fap.memory = heap.finish();
        fap
    }

    fn with_manifest(manifest: &[u8]) -> Self {
        let half = |at: usize| u16::from_le_bytes([manifest[at], manifest[at + 1]]);
        let word = |at: usize| u32::from(half(at)) | u32::from(half(at + 2)) << 16;
        assert_eq!(
            (manifest.len(), word(0), word(4)),
            (MANIFEST_BYTES, MANIFEST_MAGIC, 1),
            "the manifest is malformed"
        );
        assert_eq!(
            (half(10), half(12)),
            (API_MAJOR, HARDWARE_TARGET),
            "the app is for other firmware or hardware"
        );
        Self {
            image: Vec::new(),
            entry: 0,
            functions: Vec::new(),
            statics: Vec::new(),
            sections: Vec::new(),
            memory: LoaderMemory::default(),
            assets: Assets::default(),
            name: manifest[20..52]
                .iter()
                .take_while(|&&byte| byte != 0)
                .map(|&byte| char::from(byte))
                .collect(),
            api: [half(10), half(8)],
            stack_size: half(14),
            has_icon: manifest[52] == 1 && manifest[53] == 0 && manifest[54..].iter().any(|&dots| dots != 0),
        }
    }

    fn import(&mut self, name: &str, table: &HashMap<String, Export>) -> u32 {
        let (names, base) = match table.get(name) {
            Some(Export::Function) => (&mut self.functions, STUBS | 1),
            Some(Export::Static) => (&mut self.statics, FIRMWARE_DATA),
            None => panic!("the firmware does not export {name}"),
        };
        let index = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.into());
            names.len() - 1
        });
        base + SLOT * index as u32
    }

    fn relocate(&mut self, kind: u32, place: u32, target: u32) {
        let bytes = self.image[(place - APP) as usize..].first_chunk_mut().unwrap();
        let word = u32::from_le_bytes(*bytes);
        // A Thumb instruction is two halves, the high one first.
        let thumb = word.rotate_left(16);
        let patched = match kind {
            R_ARM_ABS32 | R_ARM_TARGET1 => word.wrapping_add(target),
            R_ARM_REL32 => word.wrapping_add(target).wrapping_sub(place),
            R_ARM_THM_PC22 | R_ARM_THM_JUMP24 => {
                with_branch(thumb, branch_of(thumb).wrapping_add(target & !1).wrapping_sub(place))
                    .rotate_left(16)
            }
            R_ARM_THM_MOVW_ABS_NC => with_immediate(thumb, target + immediate_of(thumb)).rotate_left(16),
            R_ARM_THM_MOVT_ABS => with_immediate(thumb, (target + immediate_of(thumb)) >> 16).rotate_left(16),
            _ => panic!("the loader does not support relocations of type {kind}"),
        };
        *bytes = patched.to_le_bytes();
    }
}

fn branch_of(thumb: u32) -> u32 {
    let sign = thumb >> 26 & 1;
    let high = |bit: u32| !(thumb >> bit ^ sign) & 1;
    sign.wrapping_neg() << 24
        | high(13) << 23
        | high(11) << 22
        | (thumb >> 16 & 0x3ff) << 12
        | (thumb & 0x7ff) << 1
}

fn with_branch(thumb: u32, offset: u32) -> u32 {
    let sign = offset >> 24 & 1;
    let high = |bit: u32| !(offset >> bit ^ sign) & 1;
    thumb & 0xf800_d000
        | sign << 26
        | (offset >> 12 & 0x3ff) << 16
        | high(23) << 13
        | high(22) << 11
        | offset >> 1 & 0x7ff
}

/// The loader reads it unsigned, so a negative addend would land elsewhere on a device.
fn immediate_of(thumb: u32) -> u32 {
    let addend = (thumb >> 16 & 0xf) << 12 | (thumb >> 26 & 1) << 11 | (thumb >> 12 & 7) << 8 | thumb & 0xff;
    assert!(addend < 0x8000, "the loader would misread a negative addend");
    addend
}

fn with_immediate(thumb: u32, value: u32) -> u32 {
    thumb & 0xfbf0_8f00
        | (value >> 12 & 0xf) << 16
        | (value >> 11 & 1) << 26
        | (value >> 8 & 7) << 12
        | value & 0xff
}
