//! `controlled-praw`: a later dump, and a second challenge that reaches into the Praw.

use crate::state::Game;

pub(super) struct ControlledPraw;

impl super::WarpRules for ControlledPraw {
    fn mass_per_player(&self) -> Option<u8> {
        Some(4)
    }

    fn skips_warp(&self, game: &Game) -> bool {
        game.challenge.number > 1
    }
}

#[cfg(test)]
cases! {
    given "warp controlled-praw; destiny blue; destiny blue; destiny blue";
    c1_fifteen_tokens_are_not_critical: "yellow has 14 in warp; expect moves dump 0",
    c1_sixteen_are: "yellow has 15 in warp; expect moves dump 16",
    c2_a_second_challenge_takes_a_token_from_the_praw_to_a_base: "red holds a40 a30
        red has 1 in praw; red: yes; red: token praw; red: aim red:1; expect red has 5 on red:1
        expect red has 0 in praw",
    c3_a_second_challenge_cannot_raise_to_the_warp: "red holds a40 a30; red has 1 in praw
        red: yes; red: token praw; expect red cannot aim warp; expect red cannot aim cone
        expect red has 0 in warp",
    c4_a_third_challenge_is_a_second: "red is machine; red holds a40 a30 a20; red has 1 in praw
        red: yes; red: yes; red: token praw; expect red has 0 in warp; expect red has 0 in praw",
    c4_a_timegash_challenge_is_a_first: "yellow holds a40 timegash; yellow has 1 in praw
        yellow: use timegash; yellow: token praw; expect yellow has 1 in warp",
}
