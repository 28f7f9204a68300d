//! Turns, new hands and the end of the game.

use serde::{Deserialize, Serialize};

use crate::card::CardSet;
use crate::challenge::{Challenge, Kind};
use crate::piles::HAND;
use crate::step::Step;
use crate::{Action, BASES_TO_WIN, Cue, Event, Game, Moment, Pile, Question, Seat};

/// Ends a turn that keeps its card for ever.
pub(crate) const MAX_CHALLENGES: u8 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Again {
    No,
    May,
    Will,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub offense: Seat,
    pub challenges: u8,
    pub again: Again,
    /// The offense draws a card before each further challenge.
    pub draws: bool,
    /// The seat that is drawing a new hand keeps its old one.
    pub keeps_hand: bool,
}

impl Turn {
    pub fn of(offense: Seat) -> Self {
        Self { offense, challenges: 0, again: Again::No, draws: false, keeps_hand: false }
    }
}

impl Game {
    pub(crate) fn start_turn(&mut self, offense: Seat) {
        self.turn = Turn::of(offense);
        self.challenge.reset(Challenge::idle(offense));
        self.emit(Event::TurnStarted { offense });
        if self.active.lucre {
            self.earn(offense, 1);
        }
        self.next([Step::Turn(offense.left(self.setup.players))]);
        self.open_window(Moment::Between);
        self.next([Step::NeedCards(offense), Step::Begin { offense, kind: Kind::Regular }, Step::Again]);
    }

    pub(crate) fn again(&mut self, answer: Option<Action>) {
        let offense = self.turn.offense;
        if answer == Some(Action::Done) || !self.has_challenge_card(offense) {
            return;
        }
        if answer.is_some() || self.turn.again == Again::Will {
            self.next([Step::Begin { offense, kind: Kind::Regular }, Step::Again]);
            self.open_window(Moment::Between);
        } else if self.turn.again == Again::May {
            self.ask(Step::Again, offense, Question::Again, |_, out| out.extend([Action::Yes, Action::Done]));
        }
    }

    /// A seat without a challenge card draws new hands until it has one, if one is to be had.
    pub(crate) fn need_cards(&mut self, seat: Seat) {
        let stock = self.piles[Pile::Deck] | self.piles[Pile::Discards];
        if !self.has_challenge_card(seat) && (stock & CardSet::CHALLENGE).any() {
            self.next([Step::NewHand(seat), Step::DrawHand(seat), Step::NeedCards(seat)]);
            self.open_cued(Cue::about(Moment::NewHand, seat));
        }
    }

    pub(crate) fn new_hand(&mut self, seat: Seat) {
        if !std::mem::take(&mut self.turn.keeps_hand) && !self.has_challenge_card(seat) {
            self.discard(seat, CardSet::ALL, Pile::Hand(seat));
        }
    }

    pub(crate) fn draw_hand(&mut self, seat: Seat) {
        if !self.has_challenge_card(seat) {
            self.draw(seat, HAND);
        }
    }

    pub(crate) fn check_win(&mut self) {
        self.winners = self.seats().filter(|seat| {
            // Clearing the lowest bit four times is cheaper than counting bits.
            (1..BASES_TO_WIN).fold(self.foreign_bases(seat).0, |bits, _| bits & bits.wrapping_sub(1)) != 0
        });
        if self.winners.any() {
            self.next([Step::EndGame]);
            self.open_window(Moment::Victory);
        }
    }

    pub(crate) fn end_game(&mut self) {
        self.stack.clear();
        self.spent.clear();
        let unfinished = usize::from(self.challenge.live) + usize::from(self.suspended.take().is_some());
        self.challenge.live = false;
        (0..unfinished).for_each(|_| self.emit(Event::ChallengeEnded));
        self.emit(Event::GameEnded { winners: self.winners });
    }
}
