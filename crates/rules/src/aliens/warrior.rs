//! The Warrior grows stronger with every challenge, most of all by losing.

use super::kit::*;

pub(super) const UNIT: Unit = Unit::new(POWER, WILD, SUPER).needing_setup();

const POWER: Ability =
    must(&[Revealed, After], |g, u| g.is_main(u.seat) && (u.at(After) || is_seasoned(g, u)), learn).counting(
        |g, seat, mods| {
            if g.is_main(seat) {
                mods.add(g.side(seat), Source::Power(Alien::Warrior), g.identities[seat].points);
            }
        },
    );

const WILD: Ability = may(
    &[Revealed],
    |g, u| g.is_main(u.seat) && g.both_attack() && lost_homes(g, u) > 0,
    |g, u| g.add_bonus(u, lost_homes(g, u)),
);

const SUPER: Ability = may(
    &[Revealed],
    |g, u| g.is_ally(u.seat) && is_seasoned(g, u),
    |g, u| g.add_bonus(u, g.identities[u.seat].points),
);

fn is_seasoned(g: &Game, u: Use) -> bool {
    g.both_attack() && g.identities[u.seat].points > 0
}

fn learn(g: &mut Game, u: Use) {
    if u.at(After) {
        let gain = if g.won_or_dealt(u.seat) { 1 } else { 2 };
        g.identities[u.seat].points = g.identities[u.seat].points.saturating_add(gain);
    }
}

fn lost_homes(g: &Game, u: Use) -> u8 {
    (ZoneSet::planets_of(u.seat) - g.bases(u.seat)).len() as u8
}

#[cfg(test)]
cases! {
    power: "red is warrior; red holds a8 a8; blue holds a8 a8; destiny blue; destiny red; expect totals 9 12; next
        expect totals 9 13",
    wild_flare: "red holds a8 flare:warrior; red has 8 in warp; red: use wild warrior; expect totals 11 12",
    super_flare: "yellow is warrior; yellow points 6; yellow holds flare:warrior; red: invite yellow
        yellow: join offense; yellow: use super warrior; expect totals 16 12",
    zapped: "purple holds cosmic-zap; red is warrior; red points 6; purple: use cosmic-zap; expect totals 9 12",
}
