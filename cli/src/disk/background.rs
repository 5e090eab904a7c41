//! Takes the writes of each turn off the input path.
//!
//! Invariant: operations reach the disk in the order in which they were asked
//! for, and all have reached it when a game is released.

use super::Disk;
use stairwell_app::{AppendError, Claim, Store, StoreError};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{task::Poll, thread};

/// A disk this far behind makes play wait, which bounds what a crash can lose.
const QUEUE: usize = 16;

type Job = Box<dyn FnOnce(&mut Disk) + Send>;

pub struct Background {
    jobs: mpsc::SyncSender<Job>,
    writes: Lane,
    appends: Lane,
}

/// One kind of operation that is not waited for while it keeps succeeding.
#[derive(Default)]
struct Lane {
    /// Until one has succeeded, each is waited for, so that a warning shows at once and stays.
    trusted: bool,
    has_failed: Arc<AtomicBool>,
}

impl Background {
    pub fn new(mut disk: Disk) -> Self {
        let (jobs, queue) = mpsc::sync_channel::<Job>(QUEUE);
        thread::spawn(move || queue.into_iter().for_each(|job| job(&mut disk)));
        Self { jobs, writes: Lane::default(), appends: Lane::default() }
    }

    fn wait_for<T: Send + 'static>(
        &self,
        name: &str,
        job: impl FnOnce(&mut Disk, &str) -> T + Send + 'static,
    ) -> T {
        let name = name.to_owned();
        ask(&self.jobs, move |disk| job(disk, &name))
    }
}

impl Lane {
    fn run<E: Send + 'static>(
        &mut self,
        jobs: &mpsc::SyncSender<Job>,
        job: impl FnOnce(&mut Disk) -> Result<(), E> + Send + 'static,
    ) -> Result<(), E> {
        if self.has_failed.swap(false, Ordering::Relaxed) || !self.trusted {
            let result = ask(jobs, job);
            self.trusted = result.is_ok();
            return result;
        }
        let has_failed = Arc::clone(&self.has_failed);
        send(jobs, move |disk| _ = has_failed.fetch_or(job(disk).is_err(), Ordering::Relaxed));
        Ok(())
    }
}

fn send(jobs: &mpsc::SyncSender<Job>, job: impl FnOnce(&mut Disk) + Send + 'static) {
    jobs.send(Box::new(job)).expect("the writer runs until its queue is dropped");
}

fn ask<T: Send + 'static>(
    jobs: &mpsc::SyncSender<Job>,
    job: impl FnOnce(&mut Disk) -> T + Send + 'static,
) -> T {
    let (reply, answer) = mpsc::channel();
    send(jobs, move |disk| reply.send(job(disk)).unwrap_or(()));
    answer.recv().expect("the writer runs every job")
}

impl Store for Background {
    fn claim(&mut self, game: &str) -> Claim {
        self.wait_for(game, Disk::claim)
    }

    fn release(&mut self, game: &str) {
        self.wait_for(game, Disk::release);
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.wait_for(name, Disk::read)
    }

    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        self.wait_for(name, Disk::read_replay)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let (name, bytes) = (name.to_owned(), bytes.to_owned());
        self.writes.run(&self.jobs, move |disk| disk.write(&name, &bytes))
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let (name, bytes) = (name.to_owned(), bytes.to_owned());
        self.appends.run(&self.jobs, move |disk| disk.append(&name, at, &bytes))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let to = to.to_owned();
        self.wait_for(from, move |disk, from| disk.rename(from, &to))
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.wait_for(name, Disk::remove)
    }

    fn list(&mut self, prefix: &str) -> Vec<String> {
        self.wait_for(prefix, Disk::list)
    }

    fn locate(&self, name: &str) -> String {
        self.wait_for(name, |disk, name| disk.locate(name))
    }

    fn hand_out(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let bytes = bytes.to_owned();
        self.wait_for(name, move |disk, name| disk.hand_out(name, &bytes))
    }

    fn take_in(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        self.wait_for(path, Disk::take_in)
    }
}

impl Drop for Background {
    /// Even a panic leaves no turn in the queue.
    fn drop(&mut self) {
        ask(&self.jobs, |_| ());
    }
}
