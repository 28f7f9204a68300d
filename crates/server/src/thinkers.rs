//! The threads on which `hard` searches, so that no table waits for another's AI.

use std::io;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use tokio::sync::oneshot;
use warpfall_host::{Conclusion, Thought};

use crate::limits::THINKING_TABLES_FOR_A_CORE;

type Job = (Thought, oneshot::Sender<Conclusion>);

pub struct Thinkers {
    jobs: mpsc::Sender<Job>,
    threads: usize,
}

impl Thinkers {
    pub fn start() -> io::Result<Self> {
        warpfall_ai::warm_up();
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() / 2).max(1));
        let (jobs, queue) = mpsc::channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..threads {
            let queue = Arc::clone(&queue);
            let next_job = move || queue.lock().ok()?.recv().ok();
            let work = move || {
                give_way_to_other_threads();
                std::iter::from_fn(next_job).for_each(think);
            };
            thread::Builder::new().name("thinker".into()).spawn(work)?;
        }
        Ok(Self { jobs, threads })
    }

    /// How many tables they can think for.
    pub fn places(&self) -> usize {
        self.threads * THINKING_TABLES_FOR_A_CORE
    }

    /// Thoughts are taken in order. Dropping the receiver calls one off.
    pub fn think(&self, thought: Thought) -> oneshot::Receiver<Conclusion> {
        let (sender, receiver) = oneshot::channel();
        self.jobs.send((thought, sender)).ok();
        receiver
    }
}

/// Only on Linux is a thread's niceness its own.
fn give_way_to_other_threads() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(15).ok();
}

fn think((mut thought, table): Job) {
    while !table.is_closed() {
        if let Some(conclusion) = thought.step() {
            table.send(conclusion).ok();
            return;
        }
    }
}
