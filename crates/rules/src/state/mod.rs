//! What a game is at one moment: the board, the piles, the challenge, and the invariants that hold.

mod board;
mod challenge;
mod destiny;
mod game;
mod invariants;
mod log;
mod moons;
mod negotiation;
mod piles;
mod powers;
mod roles;
mod tokens;
mod turn;

pub(crate) use board::Board;
pub(crate) use challenge::{Challenge, ChallengeKind, Exposure, Phase, PlayedCard, SideState};
pub(crate) use destiny::{Destiny, DestinyFace};
pub use game::Game;
pub use invariants::Violation;
pub use log::Frame;
pub(crate) use log::{Detail, Log};
pub(crate) use moons::MoonState;
pub(crate) use negotiation::{Goods, Negotiation, OFFERS_IN_ALL};
pub(crate) use piles::Piles;
pub(crate) use powers::HeldAlien;
pub(crate) use turn::{Again, Turn};
