//! `settings.txt`, which is one line.

use super::lines::{MOST_BYTES, read_line, write_line};
use crate::{Sink, Source};

const ON: &str = "sound=1";
const OFF: &str = "sound=0";

pub fn write_sound(on: bool, sink: Sink) {
    write_line("", if on { ON } else { OFF }, sink);
}

/// Takes only the first line. Sound is on unless that line turns it off.
pub fn read_sound(source: Source) -> bool {
    // Fused as in `Scores::read`, so that the device holds one iterator for both.
    let Some(line) = &read_line(&mut core::iter::from_fn(source).take(MOST_BYTES).fuse()) else {
        return true;
    };
    !line.bytes().filter(|&byte| byte != b' ').map(|byte| byte.to_ascii_lowercase()).eq(OFF.bytes())
}
