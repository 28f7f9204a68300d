//! What self-play says of each alien, for a player who must choose one.

use warpfall_rules::Alien;

use super::Brain;

/// Beside the average alien's wins, which are 1.
const STRONG: f32 = 1.25;
const WEAK: f32 = 0.8;
/// An alien that wins this much more in skilled hands than by rule of thumb needs the skill.
const NEEDS_SKILL: f32 = 1.15;

/// How an alien stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reputation {
    /// It wins well over its share.
    Strong,
    /// It wins well under its share, or only a skilled player gets much out of it.
    HardToPlay,
}

/// Nothing for an alien that is near the average.
pub fn reputation(alien: Alien) -> Option<Reputation> {
    let record = Brain::trained().records[alien.index()];
    if record.by_instinct > STRONG {
        Some(Reputation::Strong)
    } else if record.by_instinct < WEAK
        || record.by_instinct > NEEDS_SKILL * record.by_rule_of_thumb
    {
        Some(Reputation::HardToPlay)
    } else {
        None
    }
}
