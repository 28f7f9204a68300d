//! What `hard` has learned by playing itself: small networks that value a position, guess at a
//! hand, and tell what a good player would do.

mod brain;
mod choice;
mod features;
mod file;
mod network;
mod position;
mod practice;
mod reading;
mod reputation;
mod style;
mod trainer;
mod whims;

pub(crate) use brain::{Brain, MOST_DECISIONS};

pub use practice::Practice;
pub(crate) use reading::Beliefs;
pub use reputation::{Reputation, reputation};
pub(crate) use style::Company;
pub use trainer::Trainer;
