//! Whom to challenge, where, and whether to go on.

use warpfall_rules::{Action, Seat, Warp, Zone};

use crate::tactics::Trait;

use super::judge::{Judge, TOKEN, wanted};

impl Judge<'_> {
    /// What it is worth to this seat that the Fan's section of `color` slides.
    pub fn slide(&self, color: Seat) -> f32 {
        if self.view.warp() != Warp::MayfairFan || self.view.is_reverse() {
            return 0.0;
        }
        let (own, all) =
            (self.view.count(self.me, Zone::Fan(color)), self.view.total(Zone::Fan(color)));
        TOKEN * (f32::from(own) - f32::from(all - own) / self.rivals().len() as f32)
    }

    pub fn as_defense(&self, seat: Seat) -> f32 {
        let offense = self.view.offense();
        let open = self.view.house_rules().planets_of(seat) - self.view.bases(offense);
        let guard = open.iter().map(|zone| self.view.count(seat, zone)).min().unwrap_or(20);
        let ease = -0.04 * f32::from(guard) - 0.01 * self.hand_size(seat) as f32;
        match (self.own_team().contains(offense), self.own_team().contains(seat)) {
            (true, _) => ease + 0.03 * self.standing(seat) + self.slide(seat),
            (false, true) => -1.0,
            (false, false) => -ease + 0.05 * self.standing(seat) + self.slide(seat),
        }
    }

    pub fn as_target(&self, zone: Zone) -> f32 {
        let offense = self.view.offense();
        let worth = self.target_for(offense, zone);
        if self.own_team().contains(offense) { worth } else { -worth }
    }

    fn target_for(&self, offense: Seat, zone: Zone) -> f32 {
        let view = self.view;
        let others = view.seats().without(offense).filter(|seat| view.count(seat, zone) > 0);
        if zone.is_moon() {
            // A vacant moon costs no card and earns a second challenge.
            let weak = self.best_attack() < 10 && view.challenge_number() == Some(1);
            return if others.is_empty() && self.spare_tokens() > 4 {
                0.35 + 0.6 * f32::from(weak)
            } else {
                0.05
            };
        }
        if zone.system() == Some(offense) && view.main(warpfall_rules::Side::Defense).is_none() {
            let homes = view.home_bases(offense);
            let home = if view.count(offense, zone) > 0 || homes > self.bases_for_power() {
                0.0
            } else {
                0.45
            };
            let evicted = others
                .iter()
                .map(|seat| [0.0, 0.05, 0.1, 0.25, 0.6][super::race_position(view, seat)]);
            return if self.is_near(offense) { 0.0 } else { home + evicted.fold(0.0, f32::max) };
        }
        let defense = view.main(warpfall_rules::Side::Defense);
        let guard = defense.map_or(0, |seat| view.count(seat, zone));
        let gain = self.would_gain_at(offense, zone);
        let evicts = guard > 0 && zone.system() != defense;
        f32::from(gain) - 0.04 * f32::from(guard)
            + 0.2 * f32::from(evicts)
            + 0.02 * others.len() as f32
    }

    pub fn passes_up_a_base_for(&self, zone: Zone) -> bool {
        let is_held = self.view.bases(self.me).contains(zone) && zone.system() != Some(self.me);
        self.is_offense() && is_held && self.new_targets().next().is_some()
    }

    fn new_targets(&self) -> impl Iterator<Item = Zone> {
        self.prompt.actions.iter().filter_map(|action| match *action {
            Action::Zone(zone) => self.would_gain_at(self.me, zone).then_some(zone),
            _ => None,
        })
    }

    /// A rival that needs no invitation of this seat's to land, and could win the game on each of its
    /// new targets, but not at `zone`.
    pub fn rival_shut_out_at(&self, zone: Zone) -> Option<Seat> {
        let threats = (self.rivals() - self.view.mains()).filter(|rival| {
            let comes_uninvited =
                self.view.is_reverse() || self.seat_has(rival, Trait::JoinsUninvited);
            comes_uninvited
                && self.is_near(rival)
                && !self.would_gain_at(rival, zone)
                && self.new_targets().all(|target| self.would_gain_at(rival, target))
        });
        threats.first().filter(|_| !self.is_near(self.me))
    }

    pub fn another_challenge(&self) -> f32 {
        wanted(self.spare_tokens() > 0 || self.view.count(self.me, Zone::Warp) > 0)
    }
}
