//! The Anti-Matter wins with the lower total.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).conflicting(&[Alien::Loser, Alien::Virus]);

const POWER: Ability = counts(|g, u| g.is_main(u.seat) && g.both_attack(), invert);

const WILD: Ability = may(
    &[Planning],
    |g, u| g.is_main(u.seat) && g.allies().any(),
    |g, _| g.challenge.mods.negative |= g.bystanders(),
);

const SUPER: Ability = may(&[Planning, Revealed], |g, u| g.is_ally(u.seat), |_, _| {});

fn invert(g: &Game, seat: Seat, mods: &mut Mods) {
    if g.is_main(seat) || g.has_used(seat, Source::Super(Alien::AntiMatter)) {
        mods.lower_wins = true;
        mods.negative |= g.team(g.side(seat)) | g.allies();
    }
}

#[cfg(test)]
cases! {
    power: "red is anti-matter; blue: invite yellow; yellow: join defense; expect totals 7 11
        expect outcome offense",
    wild_flare: "red holds a8 flare:anti-matter; blue: invite yellow; yellow: join defense; yellow: send 4
        red: use wild anti-matter; expect totals 9 8",
    super_flare: "yellow is anti-matter; yellow holds flare:anti-matter; red: invite yellow; yellow: join offense
        yellow: use super anti-matter; expect totals 6 12; expect outcome offense",
    zapped: "purple holds cosmic-zap; red is anti-matter; purple: use cosmic-zap; expect totals 9 12
        expect outcome defense",
}
