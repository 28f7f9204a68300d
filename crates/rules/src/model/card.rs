//! What a card says, and the physical cards of the box.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::model::{Alien, Edict, UnknownName};

/// What a card says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// A challenge card with this value.
    Attack(u8),
    /// The challenge card that asks for a deal.
    Compromise,
    /// A card that is played once, at its moment.
    Edict(Edict),
    /// After the reveal it adds this much to either side.
    Reinforcement(u8),
    /// Laid beside a challenge card, it multiplies what that card does by this.
    Kicker(i8),
    /// An alien's card: Super for that alien, and Wild for anyone else.
    Flare(Alien),
}

impl Card {
    /// The value, if it is an Attack.
    pub fn attack(self) -> Option<u8> {
        match self {
            Card::Attack(value) => Some(value),
            _ => None,
        }
    }

    /// The factor, if it is a Kicker.
    pub fn kicker(self) -> Option<i8> {
        if let Card::Kicker(factor) = self { Some(factor) } else { None }
    }

    /// Attack or Compromise.
    pub fn is_challenge(self) -> bool {
        matches!(self, Card::Attack(_) | Card::Compromise)
    }
}

/// Value and copies.
#[rustfmt::skip]
const ATTACKS: [(u8, usize); 20] = [
    (1, 1), (4, 2), (5, 2), (6, 8), (7, 4), (8, 8), (9, 2), (10, 6), (11, 2), (12, 5),
    (13, 1), (14, 2), (15, 4), (16, 1), (17, 1), (18, 1), (19, 1), (20, 2), (30, 1), (40, 1),
];
/// What each of the Reinforcements adds.
pub const REINFORCEMENTS: [u8; 6] = [2, 2, 3, 3, 3, 5];
/// What each of the Kickers multiplies by.
pub const KICKERS: [i8; 7] = [-1, 0, 1, 2, 2, 2, 3];

/// The highest Attack that some powers can add to a total as a card of their own.
pub const HIGHEST_SMALL_ATTACK: u8 = 6;

const FIRST_COMPROMISE: usize = 55;
const FIRST_EDICT: usize = FIRST_COMPROMISE + 17;
const FIRST_REINFORCEMENT: usize = first_copy_of_edict(Edict::ALL.len());
const FIRST_KICKER: usize = FIRST_REINFORCEMENT + REINFORCEMENTS.len();
pub(crate) const FIRST_FLARE: usize = FIRST_KICKER + KICKERS.len();
pub(crate) const FLARES: usize = 12;
/// Blank cards, for Flares that are brought into a game which is under way.
pub(crate) const SPARE_FLARES: usize = 6;

const fn first_copy_of_edict(index: usize) -> usize {
    let (mut first, mut earlier) = (FIRST_EDICT, 0);
    while earlier < index {
        first += Edict::ALL[earlier].copies();
        earlier += 1;
    }
    first
}

/// A physical card. Ids rise with `Card`'s order; the last are this game's Flares. A new
/// card moves those after it, so files go by name: `attack-8#2`, `plague#1`, `flare#12`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardId(u8);

const _: () = assert!(CardId::COUNT <= u8::MAX as usize, "an id needs a wider number");

/// The faces of all cards but the Flares.
pub(crate) static FACES: [Card; FIRST_FLARE] = {
    let mut faces = [Card::Compromise; FIRST_FLARE];
    let (mut id, mut row) = (0, 0);
    while row < ATTACKS.len() {
        let end = id + ATTACKS[row].1;
        while id < end {
            faces[id] = Card::Attack(ATTACKS[row].0);
            id += 1;
        }
        row += 1;
    }
    assert!(id == FIRST_COMPROMISE);
    (id, row) = (FIRST_EDICT, 0);
    while row < Edict::ALL.len() {
        let end = id + Edict::ALL[row].copies();
        while id < end {
            faces[id] = Card::Edict(Edict::ALL[row]);
            id += 1;
        }
        row += 1;
    }
    while id < FIRST_KICKER {
        faces[id] = Card::Reinforcement(REINFORCEMENTS[id - FIRST_REINFORCEMENT]);
        id += 1;
    }
    while id < FIRST_FLARE {
        faces[id] = Card::Kicker(KICKERS[id - FIRST_KICKER]);
        id += 1;
    }
    faces
};

impl CardId {
    pub const COUNT: usize = FIRST_FLARE + FLARES + SPARE_FLARES;

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This card, and all others that say the same.
    pub fn copies(self) -> CardSet {
        COPIES[self.index()]
    }
}

/// Worked out once, since every card that is shown is compared with those remembered.
static COPIES: [CardSet; CardId::COUNT] = {
    let (mut table, mut first) = ([CardSet::EMPTY; CardId::COUNT], 0);
    while first < table.len() {
        let mut end = first + 1;
        while end < FACES.len() && FACES[end].is_same_as(FACES[first]) {
            end += 1;
        }
        let copies = CardSet::range(first, end);
        while first < end {
            table[first] = copies;
            first += 1;
        }
    }
    table
};

