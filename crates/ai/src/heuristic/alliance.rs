//! What a challenge is worth to a seat, and so whom it invites, joins, helps and harms.

use warpfall_rules::{
    Action, Edict, MoonKind, NovaEffect, Seat, SeatSet, Side, Source, Temperament, Zone, ZoneSet,
};

use super::judge::{GAME, Judge, TOKEN, wanted};

use crate::tactics::Trait;

/// What it is worth to return a favour.
const FAVOUR: f32 = 0.01;
/// What it is worth to stand by a partner, whose tokens and home bases are one's own concern.
const SOLIDARITY: f32 = 0.15;

impl Judge<'_> {
    /// Above 0 for a player who has helped this seat, and below for one who has refused it.
    pub fn goodwill(&self, other: Seat) -> f32 {
        let loyalty = if self.temperament == Temperament::Loyal { 2.0 } else { 1.0 };
        loyalty * f32::from(self.view.favour(self.me, other))
    }

    /// Whether landing at the target would give `seat` a new foreign base.
    pub fn would_gain(&self, seat: Seat) -> bool {
        self.view.target().is_none_or(|target| self.would_gain_at(seat, target))
    }

    pub fn would_gain_at(&self, seat: Seat, planet: Zone) -> bool {
        (ZoneSet::PLANETS - ZoneSet::planets_of(seat) - self.view.bases(seat) - self.own_bombs())
            .contains(planet)
    }

    pub fn allies_land(&self, side: Side) -> bool {
        (side == Side::Offense) != self.view.is_reverse()
    }

    /// Who of `team` gains a base if `side` wins.
    pub fn gainers(&self, side: Side, team: SeatSet) -> SeatSet {
        self.landers(side, team).filter(|seat| self.would_gain(seat))
    }

    /// Who of `team` lands if `side` wins.
    pub fn landers(&self, side: Side, team: SeatSet) -> SeatSet {
        let lands = |seat| {
            if self.view.main(side) == Some(seat) {
                side == Side::Offense
            } else {
                self.allies_land(side)
            }
        };
        team.filter(lands)
    }

    /// Those of `team` whom a win of `side` would give their last base.
    pub fn winners(&self, side: Side, team: SeatSet) -> SeatSet {
        self.winners_among(self.gainers(side, team))
    }

    /// What a win of `side` is worth to this seat.
    pub fn result_worth(&self, side: Side) -> f32 {
        *self.result_worths[side].get_or_init(|| self.weigh_result(side))
    }

    fn weigh_result(&self, side: Side) -> f32 {
        let gainers = self.gainers(side, self.view.team(side)) | self.foretellers_of(side);
        let bases = self.bases_for(gainers) + self.worth_of_prizes(side);
        let tokens = f32::from(self.view.committed(self.me));
        let main = self.opponent().is_some();
        bases
            + match self.side() {
                None => 0.0,
                Some(own) if own == side && main => {
                    0.3 * f32::from(own == Side::Offense && self.view.challenge_number() == Some(1))
                }
                Some(own) if own == side => tokens * TOKEN * f32::from(!self.allies_land(side)),
                Some(Side::Defense) if main && tokens > 0.0 => {
                    -tokens * TOKEN - self.contested_base()
                }
                Some(_) => -tokens * TOKEN,
            }
    }

    fn contested_base(&self) -> f32 {
        match self.view.target().and_then(|target| target.system()) {
            Some(system) if system != self.me => 1.0,
            _ if self.view.home_bases(self.me) == self.bases_for_power() => 0.35,
            _ => 0.08,
        }
    }

    /// How much more this seat gains from a win of `side` than from its loss.
    pub fn preference(&self, side: Side) -> f32 {
        self.result_worth(side) - self.result_worth(side.other())
    }

    pub fn stake(&self) -> f32 {
        self.side().map_or(0.0, |side| self.preference(side))
    }

    pub fn invitation(&self, side: Side, guest: Seat) -> f32 {
        let winners = self.winners(side, SeatSet::of(self.me).with(guest));
        let wins_too = winners.contains(self.me);
        let lands = self.allies_land(side) && self.would_gain(guest);
        if winners.contains(guest) {
            return if wins_too { 0.55 - self.odds() } else { -GAME };
        }
        let cheer = if self.temperament == Temperament::Loyal { 0.03 } else { 0.0 };
        let price = if lands && !wins_too { self.base_for(guest) } else { -0.02 };
        let grudge = if self.has(Trait::PunishesRefusals) { 0.1 } else { 0.0 };
        let help = self.stake().max(0.3) * self.knobs.help * (1.05 - self.odds());
        help + price + cheer + grudge + FAVOUR * self.goodwill(guest) + self.appeasing(side, guest)
    }

    /// Whether a rival wins the game unless `side` wins.
    pub fn is_a_last_stand(&self, side: Side) -> bool {
        self.result_worth(side.other()) < -GAME / 2.0 && self.result_worth(side) > -GAME / 2.0
    }

    pub fn joining(&self, side: Side) -> f32 {
        let tokens = self.spare_tokens().min(3);
        let (before, after) =
            (self.team_odds(side, 0), self.team_odds(side, i32::from(tokens.max(1))));
        let team = self.view.team(side);
        let (alone, together) = (
            self.bases_for(self.gainers(side, team)),
            self.bases_for(self.gainers(side, team.with(self.me))),
        );
        let rewards =
            if self.allies_land(side) { 0.0 } else { f32::from(tokens) * self.knobs.reward };
        let beaten = self.result_worth(side.other());
        let risk = if self.has(Trait::LosesNoTokens) {
            0.0
        } else {
            f32::from(tokens) * self.token_worth() * self.knobs.ally_risk
        };
        let uprooted = if tokens == 0 { self.cheapest_token() } else { 0.0 };
        if self.is_a_last_stand(side) {
            // Nothing is worth keeping once the game is lost, short of a base towards its own win.
            let base_given_up = if uprooted < GAME / 2.0 { 0.0 } else { after };
            return after * (together - beaten) - before * (alone - beaten) - base_given_up;
        }
        let mood = match (self.temperament, side) {
            (Temperament::Bold, Side::Offense) | (Temperament::Loyal, _) => 0.03,
            (Temperament::Wary, _) => -0.03,
            _ => 0.0,
        };
        let host =
            self.view.main(side).is_some_and(|host| self.seat_has(host, Trait::PunishesRefusals));
        let with = after * (together + rewards) + (1.0 - after) * (beaten - risk) - uprooted;
        let nova = self
            .view
            .novas()
            .any(|nova| nova.owner == self.me && nova.revealed && nova.zone == Zone::Warp);
        let onlooker = f32::from(nova && self.view.setup().nova_effect == NovaEffect::Power)
            * self.knobs.nova_onlooker;
        with - onlooker - (before * alone + (1.0 - before) * beaten)
            + mood
            + self.view.main(side).map_or(0.0, |host| FAVOUR * self.goodwill(host))
            + f32::from(self.view.main(side) == self.view.partner(self.me)) * SOLIDARITY
            + f32::from(host) * before * 4.0 * TOKEN
    }

    pub fn forcing(&self, seat: Seat, order: Action) -> f32 {
        let favourite =
            if self.preference(Side::Offense) > 0.0 { Side::Offense } else { Side::Defense };
        match order {
            Action::Side(side) if self.allies_land(side) && self.view.foreign_bases(seat) >= 2 => {
                -1.0
            }
            Action::Side(side) => wanted(side == favourite),
            _ => 0.0,
        }
    }

    pub fn as_victim(&self, seat: Seat) -> f32 {
        match (self.prompt.source, self.view.side_of(seat)) {
            (
                Some(Source::Edict(Edict::ForceField) | Source::Moon(MoonKind::Barrier)),
                Some(side),
            ) => self.dismissal(seat, side),
            _ if self.own_team().contains(seat) => -1.0,
            (Some(source), _) if let Some(worth) = self.as_victim_of(source, seat) => worth,
            (_, Some(side)) if self.side() == Some(side.other()) => 3.0 + self.standing(seat),
            _ => 0.1 + self.standing(seat),
        }
    }

    /// What it is worth to send an ally home.
    pub fn dismissal(&self, ally: Seat, side: Side) -> f32 {
        let lands = self.allies_land(side) && self.would_gain(ally);
        let denied = if lands { -self.base_for(ally) * self.team_odds(side, 0) } else { 0.0 };
        let weight = 0.04 * f32::from(self.view.committed(ally));
        if ally == self.me { -1.0 } else { denied - weight * self.preference(side) - 0.02 }
    }

    pub fn as_friend(&self, seat: Seat) -> f32 {
        if self.view.partner(self.me) == Some(seat) {
            return 1.0;
        }
        0.12 - 0.02 * self.standing(seat) - 0.1 * f32::from(self.is_near(seat))
    }

    pub fn as_partner(&self, seat: Seat) -> f32 {
        match self.prompt.source {
            _ if self.view.partner(self.me) == Some(seat) => -1.0,
            Some(Source::Power(alien)) if Trait::TradesHands.belongs_to(alien) => {
                self.hand_size(seat) as f32
            }
            Some(Source::Power(alien) | Source::Wild(alien))
                if Trait::GivesBadCardsAway.belongs_to(alien) =>
            {
                self.as_victim(seat)
            }
            _ => self.strength_of(seat) + 0.1 * f32::from(self.opponent() == Some(seat)),
        }
    }
}
