//! The Miser keeps a second hand that nobody can touch.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .with_pieces_of_its_own()
    .handing_over(|game, from, to| game.hand_over_hoard(from, to))
    .when_replaced(discard_the_hoard)
    .when_picked_by_a_nova(hoard_for_one_challenge);

/// Each play from the hoard is announced as a use too.
const POWER: Ability = must(keep_the_hoard)
    .at(&[Moment::Setup, Start])
    .when(hoard_has_no_challenge_card)
    .and_opens_the_hoard();

const WILD: Ability = may(shield_cards)
    .at(&[Spoils])
    .when(|game, usage| owes_consolation(game, usage) && holds_another_card(game, usage));

const SUPER: Ability = may(draw_into_the_hoard).at_any_time().when(a_card_can_be_drawn);

const CARDS_SHIELDED: u8 = 3;
const SUPER_CARDS: u8 = 2;

fn hoard_has_no_challenge_card(game: Position, usage: Use) -> bool {
    (game.pile(Pile::Hoard(usage.seat)) & CardSet::CHALLENGE).is_empty()
}

fn keep_the_hoard(game: &mut Handle, usage: Use) {
    match usage.cue.moment {
        Using => only_announce(game, usage),
        Over => discard_the_hoard(game, usage.seat),
        _ => deal_the_hoard_anew(game, usage),
    }
}

fn discard_the_hoard(game: &mut Handle, seat: Seat) {
    game.discard(seat, CardSet::ALL, Pile::Hoard(seat));
}

fn deal_the_hoard_anew(game: &mut Handle, usage: Use) {
    discard_the_hoard(game, usage.seat);
    game.draw_into(Pile::Hoard(usage.seat), HAND_SIZE);
}

fn hoard_for_one_challenge(game: &mut Handle, usage: Use) {
    deal_the_hoard_anew(game, usage);
    game.continue_at(Over, usage);
}

fn shield_cards(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let Some(id) = game.pick_another_card(usage, Question::KeepCard, game.hand(seat)) else {
        return;
    };
    game.transfer(CardSet::of(id), Pile::Hand(seat), Pile::Aside(seat), Transfer::SetAside);
    if usage.rounds_played() < CARDS_SHIELDED {
        game.continue_next(usage.next_round(0));
    }
}

fn draw_into_the_hoard(game: &mut Handle, usage: Use) {
    game.draw_into(Pile::Hoard(usage.seat), SUPER_CARDS);
}

#[cfg(test)]
cases! {
    power: "red is miser; red hoards a40 a6; red: hoard a40; expect totals 41 12
        expect red holds a8",
    wild_flare: "red holds c; blue holds a40 a30 flare:miser; blue: use wild miser
        expect blue holds a30; expect red cards 0",
    super_flare: "red is miser; red hoards a6; red holds a8 flare:miser; red: use super miser
        expect red hoard 3",
    zapped: "purple holds cosmic-zap; red is miser; red hoards a6; destiny blue; destiny yellow
        red: hoard a6; next; purple: use cosmic-zap; expect red hoard 0",
    a_called_off_card_goes_back_to_the_hoard: "red is miser; blue is oracle; red hoards a40 a6
        blue holds a8 flare:oracle; red: hoard a40; blue: use super oracle; expect red hoard 2
        expect red cards 1",
    playing_from_the_hoard_can_be_answered: "red is miser; red hoards a40 a6
        purple holds a8 cosmic-zap; red: hoard a40; expect purple can use cosmic-zap",
    a_zapped_play_goes_back_and_the_hand_must_serve: "red is miser; red hoards a40 a6
        purple holds cosmic-zap; red: hoard a40; purple: use cosmic-zap; expect totals 9 12
        expect red hoard 2",
    a_zapped_offense_with_no_other_card_ends_its_turn: "red is miser; red holds nothing
        red hoards a40; purple holds cosmic-zap; red: hoard a40; purple: use cosmic-zap
        expect events called_off 1; expect red hoard 1; expect blue cards 1",
    a_zapped_defense_with_no_other_card_draws_a_hand: "blue is miser; blue holds nothing
        blue hoards a40; purple holds cosmic-zap; blue: hoard a40; purple: use cosmic-zap
        until blue play; expect blue cards 7 now; expect blue hoard 1 now",
    an_edict_from_the_hoard_can_be_zapped_too: "yellow is miser; yellow hoards a6 plague
        purple holds cosmic-zap; yellow: use plague; purple: use cosmic-zap; expect yellow hoard 2
        expect yellow cannot choose red",
    a_kept_flare_goes_back_to_the_hoard: "option kept-flares; yellow is miser
        yellow hoards a6 flare:mutant; yellow: use wild mutant; expect yellow hoard 2
        expect yellow cards 3",
    a_card_set_aside_goes_back_to_the_hoard: "red is chronos; blue is miser; blue hoards a40 a6
        blue: hoard a40; red: use chronos; expect blue hoard 2; expect blue cards 0",
    a_kept_edict_goes_back_to_the_hoard: "red is miser; red hoards a6 rebirth
        red holds a8 flare:clone; red: use rebirth; red: use wild clone; expect red hoard 2",
}
