//! The Deuce plays two Attacks and keeps one.

use crate::content::kit::*;

pub(super) const ALIEN: Definition =
    Definition::new(POWER, WILD, SUPER).conflicting(&[Alien::Gambler]);

const POWER: Ability = must(play_two_attacks)
    .at(&[FaceDown])
    .when(|game, usage| is_main_player(game, usage) && !has_laid_a_second_attack(game, usage));

const WILD: Ability = may(add_a_small_attack).at(&[Revealed]).when(|game, usage| {
    is_main_player_with_two_attacks(game, usage) && small_attacks(game, usage).any()
});

/// The power notices that this was played when it keeps a card.
const SUPER: Ability = may(only_announce)
    .at(&[Revealed])
    .when(|game, usage| is_main_player(game, usage) && has_laid_two_different_attacks(game, usage));

fn has_laid_a_second_attack(game: Position, usage: Use) -> bool {
    game.own_side(usage.seat).second.is_some()
}

fn has_laid_two_different_attacks(game: Position, usage: Use) -> bool {
    let side = game.own_side(usage.seat);
    let attack = |played: Option<PlayedCard>| game.face(played?.id).attack();
    attack(side.card).zip(attack(side.second)).is_some_and(|(first, second)| first != second)
}

fn play_two_attacks(game: &mut Handle, usage: Use) {
    match (usage.cue.moment, game.own_side(usage.seat).second) {
        (FaceDown, _) => lay_a_second_attack(game, usage),
        (Revealed, Some(second)) if game.power_has_lapsed(usage) => {
            game.own_side_mut(usage.seat).second = None;
            game.take_back_card(second);
        }
        (Revealed, Some(second)) => add_the_second_attack(game, usage, second),
        (_, Some(second)) if !game.power_has_lapsed(usage) => keep_one_attack(game, usage, second),
        _ => {}
    }
}

/// It is laid whatever the first card is, or its absence would give a Compromise away.
fn lay_a_second_attack(game: &mut Handle, usage: Use) {
    let seat = usage.seat;
    let attacks = game.hand(seat) & CardSet::ATTACKS;
    let Some(id) = game.pick_card(usage, seat, Question::AddCard, attacks) else { return };
    let second = game.lay_face_down(seat, id);
    game.own_side_mut(seat).second = Some(second);
    game.emit(Event::CardPlayed { seat, card: Some(game.face(id)), seen_by: second.seen_by });
    game.continue_at(Revealed, usage);
}

fn add_the_second_attack(game: &mut Handle, usage: Use, second: PlayedCard) {
    let card = game.face(second.id);
    game.expose(second);
    game.emit(Event::CardPlayed { seat: usage.seat, card: Some(card), seen_by: SeatSet::EVERYONE });
    if matches!(game.own_side(usage.seat).counts_as, Some(Card::Attack(_))) {
        game.add_bonus(usage, card.attack().unwrap_or(0));
    }
    game.continue_at(Cleanup, usage);
}

fn keep_one_attack(game: &mut Handle, usage: Use, second: PlayedCard) {
    let first = game.own_side(usage.seat).card.map(|played| played.id);
    let first = first.filter(|&id| CardSet::ATTACKS.contains(id)).unwrap_or(second.id);
    let keeps_the_higher = game.has_used(usage.seat, Source::Super(Alien::Deuce));
    let kept = if keeps_the_higher { first.max(second.id) } else { first.min(second.id) };
    game.keep_played_card(usage.seat, kept);
}

fn add_a_small_attack(game: &mut Handle, usage: Use) {
    let attacks = small_attacks(game.position(), usage);
    let Some(id) = game.pick_card(usage, usage.seat, Question::AddCard, attacks) else { return };
    game.discard(usage.seat, CardSet::of(id), Pile::Hand(usage.seat));
    game.add_bonus(usage, game.face(id).attack().unwrap_or(0));
}

#[cfg(test)]
cases! {
    power: "red is deuce; red holds a8 a6; expect totals 15 12; expect red holds a6
        expect red cards 1",
    wild_flare: "red holds a8 a5 flare:deuce; red: use wild deuce; expect totals 14 12",
    super_flare: "red is deuce; red holds a8 a6 flare:deuce; red: use super deuce
        expect red holds a8",
    zapped: "purple holds cosmic-zap; red is deuce; red holds a8 a6; purple: use cosmic-zap
        expect totals 9 12",
    keeps_nothing_once_its_power_is_lost: "blue is deuce; blue has 8 in warp; red holds a40
        blue holds a8 a6; expect events power_lost 1; expect blue cards 0",
    its_flare_needs_a_higher_attack_to_keep: "red is deuce; red holds a8 a8 flare:deuce
        expect red cannot use super deuce",
}
