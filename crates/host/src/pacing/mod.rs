//! The game as the table shows it. It trails the engine's, event by event.

mod bases;
mod playback;
mod replayer;
pub mod seconds;
mod steps;
mod story;
mod timing;
mod tutor;
mod voices;

pub(crate) use playback::{Playback, Tempo};
pub(crate) use replayer::{ReplayStep, Replayer};
pub(crate) use steps::Step;
pub(crate) use story::Story;
pub(crate) use tutor::Tutor;
