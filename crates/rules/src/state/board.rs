//! The tokens: who owns them, for whom they act, and where they are.

use serde::{Deserialize, Serialize};

use crate::model::{
    Cause, Event, Move, Seat, SeatSet, TOKENS_PER_COLOR, TokenId, TokenSet, TokenState, Zone,
    ZoneSet,
};
use crate::state::{Detail, Game};

/// The tokens, with indexes that follow from them. A stack is one token in every index.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<TokenState>", into = "Vec<TokenState>")]
pub(crate) struct Board {
    tokens: [TokenState; TokenId::COUNT],
    counts: [[u8; Zone::COUNT]; 6],
    occupied: [ZoneSet; 6],
    held: [TokenSet; 6],
    within: [TokenSet; Zone::COUNT],
    stuck: TokenSet,
}

impl Default for Board {
    fn default() -> Self {
        Board::index(std::array::from_fn(|index| {
            let owner = Seat::ALL[index / usize::from(TOKENS_PER_COLOR) % 6];
            TokenState { owner, holder: owner, zone: Zone::Box, under: None }
        }))
    }
}

impl TryFrom<Vec<TokenState>> for Board {
    type Error = &'static str;

    fn try_from(tokens: Vec<TokenState>) -> Result<Self, Self::Error> {
        let tokens = tokens.try_into().map_err(|_| "tokens are missing or were added")?;
        Ok(Board::index(tokens))
    }
}

impl From<Board> for Vec<TokenState> {
    fn from(board: Board) -> Self {
        board.tokens.to_vec()
    }
}

impl Board {
    fn index(tokens: [TokenState; TokenId::COUNT]) -> Self {
        let mut board = Board {
            tokens,
            counts: [[0; Zone::COUNT]; 6],
            occupied: Default::default(),
            held: Default::default(),
            within: [TokenSet::default(); Zone::COUNT],
            stuck: TokenSet::default(),
        };
        TokenId::all().for_each(|id| board.enter(id));
        board
    }

    pub fn is_consistent(&self) -> bool {
        *self == Board::index(self.tokens)
    }

    #[inline(always)]
    fn enter(&mut self, id: TokenId) {
        let token = self.state(id);
        if token.under.is_some() {
            self.stuck.insert(id);
        } else if token.zone != Zone::Box {
            let count = &mut self.counts[token.holder][token.zone.index()];
            *count += 1;
            if *count == 1 {
                self.occupied[token.holder] |= ZoneSet::of(token.zone);
            }
            self.held[token.holder].insert(id);
            self.within[token.zone.index()].insert(id);
        }
    }

    fn leave(&mut self, id: TokenId) {
        let token = self.state(id);
        if token.under.is_some() {
            self.stuck.remove(id);
        } else if token.zone != Zone::Box {
            let count = &mut self.counts[token.holder][token.zone.index()];
            *count -= 1;
            if *count == 0 {
                self.occupied[token.holder] -= ZoneSet::of(token.zone);
            }
            self.held[token.holder].remove(id);
            self.within[token.zone.index()].remove(id);
        }
    }

    pub fn state(&self, id: TokenId) -> TokenState {
        self.tokens[id.index()]
    }

    pub fn stuck(&self) -> TokenSet {
        self.stuck
    }
}

impl Game {
    /// The one function that changes a token. The move is announced by the next `announce`.
    pub(crate) fn put(&mut self, id: TokenId, state: TokenState) {
        let from = self.board.state(id).zone;
        self.board.leave(id);
        self.board.tokens[id.index()] = state;
        self.board.enter(id);

        if from != state.zone {
            self.log.moved = true;
            if self.log.detail >= Detail::Full {
                let TokenState { owner, holder, zone: to, .. } = state;
                let captor = (holder != owner).then_some(holder);
                self.log.moves.push(Move { token: id, owner, captor, from, to });
            }
            if self.setup.novas > 0 {
                self.nova_has_moved(id, from);
            }
        }
    }

    /// Moves a token and whatever is stuck under it.
    pub(crate) fn shift(&mut self, id: TokenId, zone: Zone) {
        if self.board.stuck.any() {
            for piece in self.stuck_under(id).iter() {
                self.put(piece, TokenState { zone, ..self.token(piece) });
            }
        }
        self.put(id, TokenState { zone, ..self.token(id) });
    }

    /// Moves a token out of play: a stack comes apart, and captives are their owners' again.
    pub(crate) fn release(&mut self, id: TokenId, zone: Zone) {
        for piece in self.pieces(id).iter() {
            let owner = self.token(piece).owner;
            self.put(piece, TokenState { owner, holder: owner, zone, under: None });
        }
    }

    /// Moves all of these seats' tokens from one zone to another.
    pub(crate) fn shift_all(&mut self, seats: SeatSet, from: Zone, to: Zone) {
        for seat in seats {
            self.tokens_at(seat, from).iter().for_each(|id| self.shift(id, to));
        }
    }

    /// Tells of the moves since the last call, as one batch.
    pub(crate) fn announce(&mut self, cause: Cause) {
        if !std::mem::take(&mut self.log.moved) {
            return;
        }
        let now = self.short_of_home_bases();
        let before = std::mem::replace(&mut self.powerless, now);
        let moves = std::mem::take(&mut self.log.moves);
        self.emit(Event::TokensMoved { cause, moves });
        if now != before && self.opened {
            for seat in self.seats().filter(|seat| self.held_aliens[seat].first().is_some()) {
                match (before.contains(seat), now.contains(seat)) {
                    (false, true) => self.emit(Event::PowerLost { seat }),
                    (true, false) => self.emit(Event::PowerRegained { seat }),
                    _ => {}
                }
            }
        }
        if self.setup.novas > 0 {
            self.announce_ended_picks();
        }
        if self.setup.praw_curse {
            self.show_cursed_novas();
        }
    }

    /// The seats that have too few home bases for a power.
    pub(crate) fn short_of_home_bases(&self) -> SeatSet {
        let needed = self.setup.house_rules.bases_for_power();
        let if_short = |seat| SeatSet::of_if(seat, self.occupied(seat).planets_in(seat) < needed);
        Seat::ALL.map(if_short).into_iter().fold(SeatSet::EMPTY, SeatSet::union) & self.seats()
    }

    #[inline]
    pub(crate) fn count(&self, seat: Seat, zone: Zone) -> u8 {
        self.board.counts[seat][zone.index()]
    }

    #[inline]
    pub(crate) fn occupied(&self, seat: Seat) -> ZoneSet {
        self.board.occupied[seat]
    }

    pub(crate) fn held(&self, seat: Seat) -> TokenSet {
        self.board.held[seat]
    }

    pub(crate) fn tokens_at(&self, seat: Seat, zone: Zone) -> TokenSet {
        self.held(seat) & self.board.within[zone.index()]
    }
}
