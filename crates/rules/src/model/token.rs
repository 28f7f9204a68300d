//! Tokens, and sets of them.

use serde::{Deserialize, Serialize};

use crate::model::{Seat, Zone};

pub(crate) const TOKENS_PER_COLOR: u8 = 20;

const FIRST_OF_SECOND_COLOR: u8 = 6 * TOKENS_PER_COLOR;
pub(crate) const TOKENS_PER_PLANET: usize = 4;
/// The most that a player sends to one place at once.
pub(crate) const MOST_TOKENS_SENT: u8 = 4;

bounded! {
    /// A token: twenty for each colour in seat order, then the twenty of a second colour.
    pub struct TokenId < 7 * TOKENS_PER_COLOR as usize
}

impl TokenId {
    /// Every token of the box.
    pub fn all() -> impl Iterator<Item = TokenId> {
        (0..Self::COUNT as u8).map(TokenId)
    }

    pub(crate) fn of(seat: Seat) -> impl Iterator<Item = TokenId> {
        let first = seat as u8 * TOKENS_PER_COLOR;
        (first..first + TOKENS_PER_COLOR).map(TokenId)
    }

    /// Whether it is one of the twenty that an alien may bring.
    pub fn is_second_color(self) -> bool {
        self.0 >= FIRST_OF_SECOND_COLOR
    }
}

/// Where a token is, and whose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenState {
    /// The player whose colour it has.
    pub owner: Seat,
    /// The player for whom it acts: the owner, unless it was captured.
    pub holder: Seat,
    /// Where it is.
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

    pub fn count(self) -> u8 {
        self.iter().count() as u8
    }

    /// The twenty tokens of a seat's own colour.
    pub fn of_color(seat: Seat) -> Self {
        static COLORS: [TokenSet; 6] = {
            let (mut colors, mut id) = ([TokenSet([0; 3]); 6], 0);
            while id < FIRST_OF_SECOND_COLOR as usize {
                colors[id / TOKENS_PER_COLOR as usize].0[id / 64] |= 1 << (id % 64);
                id += 1;
            }
            colors
        };
        COLORS[seat]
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

impl std::ops::BitAnd for TokenSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl std::ops::Sub for TokenSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl std::ops::SubAssign for TokenSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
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
