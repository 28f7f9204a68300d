//! The reasons to use a power or a Flare that are shared, or too long for an entry.

use warpfall_rules::{Card, Cue, Moment, Outcome, SeatSet, Side, Zone, ZoneSet};

use super::Trait;
use crate::heuristic::{Judge, wanted};

/// What a card from the deck is likely to add.
pub(super) const USUAL_ATTACK: i32 = 9;

pub(super) fn is_about_to_choose_a_card(judge: &Judge, cue: Cue) -> bool {
    cue.moment == Moment::Planning && judge.opponent().is_some()
}

/// Then any swap leaves it a weaker one.
pub(super) fn the_opponent_has_the_strongest_alien(judge: &Judge, cue: Cue) -> bool {
    let is_strongest = |opponent| {
        let others = judge.rivals().without(opponent);
        others.iter().all(|seat| judge.strength_of(seat) < judge.strength_of(opponent))
    };
    is_about_to_choose_a_card(judge, cue) && judge.opponent().is_some_and(is_strongest)
}

pub(super) fn is_planning_on_a_side(judge: &Judge, cue: Cue) -> bool {
    cue.moment == Moment::Planning && judge.side().is_some()
}

pub(super) fn the_other_card_would_win_for_it(judge: &Judge, _: Cue) -> bool {
    let (Some(side), Some(cards)) = (judge.side(), judge.open_cards()) else { return false };
    judge.is_behind() && judge.reckoning().outcome([cards[side.other()]; 2]) == Outcome::Won(side)
}

pub(super) fn negative_attacks_would_win(judge: &Judge, _: Cue) -> bool {
    judge.is_behind()
        && !judge.supposing(judge.reckoning().clone().with_attacks_negated()).is_behind()
}

pub(super) fn is_behind(judge: &Judge, _: Cue) -> bool {
    judge.is_behind()
}

pub(super) fn is_unlikely_to_win(judge: &Judge, _: Cue) -> bool {
    judge.odds() < 0.3
}

pub(super) fn needs_more_tokens(judge: &Judge, _: Cue) -> bool {
    judge.odds() < 0.85 && judge.spare_tokens() > 1
}

pub(super) fn twice_its_tokens_would_win(judge: &Judge, _: Cue) -> bool {
    judge.rescued_by(judge.own_tokens())
}

pub(super) fn is_losing_several_tokens(judge: &Judge, _: Cue) -> bool {
    judge.view.doomed_total(judge.me) > 1
}

pub(super) fn knows_its_opponent(judge: &Judge, cue: Cue) -> bool {
    cue.moment != Moment::Named || judge.opponent().is_some()
}

pub(super) fn has_a_bad_card_to_spare(judge: &Judge, _: Cue) -> bool {
    judge.challenge_cards().count() > 1
        && judge.view.hand().any(|card| judge.card_worth(card) < 0.0)
}

pub(super) fn a_rival_could_save_tokens(judge: &Judge, _: Cue) -> bool {
    judge.view.seats().without(judge.me).iter().any(|seat| {
        judge.seat_has(seat, Trait::LosesNoTokens) || judge.seat_has(seat, Trait::SavesOthersTokens)
    })
}

pub(super) fn the_other_side_has_more_allied_tokens(judge: &Judge, _: Cue) -> bool {
    let view = judge.view;
    let allied_tokens = |side: Side| {
        let allies = view.team(side).filter(|seat| view.main(side) != Some(seat));
        allies.iter().map(|ally| view.committed(ally)).sum::<u8>()
    };
    judge.side().is_some_and(|side| allied_tokens(side.other()) > allied_tokens(side) + 1)
}

pub(super) fn gain_from_riding_in(judge: &Judge) -> f32 {
    judge.challenge_cards().map(|card| judge.gain_from_laying(card)).fold(-1.0, f32::max)
}

pub(super) fn worth_healing(judge: &Judge) -> SeatSet {
    judge.rivals().filter(|seat| judge.view.doomed_total(seat) > 0 && judge.as_friend(seat) > 0.0)
}

pub(super) fn can_afford_to_be_wrong(judge: &Judge) -> bool {
    judge.spare_tokens() > 2 || judge.is_near(judge.me)
}

pub(super) fn worth_of_another_destiny(judge: &Judge, _: Cue) -> f32 {
    let (offense, Some(color)) = (judge.view.offense(), judge.view.destiny()) else { return 0.5 };
    if color == offense {
        return wanted(offense == judge.me);
    }
    let defenses = judge.view.seats().without(offense).iter();
    let best = defenses.map(|seat| judge.as_defense(seat)).fold(f32::MIN, f32::max);
    best - judge.as_defense(color) - 0.05
}

impl Judge<'_> {
    pub(super) fn own_tokens(&self) -> i32 {
        self.view.committed(self.me).into()
    }

    /// The value of its card, and 0 for any but an Attack.
    pub(super) fn own_attack(&self) -> i32 {
        self.my_card().and_then(Card::attack).map_or(0, i32::from)
    }

    /// What the card that was played on `side` would be worth in the hand.
    pub(super) fn worth_of_card_on(&self, side: Option<Side>) -> Option<f32> {
        Some(self.card_worth(self.view.true_card(side?)?))
    }

    pub(super) fn all_lost_tokens(&self) -> i32 {
        (self.view.total(Zone::Warp) + self.view.total(Zone::Praw)).into()
    }

    pub(super) fn has_guests_to_clear(&self, planets: ZoneSet) -> bool {
        planets.iter().any(|planet| self.clearing(planet) >= 1.0)
    }
}
