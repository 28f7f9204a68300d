//! When a Nova picks, and what.

use warpfall_rules::{
    Alien, Card, Cue, Expansion, HouseRule, Moment, NovaUse, Outcome, Side, Zone, ZoneSet,
};

use super::judge::{Judge, TOKEN, wanted};
use super::strength;

impl Judge<'_> {
    /// What picking this power right now would gain in this challenge.
    pub fn suitability(&self, alien: Alien) -> f32 {
        let can_still_act = || {
            self.view
                .prospect(alien)
                .is_some_and(|prospect| prospect.acts_now || prospect.acts_later)
        };
        Some(self.gain_from(alien)).filter(|&gain| gain <= 0.0 || can_still_act()).unwrap_or(0.0)
    }

    fn gain_from(&self, alien: Alien) -> f32 {
        use Alien::*;
        let view = self.view;
        let doomed = view.doomed_total(self.me);
        let (main, open) =
            (self.opponent().is_some(), self.open_cards().filter(|_| view.outcome().is_none()));
        let tokens = i32::from(view.committed(self.me));
        let own = self.my_card();
        let attack = own.and_then(Card::attack).map_or(0, i32::from);
        let planning =
            main && view.alliances_are_made() && own.is_none() && view.outcome().is_none();
        let when = |so: bool, worth: f32| if so { worth } else { 0.0 };
        let rescue = |so: bool| when(so, 0.5 + self.stake());
        let played = |side: Option<Side>| {
            side.and_then(|side| view.true_card(side)).filter(|_| main && view.outcome().is_some())
        };
        match alien {
            Zombie => f32::from(doomed) * TOKEN * 2.0,
            Healer => 0.1 * self.rivals().filter(|seat| view.doomed_total(seat) > 0).len() as f32,
            Vacuum => f32::from(doomed) * TOKEN * 0.5,
            Void => when(
                main && view.outcome() == self.side().map(Outcome::Won)
                    && view.seats().iter().any(|seat| view.doomed_total(seat) > 0),
                0.15,
            ),
            Virus => {
                rescue(main && open.is_some() && self.rescued_by(attack * (tokens - 1) - tokens))
            }
            Macron => rescue(open.is_some() && self.rescued_by(3 * tokens)),
            Warrior => {
                rescue(main && open.is_some() && self.rescued_by(view.points(self.me).into()))
            }
            Miser => when(planning && self.best_attack() < 12, 0.3),
            Warpish => rescue(
                main && open.is_some()
                    && self.rescued_by(i32::from(view.total(Zone::Warp) + view.total(Zone::Praw))),
            ),
            Pacifist => {
                rescue(main && open.is_some() && own == Some(Card::Compromise) && self.is_behind())
            }
            AntiMatter => {
                rescue(
                    main && open.is_some_and(|cards| !cards.contains(&Card::Compromise))
                        && self.is_behind()
                        && !self.rescued_by(4),
                ) * 0.9
            }
            Chronos => when(main && open.is_some() && self.is_behind(), 0.3),
            Empath => when(
                main && open.is_some() && own == Some(Card::Compromise) && self.is_behind(),
                0.3,
            ),
            Clone => played(self.side()).map_or(0.0, |card| self.card_worth(card)),
            Filch => played(self.side().map(Side::other)).map_or(0.0, |card| self.card_worth(card)),
            Mutant => when(planning, 0.05 * (8.0 - self.hand_size(self.me) as f32)),
            Oracle | Laser | Sorcerer | Loser | Deuce | Amoeba | Trader => when(planning, 0.1),
            Prophet => when(
                self.side().is_none()
                    && view.alliances_are_made()
                    && view.card(Side::Offense) == warpfall_rules::CardSight::NotPlayed
                    && view.outcome().is_none(),
                0.4,
            ),
            Parasite => when(
                self.side().is_none()
                    && view.target().is_some()
                    && !view.alliances_are_made()
                    && view.outcome().is_none(),
                0.1,
            ),
            Machine | Will => when(self.is_offense() && view.target().is_none(), 0.1),
            Assassin | Dictator | Mind | Vulch => {
                when(view.target().is_none() && !self.is_offense(), 0.05)
            }
            _ => 0.0,
        }
    }

    pub fn nova_worth(&self, usage: NovaUse, cue: Cue) -> f32 {
        let own = self.view.alien(self.me).map_or(0.0, strength);
        match usage {
            NovaUse::Power => {
                // The pick waits for the moment at which it can decide the challenge.
                let needed = match cue.moment {
                    Moment::Planning if self.view.house_rules().contains(HouseRule::EarlyNovas) => {
                        0.05
                    }
                    Moment::Planning => 0.29,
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
                    .map(strength)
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
            .map_or(0.0, strength)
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
        };
        worth - f32::from(self.view.has(expansion))
    }
}
