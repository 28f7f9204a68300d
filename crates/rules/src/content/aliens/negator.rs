//! The Negator makes a player take a choice back, and choose otherwise.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const CHOICES: &[Moment] = &[Moment::Aimed, Moment::Answered, Moment::Committed, Moment::Played];

const POWER: Ability = may(overrule)
    .at(CHOICES)
    .when(|game, usage| can_overrule(game, usage) && !has_used_its_power(game, usage));
const WILD: Ability =
    may(negate_both_attacks).at(&[Revealed]).when(is_main_player_with_two_attacks);
const SUPER: Ability = may(overrule)
    .at(CHOICES)
    .when(|game, usage| can_overrule(game, usage) && has_used_its_power(game, usage));

fn has_used_its_power(game: Position, usage: Use) -> bool {
    game.has_used(usage.seat, Source::Power(Alien::Negator))
}

fn can_overrule(game: Position, usage: Use) -> bool {
    !usage.is_subject() && game.could_choose_otherwise(usage.cue)
}

fn overrule(game: &mut Handle, usage: Use) {
    if game.could_choose_otherwise(usage.cue) {
        game.overrule(usage.cue);
    }
}

fn negate_both_attacks(game: &mut Handle, _: Use) {
    game.challenge_mut().modifiers.attacks_negated = true;
}

#[cfg(test)]
cases! {
    given "roster second";
    an_aim: "warp every; yellow is negator; red holds a40; red: aim blue:0; yellow: use negator
        expect red cannot aim blue:0 now; expect red has 1 on blue:1",
    a_number_of_tokens: "yellow is negator; red: send 4; until yellow committed
        yellow: use negator; expect red cannot choose four now; red: choose one
        expect totals 9 12",
    more_tokens: "yellow is negator; until yellow committed; yellow: use negator
        red: choose three; expect totals 11 12",
    a_side: "yellow is negator; red: invite purple; blue: invite purple; purple: join offense
        yellow: use negator; expect purple cannot join offense now; purple: join defense
        expect totals 9 13",
    an_only_side: "yellow is negator; red: invite purple; purple: join offense
        yellow: use negator; expect totals 9 12; expect events declined 1",
    staying_out: "yellow is negator; red: invite purple; until purple join; purple: done
        yellow: use negator; expect totals 10 12",
    a_card: "yellow is negator; red holds a40 a6; red: play a40; yellow: use negator
        expect totals 7 12; expect red holds a40",
    an_only_card_stays: "yellow is negator; red holds a40 keeper; red: play a40
        yellow: use negator; expect totals 41 12",
    once_a_challenge: "yellow is negator; yellow: use negator; expect events overruled 1
        expect events used 1",
    never_its_own: "red is negator; blue holds a8; expect red cannot use negator",
    it_breaks_no_promise: "yellow is negator; red: say strong; purple: agree strong
        red: invite purple; purple: join offense; yellow: use negator; expect purple broke 0",
    wild_flare: "red holds a1 flare:negator; red: use wild negator; expect totals 0 -4",
    super_flare: "yellow is negator; yellow holds flare:negator; red holds a40
        yellow: use negator; yellow: use super negator; expect red has 1 on blue:2",
    zapped: "purple holds cosmic-zap; yellow is negator; red holds a40; yellow: use negator
        purple: use cosmic-zap; expect red has 1 on blue:0",
    picked_before_the_cards: "red holds a40 a6; novas 1; yellow has 2 in warp; yellow nova in warp
        yellow: use nova reveal; until yellow planning; yellow: use nova power
        yellow: choose negator; yellow: use negator; expect totals 7 12",
    once_in_each_of_a_boomerangs_challenges: "yellow is negator; blue is boomerang
        red holds a8 a8; blue: use boomerang; yellow: use negator; until red aim
        yellow: use negator; expect events overruled 2",
    an_aim_at_a_moon_stands: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        yellow is negator; red: aim moon:blue:0; until red send; expect events used 0 now
        expect yellow cannot use negator now",
    nobody_is_turned_against_a_partner: "option teams; blue is negator; yellow: join offense
        blue: use negator; expect totals 9 12",
    face_down_it_is_not_asked: "option hidden; yellow hides negator
        expect yellow cannot use negator",
    the_magnets_order_is_no_choice: "yellow is negator; red is magnet; red: use magnet
        red: choose purple; red: choose offense; purple: join offense
        expect purple can token purple:0 now",
    a_blind_card_is_no_choice: "blue is negator; red holds a40 a6; option double; blue is laser
        blue: use laser; until blue play; expect events overruled 0",
    the_oracles_sight_of_a_card_is_renewed: "yellow is negator; blue is oracle; red holds a40 a6
        red: play a40; yellow: use negator; expect totals 7 12",
    its_wild_takes_off_what_the_cards_count_as: "red is mirror; blue holds a10 flare:negator
        red: use mirror; blue: use wild negator; expect totals -79 3",
    and_a_kicker_multiplies_that: "red holds a10 kicker-3; blue holds a8 flare:negator
        red: play kicker-3; blue: use wild negator; expect totals -29 -4",
}
