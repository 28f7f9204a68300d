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
        /// Allies count half.
        Fog = "fog",
        /// Allies count double.
        Rally = "rally",
        /// A turn has one challenge.
        Curfew = "curfew",
        /// A turn has up to three challenges.
        Frenzy = "frenzy",
        /// Everyone sends one token fewer.
        Strait = "strait",
        /// Everyone may send one token more.
        Harbour = "harbour",
        /// Everyone may send as many tokens as stand on it.
        Yardstick = "yardstick",
        /// Everyone shows their lowest Attack.
        Lantern = "lantern",
        /// Takes the top discard.
        Salvage = "salvage",
        /// Replaces a hand.
        Furnace = "furnace",
        /// Costs everyone else a card.
        Quake = "quake",
        /// Costs a token for each foreign base.
        Sinkhole = "sinkhole",
        /// Gives a home base.
        Hearth = "hearth",
        /// Strengthens an ally.
        Outpost = "outpost",
        /// Doubles consolation.
        Hospice = "hospice",
        /// Draws a card for each win.
        Trophy = "trophy",
        /// Makes both cards Compromise, once.
        Truce = "truce",
        /// Stops consolation and rewards, once.
        Sieve = "sieve",
        /// Sends allies home, once.
        Barrier = "barrier",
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
