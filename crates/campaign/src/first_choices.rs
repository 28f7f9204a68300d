//! The choices that the first roster's set-up had, in their order. Codes of version 1 and daily
//! games count on these lists, so they never change.

use warpfall_rules::{Dealing, HouseRule, Level, NovaEffect, Warp};

pub(crate) const WARPS: [Warp; 6] = [
    Warp::Classic,
    Warp::EonPraw,
    Warp::ControlledPraw,
    Warp::RileyPraw,
    Warp::MayfairFan,
    Warp::RedaFan,
];

pub(crate) const NOVA_EFFECTS: [NovaEffect; 6] = [
    NovaEffect::Power,
    NovaEffect::Lucre,
    NovaEffect::Exchange,
    NovaEffect::Rotation,
    NovaEffect::Moon,
    NovaEffect::Invoke,
];

pub(crate) const HOUSE_RULES: [HouseRule; 5] = [
    HouseRule::Short,
    HouseRule::Double,
    HouseRule::Hidden,
    HouseRule::EarlyNovas,
    HouseRule::Teams,
];

pub(crate) const DEALINGS: [Dealing; 3] = [Dealing::Draft, Dealing::Pick, Dealing::Random];

pub(crate) const LEVELS: [Level; 4] = [Level::Random, Level::Easy, Level::Normal, Level::Hard];
