//! Sets of aliens.

pub use crate::content::aliens::Alien;

bit_set! {
    /// A set of aliens.
    pub struct AlienSet(u64) of Alien::ALL.len(), Alien, |index| Alien::ALL[index]
}

impl AlienSet {
    /// The core sixteen.
    pub const CORE: Self = Self::first_few(Alien::Zombie.index() + 1);
}
