//! Takes the writes of each turn off the input path.
//!
//! Invariant: operations reach the disk in the order in which they were asked for. Only
//! [`Store::write_behind`] and [`Store::append_behind`] return before they have finished.

use super::Disk;
use stairwell_storage::{AppendError, Claim, Store, StoreError};
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{task::Poll, thread};

/// A disk this far behind makes play wait, which bounds what a crash can lose.
const QUEUE: usize = 16;

type Job = Box<dyn FnOnce(&mut Disk) + Send>;

pub struct Background {
    jobs: mpsc::SyncSender<Job>,
    /// For each file, whether the last write to it succeeded. Unless it did, the next is waited for,
    /// so that a warning shows and stays.
    is_working: HashMap<String, Arc<AtomicBool>>,
}

impl Background {
    pub fn new(mut disk: Disk) -> Self {
        let (jobs, queue) = mpsc::sync_channel::<Job>(QUEUE);
        thread::spawn(move || queue.into_iter().for_each(|job| job(&mut disk)));
        Self { jobs, is_working: HashMap::new() }
    }

    fn send(&self, job: impl FnOnce(&mut Disk) + Send + 'static) {
        self.jobs.send(Box::new(job)).expect("the writer runs until its queue is dropped");
    }

    fn wait_for<T: Send + 'static>(
        &self,
        name: &str,
        job: impl FnOnce(&mut Disk, &str) -> T + Send + 'static,
    ) -> T {
        let (name, (reply, answer)) = (name.to_owned(), mpsc::channel());
        self.send(move |disk| reply.send(job(disk, &name)).unwrap_or(()));
        answer.recv().expect("the writer runs every job")
    }

    fn queue<E: Send + 'static>(
        &mut self,
        name: &str,
        job: impl FnOnce(&mut Disk, &str) -> Result<(), E> + Send + 'static,
    ) -> Result<(), E> {
        let is_working = Arc::clone(self.is_working.entry(name.into()).or_default());
        if !is_working.load(Ordering::Relaxed) {
            let result = self.wait_for(name, job);
            is_working.store(result.is_ok(), Ordering::Relaxed);
            return result;
        }
        let name = name.to_owned();
        self.send(move |disk| _ = is_working.fetch_and(job(disk, &name).is_ok(), Ordering::Relaxed));
        Ok(())
    }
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
        let bytes = bytes.to_owned();
        self.wait_for(name, move |disk, name| disk.write(name, &bytes))
    }

    fn write_behind(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let bytes = bytes.to_owned();
        self.queue(name, move |disk, name| disk.write(name, &bytes))
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let bytes = bytes.to_owned();
        self.wait_for(name, move |disk, name| disk.append(name, at, &bytes))
    }

    fn append_behind(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let bytes = bytes.to_owned();
        self.queue(name, move |disk, name| disk.append(name, at, &bytes))
    }

    fn sync(&mut self) -> Result<(), StoreError> {
        self.wait_for("", |disk, _| disk.sync())
    }

    fn size(&mut self, name: &str) -> u64 {
        self.wait_for(name, Disk::size)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let to = to.to_owned();
        self.wait_for(from, move |disk, from| disk.rename(from, &to))
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.wait_for(name, Disk::remove)
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        self.wait_for(prefix, Disk::list)
    }

    fn path(&self, name: &str) -> Option<String> {
        self.wait_for(name, |disk, name| disk.path(name))
    }

    fn export_file(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let bytes = bytes.to_owned();
        self.wait_for(name, move |disk, name| disk.export_file(name, &bytes))
    }

    fn import_file(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        self.wait_for(path, Disk::import_file)
    }
}

impl Drop for Background {
    /// Even a panic leaves no turn in the queue.
    fn drop(&mut self) {
        self.wait_for("", |_, _| ());
    }
}
