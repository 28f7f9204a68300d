//! The arithmetic of a challenge, in its fixed order: card changes, Kickers, token values,
//! multiplication, additions, lowest wins, upset.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::model::{Card, Seat, SeatSet, Side, Source};

/// A loss by this much is a rout.
const ROUT: u32 = 10;
/// The highest defending Attack that a comet doubles.
const HIGHEST_DOUBLED: i32 = 10;

/// How a challenge came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This side won.
    Won(Side),
    /// Neither side won.
    BothLost,
    /// Two Compromises: the main players are bargaining.
    Bargaining,
    /// The main players made a deal.
    Dealt,
    /// They failed to.
    NoDeal,
}

/// Something that is added to a total.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    /// Whose total.
    pub side: Side,
    /// What adds it.
    pub source: Source,
    /// How much; it can be negative.
    pub amount: i16,
}

/// What abilities have changed in the arithmetic. The result does not depend on the order of the
/// changes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Modifiers {
    /// The two digits of each Attack change places, before all else.
    #[serde(default)]
    pub digits_swapped: bool,
    /// Both Attacks are taken off their totals.
    #[serde(default)]
    pub attacks_negated: bool,
    /// The higher Attack is reduced by the lower.
    pub equalize: bool,
    /// What each of a seat's tokens counts.
    pub value: [u8; 6],
    /// Seats whose tokens multiply their side's card in place of adding to it.
    pub multiply: SeatSet,
    /// Seats whose tokens count against their side.
    pub negative: SeatSet,
    /// Seats whose stacks count as all their pieces.
    #[serde(skip)]
    pub whole_stacks: SeatSet,
    pub bonuses: ArrayVec<Bonus, 12>,
    pub lower_wins: bool,
    /// This side's Compromise beats an Attack.
    pub compromise_wins: [bool; 2],
    pub upset: bool,
    pub both_lose: bool,
    /// Main players who take consolation for a loss with two Attacks too.
    #[serde(default)]
    pub consoled: SeatSet,
    /// The Kickers that are face up.
    #[serde(default)]
    pub kickers: [Option<i8>; 2],
    #[serde(default)]
    pub doubles_a_small_defense: bool,
    /// If only one of two Attacks is odd, that one wins whatever the totals are.
    #[serde(default)]
    pub lone_odd_wins: bool,
    /// This side was given the win.
    #[serde(default)]
    pub conceded_to: Option<Side>,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            digits_swapped: false,
            attacks_negated: false,
            equalize: false,
            value: [1; 6],
            multiply: SeatSet::EMPTY,
            negative: SeatSet::EMPTY,
            whole_stacks: SeatSet::EMPTY,
            bonuses: ArrayVec::new(),
            lower_wins: false,
            compromise_wins: [false; 2],
            upset: false,
            both_lose: false,
            consoled: SeatSet::EMPTY,
            kickers: [None; 2],
            doubles_a_small_defense: false,
            lone_odd_wins: false,
            conceded_to: None,
        }
    }
}

impl Modifiers {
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

/// One side's total, term by term: `attack × kicker × factor + tokens + allies + bonuses`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sum {
    /// The card's value, as it counts.
    pub attack: i32,
    /// Its Kicker, if it has one.
    pub kicker: Option<i8>,
    /// What tokens multiply the card by, if they do.
    pub factor: Option<i32>,
    /// What the main player's tokens add.
    pub tokens: i32,
    /// How many tokens the main player has in the challenge, whatever each counts.
    pub token_count: u8,
    /// What the allies' tokens add.
    pub allies: i32,
    /// All the bonuses together.
    pub bonuses: i32,
}

impl Sum {
    /// The result.
    #[inline]
    pub fn total(&self) -> i32 {
        self.attack * i32::from(self.kicker.unwrap_or(1)) * self.factor.unwrap_or(1)
            + self.tokens
            + self.allies
            + self.bonuses
    }
}

/// How the challenge stands apart from the cards: try any pair of cards against it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reckoning {
    pub(crate) sums: [Sum; 2],
    pub(crate) modifiers: Modifiers,
}

impl Reckoning {
    /// Both sums, if these cards were played. A Compromise counts nothing.
    #[inline]
    pub fn sums(&self, cards: [Card; 2]) -> [Sum; 2] {
        let mut attacks = self.values(cards);
        if self.doubles_the_defense(cards) {
            attacks[Side::Defense] *= 2;
        }
        if self.modifiers.equalize && attacks[0] != attacks[1] {
            let high = usize::from(attacks[1] > attacks[0]);
            attacks[high] -= attacks[1 - high];
        }
        if self.modifiers.attacks_negated {
            attacks = attacks.map(|attack| -attack);
        }
        Side::ALL.map(|side| Sum {
            attack: attacks[side],
            kicker: self.modifiers.kickers[side],
            ..self.sums[side].clone()
        })
    }

    /// The numbers that the cards are read as.
    #[inline]
    fn values(&self, cards: [Card; 2]) -> [i32; 2] {
        let printed = cards.map(|card| card.attack().map_or(0, i32::from));
        if self.modifiers.digits_swapped {
            printed.map(|value| value % 10 * 10 + value / 10)
        } else {
            printed
        }
    }

