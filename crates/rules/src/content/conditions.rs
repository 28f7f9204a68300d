//! The conditions that several cards share, in the cards' words. Each is about the player who uses
//! the card.

use crate::content::Position;
use crate::model::{Card, Moment, Use};
use crate::state::ChallengeKind;

pub(super) fn is_subject(_: Position, usage: Use) -> bool {
    usage.is_subject()
}

pub(super) fn is_offense(game: Position, usage: Use) -> bool {
    game.challenge().offense == usage.seat
}

pub(super) fn is_defense(game: Position, usage: Use) -> bool {
    game.challenge().defense == Some(usage.seat)
}

/// It is the offense, and not out of turn.
pub(super) fn is_own_turn(game: Position, usage: Use) -> bool {
    is_offense(game, usage)
        && game.turn().offense == usage.seat
        && game.challenge().kind == ChallengeKind::Regular
}

/// Another player is the offense, and not its partner.
pub(super) fn a_rival_is_the_offense(game: Position, usage: Use) -> bool {
    game.rivals(usage.seat).contains(game.challenge().offense)
}

pub(super) fn is_no_main_player(game: Position, usage: Use) -> bool {
    game.non_main_players().contains(usage.seat)
}

pub(super) fn has_lost_as_a_main_player(game: Position, usage: Use) -> bool {
    game.opponent(usage.seat).is_some_and(|opponent| game.won(opponent))
}

pub(super) fn there_is_an_attack(game: Position, _: Use) -> bool {
    game.challenge().sides.iter().any(|side| side.counts_as != Some(Card::Compromise))
}

pub(super) fn a_rival_has_lucre(game: Position, usage: Use) -> bool {
    game.rivals_with_lucre(usage.seat).any()
}

pub(super) fn is_main_player(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat)
}

pub(super) fn is_ally(game: Position, usage: Use) -> bool {
    game.is_ally(usage.seat)
}

pub(super) fn is_in_the_challenge(game: Position, usage: Use) -> bool {
    game.side_of(usage.seat).is_some()
}

pub(super) fn has_tokens_in_the_challenge(game: Position, usage: Use) -> bool {
    is_in_the_challenge(game, usage) && game.committed(usage.seat) > 0
}

pub(super) fn is_main_player_with_two_attacks(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat) && game.both_attack()
}

pub(super) fn is_ally_with_two_attacks(game: Position, usage: Use) -> bool {
    game.is_ally(usage.seat) && game.both_attack()
}

pub(super) fn compromises_against_an_attack(game: Position, usage: Use) -> bool {
    game.is_main(usage.seat)
        && game.own_side(usage.seat).counts_as == Some(Card::Compromise)
        && matches!(game.opposing_side(usage.seat).counts_as, Some(Card::Attack(_)))
}

/// Its side has won, and the losers have tokens to lose.
pub(super) fn is_beating_tokens(game: Position, usage: Use) -> bool {
    game.won(usage.seat) && game.loss().doomed.any()
}

/// It has won as the defense, and rewards can still be collected.
pub(super) fn has_won_as_defense(game: Position, usage: Use) -> bool {
    is_defense(game, usage) && game.won(usage.seat) && !game.challenge().no_spoils
}

pub(super) fn opponent_is_losing_tokens(game: Position, usage: Use) -> bool {
    game.opponent(usage.seat).is_some_and(|opponent| game.doomed(opponent).any())
}

pub(super) fn opponent_holds_a_card(game: Position, usage: Use) -> bool {
    game.opponent(usage.seat).is_some_and(|opponent| game.hand(opponent).any())
}

pub(super) fn another_player_holds_a_card(game: Position, usage: Use) -> bool {
    game.card_holders(usage.seat).any()
}

/// The card that is being played does not count.
pub(super) fn holds_another_card(game: Position, usage: Use) -> bool {
    (game.hand(usage.seat) - usage.card.into_iter().collect()).any()
}

pub(super) fn a_card_can_be_drawn(game: Position, _: Use) -> bool {
    game.can_draw()
}

/// Either the cards are still to be revealed, or they are two Attacks.
pub(super) fn totals_can_matter(game: Position, usage: Use) -> bool {
    !usage.at(Moment::Revealed) || game.both_attack()
}

pub(super) fn there_are_allies(game: Position, _: Use) -> bool {
    game.allies().any()
}

pub(super) fn there_is_a_choice_of_targets(game: Position, _: Use) -> bool {
    game.challenge().targets.len() > 1
}

/// For a Super Flare: its own power is being used.
pub(super) fn answers_own_power(game: Position, usage: Use) -> bool {
    game.own_power_answered_by(usage).is_some()
}

pub(super) fn answers_own_power_with_allies_losing(game: Position, usage: Use) -> bool {
    answers_own_power(game, usage) && (game.losers() & game.allies()).any()
}

pub(super) fn owes_consolation(game: Position, usage: Use) -> bool {
    game.opponent(usage.seat).is_some_and(|opponent| game.consolation_due(opponent) > 0)
}
