//! A deal among three. Each party in turn drafts a treaty, clause by clause, until the other two agree
//! to one.

use crate::flow::{Sending, Step};
use crate::model::{
    Action, Cause, Event, Grant, MOST_TOKENS_SENT, Outcome, Question, Seat, SeatSet, Transfer,
    Treaty, Zone, ZoneSet,
};
use crate::state::{Game, Summit, TOKENS_FOR_NO_DEAL};

const PARTIES: u8 = 3;

impl Game {
    /// If the challenge comes to a deal, `third` is a party to it.
    pub(crate) fn convene_with(&mut self, third: Seat) {
        let Some(defense) = self.challenge.defense else { return };
        let treaty =
            Treaty { parties: [third, self.challenge.offense, defense], grants: [None; 3] };
        self.challenge.summit = Some(Summit { treaty, round: 0, penalty: TOKENS_FOR_NO_DEAL });
    }

    /// The party so many places after the one that drafts, while there is a treaty to come.
    fn party_after_the_drafter(&self, distance: u8) -> Option<Seat> {
        let summit = self.challenge.summit.filter(|summit| summit.round < PARTIES)?;
        Some(summit.treaty.parties[usize::from((summit.round + distance % PARTIES) % PARTIES)])
    }

    pub(crate) fn draft_clause(&mut self, place: u8, answer: Option<Action>) {
        let (Some(drafter), Some(summit)) =
            (self.party_after_the_drafter(0), &mut self.challenge.summit)
        else {
            return;
        };
        let Some(&party) = summit.treaty.parties.get(usize::from(place)) else {
            let treaty = summit.treaty;
            return self.propose_treaty(drafter, treaty);
        };
        let Some(answer) = answer else {
            let givers = summit.treaty.signatories().without(party);
            self.ask(Step::Clause(place), drafter, Question::Clause(party), |game, actions| {
                if !game.challenge.is_silenced(drafter) {
                    actions.extend(game.bases_to_grant(party, givers).iter().map(Action::Zone));
                    actions.extend((givers & game.card_holders(party)).iter().map(Action::Seat));
                }
                actions.push(Action::Done);
            });
            return;
        };
        summit.treaty.grants[usize::from(place)] = match answer {
            Action::Zone(planet) => Some(Grant::Base(planet)),
            Action::Seat(giver) => Some(Grant::CardFrom(giver)),
            _ => None,
        };
        self.schedule([Step::Clause(place + 1)]);
    }

    fn bases_to_grant(&self, party: Seat, givers: SeatSet) -> ZoneSet {
        let has_tokens = self.free_bases(party).any() || self.count(party, Zone::Cone) > 0;
        if has_tokens && !self.challenge.negotiation.no_bases {
            self.bases_of(givers) - self.bases(party)
        } else {
            ZoneSet::EMPTY
        }
    }

    /// A treaty that gives nobody anything is no offer.
    fn propose_treaty(&mut self, seat: Seat, treaty: Treaty) {
        if treaty.clauses().next().is_some() {
            self.emit(Event::TreatyProposed { seat, treaty });
            self.schedule([Step::Ratify(1)]);
        } else {
            self.emit(Event::OfferPassed { seat, refuses: false });
            self.pass_the_pen();
        }
    }

    fn pass_the_pen(&mut self) {
        if let Some(summit) = &mut self.challenge.summit {
            (summit.round, summit.treaty.grants) = (summit.round + 1, [None; 3]);
            self.schedule([Step::Clause(0)]);
        }
    }

    pub(crate) fn ratify(&mut self, distance: u8, answer: Option<Action>) {
        let Some(seat) = self.party_after_the_drafter(distance) else { return };
        let Some(answer) = answer else {
            self.ask(Step::Ratify(distance), seat, Question::Ratify, |_, actions| {
                actions.extend([Action::Yes, Action::Done])
            });
            return;
        };
        let agrees = answer == Action::Yes;
        self.emit(Event::Replied { seat, question: Question::Ratify, agrees });
        match self.challenge.summit {
            Some(summit) if agrees && distance >= PARTIES - 1 => {
                self.carry_out_treaty(summit.treaty)
            }
            _ if agrees => self.schedule([Step::Ratify(distance + 1)]),
            _ => self.pass_the_pen(),
        }
    }

    fn carry_out_treaty(&mut self, treaty: Treaty) {
        self.conclude(Outcome::Dealt, None);
        for (party, grant) in treaty.clauses().rev() {
            match grant {
                Grant::CardFrom(giver) => self.steal(party, giver, 1, Transfer::Deal),
                Grant::Base(planet) => self.schedule([Step::Send(Sending::new(
                    party,
                    planet,
                    MOST_TOKENS_SENT,
                    Cause::Deal,
                ))]),
            }
        }
    }
}
