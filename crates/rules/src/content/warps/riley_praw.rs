//! `riley-praw`: lost tokens start in the Praw and climb out in two steps.

use crate::model::Zone;
use crate::state::Game;

pub(super) struct RileyPraw;

impl super::WarpRules for RileyPraw {
    fn destination(&self, _game: &Game) -> Zone {
        Zone::Praw
    }

    fn climbs(&self) -> bool {
        true
    }
}

#[cfg(test)]
cases! {
    given "warp riley-praw";
    r1_lost_tokens_go_to_the_praw: "red: send 2; expect red has 2 in praw
        expect red has 0 in warp",
    r2_powers_read_praw_for_warp: "red is zombie; red: send 2; expect red has 0 in praw",
    r2_warpish_counts_both: "red is warpish; yellow has 2 in praw; yellow has 3 in warp
        expect totals 14 12",
    r3_there_is_no_dump: "yellow has 15 in warp; red has 1 in praw; red: token praw
        expect yellow has 15 in warp; expect red has 1 in warp",
    r4_the_offense_raises_a_token: "red holds a40; red has 2 in praw; red: token praw
        expect red has 1 in warp",
    r4_or_takes_one_from_the_warp: "red holds a40; red has 1 in warp; red: token warp
        expect red has 0 in warp",
    r5_mobius_tubes_move_everything_one_step: "red holds a40 mobius-tubes; yellow has 2 in warp
        yellow has 3 in praw; purple has 1 in praw; red: use mobius-tubes
        expect yellow has 3 in warp; expect yellow has 0 in praw; expect purple has 1 in warp",
    r6_warp_break_moves_one_colour: "yellow holds warp-break; yellow has 2 in warp
        yellow has 3 in praw; purple has 1 in praw; yellow: use warp-break
        expect yellow has 3 in warp; expect purple has 1 in praw",
    r7_a_reward_buys_one_step: "yellow has 3 in praw; blue: invite yellow; yellow: join defense
        yellow: send 3; yellow: token praw; yellow: token praw; yellow: token warp
        expect yellow has 1 in praw; expect yellow has 1 in warp",
    r7_so_does_a_flare: "yellow holds flare:symbiote; yellow has 2 in praw
        yellow: use wild symbiote; yellow: token praw; yellow: token praw
        expect yellow has 2 in warp",
    r2_so_do_flares: "yellow holds a8 flare:void; purple has 2 in warp; purple has 2 in praw
        yellow: use wild void; yellow: choose purple; expect purple has 1 in praw
        expect purple has 2 in warp; expect purple has 1 in void",
}
