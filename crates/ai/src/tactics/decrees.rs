//! What it gains to lay down terms for a challenge, and what such terms are worth.

use warpfall_rules::{
    Alien, Choice, Cue, Lasting, Moment, Prize, Reckoning, Seat, SeatSet, Side, Source,
    Stipulation, Vow,
};

use super::aliens::kept_by;
use crate::heuristic::{COIN, Judge, RANDOM_CARD, TOKEN};

impl Judge<'_> {
    fn worth_of_prize(&self, prize: Prize, for_the_winner: bool, winner: Side) -> f32 {
        let Some(taker) = self.view.main(if for_the_winner { winner } else { winner.other() })
        else {
            return 0.0;
        };
        let sign = f32::from(taker == self.me) - f32::from(self.opponent() == Some(taker));
        match prize {
            _ if !prize.is_due(for_the_winner, winner) => 0.0,
            Prize::Base => self.base_for(taker),
            Prize::Cards => f32::from(Prize::AMOUNT) * RANDOM_CARD * sign,
            Prize::Lucre => f32::from(Prize::AMOUNT) * COIN * sign,
        }
    }

    /// Of the prizes that are set, if `winner` wins.
    pub fn worth_of_prizes(&self, winner: Side) -> f32 {
        let worth = |term: &Stipulation| {
            let Stipulation::Prize { prize, for_the_winner } = *term else { return None };
            Some(self.worth_of_prize(prize, for_the_winner, winner))
        };
        self.view.stipulations().filter_map(worth).fold(0.0, |sum, worth| sum + worth)
    }

    /// The onlookers who gain a base if `winner` wins.
    pub fn foretellers_of(&self, winner: Side) -> SeatSet {
        let foreteller = |term: &Stipulation| match *term {
            Stipulation::Foretold { seat, winner: foretold, .. } if foretold == winner => {
                Some(seat)
            }
            _ => None,
        };
        self.view.stipulations().filter_map(foreteller).collect()
    }

    /// The onlookers who gain a base by any deal.
    pub fn foretellers(&self) -> SeatSet {
        self.foretellers_of(Side::Offense) | self.foretellers_of(Side::Defense)
    }

    pub(super) fn gain_from_setting(&self, prize: Prize, for_the_winner: bool) -> f32 {
        let Some(side) = self.side() else { return -1.0 };
        // Anyone can try to lose, so a loser's prize is anybody's.
        let odds = if for_the_winner { self.odds() } else { 0.5 + 0.5 * self.odds() };
        let worth = |winner| self.worth_of_prize(prize, for_the_winner, winner);
        odds * worth(side) + (1.0 - odds) * worth(side.other())
    }

    pub(super) fn gain_from_a_ruling(&self) -> f32 {
        let rulings = [Prize::Base, Prize::Cards]
            .into_iter()
            .flat_map(|prize| [(prize, true), (prize, false)]);
        rulings
            .map(|(prize, for_the_winner)| self.gain_from_setting(prize, for_the_winner))
            .fold(-1.0, f32::max)
    }

    /// A vow tells most, and a second question should be another.
    pub(super) fn gain_from_asking(&self, inquiry: Choice) -> f32 {
        let has_sworn =
            self.view.stipulations().any(|term| matches!(term, Stipulation::Sworn { .. }));
        match inquiry {
            Choice::AStrongAttack if !has_sworn => 1.0,
            Choice::HighestAttack => 0.5,
            _ => 0.0,
        }
    }

    /// As much as the best card that would keep the vow.
    pub(super) fn swearing(&self, vow: Vow, is_so: bool) -> f32 {
        let cards = self.challenge_cards().filter(|&card| vow.fits(card) == is_so);
        cards.map(|card| self.playing(card)).fold(f32::MIN, f32::max)
    }

    /// Of a deal without cards, in place of a fight.
    pub(super) fn gain_from_the_rack(&self) -> f32 {
        let (Some(side), Some(opponent)) = (self.side(), self.opponent()) else { return -1.0 };
        let lost = self.result_worth(side.other());
        let fought = self.odds() * self.result_worth(side) + (1.0 - self.odds()) * lost;
        // An offense would rather suffer and land, and nobody gives a last base away.
        let would_deal = side == Side::Offense && self.is_near(self.me) == self.is_near(opponent);
        (if would_deal { self.bases_for(self.view.mains()) } else { lost + TOKEN }) - fought
    }

    /// Of a deal among three, in place of the outcome that the cards show.
    pub(super) fn gain_from_a_summit(&self) -> f32 {
        let Some(winner) = self.ahead() else { return -1.0 };
        let hopeful = self.view.mains().filter(|seat| !self.is_near(seat));
        let gainers = if self.is_too_far_ahead(self.me) { hopeful } else { hopeful.with(self.me) };
        let failure = -3.0 * self.token_worth();
        let is_likely = hopeful == self.view.mains();
        let summit = if is_likely { self.bases_for(gainers).max(failure) } else { failure };
        summit - self.result_worth(winner)
    }

    pub(super) fn wants_a_high_total(&self) -> bool {
        self.reckoning().lower_wins() == self.reckoning().is_upset()
    }

    pub(super) fn gain_from_conceding(&self) -> f32 {
        const POINT_IN_THE_BANK: f32 = 0.01;
        let attack = self.side().and_then(|side| self.view.card(side.other()).card()?.attack());
        let banked = self.opponent().map_or(0, |seat| self.bank_of(seat));
        POINT_IN_THE_BANK * (f32::from(attack.unwrap_or(0)) + f32::from(banked))
            - self.stake()
            - 0.2
    }

    fn bank_of(&self, seat: Seat) -> u8 {
        let has_the_power = self.view.powers(seat).contains(Alien::Industrialist);
        has_the_power
            .then(|| kept_by(Alien::Industrialist, self.view, seat))
            .flatten()
            .and_then(Lasting::count)
            .unwrap_or(0)
    }

    /// The totals with the banks that are yet to be added.
    pub fn with_what_is_to_come(&self, mut reckoning: Reckoning) -> Reckoning {
        for side in Side::ALL {
            let bank = self.view.main(side).map_or(0, |seat| self.bank_of(seat));
            let is_in = |reckoning: &Reckoning| {
                reckoning
                    .bonuses(side)
                    .any(|bonus| bonus.source == Source::Power(Alien::Industrialist))
            };
            if bank > 0 && !is_in(&reckoning) && self.open_cards().is_none() {
                reckoning = reckoning.plus(side, bank.into());
            }
        }
        reckoning
    }

    /// The card is the choice that matters most, so the one use is kept for it, unless the game hangs on another.
    pub(super) fn gain_from_overruling(&self, cue: Cue) -> f32 {
        let Some(side) =
            self.view.side_of(cue.subject).filter(|_| self.rivals().contains(cue.subject))
        else {
            return -1.0;
        };
        match cue.moment {
            Moment::Played => -self.preference(side) - 0.02,
            Moment::Answered if self.winners(side, self.view.team(side)).contains(cue.subject) => {
                1.0
            }
            _ => -1.0,
        }
    }
}
