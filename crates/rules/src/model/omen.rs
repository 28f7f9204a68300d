//! The destiny cards that have no colour and are no Wild: special destiny, and comets.

use serde::{Deserialize, Serialize};

named! {
    /// Names the defense by a rule.
    pub enum SpecialDestiny as "special destiny" {
        /// The player on the offense's left.
        Left = "left",
        /// The player on its right.
        Right = "right",
        /// The rival with most foreign bases.
        MostBases = "most-bases",
        /// The rival with fewest lost tokens.
        FewestLost = "fewest-lost",
        /// The rival with most cards.
        MostCards = "most-cards",
        /// The rival for whom most of the others vote.
        Vote = "vote",
    }
}

named! {
    /// Changes the coming challenge.
    pub enum Comet as "comet" {
        /// No power works.
        Eclipse = "eclipse",
        /// Consolation is doubled.
        Mercy = "mercy",
        /// Everyone must take a side, uninvited.
        Muster = "muster",
        /// The cone holds as many tokens as the offense has bases.
        Armada = "armada",
        /// A lone odd Attack wins.
        Oddity = "oddity",
        /// A defending Attack of 10 or less is doubled.
        Bastion = "bastion",
    }
}

/// Either of the two.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Omen {
    /// It names the defense.
    Special(SpecialDestiny),
    /// Destiny is flipped again.
    Comet(Comet),
}

impl Omen {
    pub(crate) const COUNT: usize = SpecialDestiny::ALL.len() + Comet::ALL.len();

    /// Each has one card.
    pub fn all() -> impl Iterator<Item = Omen> {
        SpecialDestiny::ALL.map(Omen::Special).into_iter().chain(Comet::ALL.map(Omen::Comet))
    }

    /// The name that files use.
    pub fn name(self) -> &'static str {
        match self {
            Omen::Special(special) => special.name(),
            Omen::Comet(comet) => comet.name(),
        }
    }
}
