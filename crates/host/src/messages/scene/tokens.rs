//! Tokens, and the places that they are in.

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Game, Goal, Moon, MoonKind, NovaSight, Seat, TokenId, TokenState, View, Zone, ZoneSet,
};

use super::Scene;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Tokens {
    /// By their ids, which tell no secret.
    all: Vec<TokenState>,
    crowds: [Vec<Crowd>; Seat::ALL.len()],
    novas: Vec<NovaSight>,
    known_moons: Vec<(Moon, MoonKind)>,
    critical_mass: Option<u8>,
    loss_destination: Zone,
    skips_warp: bool,
}

/// One seat's tokens in one zone.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Crowd {
    zone: Zone,
    count: u8,
    doomed: u8,
}

impl Tokens {
    pub fn of(game: &Game, view: View) -> Self {
        let crowds_of = |seat| {
            let crowd = |zone| Crowd {
                zone,
                count: view.count(seat, zone),
                doomed: view.doomed(seat, zone),
            };
            view.occupied(seat).iter().map(crowd).collect()
        };
        let known_moon = |zone| {
            let Zone::Moon(moon) = zone else { return None };
            Some((moon, view.moon(moon)?))
        };
        Self {
            all: TokenId::all().map(|id| game.token(id)).collect(),
            crowds: Seat::ALL.map(crowds_of),
            novas: view.novas().collect(),
            known_moons: ZoneSet::MOONS.iter().filter_map(known_moon).collect(),
            critical_mass: view.critical_mass(),
            loss_destination: view.loss_destination(),
            skips_warp: view.skips_warp(),
        }
    }
}

impl Scene {
    pub fn token(&self, id: TokenId) -> TokenState {
        let boxed =
            TokenState { owner: Seat::Red, holder: Seat::Red, zone: Zone::Box, under: None };
        self.tokens.all.get(id.index()).copied().unwrap_or(boxed)
    }

    fn crowds(&self, seat: Seat, zones: ZoneSet) -> impl Iterator<Item = &Crowd> {
        self.tokens.crowds[seat].iter().filter(move |crowd| zones.contains(crowd.zone))
    }

    /// `seat`'s tokens in `zone`. A stack is one.
    pub fn count(&self, seat: Seat, zone: Zone) -> u8 {
        self.count_in(seat, ZoneSet::of(zone))
    }

    pub fn count_in(&self, seat: Seat, zones: ZoneSet) -> u8 {
        self.crowds(seat, zones).map(|crowd| crowd.count).fold(0, u8::saturating_add)
    }

    /// Everyone's tokens in `zone`.
    pub fn total(&self, zone: Zone) -> u8 {
        Seat::ALL.into_iter().map(|seat| self.count(seat, zone)).fold(0, u8::saturating_add)
    }

    /// The colour of each piece that is stuck under `seat`'s tokens in `zone`.
    pub fn captives(&self, seat: Seat, zone: Zone) -> impl Iterator<Item = Seat> {
        let is_here = move |token: &&TokenState| {
            token.under.is_some() && token.holder == seat && token.zone == zone
        };
        self.tokens.all.iter().filter(is_here).map(|token| token.owner)
    }

    /// `seat`'s tokens in `zone` that the loss under way has claimed.
    pub fn doomed(&self, seat: Seat, zone: Zone) -> u8 {
        self.crowds(seat, ZoneSet::of(zone)).map(|crowd| crowd.doomed).fold(0, u8::saturating_add)
    }

    pub fn doomed_total(&self, seat: Seat) -> u8 {
        self.tokens.crowds[seat].iter().map(|crowd| crowd.doomed).fold(0, u8::saturating_add)
    }

    pub fn occupied(&self, seat: Seat) -> ZoneSet {
        self.tokens.crowds[seat].iter().map(|crowd| crowd.zone).collect()
    }

    pub fn bases(&self, seat: Seat) -> ZoneSet {
        self.occupied(seat) & ZoneSet::PLANETS
    }

    pub fn foreign_bases(&self, seat: Seat) -> usize {
        (self.bases(seat) - ZoneSet::planets_of(seat)).len()
    }

    pub fn home_bases(&self, seat: Seat) -> usize {
        (self.bases(seat) & ZoneSet::planets_of(seat)).len()
    }

    /// How many more foreign bases are sure to win for `seat`. A secret goal can need fewer.
    pub fn bases_missing(&self, seat: Seat) -> usize {
        let rules = self.house_rules;
        let needed = if self.has_a_secret_goal {
            Goal::bases_that_always_win(rules)
        } else {
            rules.bases_to_win()
        };
        needed.saturating_sub(self.foreign_bases(seat))
    }

    /// The Novas that the viewer knows of.
    pub fn novas(&self) -> impl Iterator<Item = NovaSight> {
        self.tokens.novas.iter().copied()
    }

    /// Which moon this is, if the viewer has seen it.
    pub fn moon(&self, moon: Moon) -> Option<MoonKind> {
        self.tokens.known_moons.iter().find(|(known, _)| *known == moon).map(|&(_, kind)| kind)
    }

    /// The number of tokens at which the Warp is dumped, if it ever is.
    pub fn critical_mass(&self) -> Option<u8> {
        self.tokens.critical_mass
    }

    /// Where a token lost now would go.
    pub fn loss_destination(&self) -> Zone {
        self.tokens.loss_destination
    }

    /// Whether the retrieval of this challenge takes a token from the Praw straight to a base.
    pub fn skips_warp(&self) -> bool {
        self.tokens.skips_warp
    }
}
