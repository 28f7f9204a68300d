//! Which tokens to risk, lose, free and bring home.

use warpfall_rules::{Action, Card, Cause, Outcome, Pick, Question, Seat, Side, Zone, ZoneSet};

use super::judge::{GAME, Judge, TOKEN};
use crate::tactics::Trait;

impl Judge<'_> {
    /// Tokens that can leave without giving up a base that matters.
    pub fn spare_tokens(&self) -> u8 {
        *self.spare_tokens.get_or_init(|| self.count_spare_tokens())
    }

    fn count_spare_tokens(&self) -> u8 {
        let keep = self.view.foreign_bases(self.me)
            + self.view.home_bases(self.me).min(self.bases_for_power());
        let free = self.view.free_bases(self.me) & ZoneSet::PLANETS;
        let kept_anyway = (self.view.bases(self.me) - free).len();
        self.view.count_in(self.me, free).saturating_sub(keep.saturating_sub(kept_anyway) as u8)
    }

    /// Tokens are dearer when few are left, and when they take long to come back.
    pub fn token_worth(&self) -> f32 {
        let slow = if self.view.warp().has_praw() { 1.3 } else { 1.0 };
        let repaid = if self.has(Trait::ProfitsFromLosses) { 0.6 } else { 1.0 };
        TOKEN * slow * repaid * if self.spare_tokens() < 5 { 1.6 } else { 0.8 }
    }

    /// What it costs `seat` to take one more token from `zone`.
    pub fn cost(&self, seat: Seat, zone: Zone) -> f32 {
        let left = self.view.count(seat, zone).saturating_sub(self.view.doomed(seat, zone));
        let home = zone.system() == Some(seat);
        match left {
            1 if zone == Zone::Cone && self.is_about_to_land(seat) => GAME / 2.0,
            _ if zone == Zone::Cone => 0.04,
            2 if !home && seat == self.me && self.needs_garrisons() => 0.3,
            2.. => 0.1 / f32::from(left) + if home { 0.0 } else { -0.02 },
            _ if zone.is_moon() => 0.12,
            _ if !home => GAME / 2.0,
            _ if self.view.home_bases(seat) == self.bases_for_power()
                && self.view.alien(seat).is_some() =>
            {
                0.5
            }
            _ => 0.15,
        }
    }

    fn is_about_to_land(&self, seat: Seat) -> bool {
        let Some(Outcome::Won(side)) = self.view.outcome() else { return false };
        self.gainers(side, self.view.team(side)).contains(seat)
    }

    pub fn cheapest_token(&self) -> f32 {
        (self.view.occupied(self.me) & ZoneSet::SITES)
            .iter()
            .map(|zone| self.cost(self.me, zone))
            .fold(GAME, f32::min)
    }

    fn wanted_count(&self, to: Zone, cause: Cause) -> u8 {
        let urgent = self.stake() > GAME / 3.0;
        let spare = self.spare_tokens();
        match cause {
            Cause::Setup => 2,
            // One token makes the new base, and the rest can spread again.
            Cause::Effect if self.has(Trait::SpreadsFromCrowds) && self.view.target().is_none() => {
                1
            }
            Cause::Launch | Cause::Alliance if self.has(Trait::SpreadsFromCrowds) && spare > 3 => 4,
            Cause::Launch if self.opponent().is_none() => 1 + u8::from(!to.is_moon() && spare > 6),
            Cause::Launch | Cause::Alliance if self.has(Trait::WantsLowTotals) && !urgent => 2,
            Cause::Launch | Cause::Alliance if urgent || self.has(Trait::LosesNoTokens) => 8,
            Cause::Launch
                if self.best_attack() < 8
                    && !self.view.hand().any(|card| card == Card::Compromise) =>
            {
                2
            }
            Cause::Launch if f32::from(spare) < self.knobs.thin_reserve => 2,
            Cause::Launch => 4,
            Cause::Alliance if self.side().is_some_and(|side| self.allies_land(side)) => {
                self.knobs.landing_party as u8 + u8::from(spare > 8 || self.needs_garrisons())
            }
            Cause::Alliance => self.knobs.relief_party as u8 + 2 * u8::from(spare > 4),
            Cause::Effect
                if self.side().is_some()
                    && (to == Zone::Cone || Some(to) == self.view.target()) =>
            {
                if self.odds() < 0.85 { 12 } else { 0 }
            }
            _ => 1 + u8::from(spare > 6),
        }
    }

    /// A Nova is only of use in the Warp, so it goes where tokens are likely to be lost.
    fn nova_bonus(&self, pick: Pick) -> f32 {
        let enemy = self.side().and_then(|side| self.view.main(side.other()));
        let swallowed = enemy.is_some_and(|seat| self.seat_has(seat, Trait::ErasesTokens));
        let cursed = self.view.setup().praw_curse && self.view.loss_destination() == Zone::Praw;
        match pick {
            Pick::Nova if swallowed || cursed => -0.1,
            Pick::Nova => 0.08,
            Pick::Stack | Pick::Extra | Pick::Plain => 0.0,
        }
    }

    /// What a dump would be worth now.
    pub fn dump(&self) -> f32 {
        let (own, all) = (self.view.count(self.me, Zone::Warp), self.view.total(Zone::Warp));
        f32::from(all - own) / self.rivals().len() as f32 - f32::from(own)
    }

    pub fn raising_dumps(&self) -> bool {
        !self.view.skips_warp()
            && self.view.critical_mass().is_some_and(|mass| self.view.total(Zone::Warp) + 1 >= mass)
    }

    pub fn novas_in(&self, zone: Zone) -> u8 {
        self.view.novas().filter(|nova| nova.owner == self.me && nova.zone == zone).count() as u8
    }

    /// What it is worth to take a token a step out of `zone`.
    fn freeing(&self, zone: Zone, pick: Pick) -> f32 {
        let only_novas = self.novas_in(zone) >= self.view.count(self.me, zone);
        match zone {
            Zone::Warp if pick == Pick::Nova || only_novas => {
                if self.spare_tokens() == 0 {
                    0.9
                } else {
                    -0.5
                }
            }
            Zone::Warp => 1.0,
            _ if self.prompt.question == Question::Retrieve && self.raising_dumps() => {
                0.4 * self.dump() - 0.1
            }
            _ if self.prompt.question == Question::Retrieve && self.view.skips_warp() => 1.1,
            _ if pick == Pick::Nova || only_novas => 1.2,
            _ => 0.6,
        }
    }

    fn reinforcing(&self, zone: Zone) -> f32 {
        let home = zone.system() == Some(self.me);
        f32::from(home) * 0.3 + 1.0 / f32::from(1 + self.view.count(self.me, zone))
            - f32::from(zone.is_moon())
            - f32::from(!self.view.free_bases(self.me).contains(zone))
    }

    pub fn token_choice(&self, question: Question, action: Action) -> f32 {
        use Question as Q;
        match (question, action) {
            (Q::Send { to, sent, cause, .. }, Action::Token(from, pick)) => {
                let urgent = cause != Cause::Setup && self.stake() > GAME / 3.0;
                let need =
                    if sent < *self.tokens_wanted.get_or_init(|| self.wanted_count(to, cause)) {
                        if urgent { 0.6 } else { 0.2 }
                    } else {
                        -0.2
                    };
                let risked = if to == Zone::Cone {
                    self.nova_bonus(pick)
                } else {
                    -0.05 * f32::from(pick == Pick::Nova)
                };
                need - self.cost(self.me, from)
                    + risked
                    + 0.05 * f32::from(pick == Pick::Stack && self.best_attack() > 11)
            }
            (Q::Lose { victim, .. }, Action::Token(zone, pick)) if victim == self.me => {
                self.nova_bonus(pick)
                    - self.cost(victim, zone)
                    - 0.3 * f32::from(pick == Pick::Stack)
            }
            (Q::Lose { victim, .. }, Action::Token(zone, _)) => {
                self.cost(victim, zone)
                    + f32::from(zone.system() != Some(victim))
                        / f32::from(self.view.count(victim, zone))
            }
            (Q::Spare, Action::Token(zone, pick)) => {
                0.1 + self.cost(self.me, zone) - 3.0 * self.nova_bonus(pick)
            }
            (Q::Retrieve | Q::Free { .. }, Action::Token(zone, pick)) => self.freeing(zone, pick),
            (Q::Retrieve, Action::Stash) => {
                0.3 + f32::from(
                    self.spare_tokens() > 10 && self.view.count(self.me, Zone::Fan(self.me)) == 0,
                )
            }
            (Q::Reward { .. }, Action::Token(zone, pick)) => {
                self.freeing(zone, pick) * self.token_worth()
            }
            (Q::Reward { .. }, _) => {
                if self.best_attack() < 12 {
                    0.085
                } else {
                    0.05
                }
            }
            (Q::RetrieveTo, Action::Zone(Zone::Cone)) => 2.0 * f32::from(self.spare_tokens() < 4),
            (Q::RetrieveTo, Action::Zone(zone)) => self.reinforcing(zone),
            (Q::Return { .. }, Action::Spread) => 3.0,
            (Q::Return { from, .. }, Action::Token(zone, pick)) => {
                1.0 + self.reinforcing(zone) - f32::from(pick == Pick::Nova && from == Zone::Warp)
            }
            (Q::PlaceNova, Action::Zone(zone)) => -f32::from(self.novas_in(zone)),
            (Q::NewBase, Action::Zone(zone))
                if self.prompt.source.is_some_and(|source| Trait::Regroups.is_of(source)) =>
            {
                f32::from(zone.system() != Some(self.me))
                    - 0.1 * f32::from(self.view.count(self.me, zone))
            }
            (Q::NewBase, Action::Zone(zone)) => {
                let new = f32::from(self.view.count(self.me, zone) == 0);
                new * (1.0 + f32::from(zone.system() != Some(self.me)))
                    + 0.01 * f32::from(self.view.total(zone))
            }
            (Q::Clear, Action::Zone(zone)) => self.clearing(zone),
            _ => 0.0,
        }
    }

    /// What it is worth to take rivals' tokens off a planet.
    pub fn clearing(&self, zone: Zone) -> f32 {
        let guests = self
            .rivals()
            .filter(|seat| self.view.count(seat, zone) > 0 && zone.system() != Some(seat));
        guests.iter().map(|seat| self.standing(seat) / f32::from(self.view.count(seat, zone))).sum()
    }

    pub fn is_offense(&self) -> bool {
        self.view.main(Side::Offense) == Some(self.me)
    }
}
