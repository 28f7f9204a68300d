//! What is in the box: aliens, Edicts, moons, Novas, Lucre and the Warps, and the kit that they are
//! written with.

mod ability;
pub(crate) mod aliens;
mod conditions;
mod definition;
mod edicts;
mod handle;
mod hidden;
#[cfg(test)]
mod house_rule_tests;
mod kit;

mod lucre;
mod moons;
mod novas;
mod reinforcements;

mod warps;

pub(crate) use ability::{Ability, Claim, Effect, may};
pub(crate) use definition::{Definition, Hearsay, Shown};
pub(crate) use handle::{Handle, Position};
pub(crate) use lucre::STARTING_LUCRE;
pub(crate) use novas::{Active, Nova};
pub(crate) use reinforcements::REINFORCEMENT;
