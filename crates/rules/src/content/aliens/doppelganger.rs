//! The Doppelganger keeps no challenge cards, and borrows another player's best.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .conflicting(&[Alien::Machine])
    .idle_beside(&[Alien::Aristocrat, Alien::Cavalry, Alien::Clone, Alien::Filch, Alien::Pirate]);

const POWER: Ability = must(haunt_a_player)
    .at(&[Moment::Setup, Planning])
    .when(|game, usage| usage.at(Moment::Setup) || is_main_player(game, usage))
    .once_hands_are_drawn()
    .and_needs_no_hand();
const WILD: Ability = may(take_a_compromise)
    .at(&[Planning])
    .when(|game, usage| is_main_player(game, usage) && another_player_holds_a_card(game, usage));
const SUPER: Ability = STRENGTHEN_THE_POWER;

const KEEPSAKES: usize = 2;

fn challenge_cards(game: Position, seat: Seat) -> CardSet {
    game.hand(seat) & CardSet::CHALLENGE
}

fn haunt_a_player(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    if usage.is_first_stage() {
        game.discard(seat, CardSet::CHALLENGE, Pile::Hand(seat));
    }
    if usage.at(Moment::Setup) {
        return;
    }
    let Some(lender) = game.pick_seat(usage, Question::Lender, game.card_holders(seat)) else {
        return;
    };
    if usage.at(Planning) {
        game.transfer(
            cards_to_lend(game.position(), lender),
            Pile::Hand(lender),
            Pile::Hand(seat),
            Transfer::Take,
        );
        if usage.boosted && game.opponent(seat) != Some(lender) {
            let keepsakes = (game.hand(lender) - CardSet::CHALLENGE).sample(KEEPSAKES, game.dice());
            game.transfer(keepsakes, Pile::Hand(lender), Pile::Hand(seat), Transfer::Take);
        }
        [Revealed, After, Over].into_iter().for_each(|moment| game.continue_at(moment, usage));
    } else if usage.at(After) {
        game.transfer(CardSet::CHALLENGE, Pile::Aside(seat), Pile::Hand(lender), Transfer::Give);
    } else if usage.at(Revealed) || game.likely_outcome().is_none() {
        // A challenge can end before the reveal.
        game.transfer(CardSet::CHALLENGE, Pile::Hand(seat), Pile::Hand(lender), Transfer::Give);
    }
}

/// A main player keeps its last challenge card.
fn cards_to_spare(game: Position, lender: Seat) -> usize {
    challenge_cards(game, lender).len().saturating_sub(game.is_main(lender).into())
}

fn cards_to_lend(game: Position, lender: Seat) -> CardSet {
    let cards = challenge_cards(game, lender);
    let wanted = [(cards & CardSet::ATTACKS).iter().last(), (cards & CardSet::COMPROMISES).first()];
    wanted.into_iter().flatten().take(cards_to_spare(game, lender)).collect()
}

fn take_a_compromise(game: &mut Handle, usage: Use) {
    if let Some(lender) = game.pick_seat(usage, Question::Lender, game.card_holders(usage.seat)) {
        let compromise = (game.hand(lender) & CardSet::COMPROMISES).first();
        let card = compromise.into_iter().take(cards_to_spare(game.position(), lender)).collect();
        game.transfer(card, Pile::Hand(lender), Pile::Hand(usage.seat), Transfer::Take);
    }
}

#[cfg(test)]
cases! {
    given "roster second; yellow holds a30 a6 c";
    power: "warp every; red is doppelganger; until red lender; red: choose yellow; expect totals 31 12
        expect red cards 0; expect yellow cards 2",
    it_returns_the_attack_if_it_plays_the_compromise: "red is doppelganger; until red lender; red: choose yellow
        red: play c; expect yellow holds a30; expect yellow cards 2",
    it_keeps_its_edicts_and_draws_no_new_hand: "red is doppelganger; red holds a8 plague
        until red aim; expect red cards 1 now",
    given_none_it_plays_the_decks_next: "red is doppelganger; purple holds plague; deck a40
        until red lender; red: choose purple; expect totals 41 12",
    its_opponent_keeps_its_last_card: "blue is doppelganger; red holds a8; deck a4
        until blue lender; blue: choose red; expect totals 9 8",
    it_can_challenge_again_with_no_card: "red is doppelganger; until red lender; red: choose yellow; next; red: yes
        expect events turn_started 0",
    wild_flare: "red holds a8 flare:doppelganger; red: use wild doppelganger; until red lender; red: choose yellow
        expect red holds c",
    super_flare: "red is doppelganger; red holds flare:doppelganger
        yellow holds keeper sanity plague; until red aim; red: use super doppelganger
        until red lender; red: choose yellow; expect red cards 2",
    zapped_as_the_offense_its_turn_ends: "purple holds cosmic-zap; red is doppelganger
        until red aim; purple: use cosmic-zap; expect events called_off 1",
    zapped_as_the_defense_it_draws_a_hand: "purple holds cosmic-zap; blue is doppelganger
        until red aim; purple: use cosmic-zap; until blue play; expect blue cards 7 now",
    picked_before_the_cards: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red allied; red: use nova power; red: choose doppelganger; until red lender; red: choose yellow
        expect totals 31 12; expect red cards 0",
    in_both_of_a_boomerangs_challenges: "red is doppelganger; blue is boomerang; blue holds a8 a8
        blue: use boomerang; until red lender; red: choose yellow; until red lender; red: choose yellow; expect totals 7 11
        expect yellow cards 1",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0
        red is doppelganger; red: aim moon:blue:0; until red lender; red: choose yellow; expect totals 31 10",
    it_borrows_from_its_partner: "option teams; red is doppelganger; until red lender; red: choose yellow
        expect totals 31 12",
    as_the_deuce_too_it_has_one_attack: "option double; red is doppelganger; red is deuce
        until red lender; red: choose yellow; expect totals 31 12",
    turned_up_before_the_cards: "option hidden; red hides doppelganger; until red allied
        red: turn up doppelganger; until red lender; red: choose yellow; expect totals 31 12",
    a_hoard_is_out_of_its_reach: "red is doppelganger; purple is miser; purple hoards a40
        until red lender; red: choose purple; expect totals 9 12",
    in_a_replay_it_plays_the_decks_next: "red is doppelganger; blue is chronos; deck a4
        until red lender; red: choose yellow; blue: use chronos; expect totals 5 12",
    a_challenge_without_cards_gives_both_back: "red is doppelganger; blue is skeptic
        until red lender; red: choose yellow; blue: use skeptic; red: yes; expect yellow cards 3",
    it_returns_a_card_that_was_set_aside: "red is doppelganger; purple is negator
        until red lender; red: choose yellow; red: play a30; purple: use negator
        expect yellow holds a30",
    and_one_that_a_replay_set_aside: "red is doppelganger; blue is chronos; until red lender
        red: choose yellow; red: play a30; blue: use chronos; expect yellow holds a30",
    its_wild_takes_an_opponents_spare_compromise: "red holds a8 flare:doppelganger; blue holds a8 c
        red: use wild doppelganger; red: choose blue; expect red holds c",
    but_not_its_last_card: "red holds a8 flare:doppelganger; blue holds c
        red: use wild doppelganger; red: choose blue; expect outcome offense",
}
