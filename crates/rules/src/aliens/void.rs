//! The Void takes the tokens that it beats out of the game.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = must(&[Won], |g, u| g.won_as_main(u.seat) && g.loss.doomed.any(), erase);

const WILD: Ability = anytime(|g, u| exposed(g, u).any(), erase_one);

const SUPER: Ability = may(&[Won], |g, u| g.is_ally(u.seat) && g.won(u.seat) && g.loss.doomed.any(), erase);

fn erase(g: &mut Game, _: Use) {
    g.seize(g.losers(), |g, id| g.release(id, Zone::Void));
    g.announce(Cause::Void);
}

fn exposed(g: &Game, u: Use) -> SeatSet {
    let lost = |id: &TokenId| g.reach().contains(g.token(*id).zone);
    g.others(u.seat).filter(|seat| {
        (g.occupied(seat) & g.reach()).any()
            && g.held(seat).iter().find(lost).is_some_and(|id| g.can_do_without(id))
    })
}

fn erase_one(g: &mut Game, u: Use) {
    let Some(victim) = g.pick_seat(u, Question::Victim, exposed(g, u)) else { return };
    let zone = (g.occupied(victim) & g.reach()).first();
    if let Some(id) = zone.and_then(|zone| g.select(victim, zone, None, TokenSet::ALL)) {
        g.release(id, Zone::Void);
        g.announce(Cause::Void);
    }
}

#[cfg(test)]
cases! {
    power: "red is void; red holds a40; expect blue has 4 in void; expect blue has 0 in warp",
    leaves_everyone_five_tokens: "red is void; red holds a40; blue has 13 in void; expect blue has 15 in void
        expect blue has 2 in warp",
    wild_flare: "yellow holds flare:void; purple has 2 in warp; yellow: use wild void; expect purple has 1 in void",
    super_flare: "yellow is void; yellow holds flare:void; blue: invite yellow; yellow: join defense
        yellow: use super void; expect red has 1 in void",
    zapped: "purple holds cosmic-zap; red is void; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
}
