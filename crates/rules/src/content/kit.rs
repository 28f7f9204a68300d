//! What cards are written with: the engine's words, and the effects and abilities that several
//! share.

pub(super) use super::ability::{Ability, Claim, changes_totals, may, must, only_announce};
pub(super) use super::conditions::*;
pub(super) use super::definition::{Definition, Hearsay, Shown};
pub(super) use super::handle::{Handle, Position};
pub(super) use crate::flow::{Freeing, Rescue, Returning, Sending, TokensToLose};
pub(super) use crate::model::Moment::{
    After, Allied, BeforeAlliances, BeforeLaunch, Between, Cleanup, DealFailed, Dealing, Discarded,
    Drawn, FaceDown, FirstCard, Flipped, Invited, Landed, Losing, Lost, Named, NewHand, Over,
    Planning, Revealed, Spoils, Start, Using, Victory, Won,
};
pub(super) use crate::model::{
    Action, Alien, AlienSet, Card, CardSet, Cause, Choice, Cue, Event, Expansion, HAND_SIZE,
    HIGHEST_SMALL_ATTACK, Lasting, Modifiers, Moment, Outcome, Pick, Pile, Question, Seat, SeatSet,
    Side, Source, Stipulation, TokenId, TokenSet, TokenState, Transfer, Use, Zone, ZoneSet,
};
pub(super) use crate::state::{Again, Exposure, PlayedCard};

/// All that a player with two colours has.
pub(super) const ANY_NUMBER_OF_TOKENS: u8 = 40;

/// A Super Flare that answers its own power's use, which then runs with `boosted` set.
pub(super) const STRENGTHEN_THE_POWER: Ability =
    may(strengthen_the_power).at(&[Using]).when(answers_own_power);

pub(super) const KEEP_THE_EDICT_JUST_USED: Ability =
    may(keep_the_edict).at(&[Moment::Spent]).when(own_edict_is_on_the_table);

pub(super) const CHOOSE_WHERE_TO_DEFEND: Ability = may(choose_the_target)
    .at(&[BeforeLaunch])
    .when(|game, usage| is_defense(game, usage) && there_is_a_choice_of_targets(game, usage));

pub(super) const RESCUE_OWN_TOKENS: Ability =
    may(rescue_own_tokens).at(&[Losing]).when(can_rescue_own_tokens);

fn strengthen_the_power(game: &mut Handle, _: Use) {
    game.strengthen_answered();
}

fn own_edict_is_on_the_table(game: Position, usage: Use) -> bool {
    usage.is_subject() && usage.cue.card.is_some_and(|id| game.pile(Pile::Table).contains(id))
}

fn keep_the_edict(game: &mut Handle, usage: Use) {
    if let Some(id) = usage.cue.card {
        game.keep_played_card(usage.seat, id);
    }
}

pub(super) fn can_rescue_own_tokens(game: Position, usage: Use) -> bool {
    game.rescuable(usage.seat, Rescue::InPlace).any()
}

fn rescue_own_tokens(game: &mut Handle, usage: Use) {
    game.rescue(usage.seat, ANY_NUMBER_OF_TOKENS, Rescue::InPlace);
}

/// The user decides at which planet the cone aims.
pub(super) fn choose_the_target(game: &mut Handle, usage: Use) {
    let planets = game.challenge().targets & ZoneSet::PLANETS;
    if let Some(planet) = game.pick_zone(usage, Question::Aim, planets) {
        game.challenge_mut().targets = ZoneSet::of(planet);
    }
}

pub(super) fn flip_destiny_again(game: &mut Handle, _: Use) {
    game.flip_destiny_again();
}

pub(super) fn double_own_tokens(game: &mut Handle, usage: Use) {
    game.challenge_mut().modifiers.scale(usage.seat, 2);
}

pub(super) fn double_the_consolation(game: &mut Handle, usage: Use) {
    let due = &mut game.challenge_mut().seats[usage.seat].consolation;
    *due = due.saturating_mul(2);
}

pub(super) fn make_both_compromise(game: &mut Handle, _: Use) {
    game.challenge_mut().sides[Side::Offense].counts_as = Some(Card::Compromise);
    game.count_as(Side::Defense, Card::Compromise);
}

/// One token stays on a base that would be lost.
pub(super) fn keep_a_foothold(game: &mut Handle, usage: Use) {
    if let Some(base) = game.pick_zone(usage, Question::NewBase, game.bases_being_lost(usage.seat))
    {
        game.leave_one_standing(usage.seat, base);
    }
}

/// One Lucre, or two if the power's Super Flare has strengthened it.
pub(super) fn fee(usage: Use) -> u8 {
    1 + u8::from(usage.boosted)
}

pub(super) fn small_attacks(game: Position, usage: Use) -> CardSet {
    let is_small = |id| game.face(id).attack().is_some_and(|value| value <= HIGHEST_SMALL_ATTACK);
    game.hand(usage.seat).filter(is_small)
}
