//! The Diplomat turns a fight into a deal among three.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(call_a_summit).at(&[Revealed]).when(|game, usage| {
    is_no_main_player(game, usage)
        && game.likely_outcome().is_some()
        && there_is_an_attack(game, usage)
});
const WILD: Ability =
    may(|game, usage| game.draw(usage.seat, WILD_CARDS)).at(&[After]).when(|game, usage| {
        game.challenge().outcome == Some(Outcome::Dealt) && a_card_can_be_drawn(game, usage)
    });
const SUPER: Ability = may(claim_immunity).at(&[DealFailed]).when(|game, usage| {
    game.challenge().summit.is_some_and(|summit| summit.treaty.parties[0] == usage.seat)
});

const WILD_CARDS: u8 = 2;

fn call_a_summit(game: &mut Handle, usage: Use) {
    game.convene_with(usage.seat);
    make_both_compromise(game, usage);
}

fn claim_immunity(game: &mut Handle, _: Use) {
    if let Some(summit) = &mut game.challenge_mut().summit {
        summit.penalty = 0;
    }
}

#[cfg(test)]
cases! {
    given "roster second";
    power: "warp every; yellow is diplomat; yellow: use diplomat; yellow: aim red:1
        yellow: aim blue:1; yellow: choose yellow; red: yes; blue: yes; expect outcome deal
        expect yellow has 1 on red:1; expect red has 1 on blue:1; expect blue cards 1",
    without_a_treaty_all_three_pay: "yellow is diplomat; yellow: use diplomat
        expect outcome no-deal; expect red has 3 in warp; expect blue has 3 in warp
        expect yellow has 3 in warp",
    one_refusal_passes_the_pen: "yellow is diplomat; yellow: use diplomat; yellow: aim red:1
        red: yes; until blue ratify; blue: done; red: done; red: aim blue:2; blue: yes
        yellow: yes; expect red has 1 on blue:2; expect yellow has 0 on red:1",
    each_drafts_once: "yellow is diplomat; yellow: use diplomat; yellow: aim red:1; red: aim red:2
        blue: aim red:3; expect events treaty_proposed 3; expect outcome no-deal",
    a_treaty_earns_a_second_challenge: "yellow is diplomat; red holds a8 a8; yellow: use diplomat
        yellow: aim red:1; red: yes; blue: yes; next; red: yes; expect events turn_started 0",
    it_gives_only_what_the_other_two_have: "yellow is diplomat; yellow: use diplomat
        expect yellow cannot aim purple:0 now; expect yellow cannot choose purple now",
    not_for_two_compromises: "yellow is diplomat; red holds c; blue holds c
        expect yellow cannot use diplomat",
    wild_flare: "yellow holds flare:diplomat; red holds c; blue holds c; red: ask base blue:1
        red: propose; blue: accept; yellow: use wild diplomat; expect yellow cards 2",
    super_flare: "yellow is diplomat; yellow holds flare:diplomat; yellow: use diplomat
        yellow: use super diplomat; expect yellow has 0 in warp; expect red has 3 in warp",
    zapped: "purple holds cosmic-zap; yellow is diplomat; yellow: use diplomat
        purple: use cosmic-zap; expect totals 9 12",
    picked_after_the_reveal: "novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow revealed; yellow: use nova power
        yellow: choose diplomat; yellow: use diplomat; expect outcome no-deal",
    in_a_boomerangs_challenge: "yellow is diplomat; blue is boomerang; red holds a8 a8
        blue holds a8 a8; blue: use boomerang; yellow: use diplomat; expect yellow has 3 in warp
        expect blue has 3 in warp; expect events challenge_ended 2",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        yellow is diplomat; red: aim moon:blue:0; yellow: use diplomat; expect outcome no-deal",
    as_its_partners_ally: "option teams; yellow is diplomat; yellow: join offense
        yellow: use diplomat; expect yellow has 3 in warp",
    as_the_zombie_too_it_risks_nothing: "option double; yellow is diplomat; yellow is zombie
        yellow: use diplomat; expect yellow has 0 in warp",
    turned_up_after_the_reveal: "option hidden; yellow hides diplomat; until yellow revealed
        yellow: turn up diplomat; yellow: use diplomat; expect outcome no-deal",
    a_replay_ends_the_summit: "yellow is diplomat; red is chronos; red holds c a8; blue holds a8 c
        yellow: use diplomat; red: use chronos; red: play c; expect yellow has 0 in warp
        expect red has 3 in warp",
    silenced_it_cannot_step_in: "yellow is diplomat; purple is silencer; purple: use silencer
        purple: choose yellow; expect yellow cannot use diplomat",
    a_kicker_strikes_only_the_opponent: "yellow is diplomat; red holds a8 kicker-2
        red: play kicker-2; yellow: use diplomat; expect blue has 6 in warp
        expect yellow has 3 in warp",
}
