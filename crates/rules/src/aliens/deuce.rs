//! The Deuce plays two Attacks and keeps one.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Gambler]);

const POWER: Ability = must(&[FaceDown], |g, u| g.is_main(u.seat) && g.front(u.seat).second.is_none(), double_up);

const WILD: Ability =
    may(&[Revealed], |g, u| g.is_main(u.seat) && g.both_attack() && small_attacks(g, u.seat).any(), add_small);

const SUPER: Ability = may(&[Revealed], |g, u| g.is_main(u.seat) && g.front(u.seat).second.is_some(), |_, _| {});

/// The second card is laid whatever the first is, or its absence would give a Compromise away.
fn double_up(g: &mut Game, u: Use) {
    let Front { card, second, counts_as, .. } = *g.front(u.seat);
    match (u.cue.moment, second) {
        (FaceDown, _) => {
            let attacks = g.playable(u.seat) & CardSet::ATTACKS;
            let Some(id) = g.pick_card(u, u.seat, Question::AddCard, attacks, false) else { return };
            g.front_mut(u.seat).second = Some(g.lay_face_down(u.seat, id));
            g.emit(Event::CardPlayed { seat: u.seat, card: Some(g.face(id)), seen_by: SeatSet::of(u.seat) });
            g.later(Revealed, u);
        }
        (Revealed, Some(second)) => {
            g.expose(second);
            g.emit(Event::CardPlayed { seat: u.seat, card: Some(g.face(second.id)), seen_by: SeatSet::EVERYONE });
            if counts_as.and_then(Card::attack).is_some() {
                g.add_bonus(u, g.face(second.id).attack().unwrap_or(0));
            }
            g.later(Cleanup, u);
        }
        (_, Some(second)) => {
            let first =
                card.map(|played| played.id).filter(|&id| CardSet::ATTACKS.contains(id)).unwrap_or(second.id);
            let higher = g.has_used(u.seat, Source::Super(Alien::Deuce));
            g.pick_up(u.seat, if higher { first.max(second.id) } else { first.min(second.id) }, Pile::Table);
        }
        _ => {}
    }
}

fn small_attacks(g: &Game, seat: Seat) -> CardSet {
    g.hand(seat).filter(|id| g.face(id).attack().is_some_and(|value| value <= 6))
}

fn add_small(g: &mut Game, u: Use) {
    let Some(id) = g.pick_card(u, u.seat, Question::AddCard, small_attacks(g, u.seat), false) else { return };
    g.discard(u.seat, CardSet::of(id), Pile::Hand(u.seat));
    g.add_bonus(u, g.face(id).attack().unwrap_or(0));
}

#[cfg(test)]
cases! {
    power: "red is deuce; red holds a8 a6; expect totals 15 12; expect red holds a6; expect red cards 1",
    wild_flare: "red holds a8 a5 flare:deuce; red: use wild deuce; expect totals 14 12",
    super_flare: "red is deuce; red holds a8 a6 flare:deuce; red: use super deuce; expect red holds a8",
    zapped: "purple holds cosmic-zap; red is deuce; red holds a8 a6; purple: use cosmic-zap; expect totals 9 12",
}
