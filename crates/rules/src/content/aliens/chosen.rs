//! The Chosen trades its revealed card for one from the deck.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Gambler]);

const POWER: Ability = may(replace_its_card).at(&[Revealed]).when(|game, usage| {
    own_card(game, usage).is_some() && game.can_draw() && !game.has_used(usage.seat, usage.source)
});

const WILD: Ability = may(take_a_challenge_card)
    .at(&[Planning])
    .when(|game, usage| is_main_player(game, usage) && game.can_draw());

const SUPER: Ability = may(add_a_card_from_the_deck)
    .at(&[Revealed])
    .when(|game, usage| is_main_player_with_two_attacks(game, usage) && game.can_draw());

/// A card that is face down, or counts as another, can't be replaced.
fn own_card(game: Position, usage: Use) -> Option<PlayedCard> {
    let side = game.own_side(usage.seat);
    let is_itself = |played: &PlayedCard| {
        game.pile(Pile::Table).contains(played.id) && side.counts_as == Some(game.face(played.id))
    };
    side.card
        .filter(is_itself)
        .filter(|_| game.is_main(usage.seat) && !has_peace_been_made(game, usage))
}

/// An effect that makes both cards Compromises also binds a card that was one already.
fn has_peace_been_made(game: Position, usage: Use) -> bool {
    let other = game.opposing_side(usage.seat);
    let shows_an_attack =
        |played: PlayedCard| (game.pile(Pile::Table) & CardSet::ATTACKS).contains(played.id);
    game.challenge().summit.is_some()
        || (other.counts_as == Some(Card::Compromise) && other.card.is_some_and(shows_an_attack))
}

fn replace_its_card(game: &mut Handle, usage: Use) {
    let Some(old) = own_card(game.position(), usage) else { return };
    let Some(id) = game.turn_up_a_challenge_card(usage.seat) else { return };
    game.own_side_mut(usage.seat).card = Some(PlayedCard { id, from_hoard: false, ..old });
    game.discard(usage.seat, CardSet::of(old.id), Pile::Table);
    game.count_as(game.side(usage.seat), game.face(id));
}

fn take_a_challenge_card(game: &mut Handle, usage: Use) {
    if let Some(id) = game.turn_up_a_challenge_card(usage.seat) {
        game.pick_up(usage.seat, id, Pile::Table);
    }
}

fn add_a_card_from_the_deck(game: &mut Handle, usage: Use) {
    if let Some(id) = game.turn_up_a_challenge_card(usage.seat) {
        game.add_bonus(usage, game.face(id).attack().unwrap_or(0));
    }
}

#[cfg(test)]
cases! {
    given "roster second; deck a40";
    power: "warp every; red is chosen; red: use chosen; expect totals 41 12; expect red cards 0",
    a_compromise_can_be_replaced: "red is chosen; red holds c; red: use chosen
        expect totals 41 12",
    wild_flare: "red holds a8 flare:chosen; red: use wild chosen; expect totals 41 12
        expect red holds a8",
    super_flare: "red is chosen; red holds a8 flare:chosen; red: use super chosen
        expect totals 49 12",
    zapped: "yellow holds cosmic-zap; red is chosen; red: use chosen; yellow: use cosmic-zap
        expect totals 9 12",
    picked_after_the_reveal: "novas 1; red has 2 in warp; red nova in warp; red: use nova reveal
        until red revealed; red: use nova power; red: choose chosen; red: use chosen
        expect totals 41 12",
    once_in_each_of_a_boomerangs_challenges: "red is chosen; red holds a8 a8; blue is boomerang
        blue holds a8 a8; blue: use boomerang; red: use chosen; red: use chosen
        expect events card_turned_up 2",
    at_a_moon: "option moons; moon blue:0 is arsenal; blue has 2 on moon:blue:0; red is chosen
        red: aim moon:blue:0; red: use chosen; expect totals 41 10",
    not_for_its_partner: "option teams; yellow is chosen; yellow: join offense
        expect yellow cannot use chosen",
    as_the_clone_too_it_keeps_the_new_card: "option double; red is chosen; red is clone
        red: use chosen; red: use clone; expect red holds a40",
    turned_up_after_the_reveal: "option hidden; red hides chosen; until red revealed
        red: turn up chosen; red: use chosen; expect totals 41 12",
    the_filch_takes_the_new_card: "red is chosen; blue is filch; red: use chosen; blue: use filch
        expect blue holds a40",
    a_replay_gives_no_second_try: "red is chosen; blue is chronos; red: use chosen
        blue: use chronos; expect totals 41 12; expect events card_turned_up 1",
    it_does_not_undo_emotion_control: "red is chosen; red holds a8 finder
        yellow holds emotion-control; yellow: use emotion-control; until red revealed
        expect red cannot use chosen now",
    nor_when_its_own_card_was_a_compromise: "red is chosen; red holds c emotion-control finder
         red: use emotion-control; until red revealed
        expect red cannot use chosen now",
}
