//! The Saboteur hides bombs on planets.

use crate::content::kit::*;
use crate::model::Dice;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .remembering(Shown::ToItsPlayer { glimpse: count_the_bombs, guess: guess_the_planets })
    .when_picked_by_a_nova(hide_one_for_this_challenge);

/// Its condition reads a secret, which is out as soon as the use is announced.
const POWER: Ability = must(hide_or_set_off)
    .at(&[Moment::Setup, Landed])
    .when(|game, usage| usage.at(Moment::Setup) || has_struck_a_bomb(game, usage));
const WILD: Ability =
    may(take_hostages).at(&[Planning]).when(|game, usage| planets_with_hostages(game, usage).any());
const SUPER: Ability =
    may(|game, usage| _ = hide_a_bomb(game, usage, 1)).at(&[Start]).when(|game, usage| {
        bombs(game, usage.seat).len() < BOMBS.into()
            && game.holder_of(Alien::Saboteur) == Some(usage.seat)
    });

const BOMBS: u8 = 5;

fn bombs(game: Position, seat: Seat) -> ZoneSet {
    game.lasting(seat, Alien::Saboteur).map_or(ZoneSet::EMPTY, Lasting::planets)
}

fn count_the_bombs(bombs: Lasting, _: Option<Seat>) -> Option<Lasting> {
    Some(Lasting::Count(bombs.planets().len() as u8))
}

/// Half of all guesses look in its own system, where a bomb is least likely to strike its maker.
fn guess_the_planets(
    game: Position,
    Hearsay { owner, glimpse, .. }: Hearsay,
    dice: &mut Dice,
) -> Lasting {
    let mut bombs = ZoneSet::EMPTY;
    for _ in 0..glimpse.and_then(Lasting::count).unwrap_or(0) {
        let at_home = (game.planets_of(owner) - bombs).random(dice).filter(|_| dice.below(2) == 0);
        bombs |= at_home.or_else(|| (game.planets() - bombs).random(dice)).into_iter().collect();
    }
    Lasting::Planets(bombs)
}

fn has_struck_a_bomb(game: Position, usage: Use) -> bool {
    game.landed().any()
        && game.challenge().target.is_some_and(|target| bombs(game, usage.seat).contains(target))
}

fn hide_or_set_off(game: &mut Handle, usage: Use) {
    match usage.cue.moment {
        Moment::Setup => {
            let left = BOMBS.saturating_sub(usage.stage);
            if left > 0 && hide_a_bomb(game, usage, left) {
                game.continue_next(usage.next_round(0));
            }
        }
        Start => _ = hide_a_bomb(game, usage, 1),
        Over => game.remember(usage.seat, Alien::Saboteur, Lasting::Planets(ZoneSet::EMPTY)),
        _ => set_it_off(game, usage),
    }
}

/// Returns whether it is hidden.
fn hide_a_bomb(game: &mut Handle, usage: Use, left: u8) -> bool {
    let bombs = bombs(game.position(), usage.seat);
    let Some(planet) = game.pick_zone(usage, Question::HideBomb { left }, game.planets() - bombs)
    else {
        return false;
    };
    game.remember(usage.seat, Alien::Saboteur, Lasting::Planets(bombs.with(planet)));
    true
}

/// A bomb under a known target would stop every landing, and the game would never end.
fn hide_one_for_this_challenge(game: &mut Handle, usage: Use) {
    if game.challenge().target.is_some() {
        return;
    }
    game.continue_at(Over, usage);
    game.continue_next(Use { cue: Cue::about(Start, usage.seat), ..usage });
}

fn set_it_off(game: &mut Handle, usage: Use) {
    let Some(planet) = game.challenge().target else { return };
    let left = bombs(game.position(), usage.seat).without(planet);
    game.remember(usage.seat, Alien::Saboteur, Lasting::Planets(left));
    for seat in game.occupants(planet) {
        game.doom_some(seat, planet, game.count(seat, planet));
    }
}

fn planets_with_hostages(game: Position, usage: Use) -> ZoneSet {
    game.planets_shared(usage.seat, game.opponent(usage.seat).into_iter().collect())
}

