//! Whether to use a power, Flare, Edict, moon or Lucre in this window. What is not listed is used
//! when it can be.

use warpfall_rules::{
    Alien, Card, Cue, Edict, LucreUse, Moment, MoonKind, Seat, Side, Source, Zone, ZoneSet,
};

use super::judge::{GAME, Judge, wanted};

impl Judge<'_> {
    pub fn use_worth(&self, source: Source, cue: Cue) -> f32 {
        match source {
            Source::Power(alien) => self.power_worth(alien, cue),
            Source::Wild(alien) => self.wild_worth(alien, cue),
            Source::Super(alien) => self.super_worth(alien, cue),
            Source::Edict(edict) => self.edict_worth(edict, cue),
            Source::Nova(usage) => self.nova_worth(usage, cue),
            Source::Moon(MoonKind::Ambush) => wanted(self.rescued_by(8)),
            Source::Moon(MoonKind::Jammer) => self.zapping(),
            Source::Moon(MoonKind::Mirror) => self.edict_worth(Edict::SolarWind, cue),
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

    fn others_card(&self) -> Option<Card> {
        self.view.true_card(self.side()?.other())
    }

    fn lost(&self, seat: Seat) -> u8 {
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

    fn own_tokens(&self) -> i32 {
        self.view.committed(self.me).into()
    }

    fn power_worth(&self, alien: Alien, cue: Cue) -> f32 {
        use Alien::*;
        let view = self.view;
        match alien {
            Amoeba => wanted(self.odds() < 0.85 && self.spare_tokens() > 1),
            Boomerang => self.another_challenge(),
            Bully => wanted(self.opponent().is_some_and(|seat| view.foreign_bases(seat) > 0)),
            Calculator => wanted(
                self.side().is_some_and(|side| self.team_odds(side, 0) > 0.5) && self.odds() < 0.8,
            ),
            Chronos => wanted(self.is_behind()),
            Clone => self
                .side()
                .and_then(|side| view.true_card(side))
                .map_or(-1.0, |card| self.card_worth(card)),
            Dictator => self.redirecting(),
            Filch => self.others_card().map_or(-1.0, |card| self.card_worth(card)),
            Gambler => {
                wanted(self.odds() < 0.5 || self.my_card().and_then(Card::attack) > Some(14))
            }
            Healer => wanted(
                self.rivals()
                    .iter()
                    .any(|seat| view.doomed_total(seat) > 0 && self.as_friend(seat) > 0.0),
            ),
            Loser => wanted(
                self.odds() < 0.55
                    && self
                        .challenge_cards()
                        .any(|card| card.attack().is_some_and(|value| value < 9)),
            ),
            Philanthropist => wanted(
                self.challenge_cards().count() > 1
                    && view.hand().any(|card| self.card_worth(card) < 0.0),
            ),
            Prophet => wanted(self.spare_tokens() > 2 || self.is_near(self.me)),
            Sorcerer => self.swapping(),
            Trader => self
                .opponent()
                .map_or(-1.0, |seat| 0.07 * self.hand_size(seat) as f32 - self.hand_worth()),
            Insect | Plant => wanted(cue.moment != Moment::Named || self.opponent().is_some()),
            _ => 0.5,
        }
    }

    fn redirecting(&self) -> f32 {
        let (offense, Some(color)) = (self.view.offense(), self.view.destiny()) else { return 0.5 };
        let best = self
            .view
            .seats()
            .without(offense)
            .iter()
            .map(|seat| self.as_defense(seat))
            .fold(f32::MIN, f32::max);
        if color == offense {
            wanted(offense == self.me)
        } else {
            best - self.as_defense(color) - 0.05
        }
    }

    fn wild_worth(&self, alien: Alien, cue: Cue) -> f32 {
        use Alien::*;
        let view = self.view;
        let planning = cue.moment == Moment::Planning && self.opponent().is_some();
        let guests = |zones: ZoneSet| zones.iter().any(|zone| self.clearing(zone) >= 1.0);
        let allies = |side: Side| {
            view.team(side)
                .iter()
                .filter(|&seat| view.main(side) != Some(seat))
                .map(|seat| view.committed(seat))
                .sum::<u8>()
        };
        match alien {
            Amoeba | Chronos if cue.moment == Moment::Flipped => {
                wanted(view.destiny() == Some(self.me) && !self.is_offense())
            }
            Amoeba => self.power_worth(alien, cue),
            AntiMatter => {
                wanted(self.side().is_some_and(|side| allies(side.other()) > allies(side) + 1))
            }
            Assassin => wanted(guests(view.bases(self.me))),
            Aura | Mind | Zilch => wanted(planning),
            Changeling | Plant => wanted(cue.moment == Moment::Planning && self.side().is_some()),
            Deuce => wanted(
                view.hand()
                    .filter_map(Card::attack)
                    .any(|value| value <= 6 && self.rescued_by(value.into())),
            ),
            Filch => view.top_discard().map_or(-1.0, |card| self.card_worth(card) - 0.1),
            Filth => wanted(guests(ZoneSet::planets_of(self.me))),
            Fungus => wanted(view.seats().iter().any(|seat| {
                (view.powers(seat).contains(Zombie) || view.powers(seat).contains(Healer))
                    && seat != self.me
            })),
            Healer => {
                wanted(self.rivals().iter().any(|seat| self.lost(seat) > 0 && !self.is_near(seat)))
            }
            Loser => wanted(self.odds() < 0.35),
            Macron | Virus => wanted(self.rescued_by(self.own_tokens())),
            Pacifist | Zombie => wanted(view.doomed_total(self.me) > 1),
            Philanthropist => wanted(planning) * self.power_worth(alien, cue).max(0.0),
            Reincarnator => wanted(view.outcome().is_some() && !self.is_behind()),
            Sorcerer => wanted(self.preference(Side::Offense) < -GAME / 3.0),
            Symbiote => wanted(self.lost(self.me) > 1),
            Warpish => wanted(self.rescued_by(self.lost(self.me).into())),
            Warrior => wanted(self.rescued_by(
                (view.house_rules().planets_of(self.me) - view.bases(self.me)).len() as i32,
            )),
            Will => wanted(
                view.destiny()
                    .is_some_and(|color| color != self.me && self.as_defense(color) < -0.2),
            ),
            _ => 0.5,
        }
    }

    fn super_worth(&self, alien: Alien, cue: Cue) -> f32 {
        use Alien::*;
        let view = self.view;
        let attack = self.my_card().and_then(Card::attack).map_or(0, i32::from);
        match alien {
            Amoeba | Chronos | Dictator => self.power_worth(alien, cue),
            AntiMatter => wanted(self.is_behind() && !self.rescued_by(4)),
            Aura => wanted(cue.moment == Moment::Planning && self.opponent().is_some()),
            Calculator => wanted(self.is_behind() && attack > 0 && self.rescued_by(attack)),
            Filch => wanted(
                Side::ALL
                    .iter()
                    .filter_map(|&side| view.true_card(side))
                    .any(|card| self.card_worth(card) > 0.05),
            ),
            Loser | Oracle => wanted(self.odds() < 0.3),
            Pacifist => wanted(self.is_behind() && attack > 0),
            Virus => wanted(self.rescued_by(attack - 1)),
            Warpish => {
                wanted(self.rescued_by((view.total(Zone::Warp) + view.total(Zone::Praw)).into()))
            }
            Warrior => wanted(self.rescued_by(view.points(self.me).into())),
            Zilch => wanted(
                self.rivals().iter().any(|seat| self.is_near(seat))
                    && !view.champion().is_some_and(|seat| self.is_near(seat)),
            ),
            _ => 0.5,
        }
    }

    /// Whether the use being answered harms this seat enough to stop it.
    fn zapping(&self) -> f32 {
        let Some((user, source)) =
            self.view.answering().filter(|answered| !self.own_team().contains(answered.0))
        else {
            return -1.0;
        };
        let Some(side) = self.view.side_of(user).filter(|_| self.view.outcome().is_none()) else {
            let harmless = matches!(source, Source::Power(Alien::Healer));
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
