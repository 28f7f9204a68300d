//! What is in the box: aliens, Edicts, moons, Novas, Lucre and the Warps, and the kit that they are
//! written with.

mod ability;
pub(crate) mod aliens;
mod conditions;
mod definition;
mod edicts;
mod kit;
mod lucre;
mod moons;
mod novas;
mod questions;
mod warps;

pub(crate) use ability::{Ability, may};
pub(crate) use definition::Definition;
pub(crate) use lucre::STARTING_LUCRE;
pub(crate) use novas::{Active, Nova};
