//! The move at the start of a challenge: a token takes a step back towards play.

use crate::flow::Step;
use crate::model::{Action, Cause, Pick, Question, Seat, TokenSet, Zone, ZoneSet};
use crate::state::Game;

impl Game {
    pub(crate) fn retrieve(&mut self, answer: Option<Action>) {
        let seat = self.challenge.offense;
        match answer {
            Some(Action::Token(Zone::Praw, pick)) if !self.warp().skips_warp(self) => {
                self.move_one(seat, Zone::Praw, pick, Zone::Warp);
                self.arrived_in_warp(Cause::Retrieval);
            }
            Some(Action::Token(from, pick)) => self.retrieve_to(from, pick, None),
            Some(Action::Stash) => {
                self.move_one(seat, Zone::Warp, Pick::Plain, Zone::Fan(seat));
                self.announce(Cause::Retrieval);
            }
            Some(_) => {}
            None => {
                self.ask(Step::Retrieve, seat, Question::Retrieve, |game, actions| {
                    let mut zones = ZoneSet::of(Zone::Warp);
                    if !game.warp().skips_warp(game) || game.bases_and_moons(seat).any() {
                        zones = zones.with(Zone::Praw);
                    }
                    game.list_tokens(seat, zones, TokenSet::ALL, actions);
                    if game.warp().spares() && game.has_regular_token(seat, Zone::Warp) {
                        actions.push(Action::Stash);
                    }
                    // N6: with Novas a token in the Warp makes the move compulsory.
                    let compulsory = game.setup.novas > 0 && game.count(seat, Zone::Warp) > 0;
                    actions.extend((!actions.is_empty() && !compulsory).then_some(Action::Done));
                });
            }
        }
    }

    pub(crate) fn retrieve_to(&mut self, from: Zone, pick: Pick, answer: Option<Action>) {
        let seat = self.challenge.offense;
        if let Some(Action::Zone(to)) = answer {
            self.move_one(seat, from, pick, to);
            return self.announce(Cause::Retrieval);
        }
        self.ask(Step::RetrieveTo(from, pick), seat, Question::RetrieveTo, |game, actions| {
            actions.extend(game.bases_and_moons(seat).iter().map(Action::Zone));
            actions.extend((from == Zone::Warp).then_some(Action::Zone(Zone::Cone)));
        });
    }

    /// J5.
    fn has_regular_token(&self, seat: Seat, zone: Zone) -> bool {
        self.tokens_at(seat, zone)
            .iter()
            .any(|id| self.sort_of(id) == Pick::Plain && !self.is_nova(id))
    }
}
