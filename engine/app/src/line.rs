//! One line of input, read in bounded memory, for the hosts that are played by lines.

use std::io::{self, BufRead, Read};

/// Each reads as the end of a sentence that starts "the line is".
#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("longer than the limit of {0} bytes")]
    TooLong(usize),
    #[error("not UTF-8 text")]
    NotText,
}

/// The next line, trimmed, or None at the end of the input. A bad line is passed over whole.
pub fn read_line<'a>(
    input: &mut impl BufRead,
    buffer: &'a mut Vec<u8>,
    max_bytes: usize,
) -> io::Result<Option<Result<&'a str, BadLine>>> {
    buffer.clear();
    if input.take((max_bytes + "\r\n".len()) as u64).read_until(b'\n', buffer)? == 0 {
        return Ok(None);
    }
    let content = buffer.strip_suffix(b"\n").unwrap_or(buffer);
    let content = content.strip_suffix(b"\r").unwrap_or(content);
    if content.len() > max_bytes {
        if !buffer.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(BadLine::TooLong(max_bytes))));
    }
    let text = str::from_utf8(content).map_err(|_| BadLine::NotText);
    Ok(Some(text.map(|text| text.trim_start_matches('\u{feff}').trim())))
}
