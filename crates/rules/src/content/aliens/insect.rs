//! The Insect copies its opponent's power.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(|game, usage| copy_one_of(game, usage, game.mains()))
    .at(MOMENTS)
    .when(|game, usage| can_copy_one_of(game, usage, game.mains()));

const WILD: Ability = may(|game, usage| copy_one_of(game, usage, game.allies()))
    .at(&[Allied, Planning])
    .when(|game, usage| can_copy_one_of(game, usage, game.allies()));

const SUPER: Ability = may(|game, usage| copy_one_of(game, usage, game.seats()))
    .at(MOMENTS)
    .when(|game, usage| can_copy_one_of(game, usage, game.seats()));

const MOMENTS: &[Moment] = &[Named, BeforeAlliances, Planning];

fn can_copy_one_of(game: Position, usage: Use, owners: SeatSet) -> bool {
    game.is_main(usage.seat) && game.copyable_among(usage.seat, owners).any()
}

fn copy_one_of(game: &mut Handle, usage: Use, owners: SeatSet) {
    if let Some(owner) =
        game.pick_seat(usage, Question::Partner, game.copyable_among(usage.seat, owners))
    {
        game.copy_power(usage, owner);
    }
}

#[cfg(test)]
cases! {
    power: "red is insect; blue is virus; red: use insect; red: send 3; expect totals 24 32",
    wild_flare: "yellow is virus; red holds a8 flare:insect; red: send 2; red: invite yellow
        yellow: join offense; red: use wild insect; expect totals 17 12",
    super_flare: "red is insect; yellow is virus; red holds a8 flare:insect; red: use super insect
        red: send 3; expect totals 24 12",
    zapped: "purple holds cosmic-zap; red is insect; blue is virus; red: use insect
        purple: use cosmic-zap; red: send 3; expect totals 11 32",
    a_copy_ends_when_its_own_power_is_lost: "red is insect; blue is virus; red has 3 on red:0
        red has 9 in warp; red has 0 on red:3; red has 0 on red:4; red: use insect; red: send 3
        expect totals 11 32",
}
