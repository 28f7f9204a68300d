//! What cards are written with: the engine's words, and the effects and abilities that several
//! share.

pub(super) use super::ability::{Ability, Claim, changes_totals, may, must, only_announce};
pub(super) use super::conditions::*;
pub(super) use super::definition::Definition;
pub(super) use crate::flow::{Freeing, Rescue, Returning, Sending, Step, TokensToLose};
pub(super) use crate::model::Moment::{
    After, Allied, BeforeAlliances, BeforeLaunch, Between, Cleanup, DealFailed, Dealing, Discarded,
    Drawn, FaceDown, FirstCard, Flipped, Invited, Landed, Losing, Lost, Named, NewHand, Over,
    Planning, Revealed, Spoils, Start, Using, Victory, Won,
};
pub(super) use crate::model::{
    Action, Alien, AlienSet, Card, CardId, CardSet, Cause, Choice, Cue, Event, HAND_SIZE,
    Modifiers, Moment, Outcome, Pick, Pile, Question, Seat, SeatSet, Side, Source, TokenId,
    TokenSet, TokenState, Transfer, Use, Zone, ZoneSet,
};
pub(super) use crate::state::{Again, ChallengeKind, Exposure, Game, Phase, PlayedCard};

/// All that a player with two colours has.
pub(super) const ANY_NUMBER_OF_TOKENS: u8 = 40;

/// A Super Flare that answers its own power's use, which then runs with `boosted` set.
pub(super) const STRENGTHEN_THE_POWER: Ability =
    may(strengthen_the_power).at(&[Using]).when(answers_own_power);

pub(super) const KEEP_THE_EDICT_JUST_USED: Ability =
    may(keep_the_edict).at(&[Moment::Spent]).when(own_edict_is_on_the_table);

pub(super) const RESCUE_OWN_TOKENS: Ability =
    may(rescue_own_tokens).at(&[Losing]).when(can_rescue_own_tokens);

fn strengthen_the_power(game: &mut Game, _: Use) {
    if let Some(power) = game.answered_mut() {
        power.boosted = true;
    }
}

fn own_edict_is_on_the_table(game: &Game, usage: Use) -> bool {
    usage.is_subject() && usage.cue.card.is_some_and(|id| game.piles[Pile::Table].contains(id))
}

fn keep_the_edict(game: &mut Game, usage: Use) {
    if let Some(id) = usage.cue.card {
        game.keep_played_card(usage.seat, id);
    }
}

pub(super) fn can_rescue_own_tokens(game: &Game, usage: Use) -> bool {
    game.rescuable(usage.seat, Rescue::InPlace).any()
}

fn rescue_own_tokens(game: &mut Game, usage: Use) {
    game.rescue(usage.seat, ANY_NUMBER_OF_TOKENS, Rescue::InPlace);
}

/// The user decides at which planet the cone aims.
pub(super) fn choose_the_target(game: &mut Game, usage: Use) {
    let planets = game.challenge.targets & ZoneSet::PLANETS;
    if let Some(planet) = game.pick_zone(usage, Question::Aim, planets) {
        game.challenge.targets = ZoneSet::of(planet);
    }
}

pub(super) fn flip_destiny_again(game: &mut Game, _: Use) {
    game.jump(Phase::Draw);
}

pub(super) fn double_own_tokens(game: &mut Game, usage: Use) {
    game.challenge.modifiers.scale(usage.seat, 2);
}

impl Game {
    /// Flares that move tokens in any window wait while a loss or the end of the game is under way.
    pub(super) fn tokens_can_move(&self) -> bool {
        !self.loss.doomed.any() && !self.loss.of_result && self.winners.is_empty()
    }

    /// `seat`'s bases on which another colour stands too.
    pub(super) fn shared_planets(&self, seat: Seat) -> ZoneSet {
        self.bases_of(self.others(seat)) & self.bases(seat)
    }

    /// Those who could ally, and have not been told what to do.
    pub(super) fn free_to_ally(&self) -> SeatSet {
        self.possible_allies() - self.challenge.barred - self.challenge.must_join
    }

    pub(super) fn losing_main_players(&self) -> SeatSet {
        self.losers() & self.mains()
    }

    pub(super) fn lies_face_down(&self, side: Side) -> bool {
        self.challenge.sides[side].card.is_some_and(|played| played.seen_by != SeatSet::EVERYONE)
    }

    /// `seat` keeps a card that it played, which goes back where it came from.
    pub(super) fn keep_played_card(&mut self, seat: Seat, id: CardId) {
        self.give_back(seat, CardSet::of(id), Pile::Table, Transfer::Take);
    }

    pub(super) fn limit_sending(&mut self, seat: Seat, most: u8) {
        let limit = &mut self.challenge.seats[seat].limit;
        *limit = most.min(*limit);
    }

    pub(super) fn discard_at_random(&mut self, seat: Seat, count: u8) {
        let cards = self.random_cards(seat, count);
        self.discard(seat, cards, Pile::Hand(seat));
    }

    /// One loss, in which each of these seats chooses `count` of its own tokens.
    pub(super) fn each_loses(&mut self, seats: SeatSet, count: u8) {
        let victims = Vec::from(seats).into_iter();
        self.cause_losses(victims.map(|seat| TokensToLose::of(seat, count)));
    }

    /// `viewer` sees where `owner`'s Novas are, and its hand.
    pub(super) fn spy_on(&mut self, viewer: Seat, owner: Seat) {
        self.spy_novas(viewer, owner);
        self.show_hand(owner, SeatSet::of(viewer));
    }
}
