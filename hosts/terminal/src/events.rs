//! Everything that can wake the host, in one queue.

use crate::paste::{Arrival, PasteDetector};
use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

/// How long to look for more text behind a character. With no time at all, crossterm does not look.
const LOOK_AHEAD: Duration = Duration::from_millis(1);

pub enum Event {
    /// With the time of its arrival, which may be long before its turn in the queue.
    Terminal(crossterm::event::Event, Instant),
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resumed,
    Stop,
    Failed(io::Error),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    /// Catches signals from now on, so that none can end the program with the terminal raw.
    pub fn new() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        {
            unix::forward_signals(sender.clone())?;
            unix::watch_for_hang_up(sender.clone())?;
        }
        Ok(Self { sender, receiver })
    }

    pub fn read_terminal(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        spawn("keys", move || {
            let mut detector = PasteDetector::default();
            let error = loop {
                match read_next(&mut detector) {
                    Ok(ready) => {
                        ready.into_iter().for_each(|(it, at)| drop(sender.send(Event::Terminal(it, at))))
                    }
                    Err(error) => break error,
                }
            };
            sender.send(Event::Failed(error)).ok();
        })
    }

    /// Something that any thread can call to stop the host.
    pub fn stopper(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Event::Stop))
    }

    /// Sleeps until an event comes or `timeout` runs out.
    pub fn wait(&self, timeout: Option<Duration>) -> Option<Event> {
        match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        }
    }

    pub fn waiting(&self) -> impl Iterator<Item = Event> {
        self.receiver.try_iter()
    }
}

fn read_next(detector: &mut PasteDetector) -> io::Result<Vec<Arrival>> {
    if detector.is_holding() && !crossterm::event::poll(LOOK_AHEAD)? {
        return Ok(detector.flush());
    }
    Ok(detector.push(crossterm::event::read()?, Instant::now()))
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    thread::Builder::new().name(name.into()).spawn(work).map(drop)
}

#[cfg(unix)]
mod unix {
    use super::{Event, Sender, io, spawn};
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
    };

    pub fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        spawn("signals", move || {
            for signal in &mut signals {
                let event = match signal {
                    SIGTSTP => Event::Suspend,
                    SIGCONT => Event::Resumed,
                    _ => Event::Stop,
                };
                sender.send(event).ok();
            }
        })
    }

    /// A closed terminal does not always bring a SIGHUP, and crossterm would read it for ever.
    pub fn watch_for_hang_up(sender: Sender<Event>) -> io::Result<()> {
        spawn("hang-up", move || {
            let terminal = io::stdout();
            let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
            let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
            if polled.is_ok() && watched[0].revents().contains(PollFlags::HUP) {
                sender.send(Event::Stop).ok();
            }
        })
    }
}
