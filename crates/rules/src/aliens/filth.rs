//! Nobody can share a planet with the Filth.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[Start, Won, Dealing, Landed, After], reeks, reek);

const WILD: Ability = anytime(
    |g, u| g.is_calm() && infested(g, u.seat).any(),
    |g, u| {
        let Some(zone) = g.pick_zone(u, Question::Clear, infested(g, u.seat)) else { return };
        g.occupants(zone).without(u.seat).iter().for_each(|seat| g.send_home(seat, zone, Cause::Evicted));
    },
);

const SUPER: Ability = boost(|g, u| g.boostable(u).is_some_and(|power| !power.at(Won) && !power.at(Dealing)));

fn reeks(g: &Game, u: Use) -> bool {
    match u.cue.moment {
        Won => {
            g.won_as_main(u.seat)
                && g.front(u.seat).allies.any()
                && (g.side(u.seat) == Side::Offense) != g.challenge.reverse
        }
        Dealing => g.is_main(u.seat),
        _ => g.shared_planets(u.seat).any(),
    }
}

fn reek(g: &mut Game, u: Use) {
    match u.cue.moment {
        Won => g.challenge.allies_go_home = true,
        Dealing => g.challenge.bargain.no_bases = true,
        _ => drive_off(g, u),
    }
}

/// One base at a time, since tokens may flee to another planet of the Filth. Those with nowhere to go are lost.
fn drive_off(g: &mut Game, u: Use) {
    let on = |zone| g.occupants(zone).without(u.seat).iter().map(move |seat| (seat, zone));
    let neighbours: Vec<_> = g.shared_planets(u.seat).iter().flat_map(on).collect();
    match neighbours.iter().find(|&&(seat, zone)| !u.boosted && g.havens(seat, zone).any()) {
        Some(&(seat, zone)) => {
            g.then(u);
            g.send_home(seat, zone, Cause::Evicted);
        }
        None => neighbours.into_iter().for_each(|(seat, zone)| g.doom_some(seat, zone, g.count(seat, zone))),
    }
}

fn infested(g: &Game, seat: Seat) -> ZoneSet {
    ZoneSet::planets_of(seat).filter(|zone| g.occupants(zone).without(seat).any())
}

#[cfg(test)]
cases! {
    power: "red is filth; red holds a40; purple has 2 on blue:0; red: invite yellow; yellow: join offense
        expect purple has 0 on blue:0; expect purple has 0 in warp; expect yellow has 0 on blue:0
        expect yellow cards 2",
    wild_flare: "yellow holds flare:filth; purple has 2 on yellow:1; yellow: use wild filth
        expect purple has 0 on yellow:1",
    super_flare: "red is filth; red holds a8 flare:filth; yellow has 2 on red:1; red: use super filth
        expect yellow has 2 in warp",
    zapped: "purple holds cosmic-zap; red is filth; yellow has 2 on red:1; purple: use cosmic-zap
        expect yellow has 2 on red:1",
}
