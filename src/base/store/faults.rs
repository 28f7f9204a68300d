//! Lets a test fill the disk, or kill the program between any two changes to it.

use std::io;
use std::sync::{Arc, Mutex};

/// How many more changes succeed, if not all do.
#[derive(Clone, Default)]
pub struct Faults(Arc<Mutex<Option<usize>>>);

impl Faults {
    pub fn fail_after(&self, changes: usize) {
        *self.0.lock().unwrap() = Some(changes);
    }

    pub fn mend(&self) {
        *self.0.lock().unwrap() = None;
    }

    pub(super) fn allow_change(&self) -> io::Result<()> {
        if let Some(left) = self.0.lock().unwrap().as_mut() {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(())
    }
}
