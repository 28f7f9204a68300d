//! What the host does for people: it stops where they want, keeps their secrets, and saves them presses.

mod ahead;
pub(crate) mod counter_offer;
mod last_offer;
mod secrecy;
mod shortcuts;
mod stops;
mod undo;
mod wishes;

pub(crate) use ahead::question_ahead;
pub(crate) use last_offer::ends_in_restored_term;
pub(crate) use secrecy::{is_secret_answer, is_secret_question};
pub(crate) use shortcuts::{Plan, PlannedAnswer, plans_for};
pub(crate) use stops::{OpenWindow, Stop};
pub(crate) use undo::UndoHistory;
pub(crate) use wishes::{Person, source_of};
