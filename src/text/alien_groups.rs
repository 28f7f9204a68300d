//! The groups by which a list of aliens is filtered, and what is said round such a list.

use warpfall_rules::{Alien, AlienSet};

use super::count;

pub const NO_MATCH: &str = "No alien here matches. Press Clear to see them all again.";
pub const NOTHING_TO_CLEAR: &str = "There is no search and no filter.";
pub const TAP_TO_READ: &str = "Tap an alien to read its power.";
pub const HOLD_TO_READ: &str = "Tap an alien to tick it, or hold to read it.";
pub const ADDS_THE_LISTED: &str = "Ticks every alien that the search and the filters have found.";
pub const DROPS_THE_LISTED: &str =
    "Unticks every alien that the search and the filters have found.";

/// From `assets/text/alien_kinds.toml`, which says what belongs in each group.
const GROUPS: [&[Group]; Alien::ALL.len()] = include!(concat!(env!("OUT_DIR"), "/alien_kinds.rs"));

/// Aliens that have something in common. Each is in several groups.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Group {
    Fights,
    Tricks,
    Gets,
    Saves,
    Hurts,
    Steers,
    Bases,
    Bends,

    Always,
    Start,
    Alliances,
    Cards,
    Reveal,
    Afterwards,

    Beginners,
    Eon,
    Mayfair,
    Wild,
}

/// A question about an alien, to which some groups are the answers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Filter {
    Does,
    When,
    Set,
}

impl Group {
    pub fn aliens(self) -> AlienSet {
        Alien::ALL.into_iter().filter(|alien| GROUPS[alien.index()].contains(&self)).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Group::Fights => "Wins fights",
            Group::Tricks => "Spies or tricks",
            Group::Gets => "Gets cards or Lucre",
            Group::Saves => "Saves tokens",
            Group::Hurts => "Hurts rivals",
            Group::Steers => "Picks who fights",
            Group::Bases => "Gains bases",
            Group::Bends => "Bends the rules",
            Group::Always => "All game",
            Group::Start => "Destiny and launch",
            Group::Alliances => "Alliances",
            Group::Cards => "Choosing cards",
            Group::Reveal => "The reveal",
            Group::Afterwards => "After a win or loss",
            Group::Beginners => "For beginners",
            Group::Eon => "Eon's",
            Group::Mayfair => "Mayfair's",
            Group::Wild => "The wild ones",
        }
    }
}

impl Filter {
    pub const ALL: [Filter; 3] = [Filter::Does, Filter::When, Filter::Set];

    pub fn name(self) -> &'static str {
        match self {
            Filter::Does => "What it does",
            Filter::When => "When it acts",
            Filter::Set => "Set",
        }
    }

    pub fn groups(self) -> &'static [Group] {
        use Group::*;
        match self {
            Filter::Does => &[Fights, Tricks, Gets, Saves, Hurts, Steers, Bases, Bends],
            Filter::When => &[Always, Start, Alliances, Cards, Reveal, Afterwards],
            Filter::Set => &[Beginners, Eon, Mayfair, Wild],
        }
    }
}

pub fn ticked_of_all(ticked: AlienSet, all: AlienSet) -> String {
    format!("{} of {}", ticked.len(), count(all.len(), "alien"))
}

pub fn not_dealt(refusal: &str) -> String {
    format!("Left out for now: {refusal}.")
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{HouseRule, HouseRules, Setup};

    use super::*;

    #[test]
    fn every_alien_is_found_by_what_it_does_and_by_when_it_acts() {
        for filter in [Filter::Does, Filter::When] {
            let found: AlienSet = filter.groups().iter().flat_map(|group| group.aliens()).collect();
            assert_eq!(found.len(), Alien::ALL.len(), "{filter:?}");
        }
    }

    #[test]
    fn no_alien_is_in_two_sets_that_are_opposites() {
        for (one, other) in [(Group::Eon, Group::Mayfair), (Group::Beginners, Group::Wild)] {
            assert_eq!(one.aliens() & other.aliens(), AlienSet::EMPTY);
        }
    }

    #[test]
    fn beginners_have_the_first_games_aliens_and_enough_for_the_fullest_table() {
        let aliens = Group::Beginners.aliens();
        assert_eq!(Setup::first_game().aliens - aliens, AlienSet::EMPTY);
        assert!(aliens.iter().all(|alien| alien.needs().is_none()));
        let house_rules = HouseRules::of(HouseRule::Double);
        assert_eq!(
            Setup { aliens, house_rules, players: 6, ..Setup::default() }.validate(),
            Ok(())
        );
    }
}
