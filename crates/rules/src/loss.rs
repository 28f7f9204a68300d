//! The one pipeline of all losses: tokens are doomed, powers and cards may save them, Reda's Fan may spare them,
//! the rest go where the Warp variant sends them, and a dump may follow.

use serde::{Deserialize, Serialize};

use crate::board::TokenSet;
use crate::movement::Homing;
use crate::step::Step;
use crate::{Action, Cause, Cue, Game, Moment, Pick, Question, Seat, SeatSet, Zone, ZoneSet};

/// The loss under way. Doomed tokens stay where they are until they arrive.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loss {
    pub doomed: TokenSet,
    /// It is the result of a challenge.
    pub of_result: bool,
    /// Nothing heals or spares it.
    pub merciless: bool,
    /// It answers another loss, and so can't be answered: that ends every chain.
    pub retaliation: bool,
    /// Tokens that each seat sent from Reda's Fan in place of lost ones.
    pub substitutes: [u8; 6],
    /// M8: tokens that reached the Fan in this challenge.
    pub unsettled: TokenSet,
}

/// `chooser` dooms `left` of `victim`'s tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Toll {
    pub victim: Seat,
    pub chooser: Seat,
    pub left: u8,
    /// Only from here; otherwise from any base, or from the cone if the victim chooses.
    pub at: Option<Zone>,
}

impl Toll {
    pub fn own(victim: Seat, left: u8) -> Self {
        Self { victim, chooser: victim, left, at: None }
    }
}

impl Game {
    /// Schedules one loss made of these tolls.
    pub(crate) fn inflict(&mut self, tolls: impl IntoIterator<Item = Toll, IntoIter: DoubleEndedIterator>) {
        self.open_loss();
        self.stack.extend(tolls.into_iter().rev().map(Step::Toll));
    }

    /// Tokens doomed during a loss join that loss.
    fn open_loss(&mut self) {
        if !self.stack.iter().any(|step| matches!(step, Step::Lose | Step::Arrive)) {
            self.next([Step::Lose]);
        }
    }

    pub(crate) fn doom_some(&mut self, seat: Seat, zone: Zone, count: u8) {
        self.open_loss();
        for _ in 0..count {
            self.doom_one(seat, zone, Some(Pick::Plain));
        }
    }

    fn doom_one(&mut self, seat: Seat, zone: Zone, pick: Option<Pick>) {
        if let Some(id) = self.select(seat, zone, pick, self.undoomed()) {
            self.loss.doomed.insert(id);
        }
    }

    pub(crate) fn doomed(&self, seat: Seat) -> TokenSet {
        self.loss.doomed.and(self.held(seat))
    }

    pub(crate) fn toll(&mut self, mut toll: Toll, answer: Option<Action>) {
        let Toll { victim, chooser, .. } = toll;
        if let Some(Action::Token(zone, pick)) = answer {
            self.doom_one(victim, zone, (chooser == victim).then_some(pick));
            toll.left = toll.left.saturating_sub(1);
        }
        if toll.left == 0 {
            return;
        }
        let anywhere = if chooser == victim { ZoneSet::SITES.with(Zone::Cone) } else { ZoneSet::SITES };
        let zones = toll.at.map_or(anywhere, ZoneSet::of);
        self.ask(Step::Toll(toll), chooser, Question::Lose { victim, left: toll.left }, |game, out| {
            game.list_tokens(victim, zones, game.undoomed(), out);
            out.retain(|action| chooser == victim || matches!(action, Action::Token(_, Pick::Plain)));
        });
    }

    pub(crate) fn lose(&mut self) {
        self.next([Step::Arrive]);
        if !self.loss.doomed.any() {
            return;
        }
        if self.warp().spares() && !self.loss.merciless {
            self.stack.extend(self.clockwise(self.challenge.offense).rev().map(Step::Spare));
        }
        self.open_window(Moment::Losing);
    }

    /// Whether a token doomed in `zone` must leave it to be saved.
    fn must_leave(&self, zone: Zone) -> bool {
        self.loss.of_result && (zone == Zone::Cone || Some(zone) == self.challenge.target)
    }

    /// `seat`'s doomed tokens that could be saved. With `elsewhere`, saved tokens always change their base.
    pub(crate) fn savable(&self, seat: Seat, elsewhere: bool) -> TokenSet {
        if self.loss.merciless {
            return TokenSet::default();
        }
        // A token can't wait on the cone for ever.
        let can_go =
            |zone| !(elsewhere || zone == Zone::Cone || self.must_leave(zone)) || self.havens(seat, zone).any();
        self.doomed(seat).iter().filter(|&id| can_go(self.token(id).zone)).collect()
    }

