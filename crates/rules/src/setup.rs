//! The choices made before a game.

use serde::{Deserialize, Serialize};

use crate::{Alien, AlienSet, NovaEffect, SeatSet, Warp};

named! {
    /// How players come by their aliens.
    pub enum Dealing as "way to deal aliens" {
        /// Dealt two, keep one.
        Draft = "draft",
        /// Free choice, in seat order.
        Pick = "pick",
        Random = "random",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub players: u8,
    pub seed: u64,
    pub warp: Warp,
    /// The aliens that can be dealt. When they run out, the other seats have none.
    pub aliens: AlienSet,
    pub dealing: Dealing,
    /// Aliens given to seats ahead of the deal.
    pub assigned: [Option<Alien>; 6],
    pub reverse_cones: bool,
    pub flares: bool,
    pub kept_flares: bool,
    /// Novas for each player.
    pub novas: u8,
    pub nova_effect: NovaEffect,
    pub nova_pool: bool,
    pub praw_curse: bool,
    pub lucre: bool,
    pub moons: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            players: 4,
            seed: 0,
            warp: Warp::Classic,
            aliens: AlienSet::ALL,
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
        }
    }
}

/// A combination that can't be played, and why.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("a game has 3 to 6 players, not {0}")]
    Players(u8),
    #[error("a player has 0 to 3 Novas, not {0}")]
    Novas(u8),
    #[error("the {0} is given to two seats")]
    Twice(Alien),
    #[error("the {0} is not dealt in a game with Novas; it can only be picked as a Nova power")]
    NotWithNovas(Alien),
    #[error("{option} needs {need}")]
    Needs { option: &'static str, need: &'static str },
}

impl Setup {
    /// Six easy aliens, the classic Warp and no reverse cones.
    pub fn first_game() -> Self {
        use Alien::*;
        let aliens = [Chronos, Filch, Laser, Macron, Mind, Mutant].into_iter().collect();
        Self { aliens, dealing: Dealing::Random, reverse_cones: false, ..Self::default() }
    }

    pub fn seats(&self) -> SeatSet {
        SeatSet((1 << self.players.min(6)) - 1)
    }

    pub fn validate(&self) -> Result<(), SetupError> {
        if !(3..=6).contains(&self.players) {
            return Err(SetupError::Players(self.players));
        }
        if self.novas > 3 {
            return Err(SetupError::Novas(self.novas));
        }
        let mut taken = AlienSet::EMPTY;
        for alien in self.seats().iter().filter_map(|seat| self.assigned[seat]) {
            if taken.contains(alien) {
                return Err(SetupError::Twice(alien));
            }
            if self.undealt().contains(alien) {
                return Err(SetupError::NotWithNovas(alien));
            }
            taken = taken.with(alien);
        }
        let novas = self.novas > 0;
        let effect = |effect| self.nova_effect == effect;
        let swaps = effect(NovaEffect::Exchange) || effect(NovaEffect::Rotation);
        let may_have_praw = self.warp.has_praw() || (effect(NovaEffect::Invoke) && self.warp == Warp::Classic);
        let all_on = self.lucre && self.moons && self.flares && self.reverse_cones && self.warp != Warp::Classic;
        let needs = [
            (self.kept_flares, self.flares || effect(NovaEffect::Invoke), "keeping Flares", "Flares"),
            (!effect(NovaEffect::Power), novas, "a Nova effect", "at least one Nova"),
            (self.nova_pool, novas && effect(NovaEffect::Power), "the pool", "Novas that give a power"),
            (self.praw_curse, novas && may_have_praw, "the Praw curse", "Novas and a Warp with a Praw"),
            (effect(NovaEffect::Lucre), self.lucre, "the Nova effect 'lucre'", "Lucre"),
            (effect(NovaEffect::Moon), self.moons, "the Nova effect 'moon'", "Moons"),
            (swaps, (self.aliens | taken).any(), "a Nova that moves aliens", "aliens"),
            (effect(NovaEffect::Invoke), !all_on, "the Nova effect 'invoke'", "an expansion that is off"),
        ];
        match needs.into_iter().find(|&(wanted, met, ..)| wanted && !met) {
            Some((.., option, need)) => Err(SetupError::Needs { option, need }),
            None => Ok(()),
        }
    }

    /// N16: aliens that are kept out of the deal, with their Flares.
    pub(crate) fn undealt(&self) -> AlienSet {
        if self.novas == 0 { AlienSet::EMPTY } else { AlienSet::ALL.filter(|alien| alien.unit().nova_only) }
    }
}
