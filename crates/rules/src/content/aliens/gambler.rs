//! The Gambler says what its card is, truly or not.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(bluff).at(&[FaceDown]).when(own_card_is_face_down);

const WILD: Ability = may(guess_the_kind_of_card).at(&[FaceDown]).when(opponents_card_is_face_down);

const SUPER: Ability = STRENGTHEN_THE_POWER;

const CARDS_FOR_A_RIGHT_GUESS: u8 = 2;

fn own_card_is_face_down(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.lies_face_down(game.side(usage.seat))
}

fn opponents_card_is_face_down(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.lies_face_down(game.side(usage.seat).other())
}

fn bluff(game: &mut Handle, usage: Use) {
    match usage.cue.moment {
        FaceDown => {
            game.own_side_mut(usage.seat).concealed = true;
            // Whatever else waits for the reveal must know what the card counts as.
            game.continue_first_at(Revealed, usage);
        }
        Revealed if game.power_has_lapsed(usage) => show_the_true_card(game, usage),
        Revealed => claim_a_card(game, usage),
        _ => game.cause_losses([TokensToLose::of(usage.cue.subject, usage.cue.amount)]),
    }
}

fn show_the_true_card(game: &mut Handle, usage: Use) {
    if let Some(played) = game.own_side(usage.seat).card {
        game.expose(played);
        game.count_as(game.side(usage.seat), game.face(played.id));
    }
}

fn claim_a_card(game: &mut Handle, usage: Use) {
    let gambler = usage.seat;
    let (Some(opponent), Some(played)) = (game.opponent(gambler), game.own_side(gambler).card)
    else {
        return;
    };
    let believable = game.cards_in_play() & CardSet::CHALLENGE;
    let Some(claimed) = game.pick_card(usage, gambler, Question::Claim, believable) else {
        return;
    };
    let (side, claimed, truth) = (game.side(gambler), game.face(claimed), game.face(played.id));
    if usage.answer_count() == 1 {
        game.count_as(side, claimed);
    }
    if game.pick_yes(usage, opponent, Question::Call) != Some(true) {
        return;
    }
    show_the_true_card(game, usage);
    let wrong = if truth == claimed { opponent } else { gambler };
    let times = if usage.boosted && wrong == opponent { 2 } else { 1 };
    let penalty =
        Cue { subject: wrong, amount: game.committed(gambler).saturating_mul(times), ..usage.cue };
    // The penalty waits for the outcome, so that it can't change the totals.
    game.continue_at(Landed, Use { cue: penalty, ..usage });
}

fn guess_the_kind_of_card(game: &mut Handle, usage: Use) {
    let kinds = [Choice::AnAttack, Choice::ACompromise];
    let Some(guess) = game.pick_choice(usage, Question::Choose, kinds) else { return };
    if usage.at(FaceDown) {
        return game.continue_at(Revealed, usage);
    }
    let is_compromise = game.opposing_side(usage.seat).counts_as == Some(Card::Compromise);
    if is_compromise == (guess == Choice::ACompromise) {
        game.draw(usage.seat, CARDS_FOR_A_RIGHT_GUESS);
    } else {
        game.cause_losses([TokensToLose::of(usage.seat, 1)]);
    }
}

#[cfg(test)]
cases! {
    power: "red is gambler; red: use gambler; red: choose a20; expect totals 21 12",
    a_called_bluff_costs_as_many_tokens_again: "red is gambler; red: send 2; red: use gambler
        red: choose a20; blue: yes; expect totals 10 12; expect red has 4 in warp",
    wild_flare: "red holds a8 flare:gambler; red: use wild gambler; red: choose an-attack
        expect red cards 2",
    super_flare: "red is gambler; red holds a8 flare:gambler; red: use gambler
        red: use super gambler; red: choose a8; blue: yes; expect blue has 2 in warp",
    zapped: "purple holds cosmic-zap; red is gambler; red: use gambler; purple: use cosmic-zap
        expect red cannot choose a20",
    its_claim_comes_before_a_guess_about_it: "blue is gambler; red holds a8 flare:calculator
        red: use wild calculator; red: choose even; blue: use gambler; blue: choose a8
        expect totals 14 12",
}
