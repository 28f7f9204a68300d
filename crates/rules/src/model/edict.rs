//! The names of the Edicts.

named! {
    /// A card that is played once, at its moment.
    pub enum Edict as "Edict" {
        /// Stops a power for the challenge.
        CosmicZap = "cosmic-zap",
        /// Stops a Flare.
        FlareZap = "flare-zap",
        /// Stops a Zap.
        UnZap = "un-zap",
        /// Empties the Warp.
        MobiusTubes = "mobius-tubes",
        /// Frees one's own tokens from the Warp.
        WarpBreak = "warp-break",
        /// Sends allies home.
        ForceField = "force-field",
        /// Makes both cards Compromise.
        EmotionControl = "emotion-control",
        /// Costs a player tokens and cards.
        Plague = "plague",
        /// Stops consolation and rewards.
        StellarGas = "stellar-gas",
        /// Turns the cone.
        SolarWind = "solar-wind",
        /// Takes a named card from a hand.
        Finder = "finder",
        /// Keeps the old hand beside a new one.
        Keeper = "keeper",
        /// Sets up a home base.
        Rebirth = "rebirth",
        /// Prevents a loss that is no challenge's result.
        Sanity = "sanity",
        /// Makes a challenge out of turn.
        Timegash = "timegash",
        /// Rewards a winning defense.
        VictoryBoon = "victory-boon",
    }
}

impl Edict {
    /// How many of it the deck has.
    pub const fn copies(self) -> usize {
        match self {
            Edict::CosmicZap => 3,
            Edict::FlareZap | Edict::MobiusTubes | Edict::WarpBreak | Edict::ForceField => 2,
            _ => 1,
        }
    }
}
