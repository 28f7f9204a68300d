//! What each seat may know: views, redaction and sampling.

mod redaction;
mod sample;
mod summary;
mod view;

pub use view::{CardSight, View};
