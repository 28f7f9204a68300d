//! The one pipeline of all losses: tokens are doomed, powers and cards may rescue them, Reda's Fan
//! may spare them, the rest go where the Warp variant sends them, and a dump may follow.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{
    Action, Cause, Cue, Moment, Pick, Question, Seat, SeatSet, Source, TokenSet, Zone, ZoneSet,
};
use crate::state::Game;

/// The loss under way. Doomed tokens stay where they are until they arrive.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Loss {
    pub doomed: TokenSet,
    /// It is the result of a challenge.
    pub of_result: bool,
    /// Nothing heals or spares it.
    pub beyond_rescue: bool,
    /// It answers another loss, and so can't be answered: that ends every chain.
    pub retaliation: bool,
    /// It is of tokens on the cone that have no base to go back to.
    pub stranded: bool,
    /// Tokens that each seat sent from Reda's Fan in place of lost ones.
    pub substitutes: [u8; 6],
    /// M8: tokens that reached the Fan in this challenge.
    pub unsettled: TokenSet,
    /// These seats draw a card for each of their tokens that arrives.
    #[serde(default)]
    pub mourners: SeatSet,
    /// The last use that doomed tokens of it, or had them chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caused_by: Option<(Seat, Source)>,
}

/// `chooser` dooms `left` of `victim`'s tokens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TokensToLose {
    pub victim: Seat,
    pub chooser: Seat,
    pub left: u8,
    /// Only from here; otherwise from any base, or from the cone if the victim chooses.
    pub at: Option<Zone>,
}

impl TokensToLose {
    /// The victim chooses them.
    pub fn of(victim: Seat, count: u8) -> Self {
        Self { victim, chooser: victim, left: count, at: None }
    }

    pub fn chosen_by(self, chooser: Seat) -> Self {
        Self { chooser, ..self }
    }

    pub fn only_from(self, zone: Zone) -> Self {
        Self { at: Some(zone), ..self }
    }
}

impl Game {
    /// Schedules one loss, made of all these parts.
    pub(crate) fn cause_losses(
        &mut self,
        parts: impl IntoIterator<Item = TokensToLose, IntoIter: DoubleEndedIterator>,
    ) {
        self.open_loss();
        self.stack.extend(parts.into_iter().rev().map(Step::ChooseLosses));
    }

    /// Tokens doomed during a loss join that loss.
    fn open_loss(&mut self) {
        if !self.stack.iter().any(|step| matches!(step, Step::Lose | Step::Arrive)) {
            self.schedule([Step::Lose]);
        }
    }

    pub(crate) fn doom_some(&mut self, seat: Seat, zone: Zone, count: u8) {
        self.open_loss();
        for _ in 0..count {
            self.doom_one(seat, zone, Some(Pick::Plain));
        }
    }

    fn doom_one(&mut self, seat: Seat, zone: Zone, pick: Option<Pick>) {
        if let Some(id) = self.select(seat, zone, pick, self.safe_tokens()) {
            self.loss.doomed.insert(id);
        }
    }

    pub(crate) fn doomed(&self, seat: Seat) -> TokenSet {
        self.loss.doomed & self.held(seat)
    }

    pub(crate) fn choose_losses(&mut self, mut to_lose: TokensToLose, answer: Option<Action>) {
        let TokensToLose { victim, chooser, .. } = to_lose;
        if let Some(Action::Token(zone, pick)) = answer {
            self.doom_one(victim, zone, (chooser == victim).then_some(pick));
            to_lose.left = to_lose.left.saturating_sub(1);
        }
        if to_lose.left == 0 {
            return;
        }
        let anywhere =
            if chooser == victim { ZoneSet::SITES.with(Zone::Cone) } else { ZoneSet::SITES };
        let zones = to_lose.at.map_or(anywhere, ZoneSet::of);
        self.ask(
            Step::ChooseLosses(to_lose),
            chooser,
            Question::Lose { victim, left: to_lose.left },
            |game, actions| {
                game.list_tokens(victim, zones, game.safe_tokens(), actions);
                actions.retain(|action| {
                    chooser == victim || matches!(action, Action::Token(_, Pick::Plain))
                });
            },
        );
    }

    pub(crate) fn lose(&mut self) {
        self.schedule([Step::Arrive]);
        if !self.loss.doomed.any() {
            return;
        }
        if self.warp().spares() && !self.loss.beyond_rescue {
            self.stack.extend(self.clockwise(self.challenge.offense).rev().map(Step::Spare));
        }
        self.open_window(Moment::Losing);
    }

    pub(crate) fn arrive(&mut self) {
        let loss = self.loss;
        self.loss =
            Loss { unsettled: loss.unsettled, caused_by: loss.caused_by, ..Loss::default() };
        let to = self.warp().destination(self);
        let mut lost = loss.substitutes;
        for id in loss.doomed.iter() {
            let holder = self.token(id).holder;
            lost[holder] = lost[holder].saturating_add(1);
            if matches!(to, Zone::Fan(_)) && self.challenge.live {
                self.pieces(id).iter().for_each(|piece| self.loss.unsettled.insert(piece));
            }
            self.release(id, to);
        }
        for seat in self.seats() {
            (0..loss.substitutes[seat])
                .for_each(|_| self.move_one(seat, Zone::Fan(seat), Pick::Plain, to));
        }
        if to == Zone::Warp {
            self.arrived_in_warp(Cause::Loss);
        } else {
            self.announce(Cause::Loss);
        }
        self.loss.caused_by = None;
        for seat in
            self.clockwise(self.challenge.offense).filter(|&seat| loss.mourners.contains(seat))
        {
            self.draw(seat, lost[seat]);
        }
        if !loss.retaliation {
            for seat in self.clockwise(self.challenge.offense).rev().filter(|&seat| lost[seat] > 0)
            {
                self.open_window_for(Cue { amount: lost[seat], ..Cue::about(Moment::Lost, seat) });
            }
        }
    }

    /// Announces a batch that reached the Warp, and dumps the Warp if that makes critical mass
    /// (E2).
    pub(crate) fn arrived_in_warp(&mut self, cause: Cause) {
        let arrived = self.log.moved;
        self.announce(cause);
        if arrived && self.critical_mass().is_some_and(|mass| self.total(Zone::Warp) >= mass) {
            self.shift_all(SeatSet::EVERYONE, Zone::Warp, Zone::Praw);
            self.announce(Cause::Dump);
        }
    }
}
