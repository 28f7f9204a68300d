//! The Sorcerer swaps the two face-down cards.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(swap_the_cards)
    .at(&[FaceDown])
    .when(|game, usage| is_main_player(game, usage) && both_cards_are_face_down(game));

const WILD: Ability = may(swap_the_cards)
    .at(&[FaceDown])
    .when(|game, usage| !is_main_player(game, usage) && both_cards_are_face_down(game));

const SUPER: Ability = STRENGTHEN_THE_POWER;

fn both_cards_are_face_down(game: Position) -> bool {
    Side::ALL.into_iter().all(|side| game.lies_face_down(side))
}

fn swap_the_cards(game: &mut Handle, usage: Use) {
    if !usage.boosted || looks_and_agrees(game, usage) {
        let [offense, defense] = &mut game.challenge_mut().sides;
        std::mem::swap(&mut offense.card, &mut defense.card);
        game.emit(Event::CardsSwapped { seat: usage.seat });
    }
}

fn looks_and_agrees(game: &mut Handle, usage: Use) -> bool {
    if usage.answer_count() == 0 {
        game.peek(usage.seat, game.side(usage.seat).other());
    }
    game.pick_yes(usage, usage.seat, Question::SwapCards) == Some(true)
}

#[cfg(test)]
cases! {
    power: "red is sorcerer; blue holds a40; red: use sorcerer; expect totals 41 12",
    wild_flare: "blue holds a40; yellow holds flare:sorcerer; yellow: use wild sorcerer
        expect totals 41 12",
    super_flare: "red is sorcerer; red holds a8 flare:sorcerer; blue holds a1; red: use sorcerer
        red: use super sorcerer; expect events hand_shown 1; expect totals 9 5",
    zapped: "purple holds cosmic-zap; red is sorcerer; blue holds a40; red: use sorcerer
        purple: use cosmic-zap; expect totals 9 44",
}
