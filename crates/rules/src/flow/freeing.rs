//! Tokens that effects and rewards bring back from the Warp.

use serde::{Deserialize, Serialize};

use crate::flow::{Returning, Step};
use crate::model::{Action, Cause, Pile, Question, Seat, SeatSet, TokenSet, Zone, ZoneSet};
use crate::state::Game;

/// `seat` frees `left` tokens. A reward may be a card instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Freeing {
    pub seat: Seat,
    pub left: u8,
    pub cause: Cause,
}

impl Game {
    /// Where an effect can free `seat`'s tokens from: the Warp if it has a base, and under R7 the
    /// Praw.
    pub(crate) fn zones_to_free_from(&self, seat: Seat) -> ZoneSet {
        let warp =
            if self.bases_and_moons(seat).any() { ZoneSet::of(Zone::Warp) } else { ZoneSet::EMPTY };
        self.occupied(seat) & if self.warp().climbs() { warp.with(Zone::Praw) } else { warp }
    }

    pub(crate) fn can_free_a_token(&self, seat: Seat) -> bool {
        self.zones_to_free_from(seat).any()
    }

    pub(crate) fn free_tokens(&mut self, seat: Seat, left: u8) {
        self.schedule([Step::Free(Freeing { seat, left, cause: Cause::Effect })]);
    }

    pub(crate) fn free(&mut self, freeing: Freeing, answer: Option<Action>) {
        let Freeing { seat, left, cause } = freeing;
        let Some(rest) = left.checked_sub(1) else { return };
        let Some(answer) = answer else {
            let reward = cause == Cause::Reward;
            if reward && !self.can_free_a_token(seat) {
                // Rewards are taken one by one, so nobody can ask for a share of them.
                return self.draw_into(Pile::Hand(seat), left);
            }
            let question = if reward { Question::Reward { left } } else { Question::Free { left } };
            self.ask(Step::Free(freeing), seat, question, |game, actions| {
                actions.extend(reward.then_some(Action::Draw));
                game.list_tokens(seat, game.zones_to_free_from(seat), TokenSet::ALL, actions);
            });
            return;
        };
        self.schedule([Step::Free(Freeing { left: rest, ..freeing })]);
        match answer {
            Action::Token(Zone::Praw, pick) => {
                self.move_one(seat, Zone::Praw, pick, Zone::Warp);
                self.arrived_in_warp(cause);
            }
            Action::Token(from, pick) => {
                self.schedule([Step::Return(Returning {
                    pick: Some(pick),
                    ..Returning::new(seat, from, 1, cause)
                })]);
            }
            _ => self.draw(seat, 1),
        }
    }

    /// Empties the Warp of these seats' tokens. Under R5 and R6 their tokens in the Praw then take
    /// their place.
    pub(crate) fn empty_warp(&mut self, seats: SeatSet, cause: Cause) {
        if self.warp().climbs() {
            self.schedule([Step::Rise(seats, cause)]);
        }
        for seat in
            self.clockwise(self.challenge.offense).rev().filter(|&seat| seats.contains(seat))
        {
            self.send_home(seat, Zone::Warp, cause);
        }
    }

    pub(crate) fn rise(&mut self, seats: SeatSet, cause: Cause) {
        self.shift_all(seats, Zone::Praw, Zone::Warp);
        self.arrived_in_warp(cause);
    }
}
