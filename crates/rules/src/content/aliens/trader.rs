//! The Trader swaps hands with its opponent.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(swap_hands).at(&[Planning]).when(is_main_player);

const WILD: Ability = may(take_a_card_and_give_one).at_any_time().when(another_player_holds_a_card);

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn swap_hands(game: &mut Game, usage: Use) {
    let trader = usage.seat;
    let partner = if usage.boosted {
        game.pick_seat(usage, Question::Partner, game.others(trader))
    } else {
        game.opponent(trader)
    };
    let Some(partner) = partner else { return };
    let (given, taken) = (game.hand(trader), game.hand(partner));
    game.transfer(given, Pile::Hand(trader), Pile::Hand(partner), Transfer::Give);
    game.transfer(taken, Pile::Hand(partner), Pile::Hand(trader), Transfer::Take);
    game.piles.known[trader] |= given;
}

fn take_a_card_and_give_one(game: &mut Game, usage: Use) {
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
}
