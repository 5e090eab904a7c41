//! Standard input as lines, and the signals that end it.

use stairwell_app::{BadLine, read_line};
use std::{
    io::{self, BufRead},
    sync::{
        Arc,
        atomic::AtomicBool,
        mpsc::{self, Receiver},
    },
    thread,
};

/// Room for the longest link of a challenge.
const MAX_LINE_BYTES: usize = 16 * 1024;

pub enum StdinEvent {
    Line(Result<String, BadLine>),
    End,
    Failed(io::Error),
}

/// From now on a signal to stop arrives between two lines, so that it cannot cut a turn short.
/// The flag is set at once, for an answer that is long in coming.
pub fn listen() -> io::Result<(Receiver<StdinEvent>, Arc<AtomicBool>)> {
    let must_stop = Arc::default();
    let (sender, receiver) = mpsc::sync_channel(0);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        const STOPS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        for signal in STOPS {
            signal_hook::flag::register(signal, Arc::clone(&must_stop))?;
        }
        let mut signals = signal_hook::iterator::Signals::new(STOPS)?;
        let sender = sender.clone();
        thread::Builder::new()
            .spawn(move || signals.forever().try_for_each(|_| sender.send(StdinEvent::End)))?;
    }
    thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let event = read(&mut input).unwrap_or_else(|error| {
                if crate::tty::is_hang_up(&error) { StdinEvent::End } else { StdinEvent::Failed(error) }
            });
            let is_last = !matches!(event, StdinEvent::Line(_));
            if sender.send(event).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok((receiver, must_stop))
}

fn read(input: &mut impl BufRead) -> io::Result<StdinEvent> {
    Ok(read_line(input, &mut Vec::new(), MAX_LINE_BYTES)?
        .map_or(StdinEvent::End, |line| StdinEvent::Line(line.map(String::from))))
}
