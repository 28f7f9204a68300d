//! What a power keeps from one challenge to the next.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, Curse, Goal, GoalSet, Seat, SeatSet, ZoneSet};

/// What it means is up to the alien that keeps it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasting {
    /// Something that it counts.
    Count(u8),
    /// A player whom it has named.
    Seat(Seat),
    /// A further power that it has taken on, which works for as long as its own does.
    Form(Alien),
    /// Several powers, of which it has taken on one.
    Forms {
        /// All of them. Nobody else can have one.
        order: [Alien; 5],
        /// The place of the one that it has.
        now: Option<u8>,
    },
    /// Planets that it has marked.
    Planets(ZoneSet),
    /// The way to win, which holds whatever becomes of the power.
    Goal {
        /// The goal.
        goal: Goal,
        /// Those that each player has seen it not to be.
        ruled_out: [GoalSet; 6],
    },
    /// What the way to win may be, for all that another player knows.
    PossibleGoals(GoalSet),
    /// A curse that it has cast.
    Curse {
        /// Which.
        curse: Curse,
        /// On whom.
        victims: SeatSet,
        /// The challenges that it has yet to strike in.
        challenges: u8,
    },
}

impl Lasting {
    /// The number, if it is one.
    pub fn count(self) -> Option<u8> {
        if let Lasting::Count(count) = self { Some(count) } else { None }
    }

    /// The player, if it is one.
    pub fn seat(self) -> Option<Seat> {
        if let Lasting::Seat(seat) = self { Some(seat) } else { None }
    }

    /// The power, if it is one.
    pub fn form(self) -> Option<Alien> {
        match self {
            Lasting::Form(alien) => Some(alien),
            Lasting::Forms { order, now } => order.get(usize::from(now?)).copied(),
            _ => None,
        }
    }

    /// The planets that it has marked, if any.
    pub fn planets(self) -> ZoneSet {
        if let Lasting::Planets(planets) = self { planets } else { ZoneSet::EMPTY }
    }
}
