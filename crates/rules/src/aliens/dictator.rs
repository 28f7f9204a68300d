//! The Dictator overrules destiny.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Drawn], |g, u| !u.is_subject() && g.flipped_color().is_some(), dictate);

const WILD: Ability = may(&[BeforeLaunch], |g, _| g.challenge.targets.len() > 1, choose_target);

const SUPER: Ability = may(&[Drawn], |g, u| u.is_subject() || g.flipped_color().is_none(), dictate);

fn dictate(g: &mut Game, u: Use) {
    let colors = g.others(g.challenge.offense).filter(|color| Some(color) != g.flipped_color());
    if let Some(color) = g.pick_seat(u, Question::NameDefense, colors) {
        g.recolor_flip(color);
    }
}

#[cfg(test)]
cases! {
    power: "warp mayfair-fan; blue is dictator; red holds a40; purple has 2 in fan:yellow; blue: use dictator
        blue: choose yellow; expect red has 1 on yellow:0; expect purple has 2 in warp",
    wild_flare: "red holds a40; yellow holds flare:dictator; yellow: use wild dictator; yellow: aim blue:3
        expect red has 1 on blue:3",
    super_flare: "red is dictator; red holds a40 flare:dictator; red: use super dictator; red: choose yellow
        expect red has 1 on yellow:0",
    zapped: "purple holds cosmic-zap; blue is dictator; red holds a40; blue: use dictator; purple: use cosmic-zap
        expect red has 1 on blue:0",
}
