//! The six Warps behind one interface, and the move at the start of a challenge.

mod classic;
mod controlled_praw;
mod eon_praw;
mod mayfair_fan;
mod reda_fan;
mod riley_praw;

use crate::board::TokenSet;
use crate::step::Step;
use crate::{Action, Cause, Game, Pick, Question, Seat, Zone, ZoneSet};

named! {
    /// What happens to lost tokens.
    pub enum Warp as "Warp" {
        Classic = "classic", EonPraw = "eon-praw", ControlledPraw = "controlled-praw", RileyPraw = "riley-praw",
        MayfairFan = "mayfair-fan", RedaFan = "reda-fan",
    }
}

/// The defaults are the classic Warp.
pub(crate) trait WarpRules: Sync {
    fn set_up(&self, _game: &mut Game) {}

    /// Where a lost token goes.
    fn destination(&self, _game: &Game) -> Zone {
        Zone::Warp
    }

    /// Tokens per player at which the Warp is dumped into the Praw.
    fn mass_per_player(&self) -> Option<u8> {
        None
    }

    /// Whether effects that free a token can lift one from the Praw to the Warp.
    fn climbs(&self) -> bool {
        false
    }

    /// Whether tokens in a seat's own section of the Fan can be lost in place of others.
    fn spares(&self) -> bool {
        false
    }

    /// Whether retrieval takes a token from the Praw all the way to a base.
    fn skips_warp(&self, _game: &Game) -> bool {
        false
    }

    fn destiny_flipped(&self, _game: &mut Game, _color: Seat, _reverse: bool) {}

    fn end_challenge(&self, _game: &mut Game) {}
}

impl Warp {
    fn rules(self) -> &'static dyn WarpRules {
        match self {
            Warp::Classic => &classic::Classic,
            Warp::EonPraw => &eon_praw::EonPraw,
            Warp::ControlledPraw => &controlled_praw::ControlledPraw,
            Warp::RileyPraw => &riley_praw::RileyPraw,
            Warp::MayfairFan => &mayfair_fan::MayfairFan,
            Warp::RedaFan => &reda_fan::RedaFan,
        }
    }

    pub fn has_praw(self) -> bool {
        self.rules().mass_per_player().is_some() || self.rules().climbs()
    }

    pub fn has_fan(self) -> bool {
        matches!(self, Warp::MayfairFan | Warp::RedaFan)
    }
}

impl Game {
    pub(crate) fn warp(&self) -> &'static dyn WarpRules {
        self.active.warp.rules()
    }

    pub(crate) fn critical_mass(&self) -> Option<u8> {
        self.warp().mass_per_player().map(|each| each * self.setup.players)
    }

    /// R2: where effects that name the Warp reach.
    pub(crate) fn reach(&self) -> ZoneSet {
        let warp = ZoneSet::of(Zone::Warp);
        if self.warp().climbs() { warp.with(Zone::Praw) } else { warp }
    }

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
                self.ask(Step::Retrieve, seat, Question::Retrieve, |game, out| {
                    let mut zones = ZoneSet::of(Zone::Warp);
                    if !game.warp().skips_warp(game) || game.sites(seat).any() {
                        zones = zones.with(Zone::Praw);
                    }
                    game.list_tokens(seat, zones, TokenSet::ALL, out);
                    if game.warp().spares() && game.has_regular_token(seat, Zone::Warp) {
                        out.push(Action::Stash);
                    }
                    // N6: with Novas the move is compulsory.
                    out.extend((!out.is_empty() && game.setup.novas == 0).then_some(Action::Done));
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
        self.ask(Step::RetrieveTo(from, pick), seat, Question::RetrieveTo, |game, out| {
            out.extend(game.sites(seat).iter().map(Action::Zone));
            out.extend((from == Zone::Warp).then_some(Action::Zone(Zone::Cone)));
        });
    }

    /// J5.
    fn has_regular_token(&self, seat: Seat, zone: Zone) -> bool {
        self.tokens_at(seat, zone).iter().any(|id| self.sort_of(id) == Pick::Plain && !self.is_nova(id))
    }
}
