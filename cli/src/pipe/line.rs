//! One line of `pipe`'s input, read in bounded memory.

use stairwell_scene::{Key, Seed, UnknownKey};
use std::io::{self, BufRead, Read};

const MAX_BYTES: usize = 1024;

pub enum Order<'a> {
    Press(Key),
    Choose(&'a str),
}

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("the line is empty; send a key, such as ArrowUp, or `choose LABEL`")]
    Empty,
    #[error("the line is longer than the limit of {MAX_BYTES} bytes")]
    TooLong,
    #[error("the line is not UTF-8")]
    NotText,
    #[error("unknown key \"{0}\": {1}")]
    Key(String, UnknownKey),
    #[error("nothing to choose is labelled \"{wanted}\"; there is: {offered}")]
    NotOffered { wanted: String, offered: String },
}

/// None at the end of the input.
pub fn read<'a>(
    input: &mut impl BufRead,
    line: &'a mut Vec<u8>,
) -> io::Result<Option<Result<Order<'a>, BadLine>>> {
    line.clear();
    if input.take((MAX_BYTES + "\r\n".len()) as u64).read_until(b'\n', line)? == 0 {
        return Ok(None);
    }
    let content = line.strip_suffix(b"\n").unwrap_or(line);
    let content = content.strip_suffix(b"\r").unwrap_or(content);
    if content.len() <= MAX_BYTES {
        return Ok(Some(parse(content)));
    }
    if !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(Err(BadLine::TooLong)))
}

fn parse(line: &[u8]) -> Result<Order<'_>, BadLine> {
    let text = str::from_utf8(line).map_err(|_| BadLine::NotText)?.trim_start_matches('\u{feff}').trim();
    let (verb, label) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match text {
        "" => Err(BadLine::Empty),
        _ if verb.eq_ignore_ascii_case("choose") => Ok(Order::Choose(label.trim())),
        _ => text.parse().map(Order::Press).map_err(|cause| BadLine::Key(excerpt(text), cause)),
    }
}

/// Enough of `text` to recognise it by.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    text.chars().take(LENGTH).map(Seed::printable).collect()
}
