//! Standard input as lines, read in bounded memory, and the signals that end it.

use std::{
    io::{self, BufRead, Read},
    sync::mpsc::{self, Receiver},
    thread,
};

/// Room for the longest seed in any script.
const MAX_BYTES: usize = 1024;

pub enum Heard {
    Line(Result<String, BadLine>),
    End,
    Failed(io::Error),
}

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("That line is longer than the limit of {MAX_BYTES} bytes.")]
    TooLong,
    #[error("That line is not UTF-8 text.")]
    NotText,
}

/// From now on a signal to stop is heard between two lines, so that no turn is lost to it.
pub fn listen() -> io::Result<Receiver<Heard>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
        let sender = sender.clone();
        thread::Builder::new().spawn(move || signals.forever().try_for_each(|_| sender.send(Heard::End)))?;
    }
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let heard = read(&mut input).unwrap_or_else(|error| {
                if crate::tty::is_hang_up(&error) { Heard::End } else { Heard::Failed(error) }
            });
            let is_last = !matches!(heard, Heard::Line(_));
            if sender.send(heard).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(receiver)
}

fn read(input: &mut impl BufRead) -> io::Result<Heard> {
    let mut line = Vec::new();
    if input.take((MAX_BYTES + "\r\n".len()) as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(Heard::End);
    }
    let content = line.strip_suffix(b"\n").unwrap_or(&line);
    let content = content.strip_suffix(b"\r").unwrap_or(content);
    if content.len() > MAX_BYTES {
        if !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        return Ok(Heard::Line(Err(BadLine::TooLong)));
    }
    let text = str::from_utf8(content).map_err(|_| BadLine::NotText);
    Ok(Heard::Line(text.map(|text| text.trim_start_matches('\u{feff}').trim().to_owned())))
}
