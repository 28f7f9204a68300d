//! What the rules of thumb know of each alien. Nothing outside this folder names one.

mod aliens;
mod answers;
mod coins;
mod decrees;
mod picking;
mod reversals;
mod roles;
mod secrets;
mod traits;
mod using;

use warpfall_rules::{Cue, Source};

use crate::heuristic::Judge;
pub(crate) use aliens::{champion, experience, tactics_of};
pub(crate) use traits::Trait;

/// One alien's entry. No field has a default, so that none is forgotten.
pub(crate) struct Tactics {
    power: Usage,
    wild_flare: Usage,
    super_flare: Usage,
    /// What a Nova would gain in this challenge by picking it now.
    pub as_a_pick: fn(&Judge) -> f32,
    traits: &'static [Trait],
}

/// When to use something that can be used.
#[derive(Clone, Copy)]
enum Usage {
    /// It happens by itself.
    Unasked,
    Always,
    When(fn(&Judge, Cue) -> bool),
    /// If this is above 0.
    ForItsWorth(fn(&Judge, Cue) -> f32),
}

/// The score of a use that never harms its player. One that was weighed and is wanted comes first.
const ALWAYS_WELCOME: f32 = 0.5;

fn usage_of(source: Source) -> Option<Usage> {
    match source {
        Source::Power(alien) => Some(tactics_of(alien).power),
        Source::Wild(alien) => Some(tactics_of(alien).wild_flare),
        Source::Super(alien) => Some(tactics_of(alien).super_flare),
        Source::Edict(_)
        | Source::Reinforcement(_)
        | Source::Moon(_)
        | Source::Nova(_)
        | Source::Lucre(_) => None,
    }
}

impl Judge<'_> {
    /// What it is worth to use a power or a Flare in this window.
    pub fn worth_by_tactics(&self, source: Source, cue: Cue) -> f32 {
        match usage_of(source) {
            Some(Usage::Unasked | Usage::Always) => ALWAYS_WELCOME,
            Some(Usage::When(is_wanted)) => crate::heuristic::wanted(is_wanted(self, cue)),
            Some(Usage::ForItsWorth(worth)) => worth(self, cue),
            None => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Alien;

    use super::*;

    #[test]
    fn an_entry_decides_about_all_that_its_player_is_asked_and_nothing_else() {
        for alien in Alien::ALL {
            for source in [Source::Power(alien), Source::Wild(alien), Source::Super(alien)] {
                let is_unasked = matches!(usage_of(source), Some(Usage::Unasked));
                assert_eq!(is_unasked, source.is_mandatory(), "{source}");
            }
        }
    }
}
