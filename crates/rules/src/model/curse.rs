//! What a curse does to its victims for a challenge.

named! {
    /// One of the small deck of curses.
    pub enum Curse as "curse" {
        /// They may put one token on the cone.
        Fetters = "fetters",
        /// They may not ally.
        Solitude = "solitude",
        /// They are silenced.
        Hush = "hush",
        /// Their powers are off.
        Amnesia = "amnesia",
        /// Their tokens count nothing.
        Frailty = "frailty",
    }
}
