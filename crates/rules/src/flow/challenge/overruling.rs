//! A choice that was just made is taken back, and its player must choose otherwise. The window's
//! moment says which choice.

use crate::flow::Step;
use crate::model::{
    Action, CardSet, Choice, Cue, Event, Moment, Question, Seat, SeatSet, Side, Zone, ZoneSet,
};
use crate::state::Game;

impl Game {
    /// It rests on public facts: a hand that is not empty may hold another challenge card.
    pub(crate) fn could_choose_otherwise(&self, Cue { moment, subject, .. }: Cue) -> bool {
        match moment {
            Moment::Aimed => self.other_targets().any(),
            Moment::Answered => self.has_another_answer(subject),
            Moment::Committed => self.other_commitments(subject).next().is_some(),
            Moment::Played => {
                let side = self.own_side(subject);
                side.card.is_some()
                    && !side.blind
                    && side.demanded.is_none()
                    && self.playable(subject).any()
            }
            _ => false,
        }
    }

    pub(crate) fn overrule(&mut self, Cue { moment, subject: seat, .. }: Cue) {
        if moment == Moment::Played && (self.playable(seat) & CardSet::CHALLENGE).is_empty() {
            return;
        }
        self.emit(Event::Overruled { seat });
        match moment {
            Moment::Aimed => {
                self.challenge.targets = self.other_targets();
                self.schedule([Step::Aim]);
            }
            Moment::Answered => self.overrule_answer(seat),
            Moment::Committed => self.schedule([Step::Recommit(seat)]),
            _ => {
                self.set_played_card_aside(seat);
                self.schedule([Step::Play(self.side(seat))]);
            }
        }
    }

    /// An aim at a moon has named another defense, and stands.
    fn other_targets(&self) -> ZoneSet {
        match self.challenge.target {
            Some(target @ Zone::Planet(_)) => {
                (self.challenge.targets & ZoneSet::PLANETS).without(target)
            }
            _ => ZoneSet::EMPTY,
        }
    }

    fn has_another_answer(&self, seat: Seat) -> bool {
        let may_join = |side: Side| self.challenge.sides[side].may_join.contains(seat);
        !self.challenge.overruled.contains(seat)
            && self.side_of(seat).is_none_or(|side| {
                may_join(side.other()) || !self.challenge.must_join.contains(seat)
            })
    }

    fn overrule_answer(&mut self, seat: Seat) {
        let guest = SeatSet::of(seat);
        self.challenge.overruled |= guest;
        match self.side_of(seat) {
            Some(side) => {
                self.challenge.sides[side].allies -= guest;
                self.challenge.sides[side].may_join -= guest;
            }
            None => self.challenge.must_join |= guest,
        }
        if self.challenge.sides.iter().any(|side| side.may_join.contains(seat)) {
            self.schedule([Step::Join(seat)]);
        } else {
            self.emit(Event::Declined { seat });
        }
    }

    fn other_commitments(&self, seat: Seat) -> impl Iterator<Item = Choice> + use<> {
        let committed = self.committed(seat);
        let least = if self.places_to_return_to(seat, Zone::Cone).any() { 1 } else { committed };
        let is_another = move |number: u8| number >= least && number != committed;
        self.possible_commitments(seat)
            .filter(move |word| committed > 0 && word.number().is_some_and(is_another))
    }

    pub(crate) fn commit_otherwise(&mut self, seat: Seat, answer: Option<Action>) {
        if let Some(Action::Choice(word)) = answer {
            return self.recommit(seat, word.number().unwrap_or(1));
        }
        self.ask(Step::Recommit(seat), seat, Question::Commit(seat), |game, actions| {
            actions.extend(game.other_commitments(seat).map(Action::Choice));
        });
    }
}
