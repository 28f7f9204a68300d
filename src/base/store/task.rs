//! Work on the store, which runs beside the frames.

use std::sync::atomic::Ordering;
use std::sync::{Arc, mpsc};

use bevy::platform::cell::SyncCell;
use bevy::tasks::{ConditionalSend, ConditionalSendFuture, IoTaskPool, Task};

use super::Store;

/// On the desktop, dropping it waits for it, so quitting never cuts a write short.
pub struct StoreTask<T> {
    task: Option<Task<()>>,
    /// Sent while the task still counts as running, so an idle store has given every result.
    result: SyncCell<mpsc::Receiver<T>>,
}

impl Store {
    pub fn spawn<T, Work>(&self, work: impl FnOnce(Store) -> Work) -> StoreTask<T>
    where
        T: ConditionalSend + 'static,
        Work: ConditionalSendFuture<Output = T> + 'static,
    {
        let (running, work) = (Arc::clone(&self.tasks), work(self.clone()));
        let (sender, receiver) = mpsc::channel();
        running.fetch_add(1, Ordering::SeqCst);
        let task = IoTaskPool::get().spawn(async move {
            // In a browser, nobody may be left to take it.
            sender.send(work.await).ok();
            running.fetch_sub(1, Ordering::SeqCst);
        });
        StoreTask { task: Some(task), result: SyncCell::new(receiver) }
    }

    /// Whether a task is running.
    pub fn is_busy(&self) -> bool {
        self.tasks.load(Ordering::SeqCst) > 0
    }
}

impl<T> StoreTask<T> {
    /// The result, once.
    pub fn result(&mut self) -> Option<T> {
        self.result.get().try_recv().ok()
    }

    /// Waits for the result. A browser can't wait, so there the task goes on alone.
    pub fn wait(&mut self) -> Option<T> {
        let task = self.task.take()?;
        #[cfg(not(target_arch = "wasm32"))]
        bevy::tasks::block_on(task);
        #[cfg(target_arch = "wasm32")]
        task.detach();
        self.result()
    }
}

impl<T> Drop for StoreTask<T> {
    fn drop(&mut self) {
        self.wait();
    }
}

#[cfg(test)]
mod tests {
    use bevy::tasks::TaskPool;

    use super::*;

    #[test]
    fn a_result_is_there_once_the_store_is_no_longer_busy() {
        IoTaskPool::get_or_init(TaskPool::new);
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Some(folder.path().into()));
        for number in 0..2_000 {
            let mut task = store.spawn(|_| async move { number });
            while store.is_busy() {
                std::thread::yield_now();
            }
            assert_eq!(task.result(), Some(number));
        }
    }
}
