//! What an alien's file needs: the engine's words, and the questions and effects that several aliens share.

pub(super) use super::Unit;
pub(super) use crate::Moment::{
    After, Allied, BeforeAlliances, BeforeLaunch, Cleanup, DealFailed, Dealing, Discarded, Drawn, FaceDown,
    FirstCard, Flipped, Invited, Landed, Losing, Lost, Named, Over, Planning, Revealed, Spoils, Start, Victory,
    Won,
};
pub(super) use crate::ability::{Ability, BOOST, Use, anytime, boost, counts, may, must};
pub(super) use crate::board::TokenSet;
pub(super) use crate::card::CardSet;
pub(super) use crate::challenge::{Exposure, Front, Kind, Mods, Phase};
pub(super) use crate::loss::Toll;
pub(super) use crate::movement::{Homing, Sending};
pub(super) use crate::piles::HAND;
pub(super) use crate::step::Step;
pub(super) use crate::turn::Again;
pub(super) use crate::{
    Action, Alien, AlienSet, Card, Cause, Choice, Cue, Event, Game, Moment, Outcome, Pick, Pile, Question, Seat,
    SeatSet, Side, Source, TokenId, TokenState, Transfer, Zone, ZoneSet,
};

pub(super) const KEEP_EDICT: Ability = may(
    &[Moment::Spent],
    |g, u| u.is_subject() && u.cue.card.is_some_and(|id| g.piles[Pile::Table].contains(id)),
    |g, u| u.cue.card.into_iter().for_each(|id| g.pick_up(u.seat, id, Pile::Table)),
);

pub(super) fn is_main(g: &Game, u: Use) -> bool {
    g.is_main(u.seat)
}

/// The user decides where the cone aims.
pub(super) fn choose_target(g: &mut Game, u: Use) {
    if let Some(zone) = g.pick_zone(u, Question::Aim, g.challenge.targets & ZoneSet::PLANETS) {
        g.challenge.targets = ZoneSet::of(zone);
    }
}

impl Game {
    /// Flares that move tokens in any window wait while a loss or the end of the game is under way.
    pub(super) fn is_calm(&self) -> bool {
        !self.loss.doomed.any() && !self.loss.of_result && self.winners.is_empty()
    }

    pub(super) fn has_used(&self, seat: Seat, source: Source) -> bool {
        self.challenge.used.contains(&(seat, source))
    }

    /// `seat`'s bases on which another colour stands too.
    pub(super) fn shared_planets(&self, seat: Seat) -> ZoneSet {
        self.others(seat).iter().fold(ZoneSet::EMPTY, |all, other| all | self.bases(other)) & self.bases(seat)
    }

    pub(super) fn compromises_against_attack(&self, seat: Seat) -> bool {
        self.is_main(seat)
            && self.front(seat).counts_as == Some(Card::Compromise)
            && matches!(self.facing(seat).counts_as, Some(Card::Attack(_)))
    }

    pub(super) fn lies_face_down(&self, side: Side) -> bool {
        self.challenge.fronts[side].card.is_some_and(|played| played.seen_by != SeatSet::EVERYONE)
    }

    pub(super) fn pick_up_played(&mut self, seat: Seat, side: Side) {
        if let Some(id) = self.card_on_table(side) {
            self.pick_up(seat, id, Pile::Table);
        }
    }
}
