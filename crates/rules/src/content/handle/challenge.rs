//! The challenge and the turn: who is who, how it stands, and what can change its course.

use std::ops::Deref;

use super::{Access, Handle};
use crate::flow::Step;
use crate::model::{
    Card, CardSet, Choice, Cue, Outcome, Seat, SeatSet, Side, Stipulation, Use, Zone,
};
use crate::state::{Challenge, ChallengeKind, Game, Phase, SideState, Turn};

may_ask! {
    fn main(side: Side) -> Option<Seat>;
    fn mains() -> SeatSet;
    fn non_main_players() -> SeatSet;
    fn is_main(seat: Seat) -> bool;
    fn opponent(seat: Seat) -> Option<Seat>;
    fn allies() -> SeatSet;
    fn is_ally(seat: Seat) -> bool;
    fn team(side: Side) -> SeatSet;
    fn is_open_to(side: Side, seat: Seat) -> bool;
    fn side(seat: Seat) -> Side;
    fn side_of(seat: Seat) -> Option<Side>;
    fn own_side(seat: Seat) -> &SideState;
    fn opposing_side(seat: Seat) -> &SideState;
    fn flipped_color() -> Option<Seat>;
    fn challenge_zone(seat: Seat) -> Zone;
    fn committed(seat: Seat) -> u8;
    fn cone_lands_allies_of(side: Side) -> bool;
    fn both_attack() -> bool;
    fn margin() -> Option<(Side, u32)>;
    fn routed() -> Option<Side>;
    fn likely_outcome() -> Option<Outcome>;
    fn landed() -> SeatSet;
    fn color_shown() -> Option<Seat>;
    fn could_choose_otherwise(cue: Cue) -> bool;
    fn possible_commitments(seat: Seat) -> impl Iterator<Item = Choice> + Clone + use<G>;
    fn narrowed_by_vows(seat: Seat, cards: CardSet) -> CardSet;
    fn winner() -> Option<Side>;
    fn won(seat: Seat) -> bool;
    fn won_as_main(seat: Seat) -> bool;
    fn won_or_dealt(seat: Seat) -> bool;
    fn losers() -> SeatSet;
    fn consolation_due(seat: Seat) -> u8;
    fn rewards_due(seat: Seat) -> u8;
    fn spoils_are_due() -> bool;
}

may_do! {
    fn own_side_mut(seat: Seat) -> &mut SideState;
    fn opposing_side_mut(seat: Seat) -> &mut SideState;
    fn recolor_flip(color: Seat);
    fn choose_defense(defense: Seat);
    fn dismiss(ally: Seat);
    fn count_as(side: Side, card: Card);
    fn add_bonus(usage: Use, amount: u8);
    fn add_rewards(seat: Seat, more: u8);
    fn replace_offense(seat: Seat);
    fn replace_defense(seat: Seat);
    fn give_in(side: Side, to: Use);
    fn replay_cards();
    fn promote(ally: Seat);
    fn hand_the_defense_to(seat: Seat);
    fn console(loser: Seat, cards: i16);
    fn recommit(seat: Seat, wanted: u8);
    fn overrule(cue: Cue);
    fn stipulate(stipulation: Stipulation);
    fn convene_with(third: Seat);
    fn bargain_or_forfeit(seat: Seat);
    fn move_the_cone(target: Zone);
    fn land_a_doomed_token(seat: Seat);
    fn call_off_as_a_deal(usage: Use);
}

impl<G: Deref<Target = Game>> Access<G> {
    pub fn challenge(&self) -> &Challenge {
        &self.game.challenge
    }

    pub fn turn(&self) -> &Turn {
        &self.game.turn
    }

    pub fn is_first_challenge_of_a_turn(&self) -> bool {
        self.challenge().kind == ChallengeKind::Regular && self.challenge().number == 1
    }

    pub fn is_inside_another_challenge(&self) -> bool {
        self.game.suspended.is_some()
    }

    /// Those who could ally, and have not been told what to do.
    pub fn free_to_ally(&self) -> SeatSet {
        self.game.possible_allies() - self.challenge().barred - self.challenge().must_join
    }

    /// The main player who made the last offer, or passed.
    pub fn last_to_bargain(&self) -> Option<Seat> {
        self.main(self.challenge().negotiation.speaker().other())
    }

    pub fn losing_main_players(&self) -> SeatSet {
        self.losers() & self.mains()
    }

    pub fn lies_face_down(&self, side: Side) -> bool {
        self.challenge().sides[side].card.is_some_and(|played| played.seen_by != SeatSet::EVERYONE)
    }
}

impl Handle<'_> {
    /// Abilities change its fields, and the phases read them.
    pub fn challenge_mut(&mut self) -> &mut Challenge {
        &mut self.game.challenge
    }

    pub fn turn_mut(&mut self) -> &mut Turn {
        &mut self.game.turn
    }

    pub fn flip_destiny_again(&mut self) {
        self.game.jump(Phase::Draw);
    }

    pub fn limit_sending(&mut self, seat: Seat, most: u8) {
        let limit = &mut self.game.challenge.seats[seat].limit;
        *limit = most.min(*limit);
    }

    /// The present challenge waits until this one is over.
    pub fn challenge_first(&mut self, offense: Seat, defense: Seat) {
        self.game.schedule([Step::Begin { offense, kind: ChallengeKind::Inner(defense) }]);
    }

    pub fn challenge_out_of_turn(&mut self, offense: Seat) {
        self.game.turn.out_of_turn |= SeatSet::of(offense);
        // The card is put away first, so that it does not lie on the table for a whole challenge.
        let put_away = self.game.stack.pop_if(|step| matches!(step, Step::PutAway(_)));
        self.game.schedule([Step::Begin { offense, kind: ChallengeKind::OutOfTurn }]);
        self.game.stack.extend(put_away);
    }
}