    /// Takes up to `most` of `seat`'s tokens out of the loss, and returns how many.
    pub(crate) fn save(&mut self, seat: Seat, most: u8, elsewhere: bool) -> u8 {
        let savable = self.savable(seat, elsewhere);
        let zones: ZoneSet = savable.iter().map(|id| self.token(id).zone).collect();
        let mut saved = 0;
        for zone in zones {
            let here = self.tokens_at(seat, zone).and(savable).iter().count() as u8;
            let count = here.min(most - saved);
            for _ in 0..count {
                self.undoom(seat, zone, Pick::Plain);
            }
            saved += count;
            if elsewhere || self.must_leave(zone) {
                self.next([Step::Home(Homing::new(seat, zone, count, Cause::Spared))]);
            }
        }
        saved
    }

    fn undoom(&mut self, seat: Seat, zone: Zone, pick: Pick) {
        if let Some(id) = self.select(seat, zone, Some(pick), self.loss.doomed) {
            self.loss.doomed.remove(id);
        }
    }

    /// J3 and J6.
    pub(crate) fn spare_from_fan(&mut self, seat: Seat, answer: Option<Action>) {
        match answer {
            Some(Action::Token(zone, pick)) => {
                self.undoom(seat, zone, pick);
                self.loss.substitutes[seat] = self.loss.substitutes[seat].saturating_add(1);
                self.next([Step::Spare(seat)]);
                if self.must_leave(zone) {
                    self.next([Step::Home(Homing {
                        pick: Some(pick),
                        ..Homing::new(seat, zone, 1, Cause::Spared)
                    })]);
                }
            }
            None if self.count(seat, Zone::Fan(seat)) > self.loss.substitutes[seat] => {
                self.ask(Step::Spare(seat), seat, Question::Spare, |game, out| {
                    game.list_tokens(seat, ZoneSet::SITES.with(Zone::Cone), game.savable(seat, false), out);
                    out.extend((!out.is_empty()).then_some(Action::Done));
                });
            }
            _ => {}
        }
    }

    pub(crate) fn arrive(&mut self) {
        let loss = self.loss;
        self.loss = Loss { unsettled: loss.unsettled, ..Loss::default() };
        let to = self.warp().destination(self);
        let mut lost = loss.substitutes;
        for id in loss.doomed.iter() {
            let holder = self.token(id).holder;
            lost[holder] = lost[holder].saturating_add(1);
            if matches!(to, Zone::Fan(_)) {
                self.pieces(id).iter().for_each(|piece| self.loss.unsettled.insert(piece));
            }
            self.release(id, to);
        }
        for seat in self.seats() {
            (0..loss.substitutes[seat]).for_each(|_| self.move_one(seat, Zone::Fan(seat), Pick::Plain, to));
        }
        if to == Zone::Warp {
            self.arrived_in_warp(Cause::Loss);
        } else {
            self.announce(Cause::Loss);
        }
        if !loss.retaliation {
            for seat in self.clockwise(self.challenge.offense).rev().filter(|&seat| lost[seat] > 0) {
                self.open_cued(Cue { amount: lost[seat], ..Cue::about(Moment::Lost, seat) });
            }
        }
    }

    /// Announces a batch that reached the Warp, and dumps the Warp if that makes critical mass (E2).
    pub(crate) fn arrived_in_warp(&mut self, cause: Cause) {
        let arrived = self.log.moved;
        self.announce(cause);
        if arrived && self.critical_mass().is_some_and(|mass| self.total(Zone::Warp) >= mass) {
            self.shift_all(SeatSet::EVERYONE, Zone::Warp, Zone::Praw);
            self.announce(Cause::Dump);
        }
    }

    /// Offers each piece of these seats' doomed tokens to `take`, as long as its owner keeps five.
    pub(crate) fn seize(&mut self, seats: SeatSet, mut take: impl FnMut(&mut Game, crate::TokenId)) {
        for seat in seats {
            for id in self.doomed(seat).iter() {
                self.arrange_novas(id, None, self.loss.doomed);
                for piece in self.stuck_under(id).iter().chain([id]) {
                    if self.can_do_without(piece) && !self.stuck_under(piece).any() {
                        self.loss.doomed.remove(piece);
                        take(self, piece);
                    }
                }
            }
        }
    }
}
