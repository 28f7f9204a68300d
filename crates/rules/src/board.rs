//! The tokens: who owns them, for whom they act, and where they are.

use serde::{Deserialize, Serialize};

use crate::game::Detail;
use crate::{BASES_FOR_POWER, Cause, Event, Game, Move, Pick, Seat, SeatSet, Zone, ZoneSet};

pub(crate) const PER_COLOR: u8 = 20;
const FIRST_EXTRA: u8 = 6 * PER_COLOR;

bounded! {
    /// A token: twenty for each colour in seat order, then the twenty of a second colour.
    pub struct TokenId < 7 * PER_COLOR as usize
}

impl TokenId {
    pub fn all() -> impl Iterator<Item = TokenId> {
        (0..Self::COUNT as u8).map(TokenId)
    }

    pub(crate) fn of(seat: Seat) -> impl Iterator<Item = TokenId> {
        let first = seat as u8 * PER_COLOR;
        (first..first + PER_COLOR).map(TokenId)
    }

    pub fn is_second_color(self) -> bool {
        self.0 >= FIRST_EXTRA
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenState {
    pub owner: Seat,
    /// The player for whom it acts: the owner, unless it was captured.
    pub holder: Seat,
    pub zone: Zone,
    /// The token under which it is stuck.
    pub under: Option<TokenId>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<TokenId>", into = "Vec<TokenId>")]
pub(crate) struct TokenSet([u64; 3]);

impl TokenSet {
    pub const ALL: Self = Self([u64::MAX; 3]);

    pub fn contains(self, id: TokenId) -> bool {
        self.0[id.index() / 64] >> (id.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, id: TokenId) {
        self.0[id.index() / 64] |= 1 << (id.index() % 64);
    }

    pub fn remove(&mut self, id: TokenId) {
        self.0[id.index() / 64] &= !(1 << (id.index() % 64));
    }

    pub fn any(self) -> bool {
        self.0 != [0; 3]
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }

    pub fn iter(self) -> impl Iterator<Item = TokenId> {
        let (mut low, mut high) = (u128::from(self.0[0]) | u128::from(self.0[1]) << 64, self.0[2]);
        std::iter::from_fn(move || {
            let bit = match (low, high) {
                (0, 0) => return None,
                (0, rest) => 128 + std::mem::replace(&mut high, rest & (rest - 1)).trailing_zeros(),
                (rest, _) => std::mem::replace(&mut low, rest & (rest - 1)).trailing_zeros(),
            };
            Some(TokenId(bit as u8))
        })
    }
}

impl FromIterator<TokenId> for TokenSet {
    fn from_iter<I: IntoIterator<Item = TokenId>>(ids: I) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}

impl From<Vec<TokenId>> for TokenSet {
    fn from(ids: Vec<TokenId>) -> Self {
        ids.into_iter().collect()
    }
}

impl From<TokenSet> for Vec<TokenId> {
    fn from(set: TokenSet) -> Self {
        set.iter().collect()
    }
}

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
    /// Seats with too few home bases: now, and as last announced.
    short: SeatSet,
    powerless: SeatSet,
}

impl Default for Board {
    fn default() -> Self {
        Board::index(std::array::from_fn(|index| {
            let owner = Seat::ALL[index / usize::from(PER_COLOR) % 6];
            TokenState { owner, holder: owner, zone: Zone::Box, under: None }
        }))
    }
}

impl TryFrom<Vec<TokenState>> for Board {
    type Error = &'static str;

    fn try_from(tokens: Vec<TokenState>) -> Result<Self, Self::Error> {
        tokens.try_into().map(Board::index).map_err(|_| "tokens are missing or were added")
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
            short: SeatSet::EMPTY,
            powerless: SeatSet::EMPTY,
        };
        TokenId::all().for_each(|id| board.enter(id));
        Seat::ALL.into_iter().for_each(|seat| board.review_homes(seat));
        board.powerless = board.short;
        board
    }

    pub fn is_consistent(&self) -> bool {
        *self == Board::index(self.tokens)
    }

    fn review_homes(&mut self, seat: Seat) {
        // A table, because there may be no instruction that counts bits.
        const ENOUGH: u32 = {
            let (mut table, mut homes) = (0, 0u32);
            while homes < 32 {
                table |= ((homes.count_ones() as usize >= BASES_FOR_POWER) as u32) << homes;
                homes += 1;
            }
            table
        };
        let short = !ENOUGH >> (self.occupied[seat].0 >> (5 * seat.index()) & 31) & 1;
        self.short = self.short.without(seat) | SeatSet((short as u8) << seat.index());
    }

    #[inline(always)]
    fn enter(&mut self, id: TokenId) {
        let token = self.state(id);
        if token.under.is_some() {
            self.stuck.insert(id);
        } else if token.zone != Zone::Box {
            self.counts[token.holder][token.zone.index()] += 1;
            self.occupied[token.holder] |= ZoneSet::of(token.zone);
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
            self.occupied[token.holder] -= ZoneSet(u64::from(*count == 0) << token.zone.index());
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

    pub fn powerless(&self) -> SeatSet {
        self.powerless
    }
}

impl Game {
    /// The one function that changes a token. The move is announced by the next `announce`.
    pub(crate) fn put(&mut self, id: TokenId, state: TokenState) {
        let before = self.board.state(id);
        let from = before.zone;
        self.board.leave(id);
        self.board.tokens[id.index()] = state;
        self.board.enter(id);
        self.board.review_homes(before.holder);
        self.board.review_homes(state.holder);
        if from != state.zone {
            self.log.moved = true;
            if self.log.detail >= Detail::Full {
                self.log.moves.push(Move { token: Some(id), owner: state.owner, from, to: state.zone });
            }
            if self.setup.novas > 0 {
                self.nova_follows(id, from);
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
        let now = self.board.short;
        let before = std::mem::replace(&mut self.board.powerless, now);
        let moves = std::mem::take(&mut self.log.moves);
        self.emit(Event::TokensMoved { cause, moves });
        if now != before && self.opened {
            for seat in self.seats().filter(|seat| self.identities[seat].alien.is_some()) {
                match (before.contains(seat), now.contains(seat)) {
                    (false, true) => self.emit(Event::PowerLost { seat }),
                    (true, false) => self.emit(Event::PowerRegained { seat }),
                    _ => {}
                }
            }
        }
        if self.setup.praw_curse {
            self.show_cursed_novas();
        }
    }

    pub(crate) fn count(&self, seat: Seat, zone: Zone) -> u8 {
        self.board.counts[seat][zone.index()]
    }

    pub(crate) fn total(&self, zone: Zone) -> u8 {
        Seat::ALL.iter().map(|&seat| self.count(seat, zone)).sum()
    }

    pub(crate) fn count_in(&self, seat: Seat, zones: ZoneSet) -> u8 {
        (self.occupied(seat) & zones).iter().map(|zone| self.count(seat, zone)).sum()
    }

    /// As `count`, with every piece of a stack.
    pub(crate) fn weight(&self, seat: Seat, zone: Zone) -> u8 {
        let here = |id: &TokenId| self.token(*id).holder == seat && self.token(*id).zone == zone;
        self.count(seat, zone) + self.board.stuck.iter().filter(here).count() as u8
    }

    pub(crate) fn occupied(&self, seat: Seat) -> ZoneSet {
        self.board.occupied[seat]
    }

    /// Bases and moons.
    pub(crate) fn sites(&self, seat: Seat) -> ZoneSet {
        self.occupied(seat) & ZoneSet::SITES
    }

    pub(crate) fn bases(&self, seat: Seat) -> ZoneSet {
        self.occupied(seat) & ZoneSet::PLANETS
    }

    pub(crate) fn foreign_bases(&self, seat: Seat) -> ZoneSet {
        self.bases(seat) - ZoneSet::planets_of(seat)
    }

    pub(crate) fn occupants(&self, zone: Zone) -> SeatSet {
        self.seats().filter(|seat| self.occupied(seat).contains(zone))
    }

    /// Every planet in play.
    pub(crate) fn planets(&self) -> ZoneSet {
        self.seats().iter().fold(ZoneSet::EMPTY, |all, seat| all | ZoneSet::planets_of(seat))
    }

    pub(crate) fn held(&self, seat: Seat) -> TokenSet {
        self.board.held[seat]
    }

    pub(crate) fn tokens_at(&self, seat: Seat, zone: Zone) -> TokenSet {
        self.held(seat).and(self.board.within[zone.index()])
    }

    pub(crate) fn stuck_under(&self, carrier: TokenId) -> TokenSet {
        self.board.stuck.iter().filter(|&id| self.token(id).under == Some(carrier)).collect()
    }

    /// A token and all that is stuck under it.
    pub(crate) fn pieces(&self, id: TokenId) -> TokenSet {
        let mut pieces = self.stuck_under(id);
        pieces.insert(id);
        pieces
    }

    /// Whether `owner` would keep five tokens of its own after losing this one for good.
    pub(crate) fn can_do_without(&self, id: TokenId) -> bool {
        let token = self.token(id);
        let free = |state: TokenState| state.holder == state.owner && state.zone != Zone::Void;
        let kept = self.held(token.owner).iter().filter(|&other| other != id && free(self.token(other)));
        kept.count() >= 5
    }

    /// What sort of token this is. Whether it is a Nova plays no part.
    pub(crate) fn sort_of(&self, id: TokenId) -> Pick {
        let token = self.token(id);
        if self.board.stuck.any() && self.stuck_under(id).any() {
            Pick::Stack
        } else if id.is_second_color() || token.holder != token.owner {
            Pick::Extra
        } else {
            Pick::Plain
        }
    }

    /// Whether `seat` has any token that is not plain.
    pub(crate) fn has_odd_tokens(&self, seat: Seat) -> bool {
        const OWN: [TokenSet; 6] = {
            let (mut own, mut id) = ([TokenSet([0; 3]); 6], 0);
            while id < FIRST_EXTRA as usize {
                own[id / PER_COLOR as usize].0[id / 64] |= 1 << (id % 64);
                id += 1;
            }
            own
        };
        self.board.stuck.any() || self.held(seat).and(OWN[seat].not()).any()
    }
}
