//! Tokens that a player moves one by one: out from bases, and back to bases.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{Action, Cause, Pick, Question, Seat, Zone, ZoneSet};
use crate::state::Game;

/// `seat` brings tokens to `to` until it has sent between `min` and `max`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sending {
    pub seat: Seat,
    pub to: Zone,
    pub sent: u8,
    pub min: u8,
    pub max: u8,
    pub cause: Cause,
    /// Only from these bases, each of which keeps a token.
    #[serde(default)]
    pub spared_by: Option<ZoneSet>,
}

impl Sending {
    pub fn new(seat: Seat, to: Zone, max: u8, cause: Cause) -> Self {
        Self { seat, to, sent: 0, min: 1, max, cause, spared_by: None }
    }

    /// Until exactly `count` are there, of which `sent` are already.
    pub fn exactly(self, count: u8, sent: u8) -> Self {
        Self { sent, min: count, max: count, ..self }
    }

    pub fn spared_by(self, bases: ZoneSet) -> Self {
        Self { spared_by: Some(bases), ..self }
    }
}

/// `left` of `seat`'s tokens go from `from` back to bases.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Returning {
    pub seat: Seat,
    pub from: Zone,
    pub left: u8,
    pub cause: Cause,
    /// The player may stop early.
    pub optional: bool,
    /// Set when the player has already said which token goes.
    pub pick: Option<Pick>,
}

impl Returning {
    pub fn new(seat: Seat, from: Zone, left: u8, cause: Cause) -> Self {
        Self { seat, from, left, cause, optional: false, pick: None }
    }

    pub fn at_will(self) -> Self {
        Self { optional: true, ..self }
    }
}

impl Game {
    pub(crate) fn send(&mut self, mut sending: Sending, answer: Option<Action>) {
        let Sending { seat, to, min, max, cause, .. } = sending;
        match answer {
            Some(Action::Token(from, pick)) => {
                self.move_one(seat, from, pick, to);
                self.announce(cause);
                sending.sent = sending.sent.saturating_add(1);
            }
            Some(_) => return self.note_end_of_sending(sending),
            None => {}
        }
        let sent = sending.sent;
        let cone = if cause == Cause::Deal { ZoneSet::of(Zone::Cone) } else { ZoneSet::EMPTY };
        let sources = match sending.spared_by {
            Some(bases) => bases.filter(|base| self.count(seat, base) > 1),
            None => self.bases_and_moons(seat) | (cone & self.occupied(seat)),
        };
        let sources = sources.without(to) - self.pinned(seat);
        if sent == 0 && sources.is_empty() {
            return;
        }
        self.ask(
            Step::Send(sending),
            seat,
            Question::Send { to, sent, max, cause },
            |game, actions| {
                if sent < max {
                    game.list_tokens(seat, sources, game.safe_tokens(), actions);
                }
                if sent >= min || actions.is_empty() {
                    actions.push(Action::Done);
                }
            },
        );
    }

    fn note_end_of_sending(&mut self, Sending { seat, sent, max, cause, .. }: Sending) {
        let could_send_more = sent < max && self.free_bases(seat).any();
        if cause == Cause::Alliance && could_send_more {
            self.note_end_of_party(seat, sent);
        }
    }

    /// Schedules all of `seat`'s tokens in `from` to go back to bases.
    pub(crate) fn send_home(&mut self, seat: Seat, from: Zone, cause: Cause) {
        let count = self.count(seat, from);
        if count > 0 {
            self.schedule([Step::Return(Returning::new(seat, from, count, cause))]);
        }
    }

    /// Where tokens from `from` can return. Nobody returns to a planet that it has just lost.
    pub(crate) fn places_to_return_to(&self, seat: Seat, from: Zone) -> ZoneSet {
        let held = if self.active.moons { self.bases_and_moons(seat) } else { self.bases(seat) };
        let places = held.without(from) - self.bases_being_emptied(seat);
        let is_losing_the_target = self.loss.of_result && self.challenge.besieged() == Some(seat);
        match self.challenge.target {
            Some(target) if is_losing_the_target => places.without(target),
            _ => places,
        }
    }

    /// The place with the fewest of `seat`'s tokens, of those that they can leave again.
    pub(crate) fn weakest_place(&self, seat: Seat, places: ZoneSet) -> Option<Zone> {
        let pinned = self.pinned(seat);
        places
            .iter()
            .min_by_key(|&zone| (pinned.contains(zone), zone.is_moon(), self.count(seat, zone)))
    }

    pub(crate) fn return_tokens(&mut self, mut returning: Returning, mut answer: Option<Action>) {
        let Returning { seat, from, cause, optional, pick: chosen, .. } = returning;
        let places = self.places_to_return_to(seat, from);
        if let Some(Action::Token(to, pick)) = answer {
            self.move_one(seat, from, chosen.unwrap_or(pick), to);
            self.announce(cause);
            returning.left = returning.left.saturating_sub(1);
            answer = None;
        }
        let here = self.count(seat, from);
        let left = returning.left.min(here);
        if left == 0
            || answer == Some(Action::Done)
            || (optional && self.pinned(seat).contains(from))
        {
            return;
        }
        if places.is_empty() {
            // Tokens with nowhere to go are lost, unless they are lost already or were safe where
            // they are.
            let stays = optional
                || ZoneSet::LOST.contains(from)
                || (cause == Cause::Spared && from != Zone::Cone);
            if !stays {
                self.loss.stranded |= from == Zone::Cone;
                self.doom_some(seat, from, left);
            }
            return;
        }
        let no_choice = places.len() == 1 && !optional && (left == here || chosen.is_some());
        if answer.is_some() || no_choice {
            for _ in 0..left {
                if let Some(to) = self.weakest_place(seat, places) {
                    self.move_one(seat, from, chosen.unwrap_or(Pick::Plain), to);
                }
            }
            return self.announce(cause);
        }
        self.ask(
            Step::Return(returning),
            seat,
            Question::Return { from, left, cause },
            |game, actions| {
                actions.extend(places.iter().map(|to| Action::Token(to, Pick::Plain)));
                for pick in
                    game.special_picks(seat, from, game.safe_tokens()).filter(|_| chosen.is_none())
                {
                    actions.extend(places.iter().map(|to| Action::Token(to, pick)));
                }
                actions.extend((left > 1).then_some(Action::Spread));
                actions.extend(optional.then_some(Action::Done));
            },
        );
    }
}
