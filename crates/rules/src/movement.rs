//! Tokens that a player moves one by one: out from bases, back to bases, and out of the Warp.

use serde::{Deserialize, Serialize};

use crate::board::TokenSet;
use crate::step::Step;
use crate::{Action, Cause, Game, Pick, Question, Seat, SeatSet, TokenId, Zone, ZoneSet};

/// `seat` brings tokens to `to` until it has sent between `min` and `max`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sending {
    pub seat: Seat,
    pub to: Zone,
    pub sent: u8,
    pub min: u8,
    pub max: u8,
    pub cause: Cause,
}

impl Sending {
    pub fn new(seat: Seat, to: Zone, max: u8, cause: Cause) -> Self {
        Self { seat, to, sent: 0, min: 1, max, cause }
    }
}

/// `left` of `seat`'s tokens go from `from` back to bases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Homing {
    pub seat: Seat,
    pub from: Zone,
    pub left: u8,
    pub cause: Cause,
    /// The player may stop early.
    pub optional: bool,
    /// Set when the player has already said which token goes.
    pub pick: Option<Pick>,
}

impl Homing {
    pub fn new(seat: Seat, from: Zone, left: u8, cause: Cause) -> Self {
        Self { seat, from, left, cause, optional: false, pick: None }
    }
}

/// `seat` frees `left` tokens. A reward may be a card instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Freeing {
    pub seat: Seat,
    pub left: u8,
    pub cause: Cause,
}

impl Game {
    /// Tokens that no loss has claimed.
    pub(crate) fn undoomed(&self) -> TokenSet {
        self.loss.doomed.not()
    }

    /// Which of `seat`'s tokens in `zone` is meant. With no `pick` another player chooses, blind to Novas.
    pub(crate) fn select(
        &mut self,
        seat: Seat,
        zone: Zone,
        pick: Option<Pick>,
        among: TokenSet,
    ) -> Option<TokenId> {
        let mut here = self.tokens_at(seat, zone).and(among).iter();
        let id = if self.has_odd_tokens(seat) {
            here.min_by_key(|&id| match (pick, self.sort_of(id)) {
                (Some(Pick::Stack), Pick::Stack) => -(self.pieces(id).iter().count() as i32),
                (Some(Pick::Extra), Pick::Extra) => -1,
                (_, Pick::Extra) => 1,
                (_, Pick::Stack) => self.pieces(id).iter().count() as i32,
                _ => 0,
            })
        } else {
            here.next()
        }?;
        if self.setup.novas > 0 {
            // A thrall's Nova is unknown to the player who moves it.
            let pick = pick.filter(|_| self.token(id).owner == seat);
            self.arrange_novas(id, pick, among);
        }
        Some(id)
    }

    /// The kinds of token that `seat` can tell apart in `zone`, besides plain ones.
    pub(crate) fn special_picks(
        &self,
        seat: Seat,
        zone: Zone,
        among: TokenSet,
    ) -> impl Iterator<Item = Pick> + use<> {
        let mut found = [None; 3];
        if self.setup.novas > 0 || self.has_odd_tokens(seat) {
            let here = self.tokens_at(seat, zone).and(among);
            if here.iter().nth(1).is_some() {
                for id in here.iter() {
                    match self.sort_of(id) {
                        Pick::Plain if self.is_nova(id) => found[0] = Some(Pick::Nova),
                        Pick::Stack => found[1] = Some(Pick::Stack),
                        Pick::Extra => found[2] = Some(Pick::Extra),
                        _ => {}
                    }
                }
            }
        }
        found.into_iter().flatten()
    }

    /// Lists the ways in which `seat` can take one token of `among` from each of `zones`.
    pub(crate) fn list_tokens(&self, seat: Seat, zones: ZoneSet, among: TokenSet, out: &mut Vec<Action>) {
        let mut zones = zones & self.occupied(seat);
        if among != TokenSet::ALL {
            zones &= self.held(seat).and(among).iter().map(|id| self.token(id).zone).collect();
        }
        let special = self.setup.novas > 0 || self.has_odd_tokens(seat);
        for zone in zones {
            out.push(Action::Token(zone, Pick::Plain));
            if special {
                out.extend(self.special_picks(seat, zone, among).map(|pick| Action::Token(zone, pick)));
            }
        }
    }

    pub(crate) fn move_one(&mut self, seat: Seat, from: Zone, pick: Pick, to: Zone) {
        if let Some(id) = self.select(seat, from, Some(pick), self.undoomed()) {
            self.shift(id, to);
        }
    }

    pub(crate) fn send(&mut self, mut sending: Sending, answer: Option<Action>) {
        let Sending { seat, to, min, max, cause, .. } = sending;
        match answer {
            Some(Action::Token(from, pick)) => {
                self.move_one(seat, from, pick, to);
                self.announce(cause);
                sending.sent = sending.sent.saturating_add(1);
            }
            Some(_) => return,
            None => {}
        }
        let sent = sending.sent;
        let cone = if cause == Cause::Deal { ZoneSet::of(Zone::Cone) } else { ZoneSet::EMPTY };
        let sources = (self.sites(seat) | (cone & self.occupied(seat))).without(to);
        if sent == 0 && sources.is_empty() {
            return;
        }
        self.ask(Step::Send(sending), seat, Question::Send { to, sent, max, cause }, |game, out| {
            if sent < max {
                game.list_tokens(seat, sources, game.undoomed(), out);
            }
            if sent >= min || out.is_empty() {
                out.push(Action::Done);
            }
        });
    }

