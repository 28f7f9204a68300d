//! The Siren draws a challenge to its own system, and gains a base by beating it off.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(sing).at(&[Named, Landed]).when(|game, usage| match usage.cue.moment {
    Named => can_lure(game, usage),
    _ => is_defense(game, usage) && game.won(usage.seat) && new_bases(game, usage).any(),
});

const WILD: Ability = may(lure).at(&[Named]).when(can_lure);

const SUPER: Ability = CHOOSE_WHERE_TO_DEFEND;

fn can_lure(game: Position, usage: Use) -> bool {
    let offense = game.challenge().offense;
    let is_a_bystander = game.non_main_players().contains(usage.seat);
    is_a_bystander && game.rivals(offense).contains(usage.seat) && game.challenge().target.is_none()
}

fn lure(game: &mut Handle, usage: Use) {
    game.replace_defense(usage.seat);
}

fn new_bases(game: Position, usage: Use) -> ZoneSet {
    let planets = game.planets_of(game.challenge().offense) - game.bases(usage.seat);
    planets.filter(|_| game.bases_and_moons(usage.seat).any())
}

fn sing(game: &mut Handle, usage: Use) {
    if usage.at(Named) {
        lure(game, usage);
    } else {
        game.set_up_base(usage, new_bases(game.position(), usage), 1);
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; yellow is siren; yellow: use siren; yellow: use siren; yellow: aim red:2
        expect outcome defense; expect yellow has 1 on red:2; expect blue cards 1",
    it_can_lose: "yellow is siren; red holds a40; yellow: use siren; expect red has 1 on yellow:0
        expect yellow has 4 in warp",
    any_win_as_the_defense_counts: "blue is siren; blue: use siren; blue: aim red:2
        expect blue has 1 on red:2",
    it_calls_a_challenge_away_from_the_offenses_home: "yellow is siren; destiny red
        blue has 1 on red:1; red: aim red:1; yellow: use siren; expect red can aim yellow:0",
    the_fan_slides_for_destinys_colour: "warp mayfair-fan; yellow is siren
        purple has 1 in fan:blue; purple has 2 in fan:yellow; yellow: use siren
        expect purple has 1 in warp",
    wild_flare: "yellow holds a8 flare:siren; yellow: use wild siren; expect yellow cards 0
        expect yellow has 0 on red:0; expect blue cards 1",
    super_flare: "blue is siren; blue holds a8 flare:siren; red holds a40; blue: use super siren
        blue: aim blue:4; expect red has 1 on blue:4",
    zapped: "purple holds cosmic-zap; yellow is siren; yellow: use siren; purple: use cosmic-zap
        expect blue cards 0; expect yellow cards 1",
    picked_for_a_win_as_the_defense: "novas 1; blue has 2 in warp; blue nova in warp; blue: use nova reveal
        until blue revealed; blue: use nova power; blue: choose siren
        blue: use siren; blue: aim red:2; expect blue has 1 on red:2",
    it_lures_before_a_boomerang_flies: "yellow is siren; blue is boomerang; yellow: use siren
        expect blue cannot use boomerang",
    and_can_lure_the_boomerang: "yellow is siren; blue is boomerang; blue holds a40 a8
        red holds a8 a8; blue: use boomerang; yellow: use siren; expect blue has 1 on yellow:0",
    not_once_the_cone_aims_at_a_moon: "option moons; moon blue:0 is cache; yellow is siren
        purple has 1 on moon:blue:0; red: aim moon:blue:0; expect yellow cannot use siren now",
    not_from_its_partner: "option teams; yellow is siren; expect yellow cannot use siren",
    as_the_boomerang_too_it_strikes_first: "option double; yellow is siren; yellow is boomerang
        yellow holds a40 a8; red holds a8 a8; yellow: use siren; yellow: use boomerang
        expect events challenge_ended 2",
    turned_up_as_the_defense_is_named: "option hidden; yellow hides siren; until yellow named
        yellow: turn up siren; yellow: use siren; expect blue cards 1",
    it_overrules_the_will: "yellow is siren; red is will; red: use will; red: choose purple
        yellow: use siren; expect red can aim yellow:0; expect red cannot aim purple:0",
    the_filth_drives_its_new_base_off: "blue is siren; red is filth; blue: use siren
        blue: aim red:2; expect blue has 0 on red:2",
}
