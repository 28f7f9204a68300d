//! Turns and new hands.

use crate::flow::Step;
use crate::model::{Action, CardSet, Cue, Event, HAND_SIZE, Moment, Pile, Question, Seat};
use crate::state::{Again, Challenge, ChallengeKind, Game, Turn};

/// Ends a turn that keeps its card for ever.
pub(crate) const MAX_CHALLENGES: u8 = 20;

impl Game {
    pub(crate) fn start_turn(&mut self, offense: Seat) {
        self.turn = Turn::of(offense);
        self.challenge.reset(Challenge::idle(offense));
        self.emit(Event::TurnStarted { offense });
        if self.active.lucre {
            self.change_lucre(offense, 1);
        }
        self.schedule([Step::Turn(offense.left(self.setup.players))]);
        self.open_window(Moment::Between);
        self.schedule([
            Step::NeedCards(offense),
            Step::Begin { offense, kind: ChallengeKind::Regular },
            Step::Again,
        ]);
    }

    pub(crate) fn again(&mut self, answer: Option<Action>) {
        let offense = self.turn.offense;
        if answer == Some(Action::Done) || !self.has_challenge_card(offense) {
            return;
        }
        if answer.is_some() || self.turn.again == Again::Will {
            self.schedule([Step::Begin { offense, kind: ChallengeKind::Regular }, Step::Again]);
            self.open_window(Moment::Between);
        } else if self.turn.again == Again::May {
            self.ask(Step::Again, offense, Question::Again, |_, actions| {
                actions.extend([Action::Yes, Action::Done])
            });
        }
    }

    /// It has no challenge card, and one is to be had.
    pub(crate) fn needs_a_new_hand(&self, seat: Seat) -> bool {
        !self.has_challenge_card(seat) && (self.piles.drawable() & CardSet::CHALLENGE).any()
    }

    /// A seat draws new hands for as long as it needs to.
    pub(crate) fn need_cards(&mut self, seat: Seat) {
        if self.needs_a_new_hand(seat) {
            self.schedule([Step::NewHand(seat), Step::DrawHand(seat), Step::NeedCards(seat)]);
            self.open_window_for(Cue::about(Moment::NewHand, seat));
        }
    }

    pub(crate) fn new_hand(&mut self, seat: Seat) {
        if !std::mem::take(&mut self.turn.keeps_hand) && !self.has_challenge_card(seat) {
            self.discard(seat, CardSet::ALL, Pile::Hand(seat));
        }
    }

    pub(crate) fn draw_hand(&mut self, seat: Seat) {
        if !self.has_challenge_card(seat) {
            self.draw(seat, HAND_SIZE);
        }
    }
}
