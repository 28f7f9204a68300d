//! Which of the tokens in a place a player means.

use crate::model::{Action, Pick, Seat, TokenId, TokenSet, Zone, ZoneSet};
use crate::state::Game;

impl Game {
    /// Tokens that no loss has claimed.
    pub(crate) fn safe_tokens(&self) -> TokenSet {
        TokenSet::ALL - self.loss.doomed
    }

    /// Which of `seat`'s tokens in `zone` is meant. With no `pick` another player chooses, blind to
    /// Novas.
    pub(crate) fn select(
        &mut self,
        seat: Seat,
        zone: Zone,
        pick: Option<Pick>,
        among: TokenSet,
    ) -> Option<TokenId> {
        let mut here = (self.tokens_at(seat, zone) & among).iter();
        let id = if self.has_special_tokens(seat) {
            here.min_by_key(|&id| match (pick, self.sort_of(id)) {
                (Some(Pick::Stack), Pick::Stack) => -(self.pieces(id).iter().count() as i32),
                (Some(Pick::Extra), Pick::Extra) => -1,
                (_, Pick::Extra) => 1,
                (_, Pick::Stack) => self.pieces(id).iter().count() as i32,
                _ => 0,
            })
        } else {
            here.next()
        }?;
        if self.setup.novas > 0 {
            // A thrall's Nova is unknown to the player who moves it.
            let pick = pick.filter(|_| self.token(id).owner == seat);
            self.move_nova_mark(id, pick, among);
        }
        Some(id)
    }

    /// The kinds of token that `seat` can tell apart in `zone`, besides plain ones.
    pub(crate) fn special_picks(
        &self,
        seat: Seat,
        zone: Zone,
        among: TokenSet,
    ) -> impl Iterator<Item = Pick> + use<> {
        let mut found = [None; 3];
        if self.setup.novas > 0 || self.has_special_tokens(seat) {
            let here = self.tokens_at(seat, zone) & among;
            if here.iter().nth(1).is_some() {
                for id in here.iter() {
                    match self.sort_of(id) {
                        Pick::Plain if self.is_nova(id) => found[0] = Some(Pick::Nova),
                        Pick::Stack => found[1] = Some(Pick::Stack),
                        Pick::Extra => found[2] = Some(Pick::Extra),
                        _ => {}
                    }
                }
            }
        }
        found.into_iter().flatten()
    }

    /// Lists the ways in which `seat` can take one token of `among` from each of `zones`.
    pub(crate) fn list_tokens(
        &self,
        seat: Seat,
        zones: ZoneSet,
        among: TokenSet,
        actions: &mut Vec<Action>,
    ) {
        let mut zones = zones & self.occupied(seat);
        if among != TokenSet::ALL {
            zones &= self.zones_of(self.held(seat) & among);
        }
        let special = self.setup.novas > 0 || self.has_special_tokens(seat);
        for zone in zones {
            actions.push(Action::Token(zone, Pick::Plain));
            if special {
                actions.extend(
                    self.special_picks(seat, zone, among).map(|pick| Action::Token(zone, pick)),
                );
            }
        }
    }

    pub(crate) fn move_one(&mut self, seat: Seat, from: Zone, pick: Pick, to: Zone) {
        if let Some(id) = self.select(seat, from, Some(pick), self.safe_tokens()) {
            self.shift(id, to);
        }
    }
}
