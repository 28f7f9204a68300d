//! The Extortionist takes half of the cards that others get, unless it is paid.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).needing(Expansion::Lucre);

const POWER: Ability = must(take_half)
    .at(&[Moment::Gaining])
    .when(|game, usage| game.rivals(usage.seat).contains(usage.cue.subject));
const WILD: Ability = may(make_the_other_pay).at(&[DealFailed]).when(is_main_player);
const SUPER: Ability = STRENGTHEN_THE_POWER;

fn take_half(game: &mut Handle, usage: Use) {
    if usage.boosted || game.collect_payment(usage, usage.cue.subject, 1) == Some(false) {
        game.divert_gain(usage.seat, usage.cue.amount / 2);
    }
}

fn make_the_other_pay(game: &mut Handle, usage: Use) {
    game.own_side_mut(usage.seat).penalty = 0;
    let penalty = &mut game.opposing_side_mut(usage.seat).penalty;
    *penalty = penalty.saturating_mul(2);
}

#[cfg(test)]
cases! {
    given "roster second; option lucre";
    it_takes_three_of_a_new_hand: "warp every; yellow is extortionist; red holds nothing
        until red aim; expect red cards 4 now; expect yellow cards 4 now",
    unless_it_is_paid: "yellow is extortionist; red holds nothing; red: yes; until red aim
        expect red cards 7 now; expect yellow lucre 5 now",
    it_takes_half_of_consolation: "yellow is extortionist; red holds c; blue holds a8 a6 a6 a6 a6
        red: send 4; expect red cards 2; expect yellow cards 3",
    what_it_would_take_from_itself_it_keeps: "blue is extortionist; red holds c
        blue holds a8 a6 a6 a6 a6; red: send 4; expect red cards 2; expect blue cards 2",
    one_card_is_safe: "yellow is extortionist; red: use lucre card; expect yellow cards 1
        expect events replied 0",
    rewards_come_one_by_one: "yellow is extortionist; blue: invite purple; purple: join defense
        purple: send 4; expect purple cards 5",
    wild_flare: "red holds c flare:extortionist; blue holds c; red: use wild extortionist
        expect red has 0 in warp; expect blue has 6 in warp",
    super_flare: "yellow is extortionist; yellow holds flare:extortionist; red holds nothing
        yellow: use super extortionist; until red aim; expect red cards 4 now
        expect events replied 0 now",
    zapped: "purple holds cosmic-zap; yellow is extortionist; blue holds nothing
        purple: use cosmic-zap; until blue play; expect blue cards 7 now",
    picked_before_a_new_hand: "blue holds nothing; novas 1; yellow has 2 in warp
        yellow nova in warp; yellow: use nova reveal; until yellow allied; yellow: use nova power
        yellow: choose extortionist; until blue play; expect blue cards 4 now",
    in_a_boomerangs_challenge: "yellow is extortionist; blue is boomerang; blue holds c a8
        red holds a8 a6 a6; blue: use boomerang; blue: send 2; blue: play c; expect yellow cards 2",
    a_moons_cards_too: "option moons; moon blue:0 is cache; yellow is extortionist
        red: aim moon:blue:0; expect red cards 3; expect yellow cards 2",
    not_its_partners: "option teams; yellow is extortionist; red holds nothing; until red aim
        expect red cards 7 now",
    face_down_it_takes_nothing: "option hidden; yellow hides extortionist; red holds nothing
        until red aim; expect red cards 7 now",
    the_grief_shares_its_cards: "yellow is extortionist; red is grief; blue holds a20; red: send 4
        expect red cards 2; expect yellow cards 3",
    a_hoard_is_safe: "yellow is extortionist; red is miser; expect red hoard 7
        expect yellow cards 1",
    a_traded_hand_is_safe: "yellow is extortionist; red is trader; blue holds a8 a6 a6
        red: use trader; expect red cards 2",
}
