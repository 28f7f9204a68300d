//! The names of the moons.

named! {
    /// A moon's effect.
    pub enum MoonKind as "moon" {
        /// Draws cards.
        Cache = "cache",
        /// Frees tokens.
        Lifeboat = "lifeboat",
        /// Costs tokens.
        Undertow = "undertow",
        /// Costs cards.
        Tollgate = "tollgate",
        /// Shows every hand.
        Observatory = "observatory",
        /// Raises tokens from the Praw.
        Geyser = "geyser",
        /// Gives a base in its system.
        Embassy = "embassy",
        /// Costs everyone else a token.
        Meteor = "meteor",
        /// Takes cards from larger hands.
        Bazaar = "bazaar",
        /// Frees tokens of every player.
        Amnesty = "amnesty",
        /// Strengthens the offense.
        Arsenal = "arsenal",
        /// Strengthens the defense.
        Bulwark = "bulwark",
        /// Weakens a main player.
        Quagmire = "quagmire",
        /// Frees a token at each of one's challenges.
        Beacon = "beacon",
        /// Draws a card at each of one's turns.
        Library = "library",
        /// Limits the tokens sent.
        Anchor = "anchor",
        /// Adds one's lost tokens to the total.
        Echo = "echo",
        /// Adds to the total, once.
        Ambush = "ambush",
        /// Rescues tokens, once.
        Haven = "haven",
        /// Zaps a power, once.
        Jammer = "jammer",
        /// Turns the cone, once.
        Mirror = "mirror",
    }
}

/// When a moon's effect happens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoonTiming {
    /// Happens once, on landing.
    Immediate,
    /// Holds while the moon is occupied.
    Continuing,
    /// Known only to the occupant, who may use it once.
    Secret,
}
