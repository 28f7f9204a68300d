//! The six Warps behind one interface, and the move at the start of a challenge.

mod classic;
mod controlled_praw;
mod eon_praw;
mod mayfair_fan;
mod reda_fan;
mod riley_praw;

use crate::model::{Seat, Warp, Zone};
use crate::state::Game;

/// The defaults are the classic Warp.
pub(crate) trait WarpRules: Sync {
    fn set_up(&self, _game: &mut Game) {}

    /// Where a lost token goes.
    fn destination(&self, _game: &Game) -> Zone {
        Zone::Warp
    }

    /// Tokens per player at which the Warp is dumped into the Praw.
    fn mass_per_player(&self) -> Option<u8> {
        None
    }

    /// Whether effects that free a token can lift one from the Praw to the Warp.
    fn climbs(&self) -> bool {
        false
    }

    /// Whether tokens in a seat's own section of the Fan can be lost in place of others.
    fn spares(&self) -> bool {
        false
    }

    /// Whether retrieval takes a token from the Praw all the way to a base.
    fn skips_warp(&self, _game: &Game) -> bool {
        false
    }

    fn destiny_flipped(&self, _game: &mut Game, _color: Seat, _reverse: bool) {}

    /// Another challenge is about to be played inside the present one.
    fn interrupt_challenge(&self, _game: &mut Game) {}

    fn end_challenge(&self, _game: &mut Game) {}
}

impl Warp {
    fn rules(self) -> &'static dyn WarpRules {
        match self {
            Warp::Classic => &classic::Classic,
            Warp::EonPraw => &eon_praw::EonPraw,
            Warp::ControlledPraw => &controlled_praw::ControlledPraw,
            Warp::RileyPraw => &riley_praw::RileyPraw,
            Warp::MayfairFan => &mayfair_fan::MayfairFan,
            Warp::RedaFan => &reda_fan::RedaFan,
        }
    }
}

impl Game {
    pub(crate) fn warp(&self) -> &'static dyn WarpRules {
        self.active.warp.rules()
    }

    pub(crate) fn critical_mass(&self) -> Option<u8> {
        self.warp().mass_per_player().map(|each| each * self.setup.players)
    }

    /// R2: the place that a power or Flare means by "the Warp".
    pub(crate) fn warp_of_the_cards(&self) -> Zone {
        if self.warp().climbs() { Zone::Praw } else { Zone::Warp }
    }
}
