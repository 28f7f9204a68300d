//! The Fungus sticks the losing tokens under one of its own.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup().handing_over(hand_over);

const POWER: Ability =
    must(&[Won], |g, u| g.won(u.seat) && g.committed(u.seat) > 0 && g.loss.doomed.any(), overgrow);

const WILD: Ability = may(&[Won], |g, u| g.won(u.seat) && g.loss.doomed.any(), |g, _| g.loss.merciless = true);

const SUPER: Ability = may(&[Losing], |g, u| doomed_stack(g, u).is_some(), shed);

fn stick(g: &mut Game, pieces: TokenSet, carrier: TokenId) {
    let TokenState { holder, zone, .. } = g.token(carrier);
    for piece in pieces.iter() {
        g.put(piece, TokenState { holder, zone, under: Some(carrier), ..g.token(piece) });
    }
    g.announce(Cause::Captured);
}

fn overgrow(g: &mut Game, u: Use) {
    let Some(carrier) = g.select(u.seat, g.post(u.seat), Some(Pick::Stack), g.undoomed()) else { return };
    let lost: TokenSet = g.losers().iter().flat_map(|seat| g.doomed(seat).iter()).collect();
    g.loss.doomed = g.loss.doomed.and(lost.not());
    stick(g, lost.iter().flat_map(|id| g.pieces(id).iter()).collect(), carrier);
}

fn doomed_stack(g: &Game, u: Use) -> Option<TokenId> {
    g.savable(u.seat, true).iter().find(|&id| g.sort_of(id) == Pick::Stack)
}

fn shed(g: &mut Game, u: Use) {
    while let Some(carrier) = doomed_stack(g, u) {
        for piece in g.stuck_under(carrier).iter() {
            g.put(piece, TokenState { under: None, ..g.token(piece) });
            g.loss.doomed.insert(piece);
        }
        g.loss.doomed.remove(carrier);
        g.next([Step::Home(Homing::new(u.seat, g.token(carrier).zone, 1, Cause::Spared))]);
    }
    g.announce(Cause::Spared);
}

fn hand_over(g: &mut Game, from: Seat, to: Seat) {
    let carrier = g.held(to).iter().find(|&id| ZoneSet::PLANETS.contains(g.token(id).zone));
    let pieces = g.board.stuck().iter().filter(|&id| g.token(id).holder == from).collect();
    carrier.into_iter().for_each(|carrier| stick(g, pieces, carrier));
}

#[cfg(test)]
cases! {
    power: "red is fungus; red holds a40 a8; destiny blue; destiny yellow; expect blue has 0 in warp; red: yes
        red: token blue:0; expect totals 13 12",
    wild_flare: "red holds a40 flare:fungus; blue is zombie; red: use wild fungus; expect blue has 4 in warp",
    super_flare: "red is fungus; red holds a40 a1 flare:fungus; destiny blue; destiny yellow; red: yes
        red: token blue:0; red: use super fungus; expect blue has 4 in warp; expect red has 0 in warp",
    zapped: "purple holds cosmic-zap; red is fungus; red holds a40; purple: use cosmic-zap
        expect blue has 4 in warp",
}
