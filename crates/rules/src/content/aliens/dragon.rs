//! The Dragon hoards the Lucre that others spend.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability = must(|game, usage| game.change_lucre(usage.seat, usage.cue.amount.into()))
    .at(&[Moment::Paid])
    .when(|_, usage| !usage.is_subject());
const WILD: Ability = may(scorch_a_defender).at(&[Planning]).when(|game, usage| {
    is_offense(game, usage)
        && game.challenge().besieged().is_some_and(|seat| game.committed(seat) > 0)
});
const SUPER: Ability = may(|game, usage| game.add_bonus(usage, game.lucre(usage.seat)))
    .at(&[Revealed])
    .when(|game, usage| is_main_player_with_two_attacks(game, usage) && game.lucre(usage.seat) > 0);

fn scorch_a_defender(game: &mut Handle, _: Use) {
    if let Some((seat, target)) = game.challenge().besieged().zip(game.challenge().target) {
        game.doom_some(seat, target, 1);
    }
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    power: "warp every; blue is dragon; red: use lucre card; red: use lucre card; red: play a8
        expect blue lucre 6; expect totals 12 18",
    for_a_token_too: "yellow is dragon; red has 3 in warp; red: use lucre token
        expect yellow lucre 5",
    its_own_lucre_is_gone: "red is dragon; red: use lucre card; expect red lucre 4",
    a_deal_is_no_purchase: "yellow is dragon; red holds c; blue holds c; red: give lucre
        red: propose; blue: accept; expect yellow lucre 4",
    wild_flare: "red holds a8 flare:dragon; red: use wild dragon; expect totals 14 15
        expect blue has 1 in warp",
    super_flare: "blue is dragon; blue holds a8 flare:dragon; blue: use super dragon
        expect totals 14 20",
    zapped: "purple holds cosmic-zap; yellow is dragon; red: use lucre card
        purple: use cosmic-zap; red: use lucre card; expect yellow lucre 4",
    picked_before_a_purchase: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow planning; yellow: use nova power
        yellow: choose dragon; red: use lucre card; expect yellow lucre 5",
    in_a_boomerangs_challenge: "yellow is dragon; blue is boomerang; blue: use boomerang
        blue: use lucre card; expect yellow lucre 5",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; yellow is dragon
        red: aim moon:blue:0; red: use lucre card; expect yellow lucre 5",
    its_partners_lucre_too: "option teams; yellow is dragon; red: use lucre card
        expect yellow lucre 5",
    face_down_it_gets_nothing: "option hidden; yellow hides dragon; red: use lucre card
        expect yellow lucre 4",
    a_tip_stays_with_the_butler: "yellow is dragon; purple is butler; red: yes
        expect yellow lucre 4",
    silence_does_not_stop_it: "yellow is dragon; purple is silencer; purple: use silencer
        purple: choose yellow; red: use lucre card; expect yellow lucre 5",
    a_premium_stays_with_lloyd: "yellow is dragon; purple is lloyd; red holds a40; purple: use lloyd; red: yes
        expect yellow lucre 4",
}
