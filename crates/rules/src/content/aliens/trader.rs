//! The Trader swaps hands with its opponent.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(swap_hands).at(&[Planning]).when(is_main_player).once_hands_are_drawn();

const WILD: Ability = may(take_a_card_and_give_one).at_any_time().when(another_player_holds_a_card);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn swap_hands(game: &mut Handle, usage: Use) {
    let trader = usage.seat;
    // A defense that has just lost its last challenge card draws its new hand first.
    if usage.is_first_stage() && usage.answer_count() == 0 {
        game.continue_next(usage.next_stage());
        return game.defense_needs_cards();
    }
    let partner = if usage.boosted {
        game.pick_seat(usage, Question::Partner, game.others(trader))
    } else {
        game.opponent(trader)
    };
    if let Some(partner) = partner {
        game.swap_hands(trader, partner);
    }
}

fn take_a_card_and_give_one(game: &mut Handle, usage: Use) {
    let trader = usage.seat;
    let Some(victim) = game.pick_seat(usage, Question::Victim, game.card_holders(trader)) else {
        return;
    };
    if usage.answer_count() == 1 {
        game.steal(trader, victim, 1, Transfer::Take);
    }
    if let Some(id) = game.pick_card(usage, trader, Question::GiveCard, game.hand(trader)) {
        game.transfer(CardSet::of(id), Pile::Hand(trader), Pile::Hand(victim), Transfer::Give);
    }
}

#[cfg(test)]
cases! {
    power: "red is trader; blue holds a40; red: use trader; expect totals 41 12",
    wild_flare: "yellow holds a1 flare:trader; purple holds a40; yellow: use wild trader
        yellow: choose purple; yellow: choose a1; expect yellow holds a40; expect purple holds a1",
    super_flare: "red is trader; red holds a8 flare:trader; yellow holds a40; red: use trader
        red: use super trader; red: choose yellow; expect totals 41 12",
    zapped: "purple holds cosmic-zap; red is trader; blue holds a40; red: use trader
        purple: use cosmic-zap; expect totals 9 44",
    draws_a_new_hand_before_it_trades: "blue is trader; red holds a40 a30; blue holds nothing
        blue: use trader; expect events called_off 0",
    trades_for_the_new_hand_of_a_defense: "red is trader; red holds a8; blue holds nothing
        red: use trader; until red play; expect red cards 7 now",
    draws_again_if_its_last_card_was_just_taken: "red is mutant; blue is trader; red: use mutant
        red: choose blue; blue: use trader; until red play; expect red cards 7 now",
}
