//! `classic`: lost tokens wait in the Warp.

pub(super) struct Classic;

impl super::WarpRules for Classic {}

#[cfg(test)]
cases! {
    w1_lost_tokens_go_to_the_warp: "red: send 3; expect red has 3 in warp; expect outcome defense",
    w2_one_token_returns_to_a_base: "red has 2 in warp; red: token warp; red: aim red:1; red: send 1
        expect red has 5 on red:1; expect red has 2 in warp",
    w2_or_goes_straight_onto_the_cone: "red holds a40; red has 1 in warp; red: token warp
        red: aim cone; expect red has 1 on blue:0; expect red has 4 on red:0",
    w2_also_on_the_second_challenge: "red holds a40 a30; red has 2 in warp; destiny blue
        destiny blue; red: token warp; red: yes; red: token warp; expect red has 0 in warp",
    w2_is_optional: "red holds a40; red has 1 in warp; expect red can done
        expect red has 1 in warp",
}
