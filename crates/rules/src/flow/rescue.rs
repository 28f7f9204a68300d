//! Taking doomed tokens out of a loss before they arrive.

use crate::flow::{Returning, Step};
use crate::model::{Action, Cause, Pick, Question, Seat, TokenSet, Zone, ZoneSet};
use crate::state::Game;

/// Where rescued tokens end up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rescue {
    /// They stay, unless they have just lost the challenge where they stand.
    InPlace,
    /// The same, but only tokens that have a base.
    BackToBases,
    ToOtherBases,
}

impl Game {
    /// Whether a token doomed in `zone` must leave it to be rescued.
    fn must_leave(&self, zone: Zone) -> bool {
        match zone {
            Zone::Cone => self.loss.of_result || self.loss.stranded,
            _ => self.loss.of_result && Some(zone) == self.challenge.target,
        }
    }

    /// `seat`'s bases whose every token is doomed, or rescued and about to leave. A loss can't
    /// refill them.
    pub(super) fn bases_being_emptied(&self, seat: Seat) -> ZoneSet {
        let leaving = self.stack.iter().filter_map(|step| match step {
            Step::Return(tokens) if tokens.seat == seat && tokens.cause == Cause::Spared => {
                Some(tokens)
            }
            _ => None,
        });
        let struck =
            self.zones_of(self.doomed(seat)) | leaving.clone().map(|tokens| tokens.from).collect();
        struck.filter(|zone| {
            let safe = (self.tokens_at(seat, zone) - self.loss.doomed).count();
            let from_here = leaving.clone().filter(|tokens| tokens.from == zone);
            from_here.fold(safe, |left, tokens| left.saturating_sub(tokens.left)) == 0
        })
    }

    /// `seat`'s doomed tokens that could be rescued in this way.
    pub(crate) fn rescuable(&self, seat: Seat, rescue: Rescue) -> TokenSet {
        if self.loss.beyond_rescue {
            return TokenSet::default();
        }
        let needs_a_base = |zone| match rescue {
            Rescue::InPlace => self.must_leave(zone),
            Rescue::BackToBases => self.must_leave(zone) || zone == Zone::Cone,
            Rescue::ToOtherBases => true,
        };
        let has_a_place = |zone| !needs_a_base(zone) || self.places_to_return_to(seat, zone).any();
        self.doomed(seat).iter().filter(|&id| has_a_place(self.token(id).zone)).collect()
    }

    /// Takes up to `most` of `seat`'s tokens out of the loss, and returns how many.
    pub(crate) fn rescue(&mut self, seat: Seat, most: u8, rescue: Rescue) -> u8 {
        let rescuable = self.rescuable(seat, rescue);
        let mut rescued = 0;
        for zone in self.zones_of(rescuable) {
            let count = (self.tokens_at(seat, zone) & rescuable).count().min(most - rescued);
            for _ in 0..count {
                self.take_out_of_loss(seat, zone, Pick::Plain);
            }
            rescued += count;
            if rescue == Rescue::ToOtherBases || self.must_leave(zone) {
                self.schedule([Step::Return(Returning::new(seat, zone, count, Cause::Spared))]);
            }
        }
        rescued
    }

    /// The planets from which the loss under way takes all of `seat`'s tokens, while one can be saved.
    pub(crate) fn bases_being_lost(&self, seat: Seat) -> ZoneSet {
        let is_lost = |base| !(self.tokens_at(seat, base) - self.loss.doomed).any();
        self.bases(seat).filter(|base| is_lost(base) && !self.loss.beyond_rescue)
    }

    pub(crate) fn leave_one_standing(&mut self, seat: Seat, base: Zone) {
        self.take_out_of_loss(seat, base, Pick::Plain);
    }

    fn take_out_of_loss(&mut self, seat: Seat, zone: Zone, pick: Pick) {
        if let Some(id) = self.select(seat, zone, Some(pick), self.loss.doomed) {
            self.loss.doomed.remove(id);
        }
    }

    /// J3 and J6.
    pub(crate) fn spare_from_fan(&mut self, seat: Seat, answer: Option<Action>) {
        match answer {
            Some(Action::Token(zone, pick)) => {
                self.take_out_of_loss(seat, zone, pick);
                self.loss.substitutes[seat] = self.loss.substitutes[seat].saturating_add(1);
                self.schedule([Step::Spare(seat)]);
                if self.must_leave(zone) {
                    self.schedule([Step::Return(Returning {
                        pick: Some(pick),
                        ..Returning::new(seat, zone, 1, Cause::Spared)
                    })]);
                }
            }
            None if self.count(seat, Zone::Fan(seat)) > self.loss.substitutes[seat] => {
                self.ask(Step::Spare(seat), seat, Question::Spare, |game, actions| {
                    game.list_tokens(
                        seat,
                        ZoneSet::SITES.with(Zone::Cone),
                        game.rescuable(seat, Rescue::InPlace),
                        actions,
                    );
                    actions.extend((!actions.is_empty()).then_some(Action::Done));
                });
            }
            _ => {}
        }
    }
}
