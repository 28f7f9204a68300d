//! The Mutant fills its hand to eight.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(fill_the_hand)
    .at(&[Planning])
    .when(|game, usage| is_main_player(game, usage) && can_fill_the_hand(game, usage));

const WILD: Ability =
    may(|game, usage| game.draw(usage.seat, WILD_CARDS)).at_any_time().when(a_card_can_be_drawn);

const SUPER: Ability = may(fill_the_hand).at(&[Planning]).when(can_fill_the_hand);

const FULL_HAND: usize = 8;
const WILD_CARDS: u8 = 2;

fn can_fill_the_hand(game: Position, usage: Use) -> bool {
    game.hand(usage.seat).len() < FULL_HAND
        && (game.can_draw() || another_player_holds_a_card(game, usage))
}

fn fill_the_hand(game: &mut Handle, usage: Use) {
    if !can_fill_the_hand(game.position(), usage) {
        return;
    }
    let hands = game.card_holders(usage.seat).iter().map(Action::Seat);
    let sources: Vec<_> =
        game.can_draw().then_some(Action::Draw).into_iter().chain(hands).collect();
    let source = game.pick_one_of(usage, Question::DrawFrom, &sources);
    match source {
        Some(Action::Seat(victim)) => game.steal(usage.seat, victim, 1, Transfer::Take),
        Some(_) => game.draw(usage.seat, 1),
        None => return,
    }
    game.continue_next(usage.next_round(0));
}

#[cfg(test)]
cases! {
    power: "red is mutant; red: use mutant; red: choose yellow; expect red cards 7
        expect yellow cards 0",
    wild_flare: "yellow holds flare:mutant; yellow: use wild mutant; expect yellow cards 2",
    super_flare: "yellow is mutant; yellow holds flare:mutant; yellow: use super mutant
        expect yellow cards 8",
    zapped: "purple holds cosmic-zap; red is mutant; red: use mutant; purple: use cosmic-zap
        expect red cards 0",
    its_flare_needs_a_card_to_draw: "red holds a8 flare:mutant; yellow draws 200; until red play
        expect red cannot use wild mutant",
}
