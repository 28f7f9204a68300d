//! The Miser keeps a second hand that nobody can touch.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER).with_lasting_state();

const POWER: Ability =
    must(deal_the_hoard_anew).at(&[Moment::Setup, Start]).when(hoard_has_no_challenge_card);

const WILD: Ability = may(shield_cards).at(&[Spoils]).when(owes_consolation);

const SUPER: Ability = may(draw_into_the_hoard).at_any_time();

const CARDS_SHIELDED: u8 = 3;
const SUPER_CARDS: u8 = 2;

fn hoard_has_no_challenge_card(game: &Game, usage: Use) -> bool {
    (game.piles[Pile::Hoard(usage.seat)] & CardSet::CHALLENGE).is_empty()
}

fn deal_the_hoard_anew(game: &mut Game, usage: Use) {
    game.discard(usage.seat, CardSet::ALL, Pile::Hoard(usage.seat));
    game.draw_into(Pile::Hoard(usage.seat), HAND_SIZE);
}

fn owes_consolation(game: &Game, usage: Use) -> bool {
    game.opponent(usage.seat).is_some_and(|opponent| game.consolation_due(opponent) > 0)
}

fn shield_cards(game: &mut Game, usage: Use) {
    let seat = usage.seat;
    let Some(id) = game.pick_another_card(usage, Question::KeepCard, game.hand(seat)) else {
        return;
    };
    game.transfer(CardSet::of(id), Pile::Hand(seat), Pile::Aside(seat), Transfer::SetAside);
    if usage.rounds_played() < CARDS_SHIELDED {
        game.continue_next(usage.next_round(0));
    }
}

fn draw_into_the_hoard(game: &mut Game, usage: Use) {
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
}
