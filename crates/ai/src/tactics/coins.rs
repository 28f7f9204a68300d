//! What it gains to pay another player, or to raid one.

use warpfall_rules::{Alien, Card, Choice, Side, Source, ZoneSet};

use crate::heuristic::{COIN, Judge, RANDOM_CARD};

/// A coin that goes to a rival adds to its total, and no longer to one's own, for the rest of the game.
pub(super) const COIN_TO_A_RIVAL: f32 = 2.5 * COIN;

/// The chance that an Attack beats the card that another player can spare.
fn odds_in_a_raid(card: Card) -> f32 {
    ((f32::from(card.attack().unwrap_or(0)) - 4.0) / 9.0).clamp(0.0, 0.95)
}

/// A raid takes half of the victim's Lucre. A coin that changes hands counts for both.
fn stake_of_a_raid(lucre_of_the_victim: u8) -> f32 {
    COIN_TO_A_RIVAL * f32::from(lucre_of_the_victim.div_ceil(2))
}

impl Judge<'_> {
    /// Before the price.
    pub(super) fn gain_from_paying(&self) -> f32 {
        let Some(Source::Power(alien) | Source::Wild(alien)) = self.prompt.source else {
            return 0.0;
        };
        match alien {
            Alien::Butler => self.harm_of_bad_service(),
            Alien::Assessor => self.token_worth(),
            _ => 1.5 * RANDOM_CARD,
        }
    }

    /// Of having the target or the bases chosen by a rival.
    fn harm_of_bad_service(&self) -> f32 {
        let planets = self
            .view
            .main(Side::Defense)
            .map_or(ZoneSet::EMPTY, |defense| self.view.house_rules().planets_of(defense));
        let could_be_misled = (planets & self.view.bases(self.me)).any();
        if could_be_misled || self.has_a_lone_foreign_base(self.me) { 0.5 } else { COIN }
    }

    /// What it is likely to lose in tokens by this challenge.
    pub(super) fn tokens_at_risk(&self) -> f32 {
        (1.0 - self.odds()) * f32::from(self.view.committed(self.me)) * self.token_worth()
    }

    /// Of a change to a power, for this challenge.
    pub(super) fn gain_from_changing(&self, change: Choice) -> f32 {
        let owner = if change == Choice::Revive { Some(self.me) } else { self.opponent() };
        let weight = owner.map_or(0.0, |seat| (0.12 + 0.25 * self.strength_of(seat)).max(0.0));
        weight * self.stake().min(2.0) * if change == Choice::Copy { 0.9 } else { 1.0 }
    }

    fn booty(&self) -> f32 {
        let richest = self.rivals().iter().map(|seat| self.view.lucre(seat)).max().unwrap_or(0);
        stake_of_a_raid(richest)
    }

    pub(super) fn gain_from_raiding_with(&self, card: Card) -> f32 {
        let odds = odds_in_a_raid(card);
        odds * self.booty() - (1.0 - odds) * self.token_worth() - self.card_worth(card)
    }

    pub(super) fn gain_from_a_raid(&self) -> f32 {
        let attacks = self.view.hand().filter(|card| card.attack().is_some());
        attacks.map(|card| self.gain_from_raiding_with(card)).fold(-1.0, f32::max)
    }

    pub(super) fn gain_from_repelling_with(&self, card: Card) -> f32 {
        let is_needed =
            self.view.mains().contains(self.me) && card.attack() >= Some(self.best_attack());
        let at_stake = stake_of_a_raid(self.view.lucre(self.me));
        odds_in_a_raid(card) * at_stake - self.card_worth(card) - f32::from(is_needed)
    }
}
