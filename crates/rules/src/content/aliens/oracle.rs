//! The Oracle sees its opponent's card before it chooses.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Sorcerer, Alien::Gambler]);

const POWER: Ability =
    must(make_the_opponent_play_face_up).at(&[Planning]).when(opponent_would_play_face_down);

const WILD: Ability =
    may(learn_the_kind_of_card).at(&[Planning]).when(would_choose_knowing_nothing);

const SUPER: Ability =
    may(call_the_challenge_off).at(&[FirstCard]).when(has_seen_the_opponents_card);

fn opponent_would_play_face_down(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.opposing_side(usage.seat).exposure != Exposure::Open
}

fn make_the_opponent_play_face_up(game: &mut Handle, usage: Use) {
    game.opposing_side_mut(usage.seat).exposure = Exposure::Open;
}

/// A player who must play face up chooses first, and so can learn nothing.
fn would_choose_knowing_nothing(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat)
        && game.challenge().sides.iter().all(|side| side.exposure == Exposure::Hidden)
}

fn learn_the_kind_of_card(game: &mut Handle, usage: Use) {
    game.opposing_side_mut(usage.seat).exposure = Exposure::Kind;
}

fn has_seen_the_opponents_card(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.opposing_side(usage.seat).card.is_some()
}

fn call_the_challenge_off(game: &mut Handle, usage: Use) {
    game.call_off_as_a_deal(usage);
}

#[cfg(test)]
cases! {
    power: "red is oracle; blue holds a20; until red play; expect red knows blue now",
    wild_flare: "red holds a8 flare:oracle; red: use wild oracle; expect events kind_seen 1",
    super_flare: "red is oracle; red holds a8 flare:oracle; red: use super oracle
        expect red holds a8; expect blue holds a8; expect red has 0 in warp; red: yes",
    zapped: "purple holds cosmic-zap; red is oracle; purple: use cosmic-zap; until red play
        expect blue cards 1 now",
    calling_off_is_a_deal_for_the_warrior: "red is warrior; blue is oracle; red holds a8 a8
        blue holds a8 flare:oracle; blue: use super oracle; red: yes; expect totals 10 12",
    calling_off_is_a_deal_for_the_prophet: "red is oracle; yellow is prophet
        red holds a8 flare:oracle; yellow: use prophet; yellow: choose defense
        red: use super oracle; yellow: aim purple:2; expect yellow has 1 on purple:2
        expect outcome deal",
    calling_off_is_a_deal_for_the_grudge: "red is grudge; blue is oracle
        blue holds a8 flare:oracle; red: invite yellow; blue: use super oracle
        expect yellow has 4 in warp",
    the_machine_goes_on_after_a_call_off: "red is machine; yellow is oracle; red holds a8 a8
        yellow holds a8 flare:oracle; red: yes; yellow: use super oracle; red: yes
        expect events challenge_started 1",
    its_flare_does_not_undo_its_power: "blue is oracle; red holds a8 flare:oracle
        expect red cannot use wild oracle",
}
