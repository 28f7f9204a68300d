//! Reinforcements: small cards that add to either total after the reveal.

use super::kit::*;

pub(crate) const REINFORCEMENT: Ability = may(reinforce).at(&[Revealed]).when(can_reinforce);

pub(super) fn can_reinforce(game: Position, usage: Use) -> bool {
    is_in_the_challenge(game, usage) && game.both_attack()
}

fn reinforce(game: &mut Handle, usage: Use) {
    let Source::Reinforcement(value) = usage.source else { return };
    if let Some(side) = game.pick_side(usage, Question::Reinforce, Side::ALL) {
        game.challenge_mut().modifiers.add(side, usage.source, value);
    }
}

#[cfg(test)]
cases! {
    given "red holds a8 reinforcement-5";
    it_adds_to_a_total: "warp every; red: use reinforcement-5; red: choose offense
        expect totals 14 12; expect red cards 0",
    it_is_written_as_it_is_shown: "red: use Reinforcement +5; expect totals 14 12",
    or_to_the_other_sides: "red: use reinforcement-5; red: choose defense; expect totals 9 17",
    the_other_side_can_answer: "blue holds a8 reinforcement-2; red: use reinforcement-5
        blue: use reinforcement-2; blue: choose defense; expect totals 14 14",
    an_ally_can_play_two_alike: "yellow holds reinforcement-3 reinforcement-3; red: invite yellow
        yellow: join offense; yellow: use reinforcement-3; yellow: use reinforcement-3
        expect totals 16 12",
    an_onlooker_can_play_none: "yellow holds reinforcement-3
        expect yellow cannot use reinforcement-3",
    it_does_nothing_for_a_compromise: "blue holds c; expect red cannot use reinforcement-5",
    it_is_no_challenge_card: "blue holds reinforcement-2; until blue play; expect blue cards 7 now",
    no_zap_stops_it: "blue holds a8 cosmic-zap flare-zap un-zap; red: use reinforcement-5
        expect blue cannot use cosmic-zap; expect blue cannot use flare-zap",
    the_virus_does_not_multiply_it: "red is virus; red: send 2; red: use reinforcement-5
        expect totals 21 12",
    against_the_anti_matter_it_is_a_burden: "blue is anti-matter; red: use reinforcement-5
        red: choose defense; expect totals 9 9",
    a_replay_undoes_it: "blue is chronos; red: use reinforcement-5; blue: use chronos
        expect totals 9 12; expect red cards 0",
    the_plague_takes_one: "blue holds a8 plague; red holds a6; blue: use plague; blue: choose red
        until red play; expect red cards 1 now",
    the_vulch_does_not_want_it: "yellow is vulch; red: use reinforcement-5; expect yellow cards 1",
}
