//! Waits for the disk on another thread, so that a key does not have to.

use super::unflushed::Unflushed;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{io, iter, thread};

/// A disk this many turns behind makes play wait, as each of their drafts is an open file.
const QUEUE: usize = 32;

struct Job {
    files: Unflushed,
    reply: Option<mpsc::Sender<io::Result<()>>>,
}

pub struct Flusher {
    jobs: mpsc::SyncSender<Job>,
    /// Whether the last flush failed.
    is_failing: Arc<AtomicBool>,
}

impl Flusher {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::sync_channel(QUEUE);
        let flusher = Self { jobs, is_failing: Arc::default() };
        let is_failing = Arc::clone(&flusher.is_failing);
        thread::spawn(move || serve(&queue, &is_failing));
        flusher
    }

    /// Returns at once, unless the last flush failed: then this one is waited for, so that a warning shows.
    pub fn flush_soon(&self, files: Unflushed) -> io::Result<()> {
        if self.is_failing.load(Ordering::Relaxed) {
            return self.flush_now(files);
        }
        self.send(Job { files, reply: None });
        Ok(())
    }

    /// Returns once these, and all that were sent before them, are on the disk or have failed.
    pub fn flush_now(&self, files: Unflushed) -> io::Result<()> {
        let (reply, answer) = mpsc::channel();
        self.send(Job { files, reply: Some(reply) });
        answer.recv().expect("the flusher answers every job that asks")
    }

    /// Returns once no draft is waiting. The next [`Flusher::flush_soon`] reports a failure.
    pub fn wait(&self) {
        let _ = self.flush_now(Unflushed::default());
    }

    fn send(&self, job: Job) {
        self.jobs.send(job).expect("the flusher runs until its queue is dropped");
    }
}

impl Drop for Flusher {
    /// Even a panic leaves no draft behind.
    fn drop(&mut self) {
        self.wait();
    }
}

/// Jobs that have piled up are flushed together, so a slow disk skips turns and does not fall behind.
fn serve(queue: &mpsc::Receiver<Job>, is_failing: &AtomicBool) {
    for first in queue {
        let (mut files, mut reply) = (Unflushed::default(), None);
        for job in iter::once(first).chain(queue.try_iter().take(QUEUE)) {
            files.extend(job.files);
            // A job with a reply is the last, as its sender is waiting.
            reply = job.reply;
        }
        let has_drafts = files.has_drafts();
        let flushed = files.flush();
        if has_drafts {
            is_failing.store(flushed.is_err(), Ordering::Relaxed);
        }
        if let Some(reply) = reply {
            let _ = reply.send(flushed);
        }
    }
}
