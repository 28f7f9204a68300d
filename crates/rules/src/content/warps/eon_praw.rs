//! `eon-praw`: at critical mass the whole Warp is sucked down into the Praw.

pub(super) struct EonPraw;

impl super::WarpRules for EonPraw {
    fn mass_per_player(&self) -> Option<u8> {
        Some(3)
    }
}

#[cfg(test)]
cases! {
    given "warp eon-praw";
    e1_below_critical_mass_tokens_stay_in_the_warp: "yellow has 10 in warp
        expect red has 1 in warp; expect yellow has 10 in warp; expect moves dump 0",
    e1_critical_mass_grows_with_the_players: "players 5; yellow has 13 in warp
        expect moves dump 0",
    e2_a_batch_that_makes_critical_mass_is_dumped_with_the_rest: "yellow has 10 in warp; red: send 3
        expect red has 3 in praw; expect yellow has 10 in praw; expect yellow has 0 in warp",
    e2_healed_tokens_do_not_count: "purple is healer; yellow has 11 in warp; purple: use healer
        expect yellow has 11 in warp; expect moves dump 0",
    e3_the_offense_may_raise_a_token: "red holds a40; red has 2 in praw; red: token praw
        expect red has 1 in warp; expect red has 1 in praw",
    e3_or_take_one_from_the_warp_but_not_both: "red holds a40; red has 1 in praw
        red has 1 in warp; red: token warp; expect red has 0 in warp; expect red has 1 in praw",
    e4_a_raised_token_can_force_a_dump: "red has 1 in praw; yellow has 11 in warp; red: token praw
        expect red has 1 in praw; expect yellow has 11 in praw",
    e5_edicts_reach_only_the_warp: "red holds a40 mobius-tubes; red has 2 in praw; red has 1 in warp
        red: use mobius-tubes; expect red has 0 in warp; expect red has 2 in praw",
    e5_rewards_reach_only_the_warp: "yellow has 2 in praw; blue: invite yellow; yellow: join defense
        expect yellow cannot token praw; expect yellow cards 2",
    e5_warpish_counts_the_praw_too: "red is warpish; yellow has 2 in praw; yellow has 3 in warp
        expect totals 14 12",
}
