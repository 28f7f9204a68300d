//! What a game is at one moment: the board, the piles, the challenge, and the invariants that hold.

mod aliens;
mod board;
mod borrowing;
mod challenge;
mod comparing;
mod destiny;
mod flares;
mod game;
mod held_aliens;
mod hoard;
mod invariants;
mod log;
mod moons;
mod negotiation;
mod piles;
mod powers;
mod referee;
mod roles;
mod tokens;
mod turn;
mod written_piles;

pub(crate) use board::Board;
pub(crate) use borrowing::Loan;
pub(crate) use challenge::{
    Challenge, ChallengeKind, Exposure, Phase, PlayedCard, SideState, TOKENS_FOR_NO_DEAL,
};
pub use comparing::digest;
pub(crate) use destiny::{Destiny, DestinyFace};
pub(crate) use flares::LateFlares;
pub use game::Game;
pub(crate) use held_aliens::HeldAliens;
pub use invariants::Violation;
pub use log::Snapshot;
pub(crate) use log::{Detail, Log};
pub(crate) use moons::MoonState;
pub(crate) use negotiation::{Goods, Negotiation, OFFERS_IN_ALL, Summit};
pub(crate) use piles::Piles;
pub use referee::Referee;
pub(crate) use turn::{Again, Turn};
