//! What aliens remember from one challenge to the next. Only the alien's own file changes its
//! field.

use serde::{Deserialize, Serialize};

use crate::model::{Alien, Seat};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LastingState {
    /// The Reincarnator's present power.
    pub form: Option<Alien>,
    /// The Warrior's experience.
    pub points: u8,
    /// The player whose win the Zilch shares. Secret.
    pub champion: Option<Seat>,
}

impl LastingState {
    /// The power that `alien` has taken on, if it is one that does so.
    pub fn form_of(&self, alien: Alien) -> Option<Alien> {
        self.form.filter(|_| alien == Alien::Reincarnator)
    }
}
