//! Rules of thumb. They are all of `easy` and `normal`, and they draw up `hard`'s shortlists.

mod alliance;
mod cards;
mod deal;
mod destiny;
mod face_down;
mod judge;
mod knobs;
mod novas;
mod shortlist;
mod tokens;
mod uses;

pub(crate) use judge::{Judge, race_position};
pub use knobs::Knobs;
pub(crate) use shortlist::{LONGEST_SHORTLIST, Rated};

use crate::learned::Brain;

/// Above 0 for an alien that wins more than most when it is played by rules of thumb.
fn strength(alien: warpfall_rules::Alien) -> f32 {
    Brain::trained().records[alien.index()].by_rule_of_thumb - 1.0
}
