//! In format 1 a player's temperament followed from its seat, or from the mission.

use serde_json::{Value, json};
use warpfall_rules::Temperament::{self, *};

use super::json::{Fields, each};

const BY_SEAT: [Temperament; 6] = [Loyal, Bold, Grasping, Wary, Loyal, Bold];

/// Those of the seats after the player's.
const BY_MISSION: [(&str, &[Temperament]); 21] = [
    ("ace-in-the-hole", &[Bold, Wary]),
    ("borrowed-light", &[Grasping, Wary]),
    ("carousel", &[Bold, Wary, Loyal]),
    ("comrades", &[Bold, Loyal, Grasping]),
    ("cuckoo", &[Bold, Wary]),
    ("fair-warning", &[Bold, Wary, Grasping, Loyal]),
    ("from-the-deep", &[Bold, Wary, Grasping]),
    ("gilded", &[Grasping, Loyal]),
    ("last-base", &[Bold, Wary]),
    ("long-wait", &[Bold, Loyal]),
    ("mint", &[Grasping, Loyal, Wary]),
    ("moonrise", &[Bold, Wary]),
    ("outbreak", &[Bold, Loyal, Wary]),
    ("reserves", &[Loyal, Wary]),
    ("sacrifice", &[Bold, Wary, Loyal, Grasping]),
    ("second-wind", &[Bold, Loyal]),
    ("skirmish", &[Bold, Wary]),
    ("stowaway", &[Bold, Loyal, Wary]),
    ("summoner", &[Wary, Bold, Loyal]),
    ("two-heads", &[Bold, Wary, Grasping]),
    ("warpfall", &[Bold, Grasping, Wary, Loyal]),
];

pub(super) fn give_temperaments(players: &mut Value, mission: Option<&str>) {
    let opponents = BY_MISSION.iter().find(|(id, _)| Some(*id) == mission);
    let mut temperaments = BY_SEAT;
    if let Some((_, opponents)) = opponents {
        temperaments[1..=opponents.len()].copy_from_slice(opponents);
    }
    for (player, temperament) in each(players).zip(temperaments) {
        player.fill_in(json!({ "temperament": temperament }));
    }
}
