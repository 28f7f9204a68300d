//! The choices made before a game.

use serde::{Deserialize, Serialize};

use crate::content::Active;
use crate::model::{
    Alien, AlienSet, Expansion, HouseRule, HouseRules, NovaEffect, Roster, Seat, SeatSet, Warp,
};

named! {
    /// How players come by their aliens.
    pub enum Dealing as "way to deal aliens" {
        /// Dealt two, keep one.
        Draft = "draft",
        /// Free choice, in seat order.
        Pick = "pick",
        /// Dealt one.
        Random = "random",
    }
}

/// Everything that is chosen before a game. A file that names no roster has the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default = "Setup::of_first_roster")]
pub struct Setup {
    /// The aliens, cards and moons that exist in this game.
    pub roster: Roster,
    /// How many seats, from 3 to 6.
    pub players: u8,
    /// Decides all chance in the game.
    pub seed: u64,
    /// What happens to lost tokens.
    pub warp: Warp,
    /// The aliens that can be dealt. When they run out, the other seats have none.
    pub aliens: AlienSet,
    /// How the aliens are handed out.
    pub dealing: Dealing,
    /// Aliens given to seats ahead of the deal.
    pub assigned: [Option<Alien>; 6],
    /// Whether some destiny cards have a reverse cone.
    pub reverse_cones: bool,
    /// Whether the deck has Flares.
    pub flares: bool,
    /// Whether a used Flare returns to its hand.
    pub kept_flares: bool,
    /// Novas for each player.
    pub novas: u8,
    /// What a revealed Nova in the Warp gives.
    pub nova_effect: NovaEffect,
    /// Whether Novas pick only from the aliens that nobody kept (N18).
    pub nova_pool: bool,
    /// Whether a Nova in the Praw takes its owner's powers (N19).
    pub praw_curse: bool,
    /// Whether there are coins.
    pub lucre: bool,
    /// Whether the systems have moons.
    pub moons: bool,
    /// Whether the deck has Reinforcements.
    pub reinforcements: bool,
    /// Whether the deck has Kickers.
    pub kickers: bool,
    /// Whether the destiny pile has comets and special cards.
    pub comets: bool,
    /// The ways to play that no box has.
    pub house_rules: HouseRules,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(Roster::NEWEST)
    }
}

impl Setup {
    /// The usual game with all the aliens of a roster.
    pub fn of(roster: Roster) -> Self {
        Self {
            roster,
            players: 4,
            seed: 0,
            warp: Warp::Classic,
            aliens: roster.aliens(),
            dealing: Dealing::Draft,
            assigned: [None; 6],
            reverse_cones: true,
            flares: false,
            kept_flares: false,
            novas: 0,
            nova_effect: NovaEffect::Power,
            nova_pool: false,
            praw_curse: false,
            lucre: false,
            moons: false,
            reinforcements: false,
            kickers: false,
            comets: false,
            house_rules: HouseRules::EMPTY,
        }
    }

    fn of_first_roster() -> Self {
        Self::of(Roster::First)
    }
}

/// A combination that can't be played, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Too few or too many seats.
    #[error("a game has 3 to 6 players, not {0}")]
    Players(u8),
    /// Too many Novas.
    #[error("a player has 0 to 3 Novas, not {0}")]
    Novas(u8),
    /// One alien for two seats.
    #[error("the {0} is given to two seats")]
    Twice(Alien),
    /// An alien that Novas keep out of the deal (N16).
    #[error("the {0} is not dealt in a game with Novas; it can only be picked as a Nova power")]
    NotWithNovas(Alien),
    /// An alien whose power is about an expansion that is off.
    #[error("the {0} needs a game with {1}")]
    NotWithout(Alien, Expansion),
    /// An alien that came after the game's roster.
    #[error("the {0} is not in the {1} roster")]
    NotInRoster(Alien, Roster),
    /// An option without another that it rests on.
    #[error("{option} needs {need}")]
    Needs {
        /// The option that is on.
        option: &'static str,
        /// What is missing.
        need: &'static str,
    },
    /// A house rule without what it rests on.
    #[error("the house rule '{rule}' needs {need}")]
    HouseRule {
        /// The rule that is on.
        rule: HouseRule,
        /// What is missing.
        need: &'static str,
    },
}

impl Setup {
    /// Six easy aliens, the classic Warp and no reverse cones.
    pub fn first_game() -> Self {
        use Alien::*;
        let aliens = [Chronos, Filch, Laser, Macron, Mind, Mutant].into_iter().collect();
        Self { aliens, dealing: Dealing::Random, reverse_cones: false, ..Self::default() }
    }

