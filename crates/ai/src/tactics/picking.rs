//! What a Nova's pick gains, in the terms that several entries share.

use warpfall_rules::{Card, CardSight, Side};

use crate::heuristic::Judge;

pub(super) fn gains_nothing(_: &Judge) -> f32 {
    0.0
}

pub(super) fn helps_to_choose_a_card(judge: &Judge) -> f32 {
    worth_if(judge.is_yet_to_choose_a_card(), 0.1)
}

pub(super) fn helps_before_its_aim(judge: &Judge) -> f32 {
    worth_if(judge.is_offense() && judge.view.target().is_none(), 0.1)
}

pub(super) fn helps_before_anothers_aim(judge: &Judge) -> f32 {
    worth_if(!judge.is_offense() && judge.view.target().is_none(), 0.05)
}

pub(super) fn worth_if(holds: bool, worth: f32) -> f32 {
    if holds { worth } else { 0.0 }
}

impl Judge<'_> {
    /// What it is worth if the pick turns a lost challenge into a won one.
    pub(super) fn win_if(&self, it_would: bool) -> f32 {
        worth_if(it_would, 0.5 + self.stake())
    }

    pub(super) fn is_undecided(&self) -> bool {
        self.view.outcome().is_none()
    }

    pub(super) fn is_yet_to_choose_a_card(&self) -> bool {
        self.opponent().is_some()
            && self.view.alliances_are_made()
            && self.my_card().is_none()
            && self.is_undecided()
    }

    /// It is a main player, and the open cards are about to beat it.
    pub(super) fn is_about_to_lose(&self) -> bool {
        self.opponent().is_some() && self.is_undecided() && self.is_behind()
    }

    pub(super) fn is_about_to_lose_with_a_compromise(&self) -> bool {
        self.is_about_to_lose() && self.my_card() == Some(Card::Compromise)
    }

    pub(super) fn cards_for_its_tokens(&self) -> f32 {
        f32::from(self.view.committed(self.me)) * self.knobs.consolation
    }

    pub(super) fn is_an_onlooker(&self) -> bool {
        self.side().is_none() && self.is_undecided()
    }

    pub(super) fn cards_are_face_down(&self) -> bool {
        let are_played =
            Side::ALL.into_iter().all(|side| self.view.card(side) != CardSight::NotPlayed);
        are_played && self.open_cards().is_none()
    }

    pub(super) fn no_card_is_played(&self) -> bool {
        self.view.card(Side::Offense) == CardSight::NotPlayed
    }

    /// As a main player, once the challenge is decided.
    pub(super) fn gain_from_taking_the_card_on(&self, side: Option<Side>) -> f32 {
        let can_be_taken = self.opponent().is_some() && !self.is_undecided();
        self.worth_of_card_on(side).filter(|_| can_be_taken).unwrap_or(0.0)
    }
}
