//! The Boomerang challenges its attacker first.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[Named], can_throw, throw);

const WILD: Ability = may(
    &[Spoils],
    |g, u| g.challenge.defense == Some(u.seat) && g.won(u.seat) && !g.challenge.no_spoils,
    |g, u| g.add_rewards(u.seat, 1),
);

const SUPER: Ability = BOOST;

fn can_throw(g: &Game, u: Use) -> bool {
    g.challenge.defense == Some(u.seat)
        && g.suspended.is_none()
        && g.has_challenge_card(u.seat)
        && g.sites(u.seat).any()
}

fn throw(g: &mut Game, u: Use) {
    let offense = g.challenge.offense;
    let target = if u.boosted { g.pick_seat(u, Question::Opponent, g.others(u.seat)) } else { Some(offense) };
    let Some(target) = target else { return };
    g.next([Step::Begin { offense: u.seat, kind: Kind::Inner(target) }]);
    // There is one cone, so a token retrieved onto it makes room.
    g.send_home(offense, Zone::Cone, Cause::Return);
}

#[cfg(test)]
cases! {
    power: "blue is boomerang; blue holds a40 a8; red holds a8 a8; blue: use boomerang; expect blue has 1 on red:0
        expect events challenge_ended 2",
    wild_flare: "blue holds a8 flare:boomerang; blue: use wild boomerang; expect blue cards 1",
    super_flare: "blue is boomerang; blue holds a40 a8 flare:boomerang; blue: use boomerang
        blue: use super boomerang; blue: choose yellow; expect blue has 1 on yellow:0",
    zapped: "purple holds cosmic-zap; blue is boomerang; blue: use boomerang; purple: use cosmic-zap
        expect events challenge_ended 1",
}
