//! The Philanthropist gives cards away, good or bad.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(|game, usage| give_to_one_of(game, usage, game.mains()))
    .at(&[Planning])
    .when(|game, usage| is_in_the_challenge(game, usage) && holds_another_card(game, usage));

const WILD: Ability = may(|game, usage| give_to_one_of(game, usage, game.seats()))
    .at_any_time()
    .when(holds_another_card);

const SUPER: Ability = STRENGTHEN_THE_POWER
    .when(|game, usage| answers_own_power(game, usage) && has_two_cards_to_give(game, usage));

const SUPER_CARDS: u8 = 3;

fn has_two_cards_to_give(game: Position, usage: Use) -> bool {
    (game.hand(usage.seat) - usage.card.into_iter().collect()).has_at_least(2)
}

fn give_to_one_of(game: &mut Handle, usage: Use, seats: SeatSet) {
    let giver = usage.seat;
    let Some(taker) = game.pick_seat(usage, Question::Partner, seats.without(giver)) else {
        return;
    };
    let Some(id) = game.pick_another_card(usage, Question::GiveCard, game.hand(giver)) else {
        return;
    };
    game.transfer(CardSet::of(id), Pile::Hand(giver), Pile::Hand(taker), Transfer::Give);
    if usage.boosted && usage.rounds_played() < SUPER_CARDS {
        game.continue_next(usage.next_round(1));
    }
}

#[cfg(test)]
cases! {
    power: "red is philanthropist; red holds a8 a1; red: use philanthropist; red: choose a1
        expect blue holds a1",
    wild_flare: "yellow holds a1 flare:philanthropist; yellow: use wild philanthropist
        yellow: choose purple; expect purple holds a1",
    super_flare: "red is philanthropist; red holds a8 a1 a4 a5 flare:philanthropist
        red: use philanthropist; red: use super philanthropist; red: choose a1; red: choose a4
        red: choose a5; expect blue cards 3",
    zapped: "purple holds cosmic-zap; red is philanthropist; red holds a8 a1
        red: use philanthropist; purple: use cosmic-zap; expect blue cards 0",
    its_flare_needs_a_second_card_to_give: "red is philanthropist
        red holds a8 flare:philanthropist; red: use philanthropist
        expect red cannot use super philanthropist",
}
