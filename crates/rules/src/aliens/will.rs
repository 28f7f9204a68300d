//! The Will challenges whom it likes, where it likes.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[Flipped],
    |g, u| u.is_subject() && g.challenge.defense.is_none(),
    |g, u| {
        if let Some(defense) = g.pick_seat(u, Question::Opponent, g.others(u.seat)) {
            g.set_defense(defense);
            g.challenge.targets |= g.bases(defense);
        }
    },
);

const WILD: Ability = may(&[Flipped], |_, u| u.is_subject(), |g, _| g.jump(Phase::Draw));

const SUPER: Ability = may(
    &[BeforeLaunch],
    |g, u| g.challenge.defense == Some(u.seat) && g.challenge.targets.len() > 1,
    choose_target,
);

#[cfg(test)]
cases! {
    power: "red is will; yellow has 1 on purple:2; red: use will; red: choose yellow; red: aim purple:2
        red: send 2; expect totals 10 9; expect purple has 4 on purple:2",
    wild_flare: "red holds a40 flare:will; destiny blue; destiny yellow; red: use wild will
        expect red has 1 on yellow:0",
    super_flare: "blue is will; blue holds a8 flare:will; red holds a40; blue: use super will; blue: aim blue:4
        expect red has 1 on blue:4",
    zapped: "purple holds cosmic-zap; red is will; red holds a40; red: use will; purple: use cosmic-zap
        expect red has 1 on blue:0",
}
