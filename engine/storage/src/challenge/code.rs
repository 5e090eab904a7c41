//! A challenge as text, as `docs/dev/formats.md` lays it out.
//!
//! A code has only letters and digits, in either case, and states its own length. So whatever a mail program
//! or a chat puts in or around it can be passed over.

use super::{Challenge, ChallengeError};
use crate::save_file::CHECKSUM;
use minicbor::bytes::ByteVec;
use minicbor::{Decode, Encode};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use stairwell_scene::{CHALLENGE_MARK, GameInfo, RunStart, Seed};

const FORMAT: u8 = 1;
const ALPHABET: base32::Alphabet = base32::Alphabet::Rfc4648Lower { padding: false };
const BITS_A_LETTER: usize = 5;
/// The length of the body, and then its checksum.
const HEADER_BYTES: usize = size_of::<u16>() + size_of::<u32>();
const BEST_COMPRESSION: u8 = 10;
/// Room for [`Challenge::MAX_ACTIONS`], of which thousands differ.
const MAX_UNPACKED_BYTES: usize = 256 << 10;

#[rustfmt::skip]
#[derive(Encode, Decode)]
pub(super) struct Packed {
    #[n(0)] pub game: u8,
    #[n(1)] ruleset: String,
    #[n(2)] revision: u16,
    #[n(3)] seed: Seed,
    #[n(4)] class: u8,
    #[n(5)] pub is_first_try: bool,
    /// The low half of the last digest.
    #[n(6)] pub check: u32,
    /// Each Action once, so that most of `order` takes a byte a turn and packs into two or three bits.
    #[n(7)] distinct: Vec<ByteVec>,
    #[n(8)] order: Vec<u16>,
}

impl Packed {
    pub fn new<'a>(
        game: &GameInfo,
        RunStart { seed, ruleset, revision, class }: RunStart,
        is_first_try: bool,
        actions: impl Iterator<Item = &'a [u8]>,
        digest: u64,
    ) -> Self {
        let mut distinct: Vec<ByteVec> = Vec::new();
        let place = |action: &[u8]| {
            distinct.iter().position(|known| **known == action).unwrap_or_else(|| {
                distinct.push(action.to_vec().into());
                distinct.len() - 1
            }) as u16
        };
        let (order, ruleset, check) = (actions.map(place).collect(), ruleset.id.into(), digest as u32);
        Self { game: game.code, ruleset, revision, seed, class, is_first_try, check, distinct, order }
    }

    pub fn start(&self, game: &GameInfo) -> Result<RunStart, ChallengeError> {
        let (name, revision) = (game.name, self.revision);
        match game.ruleset(&self.ruleset) {
            None => Err(ChallengeError::Newer(format!("rules of {name} that this one does not"))),
            Some(ruleset) if revision > ruleset.revision => Err(ChallengeError::Newer(format!(
                "revision {revision} of the {} rules of {name}, and this one has up to {}",
                ruleset.name, ruleset.revision
            ))),
            Some(ruleset) => Ok(RunStart { seed: self.seed.clone(), ruleset, revision, class: self.class }),
        }
    }

    /// None for one that is not listed, or that no replay could hold.
    pub fn actions(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let listed = self.order.iter().map(|&place| Some(self.distinct.get(usize::from(place))?.as_slice()));
        listed.map(|action| action.filter(|action| action.len() <= u8::MAX.into()))
    }
}

pub(super) fn write(packed: &Packed) -> Result<String, ChallengeError> {
    let body = compress_to_vec(&minicbor::to_vec(packed).unwrap_or_default(), BEST_COMPRESSION);
    let length = u16::try_from(body.len()).map_err(|_| ChallengeError::RunTooLong)?;
    Ok(spell(&[&length.to_le_bytes()[..], &CHECKSUM.checksum(&body).to_le_bytes(), &body].concat()))
}

/// The first code in `text`, also as [`write`] spells it.
pub(super) fn read(text: &[u8]) -> Result<(Packed, String), ChallengeError> {
    if text.len() > Challenge::MAX_TEXT_BYTES {
        return Err(ChallengeError::TextTooLong);
    }
    let letters = percent_encoding::percent_decode(text).filter(u8::is_ascii_alphanumeric);
    let letters: String = letters.map(|letter| char::from(letter.to_ascii_lowercase())).collect();
    let bytes = unspell(after_format(&letters)?)?;
    let unpacked = decompress_to_vec_with_limit(&bytes[HEADER_BYTES..], MAX_UNPACKED_BYTES);
    let packed: Packed =
        unpacked.ok().and_then(|it| minicbor::decode(&it).ok()).ok_or(ChallengeError::Forged)?;
    if packed.order.len() > Challenge::MAX_ACTIONS {
        return Err(ChallengeError::RunTooLong);
    }
    Ok((packed, spell(&bytes)))
}

/// What follows the mark and the format's digit.
fn after_format(letters: &str) -> Result<&str, ChallengeError> {
    let mut marked = letters.match_indices(CHALLENGE_MARK).map(|(at, mark)| &letters[at + mark.len()..]);
    let Some(rest) = marked.find(|rest| rest.starts_with(|it: char| it.is_ascii_digit())) else {
        let stub = letters.rsplit_once("challenge").map(|(_, stub)| stub);
        let is_cut = stub.is_some_and(|stub| CHALLENGE_MARK.starts_with(stub));
        return Err(if is_cut { ChallengeError::CutShort } else { ChallengeError::Missing });
    };
    match rest.as_bytes()[0] - b'0' {
        FORMAT => Ok(&rest[1..]),
        0 => Err(ChallengeError::Altered),
        format => Err(ChallengeError::Newer(format!("format {format}, and this one reads up to {FORMAT}"))),
    }
}

fn spell(bytes: &[u8]) -> String {
    format!("{CHALLENGE_MARK}{FORMAT}{}", base32::encode(ALPHABET, bytes))
}

/// The header and the body that `letters` start with, once they match the checksum.
fn unspell(letters: &str) -> Result<Vec<u8>, ChallengeError> {
    let first = |bytes: usize| {
        let letters = letters.get(..(bytes * 8).div_ceil(BITS_A_LETTER)).ok_or(ChallengeError::CutShort)?;
        base32::decode(ALPHABET, letters).ok_or(ChallengeError::Altered)
    };
    let header = first(HEADER_BYTES)?;
    let bytes = first(HEADER_BYTES + usize::from(u16::from_le_bytes([header[0], header[1]])))?;
    let is_whole = header[size_of::<u16>()..] == CHECKSUM.checksum(&bytes[HEADER_BYTES..]).to_le_bytes();
    if is_whole { Ok(bytes) } else { Err(ChallengeError::Altered) }
}
