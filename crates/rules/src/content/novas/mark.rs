//! Which token is the Nova.
//!
//! A Nova is a mark on a token. Which token moves never depends on the mark: just before a move,
//! the mark hops between tokens that nobody could tell apart. So no id, order or animation can give
//! it away (N2).

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{
    Action, Alien, AlienSet, Event, Expansion, Pick, Question, Seat, SeatSet, TokenId, TokenSet,
    Zone,
};
use crate::state::Game;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Nova {
    pub token: TokenId,
    pub revealed: bool,
    /// It has given its once-per-stay effect.
    pub spent: bool,
    pub invoked: Option<Expansion>,
    /// The power that it gave last; it has ended unless the challenge still lists it.
    pub power: Option<Alien>,
    /// The power that it gave in a challenge which the one of `power` interrupted.
    pub outer_power: Option<Alien>,
    /// Seats that have spied where it is.
    pub seen_by: SeatSet,
}

impl Nova {
    pub fn on(token: TokenId) -> Self {
        Self {
            token,
            revealed: false,
            spent: false,
            invoked: None,
            power: None,
            outer_power: None,
            seen_by: SeatSet::EMPTY,
        }
    }

    pub fn powers(self) -> AlienSet {
        self.power.into_iter().chain(self.outer_power).collect()
    }
}

impl Game {
    pub(crate) fn novas_of(&self, seat: Seat) -> impl Iterator<Item = Nova> + use<> {
        self.novas[seat].into_iter().flatten()
    }

    pub(crate) fn is_nova(&self, id: TokenId) -> bool {
        self.novas_of(self.token(id).owner).any(|nova| nova.token == id)
    }

    /// N1.
    pub(crate) fn place_nova(&mut self, seat: Seat, answer: Option<Action>) {
        if let Some(Action::Zone(zone)) = answer {
            self.mark_nova(seat, zone);
        } else {
            self.ask(Step::PlaceNova(seat), seat, Question::PlaceNova, |game, actions| {
                actions.extend(
                    game.bases(seat)
                        .filter(|zone| game.unmarked(seat, zone).is_some())
                        .iter()
                        .map(Action::Zone),
                );
            });
        }
    }

    fn unmarked(&self, seat: Seat, zone: Zone) -> Option<TokenId> {
        TokenId::of(seat).find(|&id| self.token(id).zone == zone && !self.is_nova(id))
    }

    pub(crate) fn mark_nova(&mut self, seat: Seat, zone: Zone) -> bool {
        let token = self.unmarked(seat, zone);
        let slot =
            self.novas[seat].iter_mut().take(self.setup.novas.into()).find(|slot| slot.is_none());
        slot.zip(token).map(|(slot, token)| *slot = Some(Nova::on(token))).is_some()
    }

    /// N3: `id` is about to be taken from its place. Makes it the Nova or not, as `pick` says or
    /// else by chance.
    pub(crate) fn move_nova_mark(&mut self, id: TokenId, pick: Option<Pick>, among: TokenSet) {
        let state = self.token(id);
        if id.is_second_color()
            || !self.novas_of(state.owner).any(|nova| self.token(nova.token) == state)
        {
            return;
        }
        let sort = self.sort_of(id);
        let is_twin = |other: &TokenId| {
            among.contains(*other) && self.token(*other) == state && self.sort_of(*other) == sort
        };
        let twins: arrayvec::ArrayVec<TokenId, 20> =
            TokenId::of(state.owner).filter(is_twin).collect();
        let mark = |id| self.novas_of(state.owner).find(|nova| nova.token == id);
        // A Nova that is still hidden is the first to go when one must.
        let rank = |other| {
            (
                mark(other).is_some() != (pick == Some(Pick::Nova)),
                mark(other).is_some_and(|nova| nova.revealed),
            )
        };
        let stand_in = match pick {
            Some(_) => twins.iter().copied().min_by_key(|&other| (rank(other), other != id)),
            None => self.nova_dice[state.owner].pick(&twins),
        };
        for nova in self.novas[state.owner].iter_mut().flatten() {
            if nova.token == id {
                nova.token = stand_in.unwrap_or(id);
            } else if Some(nova.token) == stand_in {
                nova.token = id;
            }
        }
    }

    /// N7 and N9: a Nova that moves turns face down, and what it gave ends.
    pub(crate) fn nova_has_moved(&mut self, id: TokenId, from: Zone) {
        let owner = self.token(id).owner;
        let mut ended = AlienSet::EMPTY;
        for nova in self.novas[owner].iter_mut().flatten() {
            if nova.token == id {
                ended = std::mem::replace(nova, Nova::on(id)).powers();
            } else if self.board.state(nova.token).zone == from {
                // A spy can't tell whether the token that left was the Nova.
                nova.seen_by = SeatSet::EMPTY;
            }
        }
        self.log.ended_picks[owner] |= ended & self.challenge.seats[owner].nova_powers;
        for challenge in self.challenges_under_way() {
            challenge.seats[owner].nova_powers -= ended;
        }
    }

    pub(crate) fn announce_ended_picks(&mut self) {
        for (seat, picks) in Seat::ALL.into_iter().zip(std::mem::take(&mut self.log.ended_picks)) {
            self.announce_stopped(seat, picks);
        }
    }

    /// N19.
    pub(crate) fn is_cursed(&self, seat: Seat) -> bool {
        self.setup.praw_curse
            && self.novas_of(seat).any(|nova| self.token(nova.token).zone == Zone::Praw)
    }

    pub(crate) fn show_cursed_novas(&mut self) {
        for seat in self.seats() {
            for slot in 0..3 {
                if let Some(nova) = &mut self.novas[seat][slot]
                    && !nova.revealed
                    && self.board.state(nova.token).zone == Zone::Praw
                {
                    nova.revealed = true;
                    self.emit(Event::NovaRevealed { seat, zone: Zone::Praw });
                }
            }
        }
    }

    pub(crate) fn spy_novas(&mut self, viewer: Seat, owner: Seat) {
        for slot in 0..3 {
            if let Some(nova) = &mut self.novas[owner][slot] {
                nova.seen_by = nova.seen_by.with(viewer);
                let zone = self.board.state(nova.token).zone;
                self.emit(Event::NovaSeen { viewer, owner, zone });
            }
        }
    }

    pub(crate) fn knows_nova(&self, viewer: Option<Seat>, owner: Seat, nova: Nova) -> bool {
        nova.revealed
            || viewer.is_some_and(|seat| {
                seat == owner
                    || nova.seen_by.contains(seat)
                    || self.laid_open_to(seat).contains(owner)
            })
    }
}
