//! The Disease spreads through the system that destiny shows.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(spread).at(&[Flipped]).when(can_spread);

const WILD: Ability = may(sicken_the_neighbours)
    .at(&[Start])
    .when(|game, usage| neighbours_with_cards(game, usage).any());

const SUPER: Ability = POWER;

const TOKENS_TO_SPREAD: u8 = 3;
const TOKENS_TO_SPREAD_BY_FLARE: u8 = 2;

fn planets_shown(game: Position, usage: Use) -> ZoneSet {
    game.color_shown()
        .filter(|&color| color != usage.seat)
        .map_or(ZoneSet::EMPTY, |color| game.planets_of(color))
}

fn crowded_bases(game: Position, usage: Use) -> ZoneSet {
    let is_a_flare = usage.source.card().is_some();
    let least = if is_a_flare { TOKENS_TO_SPREAD_BY_FLARE } else { TOKENS_TO_SPREAD };
    (planets_shown(game, usage) & game.free_bases(usage.seat))
        .filter(|planet| game.count(usage.seat, planet) >= least)
}

fn healthy_planets(game: Position, usage: Use) -> ZoneSet {
    planets_shown(game, usage) - game.bases(usage.seat)
}

fn can_spread(game: Position, usage: Use) -> bool {
    crowded_bases(game, usage).any() && healthy_planets(game, usage).any()
}

fn spread(game: &mut Handle, usage: Use) {
    let planets = healthy_planets(game.position(), usage);
    let Some(planet) = game.pick_zone(usage, Question::NewBase, planets) else { return };
    let bases = crowded_bases(game.position(), usage);
    let most = game.count_in(usage.seat, bases) - bases.len() as u8;
    game.check_for_a_win();
    game.send(Sending::new(usage.seat, planet, most, Cause::Effect).spared_by(bases));
}

fn neighbours_with_cards(game: Position, usage: Use) -> SeatSet {
    let is_a_neighbour = |rival| game.planets_shared(usage.seat, SeatSet::of(rival)).any();
    (game.rivals(usage.seat) & game.card_holders(usage.seat)).filter(is_a_neighbour)
}

fn sicken_the_neighbours(game: &mut Handle, usage: Use) {
    for neighbour in neighbours_with_cards(game.position(), usage) {
        game.discard_at_random(neighbour, 1);
    }
}

#[cfg(test)]
cases! {
    given "roster second; yellow has 3 on blue:1";
    power: "warp every; yellow is disease; yellow: use disease; yellow: aim blue:3
        expect yellow has 1 on blue:3; expect yellow has 2 on blue:1",
    one_token_stays_and_none_comes_from_elsewhere: "yellow is disease; yellow: use disease
        yellow: aim blue:3; expect yellow cannot token yellow:0 now; yellow: token blue:1
        yellow: token blue:1; expect yellow cannot token blue:1 now",
    two_tokens_are_too_few: "yellow is disease; yellow has 2 on purple:1; destiny purple
        expect yellow cannot use disease",
    not_at_home: "yellow is disease; yellow has 0 on yellow:0; destiny yellow
        expect yellow cannot use disease",
    a_wild_shows_no_colour: "yellow is disease; destiny wild; red: choose blue
        expect yellow cannot use disease",
    a_fifth_base_wins_at_once: "yellow is disease; yellow has 1 on red:0; yellow has 1 on red:1
        yellow has 1 on red:2; yellow: use disease; expect winners yellow; expect events aimed 0",
    wild_flare: "yellow holds flare:disease; blue holds a8 a8; yellow: use wild disease
        expect blue cards 0; expect purple cards 1",
    super_flare: "yellow is disease; yellow holds flare:disease; yellow has 2 on purple:1
        destiny purple; yellow: use super disease; yellow: aim purple:3
        expect yellow has 1 on purple:3",
    zapped: "purple holds cosmic-zap; yellow is disease; yellow: use disease
        purple: use cosmic-zap; expect yellow has 3 on blue:1",
    picked_as_destiny_stands: "novas 1; yellow has 2 in warp; yellow nova in warp; yellow: use nova reveal
        until yellow flipped; yellow: use nova power; yellow: choose disease
        yellow: use disease; yellow: aim blue:3; expect yellow has 1 on blue:3",
    a_boomerangs_challenge_has_no_destiny: "purple is disease; purple has 3 on red:1
        blue is boomerang; blue holds a8 a8; red holds a8 a8; blue: use boomerang
        expect purple cannot use disease",
    a_moon_is_no_base: "option moons; moon blue:0 is cache; purple is disease
        purple has 3 on moon:blue:0; expect purple cannot use disease",
    in_its_partners_system: "option teams; purple is disease; purple has 3 on blue:1
        purple: use disease; purple: aim blue:3; expect purple has 1 on blue:3",
    as_the_filth_too_it_clears_the_planet: "option double; yellow is disease; yellow is filth
        yellow: use disease; yellow: aim blue:3; expect blue has 0 on blue:3",
    turned_up_as_destiny_stands: "option hidden; yellow hides disease; until yellow flipped
        yellow: turn up disease; yellow: use disease; yellow: aim blue:3
        expect yellow has 1 on blue:3",
    it_follows_the_dictators_colour: "yellow is disease; purple is dictator; destiny purple
        purple: use dictator; purple: choose blue; expect yellow can use disease",
    and_destiny_whomever_the_will_attacks: "yellow is disease; red is will; yellow: use disease
        yellow: aim blue:3; red: use will; red: choose purple; expect yellow has 1 on blue:3",
    the_assassin_strikes_first: "yellow is disease; red is assassin; until yellow flipped
        expect blue has 1 in warp now",
}
