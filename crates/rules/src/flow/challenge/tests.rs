//! The base game. Unless a test says otherwise, red attacks blue with one token, and both play an
//! Attack 8.

cases! {
    a_card_that_one_has_seen_can_be_asked_for: "red is mind; red holds c; blue holds c a30 a4
        red: use mind; red: choose blue; blue: play c; red: ask a30; red: propose; blue: accept
        expect red holds a30",
    one_that_one_has_not_seen_cannot: "red holds c; blue holds c a30; blue: play c
        expect red cannot ask a30",
    the_best_attack_can_be_asked_for_unseen: "red holds c; blue holds c c a4 a30 a6; blue: play c
        red: ask best attack; red: ask a compromise; red: propose; blue: accept
        expect red holds a30; expect red holds c; expect blue cards 2",
    a_giver_without_that_kind_gives_a_random_card: "red holds c; blue holds c plague
        red: ask best attack; red: propose; blue: accept; expect red holds plague",
    the_higher_total_wins_and_lands: "red holds a12; expect totals 13 12
        expect red has 1 on blue:0; expect blue has 4 in warp",
    the_defense_wins_ties: "red: send 4; expect totals 12 12; expect outcome defense
        expect red has 4 in warp",
    at_most_four_tokens_launch: "red: token red:0; red: token red:1; red: token red:2
        red: token red:3; expect red options 1 now",
    bystanders_neither_count_nor_fall: "red holds a12; yellow has 3 on blue:0; expect totals 13 12
        expect yellow has 3 on blue:0",
    a_defense_with_no_tokens_still_plays: "blue has 0 on blue:0; blue holds a20
        expect totals 9 20",
    only_invited_players_may_ally: "red: invite yellow; expect yellow can join offense
        expect yellow cannot join defense; expect purple cannot join offense",
    offensive_allies_land: "red holds a40; red: invite yellow; yellow: join offense
        yellow: send 2; expect yellow has 2 on blue:0",
    defensive_allies_take_rewards: "yellow has 1 in warp; blue: invite yellow
        yellow: join defense; yellow: send 3; yellow: token warp; expect yellow has 0 in warp
        expect yellow cards 3; expect yellow has 0 on blue:0",
    losing_allies_fall_too: "red holds a40; blue: invite yellow; yellow: join defense
        yellow: send 2; expect yellow has 2 in warp",
    a_reverse_cone_rewards_offensive_allies: "destiny blue reverse; red holds a40
        red: invite yellow; yellow: join offense; expect red has 1 on blue:0
        expect yellow has 0 on blue:0; expect yellow cards 2",
    a_reverse_cone_lands_defensive_allies: "destiny blue reverse; blue: invite yellow
        yellow: join defense; expect yellow has 1 on blue:0; expect yellow cards 1",
    without_reverse_cones_every_cone_is_normal: "option no-reverse-cones; destiny blue reverse
        blue: invite yellow; yellow: join defense; expect yellow has 0 on blue:0",
    consolation_is_a_card_for_each_own_token: "red holds c; blue holds a8 a6 a6 a6; red: send 2
        red: invite yellow; yellow: join offense; expect red cards 2; expect blue cards 1
        expect yellow cards 1",
    a_wild_lets_the_offense_choose: "destiny wild; red holds a40; red: choose purple
        expect red has 1 on purple:0",
    ones_own_colour_can_be_flipped_past: "destiny red; destiny yellow; red holds a40
        expect red has 1 on yellow:0",
    or_drives_out_a_foreign_base: "destiny red; yellow has 1 on red:2; red holds a40; red: aim red:2
        expect totals 41 9; expect yellow has 1 in warp",
    or_settles_an_empty_planet_without_cards: "destiny red; red has 4 in warp; red: aim red:4
        red: send 2; expect red has 2 on red:4; expect red cards 1; red: yes",
    a_deal_trades_bases_and_earns_a_second_challenge: "red holds c a8; blue holds c; red: play c
        red: give base red:1; red: ask base blue:1; red: propose; blue: accept
        expect outcome deal; expect red has 1 on blue:1; expect blue has 1 on red:1; red: yes",
    a_deal_moves_named_and_random_cards: "red holds c a4; blue holds c a20; red: play c
        blue: play c; red: give a4; red: ask random; red: propose; blue: accept
        expect red holds a20; expect blue holds a4",
    an_offer_must_give_something: "red holds c; blue holds c; until red deal
        expect red cannot propose now",
    allies_go_home_from_a_deal_with_nothing: "red holds c; blue holds c; blue: invite yellow
        yellow: join defense; expect yellow has 0 in warp; expect yellow cards 1",
    no_deal_costs_three_each: "red holds c; blue holds c; expect red has 3 in warp
        expect blue has 3 in warp",
    each_side_has_three_offers: "red holds c; blue holds c; red: ask base blue:1; red: propose
        blue: ask base red:1; blue: propose; red: ask base blue:1; red: propose
        blue: ask base red:1; blue: propose; red: ask base blue:1; red: propose
        blue: ask base red:1; blue: propose; expect red options 2 now; expect red can accept now",
    a_loss_ends_the_turn: "red holds a1 a4; next; expect red cannot yes",
    there_is_no_third_challenge: "red holds a40 a30 a20; red: yes; next; expect red cannot yes",
    an_offense_without_a_challenge_card_draws_seven: "red holds keeper; until red aim
        expect red cards 7 now",
    so_does_a_defense: "blue holds nothing; until blue play; expect blue cards 7 now",
    an_offense_with_no_token_ends_its_turn: "red has 20 in void; expect events called_off 1",
    fewer_than_three_home_bases_lose_the_power: "red is virus; red has 12 in warp; red: send 3
        expect totals 11 12",
    a_third_home_base_restores_it: "red is virus; red has 12 in warp; red holds a8 rebirth
        red: use rebirth; red: aim red:4; red: send 1; red: send 2; expect totals 16 12",
    all_who_reach_five_bases_together_share_the_win: "red holds a40; red has 1 on purple:0
        red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        yellow has 1 on purple:0; yellow has 1 on purple:1; yellow has 1 on purple:2
        yellow has 1 on purple:3; red: invite yellow; yellow: join offense
        expect winners red yellow",
    token_values_come_before_multiplying_and_additions_after: "novas 2; option lucre
        red is macron; red has 3 in warp; red nova in warp; red nova in warp; red: use nova reveal
        red: use nova reveal; red: use nova power; red: choose virus; red: use nova power
        red: choose warpish; expect totals 39 16",
    a_flare_in_a_new_hand_has_its_moment_before_the_cards: "red holds a8 plague
        purple holds a6 flare:oracle; blue holds nothing; yellow draws 200; red: use plague
        red: choose purple; blue: use wild oracle; expect events kind_seen 1",
    the_defense_draws_before_an_allied_seeker_asks: "roster second; yellow is seeker
        blue holds plague; red: invite yellow; yellow: join offense; until yellow planning
        expect blue cards 7 now",
}
