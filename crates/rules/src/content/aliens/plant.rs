//! The Plant takes over the power of a player in whose system it has taken root.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(|game, usage| take_over_one_of(game, usage, hosts(game.position(), usage)))
        .at(&[BeforeAlliances])
        .when(|game, usage| hosts(game, usage).any());

const WILD: Ability = may(switch_off_a_neighbours_power)
    .at(&[Start, BeforeAlliances, Planning])
    .when(|game, usage| neighbours_with_a_power(game, usage).any());

const SUPER: Ability =
    may(|game, usage| take_over_one_of(game, usage, anyone(game.position(), usage)))
        .at(&[BeforeAlliances])
        .when(|game, usage| anyone(game, usage).any());

/// The players in whose systems it has a base.
fn hosts(game: Position, usage: Use) -> SeatSet {
    let systems = game.foreign_bases(usage.seat).iter().filter_map(Zone::system).collect();
    game.copyable_among(usage.seat, systems)
}

fn anyone(game: Position, usage: Use) -> SeatSet {
    game.copyable_among(usage.seat, game.seats())
}

fn take_over_one_of(game: &mut Handle, usage: Use, hosts: SeatSet) {
    if let Some(host) = game.pick_seat(usage, Question::Partner, hosts) {
        game.take_over_power(usage, host);
    }
}

fn neighbours_with_a_power(game: Position, usage: Use) -> SeatSet {
    let shares_a_planet = |seat| (game.bases(seat) & game.bases(usage.seat)).any();
    game.others(usage.seat).filter(|seat| shares_a_planet(seat) && game.own_powers(seat).any())
}

fn switch_off_a_neighbours_power(game: &mut Handle, usage: Use) {
    if let Some(victim) =
        game.pick_seat(usage, Question::Victim, neighbours_with_a_power(game.position(), usage))
    {
        for alien in game.own_powers(victim) {
            game.challenge_mut().seats[victim].off |= AlienSet::of(alien);
            game.emit(Event::PowerStopped { seat: victim, alien });
        }
    }
}

#[cfg(test)]
cases! {
    power: "red is plant; blue is virus; red has 1 on blue:4; red: send 2; red: use plant
        expect totals 16 12",
    wild_flare: "blue is virus; red has 1 on blue:4; red holds a8 flare:plant; red: use wild plant
        expect totals 9 12",
    super_flare: "red is plant; blue is virus; red holds a8 flare:plant; red: send 2
        red: use super plant; expect totals 16 12",
    zapped: "purple holds cosmic-zap; red is plant; blue is virus; red has 1 on blue:4
        red: use plant; purple: use cosmic-zap; expect totals 9 32",
    a_power_goes_back_when_its_own_is_switched_off: "red is plant; blue is virus
        red has 1 on blue:4; blue holds a8 flare:plant; red: send 2; red: use plant
        blue: use wild plant; expect totals 10 32",
}
