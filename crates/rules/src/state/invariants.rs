//! The invariants that hold at every decision.

use crate::model::{
    AlienSet, CardSet, HouseRule, Pile, Question, Seat, SeatSet, SetupError, TokenId, Zone, ZoneSet,
};
use crate::state::Game;

/// A rule that a game breaks.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// Its set-up can't be played.
    #[error("the set-up is impossible: {0}")]
    Setup(#[from] SetupError),
    /// A token is where it can't be.
    #[error("token {} {why}", id.index())]
    Token {
        /// The token.
        id: TokenId,
        /// What is wrong with it.
        why: &'static str,
    },
    /// Some other invariant fails.
    #[error("{0}")]
    Broken(&'static str),
}

pub(super) fn ensure(holds: bool, why: &'static str) -> Result<(), Violation> {
    if holds { Ok(()) } else { Err(Violation::Broken(why)) }
}

impl Game {
    /// The zones that exist in this game now.
    pub(crate) fn zones_in_play(&self) -> ZoneSet {
        let mut zones = self.planets().with(Zone::Cone).with(Zone::Warp).with(Zone::Void);
        for seat in self.seats() {
            // Tokens leave an ended expansion's moons one decision at a time.
            if self.active.moons || self.setup.novas > 0 {
                zones |= ZoneSet::moons_of(seat);
            }
            if self.active.warp.has_fan() {
                zones |= ZoneSet::of(Zone::Fan(seat));
            }
        }
        if self.active.warp.has_praw() { zones.with(Zone::Praw) } else { zones }
    }

    /// The invariants that are quick to check.
    pub fn check(&self) -> Result<(), Violation> {
        let (mut all, mut twice) = (CardSet::EMPTY, CardSet::EMPTY);
        for &pile in &self.piles.sets {
            twice |= all & pile;
            all |= pile;
        }
        ensure(twice.is_empty(), "a card is in two places")?;
        ensure(all == CardSet::ALL, "a card is nowhere")?;
        let zones = self.zones_in_play();
        for seat in Seat::ALL {
            let allowed = if self.seats().contains(seat) { zones } else { ZoneSet::EMPTY };
            ensure(
                (self.occupied(seat) - allowed).is_empty(),
                "a token is in a place that this game does not have",
            )?;
        }
        ensure(self.waiting || self.winners.any(), "the game has stopped without a winner")?;
        ensure(!self.waiting || !self.prompt.actions.is_empty(), "a decision has no options")?;
        ensure(!self.waiting || !self.stack.is_empty(), "a decision leads nowhere")?;
        ensure(
            self.seats().contains(self.prompt.seat),
            "a seat that is not in the game must decide",
        )
    }

    /// Every invariant.
    pub fn check_thoroughly(&self) -> Result<(), Violation> {
        self.setup.validate()?;
        self.check()?;
        ensure(self.board.is_consistent(), "the token counts are wrong")?;
        ensure(
            self.powerless == self.short_of_home_bases(),
            "the wrong seats have lost their powers",
        )?;
        let discards = &self.piles.discards;
        ensure(
            discards.len() == self.piles[Pile::Discards].len()
                && CardSet::from_iter(discards.iter().copied()) == self.piles[Pile::Discards],
            "the discards are in no order",
        )?;
        TokenId::all()
            .try_for_each(|id| self.check_token(id).map_err(|why| Violation::Token { id, why }))?;
        let seats = self.seats();
        let named = [self.turn.offense, self.challenge.offense, self.marker]
            .into_iter()
            .chain(self.challenge.defense)
            .chain(self.challenge.relieved_defense)
            .chain(self.dealers());
        ensure(
            (named.collect::<SeatSet>() | self.winners | self.allies()) - seats
                == Default::default(),
            "a seat is not in the game",
        )?;
        ensure(self.challenge.defense != Some(self.challenge.offense), "a seat challenges itself")?;
        let partner = self.partner(self.challenge.offense);
        ensure(
            partner.is_none() || self.challenge.defense != partner,
            "a seat challenges its partner",
        )?;
        ensure(
            self.challenge.live || !self.waiting || self.total(Zone::Cone) == 0,
            "tokens were left on the cone",
        )?;
        // Where Flares come in, any Flare can also be given up for good.
        let optional =
            if self.piles.late_flares.ever.any() { CardSet::FLARES } else { CardSet::EMPTY };
        ensure(
            !self.opened
                || self.piles[Pile::Box] - optional
                    == (CardSet::ALL - self.cards_of_the_deck()) - optional,
            "the wrong cards are in the box",
        )?;
        let mut aliens = AlienSet::EMPTY;
        for seat in Seat::ALL {
            let own = self.held_aliens[seat].aliens();
            let face_down = self.face_down[seat];
            ensure(
                (aliens & (own | face_down)).is_empty() && (own & face_down).is_empty(),
                "two seats have one alien",
            )?;
            let dealt = self.held_aliens[seat].dealt() | face_down;
            let most = 1 + usize::from(self.has_rule(HouseRule::Double));
            ensure(dealt.len() <= most, "a seat has too many aliens")?;
            ensure((dealt & dealt.conflicts()).is_empty(), "a seat has two aliens that conflict")?;
            let may_hide = self.has_rule(HouseRule::Hidden) && seats.contains(seat);
            ensure(
                face_down.iter().all(|alien| may_hide && !alien.needs_setup()),
                "an alien lies face down that can't",
            )?;
            ensure(
                !self.opened || (own - self.aliens_seen).is_empty(),
                "an alien was never brought into the game",
            )?;
            ensure(
                ((own | face_down) - self.setup.roster.aliens()).is_empty(),
                "an alien is not in the roster",
            )?;
            aliens |= own | face_down;
            let cards = self.piles.holding(seat) | self.piles[Pile::Hoard(seat)];
            ensure(seats.contains(seat) || cards.is_empty(), "an empty seat holds cards")?;
            let mut marks: Vec<_> = self.novas_of(seat).map(|nova| nova.token).collect();
            ensure(
                marks.iter().all(|mark| TokenId::of(seat).any(|id| id == *mark)),
                "a Nova is another's token",
            )?;
            let count = marks.len();
            marks.sort();
            marks.dedup();
            ensure(
                marks.len() == count && count <= self.setup.novas.into(),
                "a seat has the wrong Novas",
            )?;
        }
        Ok(())
    }

    fn check_token(&self, id: TokenId) -> Result<(), &'static str> {
        let token = self.token(id);
        let dealt = self.prompt.question != Question::Begin || self.occupied(Seat::Red).any();
        if !id.is_second_color() {
            if !TokenId::of(token.owner).any(|own| own == id) {
                return Err("has changed colour");
            }
            let is_in_play = self.seats().contains(token.owner)
                && self.tokens_of(token.owner).any(|own| own == id);
            if (token.zone != Zone::Box) != (dealt && is_in_play) {
                return Err("is missing, or belongs to no player");
            }
        }
        let carrier = token.under.map(|carrier| self.token(carrier));
        if carrier.is_some_and(|top| {
            top.zone != token.zone || top.holder != token.holder || top.under.is_some()
        }) {
            return Err("has come off its stack");
        }
        let in_play = ZoneSet::SITES.with(Zone::Cone).contains(token.zone);
        if !in_play && (token.holder != token.owner || carrier.is_some()) {
            return Err("is captive though it is out of play");
        }
        if self.warp().spares()
            && matches!(token.zone, Zone::Fan(_))
            && (id.is_second_color() || self.is_nova(id))
        {
            return Err("is in Reda's Fan though it is no regular token");
        }
        Ok(())
    }
}