    /// The same choices for a new game. If they were of all the aliens, they still are.
    #[must_use]
    pub fn with_newest_roster(self) -> Self {
        let aliens =
            if self.aliens == self.roster.aliens() { Roster::NEWEST.aliens() } else { self.aliens };
        Self { roster: Roster::NEWEST, aliens, ..self }
    }

    /// The seats in play.
    pub fn seats(&self) -> SeatSet {
        SeatSet::first_few(usize::from(self.players).min(Seat::ALL.len()))
    }

    /// The seat opposite, if there are teams.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        let opposite = || (0..self.players / 2).fold(seat, |seat, _| seat.left(self.players));
        self.house_rules.contains(HouseRule::Teams).then(opposite)
    }

    /// Whether a game can be played with these choices.
    pub fn validate(&self) -> Result<(), SetupError> {
        if !(3..=6).contains(&self.players) {
            return Err(SetupError::Players(self.players));
        }
        if self.novas > 3 {
            return Err(SetupError::Novas(self.novas));
        }
        let given = self.given_aliens()?;
        if let Some(alien) = ((self.aliens | given) - self.roster.aliens()).first() {
            return Err(SetupError::NotInRoster(alien, self.roster));
        }
        self.check_options(given)?;
        self.house_rules.fit(self)
    }

    /// Those that seats have ahead of the deal, if each may have its own.
    fn given_aliens(&self) -> Result<AlienSet, SetupError> {
        let mut taken = AlienSet::EMPTY;
        for alien in self.seats().iter().filter_map(|seat| self.assigned[seat]) {
            if taken.contains(alien) {
                return Err(SetupError::Twice(alien));
            }
            if let Some(expansion) = self.lacking_for(alien) {
                return Err(SetupError::NotWithout(alien, expansion));
            }
            if self.undealt().contains(alien) {
                return Err(SetupError::NotWithNovas(alien));
            }
            taken = taken.with(alien);
        }
        Ok(taken)
    }

    fn check_options(&self, given: AlienSet) -> Result<(), SetupError> {
        let novas = self.novas > 0;
        let effect = |effect| self.nova_effect == effect;
        let swaps = effect(NovaEffect::Exchange) || effect(NovaEffect::Rotation);
        let may_have_praw =
            self.warp.has_praw() || (effect(NovaEffect::Invoke) && self.warp == Warp::Classic);
        let is_on = |expansion| match expansion {
            Expansion::Praw | Expansion::Fan => self.warp != Warp::Classic,
            _ => Active::of(self).has(expansion) || !self.roster.has(expansion),
        };
        let all_on = Expansion::ALL.into_iter().all(is_on);
        let has = |expansion| self.roster.has(expansion);
        let needs = [
            (
                self.kept_flares,
                self.flares || effect(NovaEffect::Invoke),
                "keeping Flares",
                "Flares",
            ),
            (!effect(NovaEffect::Power), novas, "a Nova effect", "at least one Nova"),
            (
                self.nova_pool,
                novas && effect(NovaEffect::Power),
                "the pool",
                "Novas that give a power",
            ),
            (
                self.praw_curse,
                novas && may_have_praw,
                "the Praw curse",
                "Novas and a Warp with a Praw",
            ),
            (effect(NovaEffect::Lucre), self.lucre, "a Nova that gives Lucre", "Lucre"),
            (effect(NovaEffect::Moon), self.moons, "a Nova that lands on moons", "Moons"),
            (
                self.reinforcements,
                has(Expansion::Reinforcements),
                "a game with Reinforcements",
                "the second roster",
            ),
            (self.kickers, has(Expansion::Kickers), "a game with Kickers", "the second roster"),
            (self.comets, has(Expansion::Comets), "a game with comets", "the second roster"),
            (swaps, (self.aliens | given).any(), "a Nova that moves aliens", "aliens"),
            (
                effect(NovaEffect::Invoke),
                !all_on,
                "a Nova that invokes",
                "an expansion that is off",
            ),
        ];
        match needs.into_iter().find(|&(wanted, met, ..)| wanted && !met) {
            Some((.., option, need)) => Err(SetupError::Needs { option, need }),
            None => Ok(()),
        }
    }

    /// The expansion that `alien` needs, if the game begins without it.
    pub(crate) fn lacking_for(&self, alien: Alien) -> Option<Expansion> {
        alien.needs().filter(|&expansion| !Active::of(self).has(expansion))
    }

    pub(crate) fn aliens_without_their_expansion(&self) -> AlienSet {
        AlienSet::WITH_NEEDS.filter(|alien| self.lacking_for(alien).is_some())
    }

    /// Aliens that are kept out of the deal, with their Flares. For the Zombie that is N16.
    pub(crate) fn undealt(&self) -> AlienSet {
        self.aliens_without_their_expansion() | AlienSet::of_if(Alien::Zombie, self.novas > 0)
    }
}
