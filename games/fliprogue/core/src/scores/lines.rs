//! Lines of a text file, which a player may have edited with anything.

use crate::Sink;
use crate::text::Line;

/// Of a file. A hundred times a full table, and still read in a moment.
pub const MOST_BYTES: usize = 128 << 10;
const BYTE_ORDER_MARK: [u8; 3] = [0xEF, 0xBB, 0xBF];

/// Takes a whole line of any length, and keeps what fits, trimmed and with single spaces.
pub fn read_line(bytes: &mut dyn Iterator<Item = u8>) -> Option<Line> {
    let mut next = Some(bytes.next()?);
    let mut line = Line::new();
    let mut space_owed = false;
    while let Some(byte) = next.filter(|&byte| byte != b'\n') {
        if byte.is_ascii_whitespace() {
            space_owed = !line.is_empty();
        } else if !(line.is_empty() && BYTE_ORDER_MARK.contains(&byte)) {
            if core::mem::take(&mut space_owed) {
                line.add_byte(b' ');
            }
            line.add_byte(byte);
        }
        next = bytes.next();
    }
    Some(line)
}

pub fn write_line(indent: &str, text: &str, sink: Sink) {
    indent.bytes().for_each(&mut *sink);
    text.bytes().for_each(&mut *sink);
    sink(b'\n');
}
