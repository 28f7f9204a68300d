//! What a game is at one moment: the board, the piles, the challenge, and the invariants that hold.

pub(crate) mod aliens;
mod board;
mod borrowing;
mod challenge;
mod destiny;
mod game;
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

pub(crate) use aliens::HeldAlien;
pub(crate) use board::Board;
pub(crate) use borrowing::Loan;
pub(crate) use challenge::{Challenge, ChallengeKind, Exposure, Phase, PlayedCard, SideState};
pub(crate) use destiny::{Destiny, DestinyFace};
pub use game::Game;
pub use invariants::Violation;
pub use log::Snapshot;
pub(crate) use log::{Detail, Log};
pub(crate) use moons::MoonState;
pub(crate) use negotiation::{Goods, Negotiation, OFFERS_IN_ALL};
pub(crate) use piles::Piles;
pub use referee::Referee;
pub(crate) use turn::{Again, Turn};
