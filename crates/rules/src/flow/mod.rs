//! How a game goes on: steps, windows, turns, the challenge, losses and movement.

mod challenge;
mod disguise;
mod freeing;
mod gains;
mod loss;
mod movement;
mod opening;
mod promises;
mod rescue;
mod run;
mod selection;
mod step;
mod talk;
mod turn;
mod usable;
mod uses;
mod victory;
mod window;

pub(crate) use freeing::Freeing;
pub(crate) use gains::Gain;
pub(crate) use loss::{Loss, TokensToLose};
pub(crate) use movement::{Returning, Sending};
pub(crate) use promises::GivenPromise;
pub(crate) use rescue::Rescue;
pub use run::IllegalAction;
pub(crate) use step::Step;
pub(crate) use turn::MAX_CHALLENGES;
pub(crate) use window::{UsedInWindow, Window};

pub(crate) use talk::Talk;
pub use talk::UntimelyRemark;
