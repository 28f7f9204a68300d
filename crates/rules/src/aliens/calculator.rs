//! The Calculator takes the lower Attack off the higher.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER);

const POWER: Ability = may(
    &[FaceDown],
    |g, u| g.is_main(u.seat) && !g.challenge.mods.equalize,
    |g, _| g.challenge.mods.equalize = true,
);

const WILD: Ability = may(&[FaceDown], is_main, odd_or_even);

const SUPER: Ability = may(
    &[Revealed],
    |g, u| g.is_main(u.seat) && g.both_attack() && !g.challenge.mods.equalize,
    |g, _| g.challenge.mods.equalize = true,
);

fn odd_or_even(g: &mut Game, u: Use) {
    let Some(call) = g.pick_choice(u, Question::Choose, [Choice::Odd, Choice::Even]) else { return };
    if u.stage == 0 {
        g.later(Revealed, u);
    } else if g
        .facing(u.seat)
        .counts_as
        .and_then(Card::attack)
        .is_some_and(|value| (value % 2 == 1) == (call == Choice::Odd))
    {
        g.add_bonus(u, 5u8);
    }
}

#[cfg(test)]
cases! {
    power: "red is calculator; blue holds a10; red: use calculator; expect totals 9 6",
    wild_flare: "red holds a8 flare:calculator; red: use wild calculator; red: choose even; expect totals 14 12",
    super_flare: "red is calculator; red holds a8 flare:calculator; blue holds a10; red: use super calculator
        expect totals 9 6",
    zapped: "purple holds cosmic-zap; red is calculator; blue holds a10; red: use calculator
        purple: use cosmic-zap; expect totals 9 14",
}
