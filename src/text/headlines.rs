//! What the stage says in large letters.

use warpfall_host::{Recap, Scene};
use warpfall_rules::{Reckoning, Seat, SeatSet, Side, Zone};

use super::log::{changes_of_bases, one_base_short};
use super::{Names, Note, capital, count, ending, hud};

pub fn attack(target: Zone, reckoning: &Reckoning, scene: &Scene, names: Names) -> Note {
    let target = names.target(target, scene.main(Side::Defense));
    let twists = super::list(hud::twists(scene, reckoning, names));
    Note::new(format!("{} attacks {target}", names.of(scene.offense())), capital(&twists))
}

pub fn dump(tokens: usize) -> Note {
    Note::new(hud::CRITICAL_MASS, format!("The Praw swallows {}.", count(tokens, "token")))
}

pub fn slide(tokens: usize) -> Note {
    Note::new("The Fan slides!", format!("It tips {} into the Warp.", count(tokens, "token")))
}

pub fn nova(seat: Seat, names: Names) -> Note {
    Note::new("Nova!", format!("{} reveals a Nova in the Warp.", names.of(seat)))
}

/// What interrupts a reveal still says who is winning.
pub fn with_the_standing(mut words: Note, standing: Option<Note>) -> Note {
    words.body.extend(standing.map(|standing| format!(" {}.", standing.title)));
    words
}

pub fn match_point(seats: SeatSet, names: Names) -> Note {
    Note::new("Match point!", one_base_short(seats, names))
}

pub fn victory(winners: SeatSet, scene: &Scene, names: Names) -> Note {
    Note::new(ending::verdict(winners, names), ending::length(scene.challenges()))
}

/// Each sentence, with the seat that it is about.
pub fn recap(recap: &Recap, names: Names) -> Vec<(Option<Seat>, String)> {
    if recap.changes.is_empty() {
        return vec![(None, "No base has changed hands.".into())];
    }
    changes_of_bases(&recap.changes, names)
}