fn take_hostages(game: &mut Handle, usage: Use) {
    let Some(planet) =
        game.pick_zone(usage, Question::Clear, planets_with_hostages(game.position(), usage))
    else {
        return;
    };
    if usage.at(Planning) {
        game.continue_at(Landed, usage);
    } else if let Some(opponent) =
        game.opponent(usage.seat).filter(|_| game.losers().contains(usage.seat))
    {
        game.doom_some(opponent, planet, game.count(opponent, planet));
    }
}

#[cfg(test)]
cases! {
    given "roster second; red holds a40 a30";
    power: "warp every; yellow is saboteur; yellow: aim blue:0; purple has 2 on blue:0
        red: send 3; expect red has 0 on blue:0; expect purple has 0 on blue:0
        expect moves loss 9",
    a_planet_without_one_is_safe: "yellow is saboteur; yellow: aim blue:1
        expect red has 1 on blue:0",
    a_bomb_is_spent: "yellow is saboteur; yellow: aim blue:0; blue holds a8 a8; destiny blue
        destiny blue; red: yes; expect red has 1 on blue:0",
    a_failed_attack_sets_nothing_off: "yellow is saboteur; yellow: aim blue:0; red holds a1
        red: play a1; expect blue has 4 on blue:0",
    defending_allies_that_land_do: "yellow is saboteur; yellow: aim blue:0; destiny blue reverse
        red holds a1; blue: invite purple; purple: join defense; red: play a1
        expect blue has 0 on blue:0",
    a_base_from_a_deal_does_not: "yellow is saboteur; yellow: aim blue:1; red holds c
        blue holds c; red: play c; red: ask base blue:1; red: propose; blue: accept
        expect red has 1 on blue:1",
    it_spares_not_even_its_maker: "red is saboteur; red: aim blue:0; until red aim
        expect red has 0 on blue:0",
    it_comes_before_the_win: "yellow is saboteur; yellow: aim blue:0; red has 1 on blue:1
        red has 1 on blue:2; red has 1 on blue:3; red has 1 on blue:4; expect events game_ended 0",
    wild_flare: "red holds flare:saboteur a1; blue has 2 on red:3; red: use wild saboteur
        red: play a1; expect blue has 2 in warp",
    super_flare: "yellow is saboteur; yellow holds flare:saboteur; yellow: aim blue:0
        blue holds a8 a8; destiny blue; destiny blue; red: yes; yellow: use super saboteur
        yellow: aim blue:0; expect red has 0 on blue:0",
    zapped: "purple holds cosmic-zap; yellow is saboteur; yellow: aim blue:0
        purple: use cosmic-zap; expect red has 1 on blue:0",
    a_pick_hides_one_bomb: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow start; yellow: use nova power
        yellow: choose saboteur; yellow: aim blue:0; expect red has 0 on blue:0",
    but_none_after_the_aim: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow revealed; yellow: use nova power
        yellow: choose saboteur; expect yellow cannot aim blue:0; expect red has 1 on blue:0",
    which_is_gone_after_its_challenge: "blue holds a8 a8; destiny blue; destiny blue; novas 1
        yellow has 2 in warp; yellow nova in warp; yellow: use nova reveal; until yellow start
        yellow: use nova power; yellow: choose saboteur; yellow: aim blue:1; red: yes
        yellow: use nova power; yellow: choose saboteur; yellow: aim blue:2; red: aim blue:1
        expect red has 1 on blue:1",
    in_a_boomerangs_challenge: "yellow is saboteur; yellow: aim red:0; blue is boomerang
        red holds a1; blue holds a20 a8; blue: use boomerang; red: play a1
        expect blue has 0 on red:0",
    no_bomb_lies_on_a_moon: "option moons; yellow is saboteur; until yellow hide-bomb
        expect yellow cannot aim moon:blue:0 now",
    nor_does_it_spare_its_partner: "option teams; yellow is saboteur; yellow: aim blue:0
        expect red has 0 on blue:0",
    the_zombie_keeps_its_tokens_and_not_the_base: "yellow is saboteur; yellow: aim blue:0; red is zombie
        expect red has 0 on blue:0; expect red has 0 in warp",
    the_changeling_takes_the_bombs_along: "blue is saboteur; blue: aim blue:0; red is changeling
        expect red has 0 on blue:0; expect red is saboteur",
    a_crash_landing_sets_nothing_off: "yellow is saboteur; yellow: aim blue:0; red is spiff
        red holds a1; red: play a1; expect red has 1 on blue:0",
}
