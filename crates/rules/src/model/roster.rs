//! Which aliens, cards and moons exist in a game, so that new ones change no game that came before.

use crate::model::{Alien, AlienSet, Card, CardSet, Edict, Expansion, MoonKind};

named! {
    /// All that was in the box at one time. Each roster holds the one before it.
    pub enum Roster as "roster" {
        /// From the Amoeba to the Zilch.
        First = "first",
        /// Those, and what later boxes added.
        Second = "second",
    }
}

/// New content goes at the end of its list, so a roster is known by the last of each kind.
struct Last {
    alien: Alien,
    edict: Edict,
    moon: MoonKind,
}

const _: () = {
    let Last { alien, edict, moon } = Roster::NEWEST.last();
    let has_everything = alien.index() + 1 == Alien::ALL.len()
        && edict.index() + 1 == Edict::ALL.len()
        && moon.index() + 1 == MoonKind::ALL.len();
    assert!(has_everything, "new content needs a roster that has not been released");
};

impl Roster {
    /// The one that new games get.
    pub const NEWEST: Roster = Roster::ALL[Roster::ALL.len() - 1];

    const fn last(self) -> Last {
        match self {
            Roster::First => {
                Last { alien: Alien::Zilch, edict: Edict::VictoryBoon, moon: MoonKind::Mirror }
            }
            Roster::Second => {
                Last { alien: Alien::Wrack, edict: Edict::VictoryBoon, moon: MoonKind::Barrier }
            }
        }
    }

    /// Its aliens, and so its Flares.
    pub const fn aliens(self) -> AlienSet {
        AlienSet::first_few(self.last().alien.index() + 1)
    }

    /// Its Edicts.
    pub fn edicts(self) -> &'static [Edict] {
        &Edict::ALL[..=self.last().edict.index()]
    }

    /// Its moons.
    pub fn moons(self) -> &'static [MoonKind] {
        &MoonKind::ALL[..=self.last().moon.index()]
    }

    /// Whether a game of this roster can have an expansion.
    pub fn has(self, expansion: Expansion) -> bool {
        use Expansion::*;
        !matches!(expansion, Reinforcements | Kickers | Comets) || self >= Roster::Second
    }

    pub(crate) fn cards(self) -> CardSet {
        let edicts = self.edicts().iter().map(|&edict| CardSet::copies_of(edict));
        let cards = edicts.fold(CardSet::CHALLENGE | CardSet::FLARES, CardSet::union);
        if self >= Roster::Second {
            cards | CardSet::REINFORCEMENTS | CardSet::KICKERS
        } else {
            cards
        }
    }

    pub(crate) fn has_card(self, card: Card) -> bool {
        match card {
            Card::Attack(_) | Card::Compromise => true,
            Card::Edict(edict) => self.edicts().contains(&edict),
            Card::Reinforcement(_) => self.has(Expansion::Reinforcements),
            Card::Kicker(_) => self.has(Expansion::Kickers),
            Card::Flare(alien) => self.aliens().contains(alien),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::FACES;

    /// A change to this list changes every game that was ever dealt from it.
    #[test]
    fn the_first_roster_stays_as_it_was_released() {
        let roster = Roster::First;
        let aliens = roster.aliens().iter().map(|alien| alien.to_string());
        let cards = (roster.cards() - CardSet::FLARES).iter();
        let cards = cards.map(|id| FACES[id.index()].to_string());
        let moons = roster.moons().iter().map(MoonKind::to_string);
        let released = include_str!("../../../../tests/fixtures/first-roster.txt");
        let names: Vec<_> = aliens.chain(cards).chain(moons).collect();
        assert_eq!(names, released.split_whitespace().collect::<Vec<_>>());
    }
}
