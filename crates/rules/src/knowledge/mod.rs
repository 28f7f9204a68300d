//! What each seat may know: views, memory, redaction and sampling.

mod chances;
mod guess;
mod habits;
mod memory;
mod prospect;
mod redaction;
mod sample;
mod summary;
mod view;

pub use guess::Guess;
pub(crate) use memory::Memory;
pub use view::{CardSight, View};

pub use prospect::Prospect;
