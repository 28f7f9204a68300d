//! The arithmetic, in its fixed order: card changes, token values, multiplication, additions, lowest wins, upset.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Card, Game, LucreUse, Seat, SeatSet, Side, Source};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(Side),
    BothLost,
    /// Two Compromises: the main players are bargaining.
    Bargaining,
    Dealt,
    NoDeal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub side: Side,
    pub source: Source,
    pub amount: i16,
}

/// The dials that abilities turn. The order of the arithmetic does not depend on the order of their turning.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mods {
    /// The higher Attack is reduced by the lower.
    pub equalize: bool,
    /// What each of a seat's tokens counts.
    pub value: [u8; 6],
    /// Seats whose tokens multiply their side's card in place of adding to it.
    pub multiply: SeatSet,
    pub negative: SeatSet,
    pub bonuses: ArrayVec<Bonus, 12>,
    pub lower_wins: bool,
    /// This side's Compromise beats an Attack.
    pub gentle: [bool; 2],
    pub upset: bool,
    pub both_lose: bool,
}

impl Default for Mods {
    fn default() -> Self {
        Self {
            equalize: false,
            value: [1; 6],
            multiply: SeatSet::EMPTY,
            negative: SeatSet::EMPTY,
            bonuses: ArrayVec::new(),
            lower_wins: false,
            gentle: [false; 2],
            upset: false,
            both_lose: false,
        }
    }
}

impl Mods {
    pub fn add(&mut self, side: Side, source: Source, amount: impl Into<i16>) {
        let bonus = Bonus { side, source, amount: amount.into() };
        if bonus.amount != 0
            && self.bonuses.try_push(bonus).is_err()
            && let Some(same) = self.bonuses.iter_mut().rfind(|other| other.side == side)
        {
            same.amount = same.amount.saturating_add(bonus.amount);
        }
    }

    pub fn scale(&mut self, seat: Seat, factor: u8) {
        self.value[seat] = self.value[seat].saturating_mul(factor);
    }
}

/// One side's total, term by term: `attack × factor + tokens + allies + bonuses`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Sum {
    pub attack: i32,
    pub factor: Option<i32>,
    pub tokens: i32,
    pub allies: i32,
    pub bonuses: i32,
}

impl Sum {
    pub fn total(&self) -> i32 {
        self.attack * self.factor.unwrap_or(1) + self.tokens + self.allies + self.bonuses
    }
}

/// How the challenge stands apart from the cards: try any pair of cards against it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Reckoning {
    sums: [Sum; 2],
    mods: Mods,
}

impl Reckoning {
    /// Both sums, if these cards were played. A Compromise counts nothing.
    pub fn sums(&self, cards: [Card; 2]) -> [Sum; 2] {
        let mut attacks = cards.map(|card| card.attack().map_or(0, i32::from));
        if self.mods.equalize && attacks[0] != attacks[1] {
            let high = usize::from(attacks[1] > attacks[0]);
            attacks[high] -= attacks[1 - high];
        }
        Side::ALL.map(|side| Sum { attack: attacks[side], ..self.sums[side].clone() })
    }

    pub fn outcome(&self, cards: [Card; 2]) -> Outcome {
        let winner = match cards.map(|card| card.attack().is_some()) {
            [false, false] => return Outcome::Bargaining,
            _ if self.mods.both_lose => return Outcome::BothLost,
            [true, true] => {
                let [offense, defense] = self.sums(cards).map(|sum| sum.total());
                let ahead = if self.mods.lower_wins { offense < defense } else { offense > defense };
                if ahead { Side::Offense } else { Side::Defense }
            }
            [offense_attacks, _] => {
                let meek = if offense_attacks { Side::Defense } else { Side::Offense };
                if self.mods.gentle[meek] { meek } else { meek.other() }
            }
        };
        Outcome::Won(if self.mods.upset { winner.other() } else { winner })
    }

    pub fn bonuses(&self, side: Side) -> impl Iterator<Item = Bonus> + '_ {
        self.mods.bonuses.iter().copied().filter(move |bonus| bonus.side == side)
    }

    pub fn lower_wins(&self) -> bool {
        self.mods.lower_wins
    }

    pub fn is_upset(&self) -> bool {
        self.mods.upset
    }

    /// The same challenge with `amount` more on `side`.
    #[must_use]
    pub fn plus(&self, side: Side, amount: i32) -> Self {
        let mut more = self.clone();
        more.sums[side].allies += amount;
        more
    }
}

impl Game {
    /// Rests on public facts alone, so any view may ask.
    pub(crate) fn reckon(&self) -> Reckoning {
        let mut mods = self.challenge.mods.clone();
        for seat in self.mains() | self.allies() {
            let moons = self.moon_sources(seat).filter(|source| source.is_mandatory());
            for source in self.powers(seat).iter().map(Source::Power).chain(moons) {
                if let Some(passive) = source.ability().passive {
                    passive(self, seat, &mut mods);
                }
            }
            if self.active.lucre && self.is_main(seat) {
                mods.add(self.side(seat), Source::Lucre(LucreUse::Total), self.lucre[seat]);
            }
        }
        Reckoning { sums: Side::ALL.map(|side| self.sum(side, &mods)), mods }
    }

    fn sum(&self, side: Side, mods: &Mods) -> Sum {
        let bonuses = mods.bonuses.iter().filter(|bonus| bonus.side == side).map(|bonus| i32::from(bonus.amount));
        let mut sum = Sum { attack: 0, factor: None, tokens: 0, allies: 0, bonuses: bonuses.sum() };
        for seat in self.team(side) {
            let worth = i32::from(self.weight(seat, self.post(seat))) * i32::from(mods.value[seat]);
            let signed = if mods.negative.contains(seat) { -worth } else { worth };
            if mods.multiply.contains(seat) {
                *sum.factor.get_or_insert(0) += worth;
            } else if self.main(side) == Some(seat) {
                sum.tokens = signed;
            } else {
                sum.allies += signed;
            }
        }
        sum
    }

    /// Adds to the total of the user's side.
    pub(crate) fn add_bonus(&mut self, u: crate::ability::Use, amount: impl Into<i16>) {
        let side = self.side(u.seat);
        self.challenge.mods.add(side, u.source, amount);
    }
}
