//! What Novas give, and what is known of them.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, Seat, Zone};

named! {
    /// What a revealed Nova in the Warp gives.
    pub enum NovaEffect as "Nova effect" {
        /// A power that is not in the game, in each challenge (N9).
        Power = "power",
        /// A coin in each challenge (N20).
        Lucre = "lucre",
        /// A swap of aliens (N21).
        Exchange = "exchange",
        /// Every alien passes one seat (N22).
        Rotation = "rotation",
        /// A vacant moon (N23).
        Moon = "moon",
        /// An expansion that was off (N24).
        Invoke = "invoke",
    }
}

named! {
    /// What a player does with a Nova.
    pub enum NovaUse as "use of a Nova" {
        /// Turn it face up in the Warp.
        Reveal = "reveal",
        /// Pick a power.
        Power = "power",
        /// Swap aliens with a player.
        Exchange = "exchange",
        /// Pass every alien along.
        Rotation = "rotation",
        /// Occupy a vacant moon.
        Moon = "moon",
        /// Switch an expansion on.
        Invoke = "invoke",
    }
}

/// Why a power can't be picked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Barred {
    /// This player has it.
    InGame(Seat),
    /// A Nova has picked it in this challenge.
    Picked,
    /// It conflicts with this power of one's own.
    Conflict(Alien),
    /// It needs pieces of its own.
    NeedsSetup,
    /// The game has a pool, and it is not in it.
    NotInPool,
    /// It came after the game's roster.
    NotInRoster,
    /// It needs this expansion, and the game began without it.
    Needs(Expansion),
}

/// A Nova that a seat knows of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct NovaSight {
    /// Whose it is.
    pub owner: Seat,
    /// Where it is.
    pub zone: Zone,
    /// Whether everyone knows.
    pub revealed: bool,
}

named! {
    /// A part of the game that can be on or off.
    pub enum Expansion as "expansion" {
        /// Coins.
        Lucre = "lucre",
        /// Two moons in each system.
        Moons = "moons",
        /// The aliens' cards.
        Flares = "flares",
        /// Destiny cards that swap what the allies win.
        ReverseCones = "reverse-cones",
        /// A Warp with a Praw.
        Praw = "praw",
        /// A Warp with a Fan.
        Fan = "fan",
        /// Cards that add to a total after the reveal.
        Reinforcements = "reinforcements",
        /// Cards that multiply a challenge card.
        Kickers = "kickers",
        /// Comets and special cards in the destiny pile.
        Comets = "comets",
    }
}
