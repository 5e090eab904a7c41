//! The bytes of a sealed page: the runs that end on it, then its lines, deflated.
//!
//! The runs stand outside, so that finding one opens no page.

use super::PAGE_LINES;
use super::passage::Passage;
use crate::screens::stored::encode;
use miniz_oxide::{deflate, inflate};
use stairwell_scene::RunEnd;

const DEFLATE_LEVEL: u8 = 6;
/// More than a page of the longest lines takes.
const MOST_INFLATED: usize = 1 << 17;

pub fn seal(passage: &Passage, run_ends: &[RunEnd]) -> Vec<u8> {
    [encode(run_ends), deflate::compress_to_vec(&encode(passage.stored()), DEFLATE_LEVEL)].concat()
}

pub fn run_ends(page: &[u8]) -> Vec<RunEnd> {
    split(page).map(|(run_ends, _)| run_ends).unwrap_or_default()
}

/// None if it makes no sense.
pub fn open(page: &[u8]) -> Option<Passage> {
    let inflated = inflate::decompress_to_vec_with_limit(split(page)?.1, MOST_INFLATED).ok()?;
    Some(Passage::restored(&minicbor::decode(&inflated).ok()?, PAGE_LINES))
        .filter(|it| it.len() == PAGE_LINES)
}

fn split(page: &[u8]) -> Option<(Vec<RunEnd>, &[u8])> {
    let mut decoder = minicbor::Decoder::new(page);
    let run_ends = decoder.decode().ok().filter(|ends: &Vec<_>| ends.len() <= PAGE_LINES)?;
    Some((run_ends, page.get(decoder.position()..)?))
}
