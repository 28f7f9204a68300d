//! Terms that a power lays down for one challenge, for all to see.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, Card, Curse, STRONG_ATTACK, Seat, Side};

/// It holds until the challenge ends, unless it lapses with a power.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stipulation {
    /// If an Attack is revealed, one main player takes this from the other.
    Prize {
        /// What it takes.
        prize: Prize,
        /// Whether the winner takes it, or the loser.
        for_the_winner: bool,
    },
    /// This player can't talk, invite, make offers or use optional powers.
    Silenced(Seat),
    /// If this player's side loses, its tokens go to bases.
    Insured(Seat),
    /// A main player has said what kind of card it will play, and must if it can.
    Sworn {
        /// The player.
        seat: Seat,
        /// The kind.
        vow: Vow,
        /// Whether its card will be of that kind, or will not.
        is_so: bool,
    },
    /// This player is under this curse.
    Cursed(Seat, Curse),
    /// No cards are played, and this main player loses unless a deal is made.
    Forfeit(Seat),
    /// An onlooker gains a base if a side wins, or if a deal is made.
    Foretold {
        /// The onlooker.
        seat: Seat,
        /// The side.
        winner: Side,
        /// The onlooker's power, with which the prophecy lapses.
        power: Alien,
    },
}

named! {
    /// What one main player takes from the other, beside the outcome.
    pub enum Prize as "prize" {
        /// A base on a planet where the other has one, unless the taker has just landed.
        Base = "a-base",
        /// Two random cards.
        Cards = "two-cards",
        /// Two Lucre.
        Lucre = "two-lucre",
    }
}

impl Prize {
    /// How many cards or Lucre are taken.
    pub const AMOUNT: u8 = 2;

    /// Whether the prize is handed over after a win of `winner`. Two bases for one win would make
    /// whoever sets prizes win half of all games.
    pub fn is_due(self, for_the_winner: bool, winner: Side) -> bool {
        !(self == Prize::Base && for_the_winner && winner == Side::Offense)
    }
}

/// A kind of card that a player can be asked about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Vow {
    /// Any Attack.
    Attack,
    /// One of at least [`STRONG_ATTACK`].
    StrongAttack,
}

impl Vow {
    /// Whether `card` is of this kind.
    pub fn fits(self, card: Card) -> bool {
        match self {
            Vow::Attack => card.attack().is_some(),
            Vow::StrongAttack => card.attack() >= Some(STRONG_ATTACK),
        }
    }
}

impl Stipulation {
    /// The main player who loses unless a deal is made, by one of these terms.
    pub fn forfeiter_by<'a>(terms: impl IntoIterator<Item = &'a Self>) -> Option<Seat> {
        terms
            .into_iter()
            .find_map(|term| if let Self::Forfeit(seat) = *term { Some(seat) } else { None })
    }

    /// The player and the power without which it no longer holds.
    pub(crate) fn lapses_with(self) -> Option<(Seat, Alien)> {
        if let Self::Foretold { seat, power, .. } = self { Some((seat, power)) } else { None }
    }

    /// Whether it lets `player` choose `card`.
    pub fn allows(self, player: Seat, card: Card) -> bool {
        match self {
            Stipulation::Sworn { seat, vow, is_so } if seat == player => vow.fits(card) == is_so,
            _ => true,
        }
    }
}
