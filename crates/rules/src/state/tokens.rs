//! Questions about where the tokens are.

use crate::model::{
    AlienSet, Pick, Seat, SeatSet, TOKENS_PER_PLANET, TokenId, TokenSet, TokenState, Zone, ZoneSet,
};
use crate::state::Game;

/// No effect leaves a player with fewer tokens of its own.
const FEWEST_TOKENS: usize = 5;

impl Game {
    pub(crate) fn total(&self, zone: Zone) -> u8 {
        Seat::ALL.iter().map(|&seat| self.count(seat, zone)).sum()
    }

    #[inline]
    pub(crate) fn count_in(&self, seat: Seat, zones: ZoneSet) -> u8 {
        (self.occupied(seat) & zones).iter().map(|zone| self.count(seat, zone)).sum()
    }

    /// The pieces under `seat`'s tokens in the challenge.
    pub(crate) fn stuck_in_the_challenge(&self, seat: Seat) -> u8 {
        self.captives(seat, self.challenge_zone(seat)).count() as u8
    }

    /// The colour of each piece under `seat`'s tokens in `zone`.
    pub(crate) fn captives(&self, seat: Seat, zone: Zone) -> impl Iterator<Item = Seat> + '_ {
        let is_here = move |token: &TokenState| token.holder == seat && token.zone == zone;
        self.board.stuck().iter().map(|id| self.token(id)).filter(is_here).map(|token| token.owner)
    }

    pub(crate) fn bases_and_moons(&self, seat: Seat) -> ZoneSet {
        self.occupied(seat) & ZoneSet::SITES
    }

    /// The bases and moons from which `seat` can send tokens.
    pub(crate) fn free_bases(&self, seat: Seat) -> ZoneSet {
        self.bases_and_moons(seat) - self.pinned(seat)
    }

    /// The planets on which a rival's power holds `seat`'s tokens fast.
    pub(crate) fn pinned(&self, seat: Seat) -> ZoneSet {
        if (self.powers_around() & AlienSet::PINNING).is_empty() {
            return ZoneSet::EMPTY;
        }
        let pinned_by = |rival| {
            let rules =
                self.powers(rival).iter().filter_map(|alien| alien.definition().power.pin_rule);
            rules.map(move |rule| rule(self.position(), rival))
        };
        self.rivals(seat).iter().flat_map(pinned_by).fold(ZoneSet::EMPTY, ZoneSet::union)
    }

    #[inline]
    pub(crate) fn bases(&self, seat: Seat) -> ZoneSet {
        self.occupied(seat) & ZoneSet::PLANETS
    }

    /// The planets on which any of these seats has a base.
    pub(crate) fn bases_of(&self, seats: SeatSet) -> ZoneSet {
        seats.iter().fold(ZoneSet::EMPTY, |all, seat| all | self.bases(seat))
    }

    #[inline]
    pub(crate) fn foreign_bases(&self, seat: Seat) -> ZoneSet {
        self.bases(seat) - ZoneSet::planets_of(seat)
    }

    pub(crate) fn occupants(&self, zone: Zone) -> SeatSet {
        self.seats().filter(|seat| self.occupied(seat).contains(zone))
    }

    /// The zones in which these tokens are.
    pub(crate) fn zones_of(&self, tokens: TokenSet) -> ZoneSet {
        tokens.iter().map(|id| self.token(id).zone).collect()
    }

    /// Every planet in play.
    pub(crate) fn planets(&self) -> ZoneSet {
        self.seats().iter().fold(ZoneSet::EMPTY, |all, seat| all | self.planets_of(seat))
    }

    pub(crate) fn planets_of(&self, system: Seat) -> ZoneSet {
        self.setup.house_rules.planets_of(system)
    }

    /// The tokens of a seat's own colour that are in play.
    pub(crate) fn tokens_of(&self, seat: Seat) -> impl Iterator<Item = TokenId> + use<> {
        TokenId::of(seat).take(TOKENS_PER_PLANET * self.planets_of(seat).len())
    }

    pub(crate) fn stuck_under(&self, carrier: TokenId) -> TokenSet {
        self.board.stuck().iter().filter(|&id| self.token(id).under == Some(carrier)).collect()
    }

    /// A token and all that is stuck under it.
    pub(crate) fn pieces(&self, id: TokenId) -> TokenSet {
        let mut pieces = self.stuck_under(id);
        pieces.insert(id);
        pieces
    }

    /// Whether `owner` would keep five tokens of its own after losing this one for good.
    pub(crate) fn owner_keeps_five(&self, id: TokenId) -> bool {
        let token = self.token(id);
        let free = |state: TokenState| state.holder == state.owner && state.zone != Zone::Void;
        let kept =
            self.held(token.owner).iter().filter(|&other| other != id && free(self.token(other)));
        kept.count() >= FEWEST_TOKENS
    }

    /// What sort of token this is. Whether it is a Nova plays no part.
    pub(crate) fn sort_of(&self, id: TokenId) -> Pick {
        let token = self.token(id);
        if self.board.stuck().any() && self.stuck_under(id).any() {
            Pick::Stack
        } else if id.is_second_color() || token.holder != token.owner {
            Pick::Extra
        } else {
            Pick::Plain
        }
    }

    /// Whether `seat` may have a token that is not plain.
    pub(crate) fn has_special_tokens(&self, seat: Seat) -> bool {
        self.board.stuck().any() || (self.held(seat) - TokenSet::of_color(seat)).any()
    }
}
