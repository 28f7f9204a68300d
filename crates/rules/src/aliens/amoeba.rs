//! The Amoeba oozes tokens into or out of a challenge once the cards are down.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability =
    may(&[FaceDown], |g, u| g.is_main(u.seat) && g.committed(u.seat) > 0 && can_ooze(g, u), |g, u| ooze(g, u, 40));

const WILD: Ability = may(&[Planning], |g, u| g.is_main(u.seat) && can_ooze(g, u), |g, u| ooze(g, u, 4));

const SUPER: Ability =
    may(&[FaceDown], |g, u| g.is_ally(u.seat) && g.committed(u.seat) > 0 && can_ooze(g, u), |g, u| ooze(g, u, 40));

fn can_ooze(g: &Game, u: Use) -> bool {
    g.sites(u.seat).without(g.post(u.seat)).any()
}

fn ooze(g: &mut Game, u: Use, most: u8) {
    let (post, present) = (g.post(u.seat), g.committed(u.seat));
    let ways = [Some(Choice::Add), (present > 0).then_some(Choice::Withdraw)];
    match g.pick_choice(u, Question::Choose, ways.into_iter().flatten()) {
        Some(Choice::Add) => g.next([Step::Send(Sending::new(u.seat, post, most, Cause::Effect))]),
        Some(_) => {
            g.next([Step::Home(Homing { optional: true, ..Homing::new(u.seat, post, most, Cause::Return) })])
        }
        None => {}
    }
}

#[cfg(test)]
cases! {
    power: "red is amoeba; red: use amoeba; red: choose add; red: send 6; expect totals 15 12",
    wild_flare: "blue holds a8 flare:amoeba; blue: use wild amoeba; blue: choose withdraw; blue: spread
        expect totals 9 8",
    super_flare: "yellow is amoeba; yellow holds flare:amoeba; red: invite yellow; yellow: join offense
        yellow: use super amoeba; yellow: choose add; yellow: send 5; expect totals 15 12",
    zapped: "purple holds cosmic-zap; red is amoeba; red: use amoeba; purple: use cosmic-zap
        expect red cannot choose add",
}
