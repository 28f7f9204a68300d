//! The Macron sends one token, and each of its tokens counts four.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Amoeba, Alien::Fungus]);

const POWER: Ability = must(send_one_and_collect_double)
    .at(&[Moment::Sending, Revealed, Spoils])
    .when(size_matters)
    .and_changes_totals(each_token_counts_four);

const WILD: Ability = may(double_own_tokens)
    .at(&[Planning, Revealed])
    .when(|game, usage| has_tokens_in_the_challenge(game, usage) && totals_can_matter(game, usage));

const SUPER: Ability = STRENGTHEN_THE_POWER.when(is_about_to_send);

const TOKEN_VALUE: u8 = 4;

fn size_matters(game: Position, usage: Use) -> bool {
    match usage.cue.moment {
        Revealed => has_tokens_in_the_challenge(game, usage) && game.both_attack(),
        Spoils => game.consolation_due(usage.seat) > 0 || game.rewards_due(usage.seat) > 0,
        _ => usage.is_subject(),
    }
}

fn send_one_and_collect_double(game: &mut Handle, usage: Use) {
    if usage.at(Spoils) {
        let due = &mut game.challenge_mut().seats[usage.seat];
        due.rewards = due.rewards.saturating_mul(2);
        due.consolation = due.consolation.saturating_mul(2);
    } else if usage.at(Moment::Sending) && !usage.boosted {
        game.limit_sending(usage.seat, 1);
    }
}

fn each_token_counts_four(_: Position, seat: Seat, modifiers: &mut Modifiers) {
    modifiers.scale(seat, TOKEN_VALUE);
}

fn is_about_to_send(game: Position, usage: Use) -> bool {
    game.own_power_answered_by(usage).is_some_and(|power| power.at(Moment::Sending))
}

#[cfg(test)]
cases! {
    power: "red is macron; red: token red:0; expect red cannot token red:0 now
        expect totals 12 12",
    takes_two_cards_a_token: "red is macron; red holds c; blue holds a8 a6 a6 a6
        expect red cards 2",
    wild_flare: "red holds a8 flare:macron; red: send 3; red: use wild macron; expect totals 14 12",
    super_flare: "red is macron; red holds a8 flare:macron; red: use super macron; red: send 4
        expect totals 24 12",
    zapped: "purple holds cosmic-zap; red is macron; purple: use cosmic-zap; red: send 2
        expect totals 10 12",
    every_token_counts_four_however_it_came: "red is macron; red holds a8 flare:amoeba
        red: use wild amoeba; red: choose add; red: send 1; expect totals 16 12",
    its_flare_doubles_nothing_against_a_compromise: "red holds a8 flare:macron emotion-control
        blue holds c; until red revealed; expect red cannot use wild macron now",
}
