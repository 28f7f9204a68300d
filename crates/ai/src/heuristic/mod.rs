//! Rules of thumb. They are all of `easy` and `normal`, and they draw up `hard`'s shortlists.

mod alliance;
mod bargain;
mod cards;
mod deal;
mod destiny;
mod face_down;
mod haggle;
mod judge;
mod kickers;
mod knobs;
mod novas;
mod outclassed;
mod reinforcements;
mod shortlist;
mod strength;
mod tokens;
mod treaty;
mod uses;

pub(crate) use cards::cards_by_side;
pub(crate) use judge::{
    BASE_IN_WINS, COIN, GAME, Judge, RANDOM_CARD, TOKEN, race_position, wanted,
};
pub use knobs::Knobs;
pub(crate) use shortlist::{LONGEST_SHORTLIST, Rated};
