//! Files with any contents and the right checksums, written from `docs/dev/formats.md` alone.
//!
//! A save's sections are given with a mark between them, so that a fuzzer can change their lengths.

use stairwell_scene::GameInfo;

const MARK: &[u8] = b"\xfeNEXT\xfe";
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const SAVE_HEADER: usize = 7;
const HISTORY_HEADER: &[u8] = b"STWH\x02";
const BACKUP_HEADER: &[u8] = b"STWB\x01";
const CHALLENGE_HEADER: &str = "stwc1";
const BASE32: base32::Alphabet = base32::Alphabet::Rfc4648Lower { padding: false };

/// The profile, the run, the note, the dungeon, and the log's link and pages, of which any may be empty.
type Sections<'a> = [&'a [u8]; 6];

pub fn save(info: &GameInfo, mut marked: &[u8]) -> Vec<u8> {
    let mut next = || {
        let end = marked.windows(MARK.len()).position(|window| window == MARK).unwrap_or(marked.len());
        let body = &marked[..end];
        marked = marked.get(end + MARK.len()..).unwrap_or_default();
        body
    };
    let sections: Sections = std::array::from_fn(|_| next());
    let present = (1..).zip(sections).filter(|(_, body)| !body.is_empty());
    let mut file =
        [b"STWL".as_slice(), &[info.code, info.save_format, present.clone().count() as u8]].concat();
    for (tag, body) in present {
        file.extend(sealed([&[tag], (body.len() as u32).to_le_bytes().as_slice(), body].concat()));
    }
    file
}

/// What [`save`] makes this file from.
pub fn marked(file: &[u8]) -> Vec<u8> {
    let (mut sections, mut rest) = (Sections::default(), &file[SAVE_HEADER..]);
    while let Some((&[tag, length @ ..], after)) = rest.split_first_chunk::<5>() {
        let (body, after) = after.split_at(u32::from_le_bytes(length) as usize);
        (sections[usize::from(tag) - 1], rest) = (body, &after[size_of::<u32>()..]);
    }
    sections.join(MARK)
}

pub fn history(body: &[u8]) -> Vec<u8> {
    sealed([HISTORY_HEADER, body].concat())
}

pub fn history_body(file: &[u8]) -> &[u8] {
    &file[HISTORY_HEADER.len()..file.len() - size_of::<u32>()]
}

pub fn backup(body: &[u8]) -> Vec<u8> {
    sealed([BACKUP_HEADER, body].concat())
}

pub fn backup_body(file: &[u8]) -> &[u8] {
    &file[BACKUP_HEADER.len()..file.len() - size_of::<u32>()]
}

pub fn challenge(body: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(body, 1);
    let bytes =
        [&(packed.len() as u16).to_le_bytes()[..], &CHECKSUM.checksum(&packed).to_le_bytes(), &packed];
    format!("{CHALLENGE_HEADER}{}", base32::encode(BASE32, &bytes.concat()))
}

pub fn challenge_body(code: &str) -> Vec<u8> {
    let bytes = base32::decode(BASE32, &code[CHALLENGE_HEADER.len()..]).expect("the code is good");
    miniz_oxide::inflate::decompress_to_vec(&bytes[size_of::<u16>() + size_of::<u32>()..])
        .expect("the code is good")
}

fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes
}
