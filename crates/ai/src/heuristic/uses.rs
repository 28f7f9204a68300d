//! Whether to use something in this window. Powers and Flares have their entries in `tactics/`.

use warpfall_rules::{Cue, Edict, LucreUse, Moment, MoonKind, Seat, Side, Source, Zone, ZoneSet};

use super::judge::{Judge, wanted};
use crate::tactics::Trait;

impl Judge<'_> {
    pub fn use_worth(&self, source: Source, cue: Cue) -> f32 {
        match source {
            Source::Power(_) | Source::Wild(_) | Source::Super(_) => {
                self.worth_by_tactics(source, cue)
            }
            Source::Edict(edict) => self.edict_worth(edict, cue),
            Source::Reinforcement(value) => self.reinforcement_worth(value),
            Source::Nova(usage) => self.nova_worth(usage, cue),
            Source::Moon(MoonKind::Ambush) => wanted(self.rescued_by(8)),
            Source::Moon(MoonKind::Jammer) => self.zapping(),
            Source::Moon(MoonKind::Mirror) => self.edict_worth(Edict::SolarWind, cue),
            Source::Moon(MoonKind::Truce) => self.edict_worth(Edict::EmotionControl, cue),
            Source::Moon(MoonKind::Sieve) => self.edict_worth(Edict::StellarGas, cue),
            Source::Moon(MoonKind::Barrier) => self.edict_worth(Edict::ForceField, cue),
            Source::Moon(_) => wanted(self.view.doomed_total(self.me) > 1),
            Source::Lucre(LucreUse::Token) => wanted(self.spare_tokens() < 4),
            Source::Lucre(_) => wanted(
                self.opponent().is_some()
                    && self.best_attack() < 9
                    && self.hand_size(self.me) < 6
                    && self.challenge_cards().count() > 0,
            ),
        }
    }

    /// `seat`'s tokens that an effect could free.
    pub fn lost(&self, seat: Seat) -> u8 {
        let warp = ZoneSet::of(Zone::Warp);
        self.view.count_in(
            seat,
            if self.view.warp() == warpfall_rules::Warp::RileyPraw {
                warp.with(Zone::Praw)
            } else {
                warp
            },
        )
    }

    /// Whether the use being answered harms this seat enough to stop it.
    fn zapping(&self) -> f32 {
        let Some((user, source)) =
            self.view.answering().filter(|answered| !self.own_team().contains(answered.0))
        else {
            return -1.0;
        };
        let Some(side) = self.view.side_of(user).filter(|_| self.view.outcome().is_none()) else {
            let harmless = matches!(source, Source::Power(alien) if Trait::SavesOthersTokens.belongs_to(alien));
            return wanted(!harmless && (self.is_near(user) || source.card().is_some()));
        };
        let decided_anyway = self.ahead() == Some(side.other()) && source.is_mandatory();
        if decided_anyway { -1.0 } else { -self.preference(side) - self.knobs.zap_price }
    }

    fn edict_worth(&self, edict: Edict, cue: Cue) -> f32 {
        let view = self.view;
        let needy = if self.spare_tokens() < 4 { 1 } else { 3 };
        let freed = self.lost(self.me).saturating_sub(3 * self.novas_in(Zone::Warp));
        match edict {
            Edict::CosmicZap | Edict::FlareZap => self.zapping(),
            Edict::UnZap => wanted(
                view.answering().is_some_and(|(user, _)| user != self.me)
                    && self.opponent().is_some(),
            ),
            Edict::MobiusTubes => {
                let others =
                    self.rivals().iter().map(|seat| usize::from(self.lost(seat))).sum::<usize>()
                        / self.rivals().len();
                wanted(freed >= needy && (needy == 1 || usize::from(freed) >= others))
            }
            Edict::WarpBreak => wanted(freed >= needy),
            Edict::ForceField => {
                let gain = |seat| {
                    view.side_of(seat)
                        .filter(|_| !view.mains().contains(seat))
                        .map_or(0.0, |side| self.dismissal(seat, side).max(0.0))
                };
                view.seats().iter().map(gain).sum::<f32>() - self.knobs.field_price
            }
            Edict::EmotionControl => self.ahead().map_or(-1.0, |side| {
                -self.preference(side) - if self.opponent().is_some() { 0.3 } else { 1.0 }
            }),
            Edict::Plague => wanted(
                self.rivals().iter().any(|seat| self.standing(seat) >= 2.0)
                    || self.challenge_cards().count() < 3,
            ),
            Edict::StellarGas => {
                let spoils = |seat| f32::from(view.spoils(seat).0 + view.spoils(seat).1);
                let robbed = self.opponent().map_or(0.0, |seat| f32::from(view.spoils(seat).0));
                self.rivals().iter().map(spoils).sum::<f32>() + 2.0 * robbed
                    - 3.0 * spoils(self.me)
                    - 3.5
            }
            Edict::SolarWind => {
                let landing = |side| {
                    let allies =
                        (view.team(side) - view.mains()).filter(|seat| self.would_gain(seat));
                    self.bases_for(allies)
                        * self.team_odds(side, 0)
                        * wanted(!self.allies_land(side))
                };
                landing(Side::Offense) + landing(Side::Defense) - 0.15
            }
            Edict::Finder => wanted(cue.moment == Moment::Planning && self.opponent().is_some()),
            Edict::Keeper => wanted(self.hand_size(self.me) > 1),
            Edict::Rebirth => wanted(
                view.home_bases(self.me) <= self.bases_for_power() && self.spare_tokens() > 0,
            ),
            Edict::Sanity => wanted(view.doomed_total(self.me) > 1),
            Edict::Timegash => wanted(
                self.spare_tokens() > 1
                    && (self.best_attack() > 11 || self.challenge_cards().count() < 3),
            ),
            Edict::VictoryBoon => 0.5,
        }
    }
}
