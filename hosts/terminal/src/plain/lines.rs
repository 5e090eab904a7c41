//! Standard input as lines, and the signals that end it.

use stairwell_app::{BadLine, read_line};
use std::{
    io::{self, BufRead},
    sync::mpsc::{self, Receiver},
    thread,
};

pub enum Heard {
    Line(Result<String, BadLine>),
    End,
    Failed(io::Error),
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
    Ok(read_line(input, &mut Vec::new())?.map_or(Heard::End, |line| Heard::Line(line.map(String::from))))
}
