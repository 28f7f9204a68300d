//! What the two sides of a deal can offer each other.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::model::{Card, UnknownName, Zone};

/// One addition to an offer, in the words of the player who drafts it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Term {
    /// A card from one's hand.
    GiveCard(Card),
    /// A card that one knows the other side to hold.
    AskCard(Card),
    /// One more random card from one's hand.
    GiveRandom,
    /// One more random card from the other's hand.
    AskRandom,
    /// The other's highest Attack, or a random card if it has none.
    AskBestAttack,
    /// One of the other's Compromises, or a random card if it has none.
    AskCompromise,
    /// A base for the other side on this planet.
    GiveBase(Zone),
    /// A base for oneself on this planet.
    AskBase(Zone),
    /// One more of one's coins.
    GiveLucre,
    /// One more of the other's coins.
    AskLucre,
}

/// What one side gives.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// Cards that are named.
    pub cards: Vec<Card>,
    /// Whether the giver's highest Attack is asked for.
    pub best_attack: bool,
    /// Whether a Compromise is.
    pub compromise: bool,
    /// How many more are drawn at random.
    pub random_cards: u8,
    /// Where the other side may set up a base.
    pub base: Option<Zone>,
    /// Coins.
    pub lucre: u8,
}

impl Terms {
    /// How many of its cards the taker won't know until it has them.
    pub fn unnamed_cards(&self) -> u8 {
        self.random_cards.saturating_add(u8::from(self.best_attack) + u8::from(self.compromise))
    }
}

/// What the offense gives and what the defense gives, indexed by [`Side`].
pub type Offer = [Terms; 2];

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::GiveCard(card) => write!(f, "give {card}"),
            Term::AskCard(card) => write!(f, "ask {card}"),
            Term::GiveRandom => f.write_str("give random"),
            Term::AskRandom => f.write_str("ask random"),
            Term::AskBestAttack => f.write_str("ask best-attack"),
            Term::AskCompromise => f.write_str("ask a-compromise"),
            Term::GiveBase(zone) => write!(f, "give base {zone}"),
            Term::AskBase(zone) => write!(f, "ask base {zone}"),
            Term::GiveLucre => f.write_str("give lucre"),
            Term::AskLucre => f.write_str("ask lucre"),
        }
    }
}

impl FromStr for Term {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["give", "random"] => Term::GiveRandom,
            ["ask", "random"] => Term::AskRandom,
            ["ask", "best-attack"] => Term::AskBestAttack,
            ["ask", "a-compromise"] => Term::AskCompromise,
            ["give", "lucre"] => Term::GiveLucre,
            ["ask", "lucre"] => Term::AskLucre,
            ["give", "base", zone] => Term::GiveBase(zone.parse()?),
            ["ask", "base", zone] => Term::AskBase(zone.parse()?),
            ["give", card] => Term::GiveCard(card.parse()?),
            ["ask", card] => Term::AskCard(card.parse()?),
            _ => {
                return Err(UnknownName::new(
                    "term",
                    text,
                    "give or ask, then a card, random, lucre or base PLANET",
                ));
            }
        })
    }
}
