//! Everything that a player can use, by name.

use std::fmt;
use std::str::FromStr;

use crate::model::{Alien, AlienSet, Card, Edict, MoonKind, NovaUse, UnknownName};

/// Something that can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    /// An alien's power.
    Power(Alien),
    /// A Flare, for a player without its power.
    Wild(Alien),
    /// A Flare, for a player with its power.
    Super(Alien),
    /// An Edict.
    Edict(Edict),
    /// A Reinforcement of this value.
    Reinforcement(u8),
    /// A moon's effect.
    Moon(MoonKind),
    /// A Nova.
    Nova(NovaUse),
    /// Coins.
    Lucre(LucreUse),
}

named! {
    /// What Lucre is good for.
    pub enum LucreUse as "use of Lucre" {
        /// Buying a card.
        Card = "card",
        /// Buying a token out of the Warp.
        Token = "token",
        /// Counting in a main player's total.
        Total = "total",
    }
}

impl Source {
    /// What playing `card` in a window is a use of, for a player with these powers.
    pub(crate) fn of_card(card: Card, powers: AlienSet) -> Option<Source> {
        match card {
            Card::Edict(edict) => Some(Source::Edict(edict)),
            Card::Reinforcement(value) => Some(Source::Reinforcement(value)),
            Card::Flare(alien) if powers.contains(alien) => Some(Source::Super(alien)),
            Card::Flare(alien) => Some(Source::Wild(alien)),
            Card::Attack(_) | Card::Compromise | Card::Kicker(_) => None,
        }
    }

    /// The card that is played to use it.
    pub fn card(self) -> Option<Card> {
        match self {
            Source::Wild(alien) | Source::Super(alien) => Some(Card::Flare(alien)),
            Source::Edict(edict) => Some(Card::Edict(edict)),
            Source::Reinforcement(value) => Some(Card::Reinforcement(value)),
            _ => None,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Power(alien) => alien.fmt(f),
            Source::Wild(alien) => write!(f, "wild {alien}"),
            Source::Super(alien) => write!(f, "super {alien}"),
            Source::Edict(edict) => edict.fmt(f),
            Source::Reinforcement(value) => Card::Reinforcement(*value).fmt(f),
            Source::Moon(kind) => write!(f, "moon {kind}"),
            Source::Nova(usage) => write!(f, "nova {usage}"),
            Source::Lucre(usage) => write!(f, "lucre {usage}"),
        }
    }
}

impl FromStr for Source {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match text.split_once(' ') {
            Some(("wild", name)) => name.parse().map(Source::Wild),
            Some(("super", name)) => name.parse().map(Source::Super),
            Some(("moon", name)) => name.parse().map(Source::Moon),
            Some(("nova", name)) => name.parse().map(Source::Nova),
            Some(("lucre", name)) => name.parse().map(Source::Lucre),
            _ if let Ok(Card::Reinforcement(value)) = text.parse() => Ok(Source::Reinforcement(value)),
            _ => text.parse().map(Source::Power).or_else(|_| text.parse().map(Source::Edict)).map_err(|_| {
                let choices = "an alien, an Edict, reinforcement-N, wild ALIEN, super ALIEN, moon NAME, nova USE, lucre USE";
                let names = Alien::ALL.map(Alien::name).into_iter().chain(Edict::ALL.map(Edict::name));
 UnknownName::new("power or card", text, choices).among(names)
            }),
        }
    }
}

serde_as_text!(Source);
