//! The Philanthropist gives cards away, good or bad.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(|game, usage| give_to_one_of(game, usage, game.mains()))
    .at(&[Planning])
    .when(|game, usage| is_in_the_challenge(game, usage) && has_a_card_to_give(game, usage));

const WILD: Ability = may(|game, usage| give_to_one_of(game, usage, game.seats()))
    .at_any_time()
    .when(has_a_card_to_give);

const SUPER: Ability = STRENGTHEN_THE_POWER;

const SUPER_CARDS: u8 = 3;

/// The Flare that is played can't be the gift.
fn has_a_card_to_give(game: Position, usage: Use) -> bool {
    (game.hand(usage.seat) - usage.card.into_iter().collect()).any()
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
}