    /// Whether the defense's Attack is small enough to be doubled, in a challenge that does so.
    pub fn doubles_the_defense(&self, cards: [Card; 2]) -> bool {
        self.modifiers.doubles_a_small_defense
            && self.values(cards)[Side::Defense] <= HIGHEST_DOUBLED
    }

    /// The side with the only odd one of two Attacks, in a challenge that this decides.
    pub fn odd_one_out(&self, cards: [Card; 2]) -> Option<Side> {
        let values = self.modifiers.lone_odd_wins.then(|| self.values(cards))?;
        Side::ALL.into_iter().find(|&side| values[side] % 2 == 1 && values[side.other()] % 2 == 0)
    }

    /// The side that loses with two Attacks, and by how much.
    pub fn margin(&self, cards: [Card; 2]) -> Option<(Side, u32)> {
        let Outcome::Won(winner) = self.outcome(cards) else { return None };
        let [offense, defense] = self.sums(cards).map(|sum| sum.total());
        (!cards.contains(&Card::Compromise)).then(|| (winner.other(), offense.abs_diff(defense)))
    }

    /// The side that loses with two Attacks, if its total is also out by ten or more.
    pub fn routed(&self, cards: [Card; 2]) -> Option<Side> {
        let mut by_totals = self.clone();
        (by_totals.modifiers.conceded_to, by_totals.modifiers.lone_odd_wins) = (None, false);
        let (loser, margin) = by_totals.margin(cards)?;
        (margin >= ROUT && self.outcome(cards) == Outcome::Won(loser.other())).then_some(loser)
    }

    /// How the challenge would come out with these cards.
    #[inline]
    pub fn outcome(&self, cards: [Card; 2]) -> Outcome {
        let winner = match cards.map(|card| card.attack().is_some()) {
            [false, false] => return Outcome::Bargaining,
            _ if self.modifiers.both_lose => return Outcome::BothLost,
            _ if let Some(side) = self.modifiers.conceded_to => return Outcome::Won(side),
            [true, true] if let Some(side) = self.odd_one_out(cards) => side,
            [true, true] => {
                let [offense, defense] = self.sums(cards).map(|sum| sum.total());
                let ahead =
                    if self.modifiers.lower_wins { offense < defense } else { offense > defense };
                if ahead { Side::Offense } else { Side::Defense }
            }
            [offense_attacks, _] => {
                let compromiser = if offense_attacks { Side::Defense } else { Side::Offense };
                if self.modifiers.compromise_wins[compromiser] {
                    compromiser
                } else {
                    compromiser.other()
                }
            }
        };
        Outcome::Won(if self.modifiers.upset { winner.other() } else { winner })
    }

    /// The bonuses of one side, one by one.
    pub fn bonuses(&self, side: Side) -> impl Iterator<Item = Bonus> + '_ {
        self.modifiers.bonuses.iter().copied().filter(move |bonus| bonus.side == side)
    }

    /// Whether the digits of each Attack change places.
    pub fn are_digits_swapped(&self) -> bool {
        self.modifiers.digits_swapped
    }

    /// Whether both Attacks are taken off their totals.
    pub fn are_attacks_negated(&self) -> bool {
        self.modifiers.attacks_negated
    }

    /// Whether the higher Attack is reduced by the lower.
    pub fn is_equalized(&self) -> bool {
        self.modifiers.equalize
    }

    /// The same challenge with the digits of each Attack swapped.
    #[must_use]
    pub fn with_digits_swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.modifiers.digits_swapped = true;
        swapped
    }

    /// The same challenge with both Attacks taken off their totals.
    #[must_use]
    pub fn with_attacks_negated(mut self) -> Self {
        self.modifiers.attacks_negated = true;
        self
    }

    /// The Kicker on `side`, once it is face up.
    pub fn kicker(&self, side: Side) -> Option<i8> {
        self.modifiers.kickers[side]
    }

    /// The same challenge with a Kicker on `side`.
    #[must_use]
    pub fn with_kicker(mut self, side: Side, factor: i8) -> Self {
        self.modifiers.kickers[side] = Some(factor);
        self
    }

    /// Whether a lone odd Attack wins.
    pub fn lone_odd_wins(&self) -> bool {
        self.modifiers.lone_odd_wins
    }

    /// Whether one side has given the other the win.
    pub fn is_conceded(&self) -> bool {
        self.modifiers.conceded_to.is_some()
    }

    /// Whether the lower total wins.
    pub fn lower_wins(&self) -> bool {
        self.modifiers.lower_wins
    }

    /// Whether the side that loses wins.
    pub fn is_upset(&self) -> bool {
        self.modifiers.upset
    }

    /// The same challenge with `amount` more on `side`.
    #[must_use]
    pub fn plus(&self, side: Side, amount: i32) -> Self {
        let mut more = self.clone();
        more.sums[side].allies += amount;
        more
    }
}