    /// Schedules all of `seat`'s tokens in `from` to go back to bases.
    pub(crate) fn send_home(&mut self, seat: Seat, from: Zone, cause: Cause) {
        let count = self.count(seat, from);
        if count > 0 {
            self.next([Step::Home(Homing::new(seat, from, count, cause))]);
        }
    }

    /// Where tokens from `from` can return. Nobody returns to a planet that it has just lost.
    pub(crate) fn havens(&self, seat: Seat, from: Zone) -> ZoneSet {
        let sites = if self.active.moons { self.sites(seat) } else { self.bases(seat) }.without(from);
        match self.challenge.target {
            Some(target) if self.loss.of_result && self.challenge.defense == Some(seat) => sites.without(target),
            _ => sites,
        }
    }

    /// The haven with the fewest of `seat`'s tokens.
    pub(crate) fn weakest(&self, seat: Seat, havens: ZoneSet) -> Option<Zone> {
        havens.iter().min_by_key(|&zone| (zone.is_moon(), self.count(seat, zone)))
    }

    pub(crate) fn home(&mut self, mut homing: Homing, mut answer: Option<Action>) {
        let Homing { seat, from, cause, optional, pick: chosen, .. } = homing;
        let havens = self.havens(seat, from);
        if let Some(Action::Token(to, pick)) = answer {
            self.move_one(seat, from, chosen.unwrap_or(pick), to);
            self.announce(cause);
            homing.left = homing.left.saturating_sub(1);
            answer = None;
        }
        let here = self.count(seat, from);
        let left = homing.left.min(here);
        if left == 0 || answer == Some(Action::Done) {
            return;
        }
        if havens.is_empty() {
            // Tokens with nowhere to go are lost, unless they are lost already or were safe where they are.
            let stays = optional || ZoneSet::LOST.contains(from) || (cause == Cause::Spared && from != Zone::Cone);
            if !stays {
                self.doom_some(seat, from, left);
            }
            return;
        }
        let no_choice = havens.len() == 1 && !optional && (left == here || chosen.is_some());
        if answer.is_some() || no_choice {
            for _ in 0..left {
                if let Some(to) = self.weakest(seat, havens) {
                    self.move_one(seat, from, chosen.unwrap_or(Pick::Plain), to);
                }
            }
            return self.announce(cause);
        }
        self.ask(Step::Home(homing), seat, Question::Return { from, left, cause }, |game, out| {
            out.extend(havens.iter().map(|to| Action::Token(to, Pick::Plain)));
            for pick in game.special_picks(seat, from, game.undoomed()).filter(|_| chosen.is_none()) {
                out.extend(havens.iter().map(|to| Action::Token(to, pick)));
            }
            out.extend((left > 1).then_some(Action::Spread));
            out.extend(optional.then_some(Action::Done));
        });
    }

    /// Where an effect can free `seat`'s tokens from: the Warp if it has a base, and under R7 the Praw.
    pub(crate) fn freeable(&self, seat: Seat) -> ZoneSet {
        let warp = if self.sites(seat).any() { ZoneSet::of(Zone::Warp) } else { ZoneSet::EMPTY };
        self.occupied(seat) & if self.warp().climbs() { warp.with(Zone::Praw) } else { warp }
    }

    pub(crate) fn free_tokens(&mut self, seat: Seat, left: u8) {
        self.next([Step::Free(Freeing { seat, left, cause: Cause::Effect })]);
    }

    pub(crate) fn free(&mut self, freeing: Freeing, answer: Option<Action>) {
        let Freeing { seat, left, cause } = freeing;
        let Some(rest) = left.checked_sub(1) else { return };
        let Some(answer) = answer else {
            let reward = cause == Cause::Reward;
            if reward && self.freeable(seat).is_empty() {
                return self.draw(seat, left);
            }
            let question = if reward { Question::Reward { left } } else { Question::Free { left } };
            self.ask(Step::Free(freeing), seat, question, |game, out| {
                out.extend(reward.then_some(Action::Draw));
                game.list_tokens(seat, game.freeable(seat), TokenSet::ALL, out);
            });
            return;
        };
        self.next([Step::Free(Freeing { left: rest, ..freeing })]);
        match answer {
            Action::Token(Zone::Praw, pick) => {
                self.move_one(seat, Zone::Praw, pick, Zone::Warp);
                self.arrived_in_warp(cause);
            }
            Action::Token(from, pick) => {
                self.next([Step::Home(Homing { pick: Some(pick), ..Homing::new(seat, from, 1, cause) })]);
            }
            _ => self.draw(seat, 1),
        }
    }

    /// Empties the Warp of these seats' tokens. Under R5 and R6 their tokens in the Praw then take their place.
    pub(crate) fn empty_warp(&mut self, seats: SeatSet, cause: Cause) {
        if self.warp().climbs() {
            self.next([Step::Rise(seats, cause)]);
        }
        for seat in self.clockwise(self.challenge.offense).rev().filter(|&seat| seats.contains(seat)) {
            self.send_home(seat, Zone::Warp, cause);
        }
    }

    pub(crate) fn rise(&mut self, seats: SeatSet, cause: Cause) {
        self.shift_all(seats, Zone::Praw, Zone::Warp);
        self.arrived_in_warp(cause);
    }
}
