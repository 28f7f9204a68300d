//! The Spiff lands a token even when it is routed.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = must(crash_land)
    .at(&[Won])
    .when(|game, usage| could_crash(game, usage) && game.routed() == Some(Side::Offense));

const WILD: Ability = may(keep_a_foothold).at(&[Losing]).when(is_losing_the_planet_it_defends);

const SUPER: Ability = may(crash_land).at(&[Won]).when(|game, usage| {
    could_crash(game, usage) && !game.has_used(usage.seat, Source::Power(Alien::Spiff))
});

/// A moon has room for one colour, so nothing crashes there.
fn could_crash(game: Position, usage: Use) -> bool {
    let has_a_token = (game.doomed(usage.seat) & game.tokens_at(usage.seat, Zone::Cone)).any();
    is_offense(game, usage)
        && has_a_token
        && !game.challenge().is_at_a_moon()
        && game.winner() == Some(Side::Defense)
        && game.both_attack()
}

fn crash_land(game: &mut Handle, usage: Use) {
    game.land_a_doomed_token(usage.seat);
}

fn is_losing_the_planet_it_defends(game: Position, usage: Use) -> bool {
    let target = game
        .challenge()
        .target
        .filter(|_| game.loss().of_result && game.challenge().besieged() == Some(usage.seat));
    target.is_some_and(|target| game.bases_being_lost(usage.seat).contains(target))
}

#[cfg(test)]
cases! {
    given "roster second; blue holds a20";
    power: "warp every; red is spiff; red: send 3; expect outcome defense
        expect red has 1 on blue:0; expect blue has 4 on blue:0; expect moves loss 2",
    ten_is_enough: "red is spiff; red holds a13; expect totals 14 24; expect red has 1 on blue:0",
    nine_is_not: "red is spiff; red holds a14; expect red has 0 on blue:0",
    nor_is_a_compromise: "red is spiff; red holds c; expect red has 0 on blue:0",
    it_can_win_the_game: "red is spiff; red has 1 on yellow:0; red has 1 on yellow:1
        red has 1 on yellow:2; red has 1 on yellow:3; expect winners red",
    wild_flare: "blue holds a8 flare:spiff; red holds a40; blue: use wild spiff
        expect blue has 1 on blue:0",
    super_flare: "red is spiff; red holds a19 flare:spiff; red: use super spiff
        expect red has 1 on blue:0",
    its_flare_lands_no_second_token: "red is spiff; red holds a8 flare:spiff; red: send 2
        expect red cannot use super spiff",
    zapped: "purple holds cosmic-zap; red is spiff; purple: use cosmic-zap
        expect red has 0 on blue:0",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose spiff
        expect red has 1 on blue:0",
    in_a_boomerangs_challenge: "option double; blue is spiff; blue is boomerang; red holds a40 a8
        blue: use boomerang; expect blue has 1 on red:0",
    not_at_a_moon: "option moons; moon blue:0 is cache; blue has 2 on moon:blue:0; red is spiff
        red: aim moon:blue:0; expect red has 1 in warp",
    its_partner_is_lost: "option teams; red is spiff; yellow: join offense
        expect red has 1 on blue:0; expect yellow has 1 in warp",
    turned_up_after_the_reveal: "option hidden; red hides spiff; until red revealed
        red: turn up spiff; expect red has 1 on blue:0",
    it_lands_before_the_void_strikes: "red is spiff; blue is void; red: send 2
        expect red has 1 on blue:0; expect red has 1 in void",
    the_filth_drives_it_off: "red is spiff; blue is filth; expect red has 0 on blue:0
        expect red has 0 in warp",
    too_high_a_total_is_a_rout_against_the_anti_matter: "red is spiff; red holds a40
        blue is anti-matter; expect outcome defense; expect red has 1 on blue:0",
    a_win_that_it_gives_away_is_no_rout: "red is spiff; blue is industrialist; red holds a40
        until red concede; red: yes; expect red has 0 on blue:0",
    nor_is_a_loss_to_a_lone_odd_attack: "destiny oddity; destiny blue; red is spiff; red holds a40
        blue holds a7; blue: play a7; expect outcome defense; expect red has 0 on blue:0",
}
