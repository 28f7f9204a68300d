//! The names of the six Warps.

named! {
    /// What happens to lost tokens.
    pub enum Warp as "Warp" {
        /// They wait in the Warp.
        Classic = "classic",
        /// A full Warp is dumped into the Praw.
        EonPraw = "eon-praw",
        /// The same, later, and with a way out on a second challenge.
        ControlledPraw = "controlled-praw",
        /// They start in the Praw.
        RileyPraw = "riley-praw",
        /// They wait on the Fan until destiny slides them.
        MayfairFan = "mayfair-fan",
        /// A reserve in the Fan can be lost in their place.
        RedaFan = "reda-fan",
    }
}

impl Warp {
    /// Whether the table has a Praw.
    pub fn has_praw(self) -> bool {
        matches!(self, Warp::EonPraw | Warp::ControlledPraw | Warp::RileyPraw)
    }

    /// Whether the table has a Fan.
    pub fn has_fan(self) -> bool {
        matches!(self, Warp::MayfairFan | Warp::RedaFan)
    }
}
