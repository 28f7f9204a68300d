//! Ways to play that no box has. They combine freely.

use crate::model::{AlienSet, Dealing, NovaEffect, Seat, Setup, SetupError, ZoneSet};
use crate::{BASES_FOR_POWER, BASES_TO_WIN};

named! {
    /// One house rule.
    pub enum HouseRule as "house rule" {
        /// Four planets each, and four foreign bases win.
        Short = "short",
        /// Two aliens each.
        Double = "double",
        /// Aliens are dealt face down.
        Hidden = "hidden",
        /// A Nova picks its power before cards are chosen, or not at all.
        EarlyNovas = "early-novas",
        /// Seats opposite each other are partners.
        Teams = "teams",
    }
}

bit_set! {
    /// The house rules of a game.
    pub struct HouseRules(u8) of HouseRule::ALL.len(), HouseRule, |index| HouseRule::ALL[index]
}

impl HouseRules {
    /// Whether the rest of `setup` has what these rules need.
    pub(super) fn fit(self, setup: &Setup) -> Result<(), SetupError> {
        use HouseRule::*;
        let given: AlienSet =
            setup.seats().iter().filter_map(|seat| setup.assigned[seat]).collect();
        let aliens = (setup.aliens | given) - setup.undealt();
        let novas_give_powers = setup.novas > 0 && setup.nova_effect == NovaEffect::Power;
        let needs = [
            (Double, aliens.len() >= 2 * setup.seats().len(), "two aliens for each seat"),
            (Hidden, aliens.any(), "aliens"),
            (
                Hidden,
                setup.dealing != Dealing::Pick,
                "aliens that are dealt, as a free pick would give them away",
            ),
            (EarlyNovas, novas_give_powers, "Novas that give a power"),
            (Teams, setup.players.is_multiple_of(2), "four or six seats"),
        ];
        match needs.into_iter().find(|&(rule, is_met, _)| self.contains(rule) && !is_met) {
            Some((rule, _, need)) => Err(SetupError::HouseRule { rule, need }),
            None => Ok(()),
        }
    }

    /// What the short game has less of: a planet, and a base to win and to keep a power.
    fn shortfall(self) -> usize {
        self.contains(HouseRule::Short).into()
    }

    /// The foreign bases that win the game.
    pub fn bases_to_win(self) -> usize {
        BASES_TO_WIN - self.shortfall()
    }

    /// The home bases that keep a power working.
    pub fn bases_for_power(self) -> usize {
        BASES_FOR_POWER - self.shortfall()
    }

    /// The planets of a system that are in play.
    pub fn planets_of(self, system: Seat) -> ZoneSet {
        let all = ZoneSet::planets_of(system);
        if self.contains(HouseRule::Short) { all.without_last() } else { all }
    }
}
