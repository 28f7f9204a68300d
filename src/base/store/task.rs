//! Work on the store, which runs beside the frames.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{ConditionalSend, ConditionalSendFuture, IoTaskPool, Task};

use super::Store;

/// On the desktop, dropping it waits for it, so quitting never cuts a write short.
pub struct StoreTask<T>(Option<Task<T>>);

impl Store {
    pub fn spawn<T, Work>(&self, work: impl FnOnce(Store) -> Work) -> StoreTask<T>
    where
        T: ConditionalSend + 'static,
        Work: ConditionalSendFuture<Output = T> + 'static,
    {
        let (running, work) = (Arc::clone(&self.tasks), work(self.clone()));
        running.fetch_add(1, Ordering::SeqCst);
        StoreTask(Some(IoTaskPool::get().spawn(async move {
            let result = work.await;
            running.fetch_sub(1, Ordering::SeqCst);
            result
        })))
    }

    /// Whether a task is running.
    pub fn is_busy(&self) -> bool {
        self.tasks.load(Ordering::SeqCst) > 0
    }
}

impl<T> StoreTask<T> {
    /// The result, once.
    pub fn result(&mut self) -> Option<T> {
        let result = check_ready(self.0.as_mut()?)?;
        self.0 = None;
        Some(result)
    }

    /// Waits for the result. A browser can't wait, so there the task goes on alone.
    pub fn wait(&mut self) -> Option<T> {
        let task = self.0.take()?;
        #[cfg(not(target_arch = "wasm32"))]
        return Some(bevy::tasks::block_on(task));
        #[cfg(target_arch = "wasm32")]
        {
            task.detach();
            None
        }
    }
}

impl<T> Drop for StoreTask<T> {
    fn drop(&mut self) {
        self.wait();
    }
}
