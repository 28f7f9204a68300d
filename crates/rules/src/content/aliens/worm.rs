//! The Worm moves the cone to another planet once the cards are known.

use crate::content::kit::*;
use crate::model::MOST_TOKENS_SENT;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(move_the_cone).at(&[Revealed]).when(can_move_it_as_a_main_player);

const WILD: Ability = may(|game, usage| {
    game.set_up_base(usage, empty_homes(game.position(), usage), MOST_TOKENS_SENT)
})
.at(&[Start])
.when(|game, usage| {
    is_own_turn(game, usage) && empty_homes(game, usage).any() && game.free_bases(usage.seat).any()
});

const SUPER: Ability = may(move_the_cone)
    .at(&[Revealed])
    .when(|game, usage| is_ally(game, usage) && other_planets(game).any());

/// In another player's system the defense can be challenged only where it has a base.
fn other_planets(game: Position) -> ZoneSet {
    let (Some(target @ Zone::Planet(planet)), Some(defense)) =
        (game.challenge().target, game.challenge().besieged())
    else {
        return ZoneSet::EMPTY;
    };
    let defended = game.planets_of(defense) | game.bases(defense);
    (game.planets_of(planet.system()) & defended).without(target)
}

fn can_move_it_as_a_main_player(game: Position, usage: Use) -> bool {
    is_main_player(game, usage) && other_planets(game).any()
}

fn move_the_cone(game: &mut Handle, usage: Use) {
    if let Some(planet) = game.pick_zone(usage, Question::Aim, other_planets(game.position())) {
        game.move_the_cone(planet);
    }
}

fn empty_homes(game: Position, usage: Use) -> ZoneSet {
    game.planets_of(usage.seat) - game.bases(usage.seat)
}

#[cfg(test)]
cases! {
    given "roster second; blue has 0 on blue:3";
    power: "warp every; red is worm; red: use worm; red: aim blue:3; expect totals 9 8
        expect red has 1 on blue:3; expect blue has 4 on blue:0",
    as_the_defense_it_saves_its_tokens: "blue is worm; red holds a40; blue: use worm
        blue: aim blue:3; expect red has 1 on blue:3; expect moves loss 0",
    a_guest_defends_only_where_it_is: "red is worm; destiny red; blue has 1 on red:1
        blue has 3 on red:2; red: aim red:2; red: use worm; expect red cannot aim red:3 now
        red: aim red:1; expect totals 9 9",
    wild_flare: "red holds a8 flare:worm; red has 4 in void; red: use wild worm
        expect red has 1 on red:4",
    super_flare: "yellow is worm; yellow holds flare:worm; red: invite yellow; yellow: join offense
        yellow: use super worm; yellow: aim blue:3; expect yellow has 1 on blue:3",
    zapped: "purple holds cosmic-zap; red is worm; red: use worm; purple: use cosmic-zap
        expect totals 9 12",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose worm; red: use worm
        red: aim blue:3; expect totals 9 8",
    in_a_boomerangs_challenge: "red is worm; red holds a8 a8; blue is boomerang; blue holds a40 a8
        blue: use boomerang; red: use worm; red: aim red:2; expect blue has 1 on red:2",
    not_at_a_moon: "option moons; moon blue:0 is cache; blue has 2 on moon:blue:0; red is worm
        red: aim moon:blue:0; expect red cannot use worm",
    its_partner_lands_with_it: "option teams; red is worm; yellow: join offense; red: use worm
        red: aim blue:3; expect yellow has 1 on blue:3",
    as_the_spiff_too_it_crashes_there: "option double; red is worm; red is spiff; blue holds a40
        red: use worm; red: aim blue:3; expect red has 1 on blue:3",
    turned_up_after_the_reveal: "option hidden; red hides worm; until red revealed
        red: turn up worm; red: use worm; red: aim blue:3; expect totals 9 8",
    a_virus_with_no_token_there_has_nothing: "red is worm; blue is virus; red: use worm
        red: aim blue:3; expect totals 9 0",
    consolation_is_for_the_tokens_there: "red is worm; red holds a8 a6; blue holds c; red: use worm
        red: aim blue:3; expect blue cards 0",
    a_replay_leaves_the_cone_there: "red is worm; blue is chronos; red: use worm; red: aim blue:3
        blue: use chronos; expect totals 9 8",
}
