//! How a power changes the rest of its player's game, and its rivals'.

use warpfall_rules::{Alien, AlienSet, Seat, Source};

use super::tactics_of;
use crate::heuristic::Judge;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trait {
    WantsLowTotals,
    WinsWithCompromise,
    /// Its Compromise leads to a deal, whatever the other card is.
    ForcesDeals,
    SwapsTheCards,
    KeepsItsCard,
    LosesNoTokens,
    SavesOthersTokens,
    ErasesTokens,
    PunishesRefusals,
    JoinsUninvited,
    SwapsTheDigits,
    NamesTheCard,
    /// A rout as the offense still gives it a base.
    CrashLands,
    SpreadsFromCrowds,
    /// It gets a card for each token that it loses.
    ProfitsFromLosses,
    /// It takes the place of an offense that does not invite it.
    TakesTheOffense,
    /// As Reinforcements, one after the other.
    PlaysSmallAttacks,
    /// Its Wild Flare moves tokens among its bases.
    Regroups,
    BorrowsItsCards,
    DisguisesEdicts,
    /// Its victim is one with much Lucre.
    Raids,
    /// Its victim is best the offense.
    HampersOneChallenge,
    /// Whom it deals with: a large hand, or a player who deserves a bad card.
    TradesHands,
    GivesBadCardsAway,
}

impl Trait {
    const COUNT: usize = Trait::GivesBadCardsAway as usize + 1;

    pub fn is_among(self, powers: AlienSet) -> bool {
        (ALIENS_BY_TRAIT[self as usize] & powers).any()
    }

    /// Of an alien whose power or Flare this is.
    pub fn is_of(self, source: Source) -> bool {
        matches!(source, Source::Power(alien) | Source::Wild(alien) | Source::Super(alien) if self.belongs_to(alien))
    }

    pub fn belongs_to(self, alien: Alien) -> bool {
        self.is_among(AlienSet::of(alien))
    }
}

/// Worked out once, since every card that is weighed asks for several.
static ALIENS_BY_TRAIT: [AlienSet; Trait::COUNT] = {
    let (mut table, mut aliens) = ([AlienSet::EMPTY; Trait::COUNT], Alien::ALL.as_slice());
    while let [alien, other_aliens @ ..] = aliens {
        let mut traits = tactics_of(*alien).traits;
        while let [first, other_traits @ ..] = traits {
            table[*first as usize] = table[*first as usize].with(*alien);
            traits = other_traits;
        }
        aliens = other_aliens;
    }
    table
};

impl Judge<'_> {
    /// Whether one of this seat's working powers has the trait.
    pub fn has(&self, wanted: Trait) -> bool {
        wanted.is_among(self.own_powers)
    }

    pub fn seat_has(&self, seat: Seat, wanted: Trait) -> bool {
        wanted.is_among(self.view.powers(seat))
    }
}
