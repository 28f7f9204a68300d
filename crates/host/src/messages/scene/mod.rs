//! The table as one viewer may know it. It is built up from that viewer's `View`, fact by fact, so
//! whatever is added to the game stays secret until it is added here.

mod cards;
mod challenge;
mod counting;
mod players;
mod tokens;

use serde::{Deserialize, Serialize};
use warpfall_rules::{Expansion, Game, HouseRules, Roster, Seat, SeatSet, Warp};

use super::command::Viewer;
use cards::Cards;
use challenge::Challenge;
pub use challenge::Sides;
use players::Player;
use tokens::Tokens;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    viewer: Viewer,
    seats: SeatSet,
    roster: Roster,
    house_rules: HouseRules,
    novas_each: u8,
    warp: Warp,
    expansions: Vec<Expansion>,
    has_a_secret_goal: bool,
    winners: SeatSet,
    tokens: Tokens,
    cards: Cards,
    players: [Player; Seat::ALL.len()],
    challenge: Challenge,
}

impl Scene {
    pub fn of(game: &Game, viewer: Viewer) -> Self {
        let view = viewer.seat().map_or(game.public_view(), |seat| game.view(seat));
        Self {
            viewer,
            seats: view.seats(),
            roster: view.setup().roster,
            house_rules: view.house_rules(),
            novas_each: view.setup().novas,
            warp: view.warp(),
            expansions: Expansion::ALL.into_iter().filter(|&one| view.has(one)).collect(),
            has_a_secret_goal: view.has_a_secret_goal(),
            winners: game.winners(),
            tokens: Tokens::of(game, view),
            cards: Cards::of(view),
            players: Seat::ALL.map(|seat| Player::of(seat, view)),
            challenge: Challenge::of(view),
        }
    }

    /// Whose scene it is; nobody's for the public.
    pub fn seat(&self) -> Option<Seat> {
        self.viewer.seat()
    }

    pub fn seats(&self) -> SeatSet {
        self.seats
    }

    pub fn roster(&self) -> Roster {
        self.roster
    }

    pub fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    pub fn novas_each(&self) -> u8 {
        self.novas_each
    }

    /// The Warp in force, which a Nova may have changed.
    pub fn warp(&self) -> Warp {
        self.warp
    }

    /// Whether an expansion is on now.
    pub fn has(&self, expansion: Expansion) -> bool {
        self.expansions.contains(&expansion)
    }

    /// Whether a goal has replaced the usual way to win.
    pub fn has_a_secret_goal(&self) -> bool {
        self.has_a_secret_goal
    }

    pub fn winners(&self) -> SeatSet {
        self.winners
    }
}
