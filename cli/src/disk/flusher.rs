//! Waits for the disk on another thread, so that a key does not have to.

use super::unflushed::Unflushed;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{iter, mem, thread};

/// A disk this many turns behind makes play wait, as each of their drafts is an open file.
const QUEUE: usize = 32;

enum Job {
    Flush(Unflushed),
    /// Asks for whatever could not be flushed.
    HandBack(mpsc::Sender<Unflushed>),
}

pub struct Flusher {
    jobs: mpsc::SyncSender<Job>,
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

    /// Whether it holds anything that it could not flush.
    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    pub fn flush(&self, files: Unflushed) {
        self.send(Job::Flush(files));
    }

    /// Waits until it has tried all that it was given, and takes back what failed.
    pub fn finish(&self) -> Unflushed {
        let (reply, answer) = mpsc::channel();
        self.send(Job::HandBack(reply));
        answer.recv().expect("the flusher answers every job that asks")
    }

    fn send(&self, job: Job) {
        self.jobs.send(job).expect("the flusher runs until its queue is dropped");
    }
}

impl Drop for Flusher {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Jobs that have piled up are flushed together, so a slow disk skips turns and does not fall behind.
fn serve(queue: &mpsc::Receiver<Job>, is_failing: &AtomicBool) {
    let mut unflushed = Unflushed::default();
    for first in queue {
        let (mut has_news, mut asker) = (false, None);
        for job in iter::once(first).chain(queue.try_iter().take(QUEUE)) {
            match job {
                Job::Flush(files) => {
                    unflushed.extend(files);
                    has_news = true;
                }
                // It is the last, as its sender is waiting.
                Job::HandBack(reply) => asker = Some(reply),
            }
        }
        if has_news {
            is_failing.store(unflushed.flush().is_err(), Ordering::Relaxed);
        }
        if let Some(reply) = asker {
            is_failing.store(false, Ordering::Relaxed);
            let _ = reply.send(mem::take(&mut unflushed));
        }
    }
}
