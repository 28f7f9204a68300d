//! When a Nova picks, and what.

use warpfall_rules::{Alien, Cue, Expansion, HouseRule, Moment, NovaUse, ZoneSet};

use super::judge::{Judge, wanted};
use crate::tactics::tactics_of;

impl Judge<'_> {
    /// What picking this power right now would gain in this challenge.
    pub fn suitability(&self, alien: Alien) -> f32 {
        let can_still_act = || {
            self.view
                .prospect(alien)
                .is_some_and(|prospect| prospect.acts_now || prospect.acts_later)
        };
        let gain = (tactics_of(alien).as_a_pick)(self);
        if gain <= 0.0 || can_still_act() { gain } else { 0.0 }
    }

    pub fn nova_worth(&self, usage: NovaUse, cue: Cue) -> f32 {
        let own = self.view.alien(self.me).map_or(0.0, |alien| self.strength(alien));
        match usage {
            NovaUse::Power => {
                // The pick waits for the moment at which it can decide the challenge.
                let needed = match cue.moment {
                    Moment::Planning if self.view.house_rules().contains(HouseRule::EarlyNovas) => {
                        0.05
                    }
                    Moment::Planning | Moment::FaceDown => 0.29,
                    Moment::Revealed | Moment::Losing | Moment::Cleanup => 0.05,
                    _ => return -1.0,
                };
                let suits = |&alien: &Alien| {
                    self.suitability(alien) > needed && self.view.barred(alien).is_none()
                };
                wanted(Alien::ALL.iter().any(suits))
            }
            NovaUse::Exchange => {
                self.rivals()
                    .iter()
                    .filter_map(|seat| self.view.alien(seat))
                    .map(|alien| self.strength(alien))
                    .fold(-1.0, f32::max)
                    - own
            }
            NovaUse::Rotation => self.rotation(true).max(self.rotation(false)) - own,
            NovaUse::Moon => wanted(self.spare_tokens() > 2),
            NovaUse::Reveal | NovaUse::Invoke => 1.0,
        }
    }

    /// The strength of the alien that a rotation would bring.
    pub fn rotation(&self, clockwise: bool) -> f32 {
        let players = self.view.seats().len() as u8;
        let giver = |&seat: &warpfall_rules::Seat| {
            if clockwise { seat.left(players) == self.me } else { self.me.left(players) == seat }
        };
        self.rivals()
            .iter()
            .find(giver)
            .and_then(|seat| self.view.alien(seat))
            .map_or(0.0, |alien| self.strength(alien))
    }

    pub fn invocation(&self, expansion: Expansion) -> f32 {
        let lost = f32::from(self.view.count_in(self.me, ZoneSet::LOST));
        let worth = match expansion {
            Expansion::Lucre => {
                0.1 * f32::from(self.view.lucre(self.me))
                    + 0.3 * f32::from(self.opponent().is_some())
            }
            Expansion::Praw => 0.3 * self.dump(),
            Expansion::Fan => 0.1 * lost,
            Expansion::Flares => 0.7 - 0.05 * self.hand_size(self.me) as f32,
            Expansion::Moons => 0.03 * f32::from(self.spare_tokens()),
            Expansion::ReverseCones => 0.2,
            Expansion::Reinforcements | Expansion::Kickers | Expansion::Comets => 0.1,
        };
        worth - f32::from(self.view.has(expansion))
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    #[test]
    fn the_void_suits_only_before_the_losers_are_on_their_way() {
        let suits_at = |moment: &str| {
            let position = format!(
                "novas 1; red has 2 in warp; red nova in warp; red holds a40; red: use nova reveal
                until red {moment}; red: use nova power"
            );
            let game =
                position.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
            let prompt = game.pending().unwrap();
            Judge::new(game.view(prompt.seat), prompt).suitability(Alien::Void) > 0.0
        };
        assert_eq!([suits_at("won"), suits_at("losing")], [true, false]);
    }
}
