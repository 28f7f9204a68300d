//! The Gambler says what its card is, truly or not.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(&[FaceDown], |g, u| g.is_main(u.seat) && g.lies_face_down(g.side(u.seat)), bluff);

const WILD: Ability = may(&[FaceDown], |g, u| g.is_main(u.seat) && g.lies_face_down(g.side(u.seat).other()), guess);

const SUPER: Ability = BOOST;

fn bluff(g: &mut Game, u: Use) {
    match u.cue.moment {
        FaceDown => {
            g.front_mut(u.seat).concealed = true;
            g.later(Revealed, u);
        }
        Revealed => claim(g, u),
        _ => g.inflict([Toll::own(u.cue.subject, u.cue.amount)]),
    }
}

fn claim(g: &mut Game, u: Use) {
    let (Some(opponent), Some(played)) = (g.opponent(u.seat), g.front(u.seat).card) else { return };
    let Some(claimed) = g.pick_card(u, u.seat, Question::Claim, CardSet::CHALLENGE, false) else { return };
    let (side, claimed, truth) = (g.side(u.seat), g.face(claimed), g.face(played.id));
    if u.answers[1].is_none() {
        g.count_as(side, claimed);
    }
    if g.pick_yes(u, opponent, Question::Call) == Some(true) {
        g.expose(played);
        g.count_as(side, truth);
        let (subject, times) = if truth == claimed { (opponent, 1 + u8::from(u.boosted)) } else { (u.seat, 1) };
        // The penalty waits for the outcome, so that it can't change the totals.
        g.later(
            Landed,
            Use { cue: Cue { subject, amount: g.committed(u.seat).saturating_mul(times), ..u.cue }, ..u },
        );
    }
}

fn guess(g: &mut Game, u: Use) {
    let Some(guess) = g.pick_choice(u, Question::Choose, [Choice::AnAttack, Choice::ACompromise]) else { return };
    if u.stage == 0 {
        g.later(Revealed, u);
    } else if (g.facing(u.seat).counts_as == Some(Card::Compromise)) == (guess == Choice::ACompromise) {
        g.draw(u.seat, 2);
    } else {
        g.inflict([Toll::own(u.seat, 1)]);
    }
}

#[cfg(test)]
cases! {
    power: "red is gambler; red: use gambler; red: choose a20; expect totals 21 12",
    a_called_bluff_costs_as_many_tokens_again: "red is gambler; red: send 2; red: use gambler; red: choose a20
        blue: yes; expect totals 10 12; expect red has 4 in warp",
    wild_flare: "red holds a8 flare:gambler; red: use wild gambler; red: choose an-attack; expect red cards 2",
    super_flare: "red is gambler; red holds a8 flare:gambler; red: use gambler; red: use super gambler
        red: choose a8; blue: yes; expect blue has 2 in warp",
    zapped: "purple holds cosmic-zap; red is gambler; red: use gambler; purple: use cosmic-zap
        expect red cannot choose a20",
}