impl Card {
    /// `==` for the cards of every deck, which a constant can't call.
    const fn is_same_as(self, other: Card) -> bool {
        match (self, other) {
            (Card::Attack(one), Card::Attack(other))
            | (Card::Reinforcement(one), Card::Reinforcement(other)) => one == other,
            (Card::Edict(one), Card::Edict(other)) => one.index() == other.index(),
            (Card::Kicker(one), Card::Kicker(other)) => one == other,
            (Card::Compromise, Card::Compromise) => true,
            _ => false,
        }
    }
}

bit_set! {
    pub(crate) struct CardSet(u128) of CardId::COUNT, CardId, |index| CardId(index as u8)
}

impl CardSet {
    pub const ATTACKS: Self = Self::range(0, FIRST_COMPROMISE);
    pub const COMPROMISES: Self = Self::range(FIRST_COMPROMISE, FIRST_EDICT);
    pub const CHALLENGE: Self = Self::range(0, FIRST_EDICT);
    pub const EDICTS: Self = Self::range(FIRST_EDICT, FIRST_REINFORCEMENT);
    pub const REINFORCEMENTS: Self = Self::range(FIRST_REINFORCEMENT, FIRST_KICKER);
    pub const KICKERS: Self = Self::range(FIRST_KICKER, FIRST_FLARE);
    pub const SPARE_FLARES: Self = Self::range(FIRST_FLARE + FLARES, CardId::COUNT);
    pub const FLARES: Self = Self::range(FIRST_FLARE, CardId::COUNT);
    pub const ALL: Self = Self::range(0, CardId::COUNT);

    pub const fn copies_of(edict: Edict) -> Self {
        Self::range(first_copy_of_edict(edict.index()), first_copy_of_edict(edict.index() + 1))
    }
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let earlier = |kind: CardSet| (kind & CardSet::before(*self)).len();
        match FACES.get(self.index()) {
            Some(face) => write!(f, "{face}#{}", earlier(self.copies()) + 1),
            None => write!(f, "flare#{}", earlier(CardSet::FLARES) + 1),
        }
    }
}

impl FromStr for CardId {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        static BY_NAME: LazyLock<BTreeMap<String, CardId>> =
            LazyLock::new(|| CardSet::ALL.iter().map(|id| (id.to_string(), id)).collect());
        BY_NAME.get(text).copied().ok_or_else(|| UnknownName::new("card", text, "CARD#COPY"))
    }
}

serde_as_text!(CardId);

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Card::Attack(value) => write!(f, "attack-{value}"),
            Card::Compromise => f.write_str("compromise"),
            Card::Edict(edict) => edict.fmt(f),
            Card::Reinforcement(value) => write!(f, "reinforcement-{value}"),
            Card::Kicker(factor @ ..0) => write!(f, "kicker-minus-{}", factor.unsigned_abs()),
            Card::Kicker(factor) => write!(f, "kicker-{factor}"),
            Card::Flare(alien) => write!(f, "flare:{alien}"),
        }
    }
}

impl FromStr for Card {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let lower = text.trim().to_ascii_lowercase();
        if let Some(alien) = lower.strip_prefix("flare:") {
            return alien.parse().map(Card::Flare);
        }
        if lower == "compromise" || lower == "c" {
            return Ok(Card::Compromise);
        }
        if let Some(digits) = lower.strip_prefix("reinforcement") {
            let value = digits.trim_start_matches(['-', '+']).parse().ok();
            let value = value.filter(|value| REINFORCEMENTS.contains(value));
            let known = "reinforcement-2, reinforcement-3, reinforcement-5";
            return value
                .map(Card::Reinforcement)
                .ok_or_else(|| UnknownName::new("Reinforcement", text, known));
        }
        if lower.starts_with("kicker") {
            let is_meant = |kicker: &Card| kicker.to_string() == lower;
            let known = "kicker-minus-1, kicker-0, kicker-1, kicker-2, kicker-3";
            return KICKERS
                .map(Card::Kicker)
                .into_iter()
                .find(is_meant)
                .ok_or_else(|| UnknownName::new("Kicker", text, known));
        }
        let digits =
            ["attack-", "attack", "a"].iter().find_map(|prefix| lower.strip_prefix(prefix));
        if let Some(digits) =
            digits.filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()))
        {
            let value =
                digits.parse().ok().filter(|value| ATTACKS.iter().any(|row| row.0 == *value));
            let values = ATTACKS.map(|row| format!("a{}", row.0)).join(", ");
            return value.map(Card::Attack).ok_or_else(|| UnknownName::new("Attack", text, values));
        }
        let edicts = Edict::ALL.map(Edict::name).join(", ");
        let unknown = |_| {
            UnknownName::new(
                "card",
                text,
                format!("a1 to a40, compromise, flare:ALIEN, reinforcement-N, kicker-N, {edicts}"),
            )
        };
        lower.parse().map(Card::Edict).map_err(unknown)
    }
}

serde_as_text!(Card);

/// The cards of a new hand.
pub(crate) const HAND_SIZE: u8 = 7;
