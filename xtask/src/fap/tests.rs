//! Resolving the relocations of small files. The emulator's tests play the real one.

use super::relocations::{R_ARM_THM_CALL, resolve};
use anyhow::Result;
use object::build::elf::{Builder, Relocation, SectionData};
use object::elf::*;
use object::{Endianness, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget};

/// As the compiler leaves them: each goes to itself, which is 4 bytes before the program counter.
const CALL: [u8; 4] = [0xff, 0xf7, 0xfe, 0xff];
const JUMP: [u8; 4] = [0xff, 0xf7, 0xfe, 0xbf];
const RETURN: [u8; 2] = [0x70, 0x47];
const ENTRY: u64 = 5;
/// Names, sections and values. An import has no section.
const SYMBOLS: [(&str, Option<&str>, u64); 5] = [
    ("first", Some(".text"), 1),
    ("later", Some(".text"), 9),
    ("table", Some(".rodata"), 0x20),
    ("import", None, 0),
    ("other_import", None, 0),
];

#[test]
fn branches_within_the_code_leave_nothing_for_the_loader() {
    let text = [&CALL[..], &JUMP, &RETURN].concat();
    let file = resolved(&text, &[(0, R_ARM_THM_CALL, "later"), (4, R_ARM_THM_JUMP24, "first")]).unwrap();
    let (call_4_on, jump_8_back) = ([0x00, 0xf0, 0x02, 0xf8], [0xff, 0xf7, 0xfc, 0xbf]);
    assert_text(&file, &[&call_4_on[..], &jump_8_back, &RETURN].concat(), &[]);
}

#[test]
fn an_address_within_the_app_counts_from_its_section_and_keeps_its_addend_and_thumb_bit() {
    let words = |words: [u32; 3]| words.map(u32::to_le_bytes).concat();
    let relocations = [(0, R_ARM_ABS32, "later"), (4, R_ARM_ABS32, "table"), (8, R_ARM_ABS32, "import")];
    let file = resolved(&words([0, 3, 7]), &relocations).unwrap();
    assert_text(&file, &words([9, 0x23, 7]), &[(0, ".text"), (4, ".rodata"), (8, "import")]);
}

#[test]
fn branches_to_an_import_share_one_aligned_veneer() {
    let text = [&CALL[..], &JUMP, &CALL, &RETURN].concat();
    let relocations =
        [(0, R_ARM_THM_CALL, "import"), (4, R_ARM_THM_JUMP24, "import"), (8, R_ARM_THM_CALL, "other_import")];
    let (call_12_on, jump_8_on) = ([0x00, 0xf0, 0x06, 0xf8], [0x00, 0xf0, 0x04, 0xb8]);
    let (padding, veneer) = ([0; 2], [0xdf, 0xf8, 0x00, 0xf0, 0, 0, 0, 0]);
    let expected = [&call_12_on[..], &jump_8_on, &call_12_on, &RETURN, &padding, &veneer, &veneer].concat();
    assert_text(&resolved(&text, &relocations).unwrap(), &expected, &[(20, "import"), (28, "other_import")]);
}

#[test]
fn the_entry_point_stays_and_unused_symbols_go() {
    let file = resolved(&[0; 4], &[(0, R_ARM_ABS32, "import")]).unwrap();
    let elf = object::File::parse(&*file).unwrap();
    let names: Vec<_> = elf.symbols().map(|symbol| symbol.name().unwrap()).collect();
    assert_eq!((elf.entry(), names), (ENTRY, vec!["import"]));
}

#[test]
fn what_cannot_be_resolved_fails_the_build() {
    for (relocation, cause) in [
        ((0, R_ARM_THM_CALL, "table"), "a branch goes to table, in another section"),
        ((0, R_ARM_THM_MOVT_ABS, "table"), "relocations of type 48 are not supported"),
        ((2, R_ARM_ABS32, "table"), "at offset 0x2 of .text: a relocation is past the end"),
    ] {
        let error = format!("{:#}", resolved(&CALL, &[relocation]).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

/// `addresses` are the words left for the loader: the offset of each, and its import or section.
#[track_caller]
fn assert_text(file: &[u8], bytes: &[u8], addresses: &[(u64, &str)]) {
    let elf = object::File::parse(file).unwrap();
    let text = elf.section_by_name(".text").unwrap();
    let target_name = |relocation: object::Relocation| {
        assert_eq!(relocation.flags(), RelocationFlags::Elf { r_type: R_ARM_ABS32 });
        let RelocationTarget::Symbol(index) = relocation.target() else { panic!("it has no symbol") };
        let symbol = elf.symbol_by_index(index).unwrap();
        assert_eq!(symbol.address(), 0);
        symbol.section_index().map_or(symbol.name(), |home| elf.section_by_index(home)?.name()).unwrap()
    };
    let left: Vec<_> = text.relocations().map(|(at, relocation)| (at, target_name(relocation))).collect();
    assert_eq!((text.data().unwrap(), &*left), (bytes, addresses));
}

/// Of a file with [`SYMBOLS`]. Each relocation of `text` is an offset, a type and a symbol.
fn resolved(text: &[u8], relocations: &[(u64, u32, &str)]) -> Result<Vec<u8>> {
    let mut elf = Builder::new(Endianness::Little, false);
    (elf.header.e_type, elf.header.e_machine, elf.header.e_entry) = (ET_REL, EM_ARM, ENTRY);
    let [text, _, table, symbols, strings, _] = [
        (".text", SHT_PROGBITS, SectionData::Data(text.into())),
        (".rodata", SHT_PROGBITS, SectionData::Data(vec![0; 0x40].into())),
        (".rel.text", SHT_REL, SectionData::Relocation(Vec::new())),
        (".symtab", SHT_SYMTAB, SectionData::Symbol),
        (".strtab", SHT_STRTAB, SectionData::String),
        (".shstrtab", SHT_STRTAB, SectionData::SectionString),
    ]
    .map(|(name, sh_type, data)| {
        let section = elf.sections.add();
        (section.name, section.sh_type, section.data, section.sh_addralign) = (name.into(), sh_type, data, 4);
        section.id()
    });
    elf.sections.get_mut(symbols).sh_link_section = Some(strings);
    for (name, home, value) in SYMBOLS {
        let section = elf.sections.iter().find(|section| Some(&*section.name) == home.map(str::as_bytes));
        let symbol = elf.symbols.add();
        (symbol.name, symbol.section, symbol.st_value) = (name.into(), section.map(|it| it.id()), value);
        symbol.set_st_info(STB_GLOBAL, STT_NOTYPE);
    }
    let relocations = relocations.iter().map(|&(r_offset, r_type, name)| {
        let symbol = elf.symbols.iter().find(|symbol| *symbol.name == *name.as_bytes());
        Relocation { r_offset, r_type, symbol: symbol.map(|it| it.id()), r_addend: 0 }
    });
    let table = elf.sections.get_mut(table);
    table.data = SectionData::Relocation(relocations.collect());
    (table.sh_flags, table.sh_link_section, table.sh_info_section) =
        (SHF_INFO_LINK.into(), Some(symbols), Some(text));
    let mut file = Vec::new();
    elf.write(&mut file).unwrap();
    resolve(&file)
}
