//! No rival can share a planet with the Filth.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability =
    must(keep_others_away).at(&[Start, Won, Dealing, Landed, After]).when(would_share_a_planet);

const WILD: Ability = may(clear_a_home_planet).at_any_time().when(has_guests_at_home);

const SUPER: Ability = STRENGTHEN_THE_POWER.when(is_driving_tokens_off);

fn would_share_a_planet(game: Position, usage: Use) -> bool {
    match usage.cue.moment {
        Won => game.won_as_main(usage.seat) && allies_would_land(game, usage),
        Dealing => game.is_main(usage.seat),
        _ => game.planets_shared(usage.seat, game.rivals(usage.seat)).any(),
    }
}

fn allies_would_land(game: Position, usage: Use) -> bool {
    (game.own_side(usage.seat).allies & game.rivals(usage.seat)).any()
        && game.cone_lands_allies_of(game.side(usage.seat))
}

fn keep_others_away(game: &mut Handle, usage: Use) {
    match usage.cue.moment {
        Won => game.challenge_mut().kept_from_landing = game.rivals(usage.seat),
        Dealing => game.challenge_mut().negotiation.no_bases = true,
        _ => drive_off(game, usage),
    }
}

/// One base at a time, since tokens may flee to another planet of the Filth. Those with nowhere to
/// go are lost.
fn drive_off(game: &mut Handle, usage: Use) {
    let rivals = game.rivals(usage.seat);
    let neighbours_on =
        |planet| (game.occupants(planet) & rivals).iter().map(move |seat| (seat, planet));
    let neighbours: Vec<_> =
        game.planets_shared(usage.seat, rivals).iter().flat_map(neighbours_on).collect();
    let can_flee = |&(seat, planet): &(Seat, Zone)| {
        !usage.boosted && game.places_to_return_to(seat, planet).any()
    };
    if let Some((seat, planet)) = neighbours.iter().copied().find(can_flee) {
        game.continue_next(usage);
        return game.send_home(seat, planet, Cause::Evicted);
    }
    for (seat, planet) in neighbours {
        game.doom_some(seat, planet, game.count(seat, planet));
    }
}

fn is_driving_tokens_off(game: Position, usage: Use) -> bool {
    game.own_power_answered_by(usage).is_some_and(|power| !power.at(Won) && !power.at(Dealing))
}

fn home_planets_with_guests(game: Position, seat: Seat) -> ZoneSet {
    game.planets_of(seat).filter(|planet| game.occupants(planet).without(seat).any())
}

fn has_guests_at_home(game: Position, usage: Use) -> bool {
    game.tokens_can_move() && home_planets_with_guests(game, usage.seat).any()
}

fn clear_a_home_planet(game: &mut Handle, usage: Use) {
    let planets = home_planets_with_guests(game.position(), usage.seat);
    let Some(planet) = game.pick_zone(usage, Question::Clear, planets) else { return };
    for guest in game.occupants(planet).without(usage.seat) {
        game.send_home(guest, planet, Cause::Evicted);
    }
}

#[cfg(test)]
cases! {
    power: "red is filth; red holds a40; purple has 2 on blue:0; red: invite yellow
        yellow: join offense; expect purple has 0 on blue:0; expect purple has 0 in warp
        expect yellow has 0 on blue:0; expect yellow cards 2",
    wild_flare: "yellow holds flare:filth; purple has 2 on yellow:1; yellow: use wild filth
        expect purple has 0 on yellow:1",
    super_flare: "red is filth; red holds a8 flare:filth; yellow has 2 on red:1
        red: use super filth; expect yellow has 2 in warp",
    zapped: "purple holds cosmic-zap; red is filth; yellow has 2 on red:1; purple: use cosmic-zap
        expect yellow has 2 on red:1",
}
