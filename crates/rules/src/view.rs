//! All that one seat may know. A view borrows the game and hands out nothing secret; tokens are counts, never ids.

use serde::Serialize;

use crate::challenge::{Phase, Played};
use crate::{
    Alien, AlienSet, Barred, Card, Expansion, Game, Moon, MoonKind, NovaSight, Offer, Outcome, Pile, Prompt,
    Reckoning, Seat, SeatSet, Setup, Side, Source, Warp, Zone, ZoneSet,
};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Game,
    pub(crate) seat: Option<Seat>,
}

/// What is known of the card on one side of the challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum CardSight {
    NotPlayed,
    FaceDown,
    /// Face down, and known to be an Attack or not.
    Kind {
        attack: bool,
    },
    /// Face down, and known to this seat.
    Known(Card),
    /// What it counts as, for all to see.
    Open(Card),
}

impl CardSight {
    pub fn card(self) -> Option<Card> {
        if let CardSight::Known(card) | CardSight::Open(card) = self { Some(card) } else { None }
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(game: &'a Game, seat: Option<Seat>) -> Self {
        Self { game, seat }
    }

    /// Whose view it is; nobody's for an onlooker.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The decision, if it is this seat's.
    #[inline]
    pub fn prompt(&self) -> Option<&'a Prompt> {
        self.game.pending().filter(|prompt| Some(prompt.seat) == self.seat)
    }

    /// The set-up, without its seed.
    pub fn setup(&self) -> Setup {
        Setup { seed: 0, ..self.game.setup }
    }

    pub fn seats(&self) -> SeatSet {
        self.game.seats()
    }

    /// The Warp in force, which a Nova may have changed.
    pub fn warp(&self) -> Warp {
        self.game.active.warp
    }

    pub fn has(&self, expansion: Expansion) -> bool {
        self.game.active.has(expansion)
    }

    pub fn critical_mass(&self) -> Option<u8> {
        self.game.critical_mass()
    }

    /// Where a token lost now would go.
    pub fn loss_destination(&self) -> Zone {
        self.game.warp().destination(self.game)
    }

    /// Whether the retrieval of this challenge takes a token from the Praw straight to a base.
    pub fn skips_warp(&self) -> bool {
        self.game.warp().skips_warp(self.game)
    }

    pub fn count(&self, seat: Seat, zone: Zone) -> u8 {
        self.game.count(seat, zone)
    }

    pub fn count_in(&self, seat: Seat, zones: ZoneSet) -> u8 {
        self.game.count_in(seat, zones)
    }

    pub fn total(&self, zone: Zone) -> u8 {
        self.game.total(zone)
    }

    /// `seat`'s tokens in `zone` that the loss under way has claimed.
    pub fn doomed(&self, seat: Seat, zone: Zone) -> u8 {
        self.game.doomed(seat).iter().filter(|&id| self.game.token(id).zone == zone).count() as u8
    }

    pub fn doomed_total(&self, seat: Seat) -> u8 {
        self.game.doomed(seat).iter().count() as u8
    }

    /// Every zone in which `seat` has a token.
    pub fn occupied(&self, seat: Seat) -> ZoneSet {
        self.game.occupied(seat)
    }

    pub fn bases(&self, seat: Seat) -> ZoneSet {
        self.game.bases(seat)
    }

    pub fn foreign_bases(&self, seat: Seat) -> usize {
        self.game.foreign_bases(seat).len()
    }

    pub fn home_bases(&self, seat: Seat) -> usize {
        (self.game.bases(seat) & ZoneSet::planets_of(seat)).len()
    }

    /// Aliens are chosen in secret and shown together.
    fn shows_alien(&self, seat: Seat) -> bool {
        self.game.opened || Some(seat) == self.seat
    }

    pub fn alien(&self, seat: Seat) -> Option<Alien> {
        self.game.identities[seat].alien.filter(|_| self.shows_alien(seat))
    }

    /// The powers that `seat` can use now, borrowed ones too.
    pub fn powers(&self, seat: Seat) -> AlienSet {
        if self.shows_alien(seat) { self.game.powers(seat) } else { AlienSet::EMPTY }
    }

    /// Points that `seat`'s alien has gathered.
    pub fn points(&self, seat: Seat) -> u8 {
        self.game.identities[seat].points
    }

    /// The player whose win this seat would share.
    pub fn champion(&self) -> Option<Seat> {
        self.game.identities[self.seat?].champion
    }

    pub fn lucre(&self, seat: Seat) -> u8 {
        self.game.lucre[seat]
    }

    fn own(&self, pile: fn(Seat) -> Pile) -> impl Iterator<Item = Card> + Clone + use<'a> {
        let game = self.game;
        self.seat.map(|seat| game.piles[pile(seat)]).unwrap_or_default().iter().map(move |id| game.face(id))
    }

    /// This seat's hand, sorted.
    pub fn hand(&self) -> impl Iterator<Item = Card> + Clone + use<'a> {
        self.own(Pile::Hand)
    }

    pub fn hoard(&self) -> impl Iterator<Item = Card> + Clone + use<'a> {
        self.own(Pile::Hoard)
    }

    pub fn size(&self, pile: Pile) -> usize {
        self.game.piles[pile].len()
    }

    pub fn discards(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.game.faces(self.game.piles[Pile::Discards])
    }

    pub fn top_discard(&self) -> Option<Card> {
        self.game.piles.top_discard().map(|id| self.game.face(id))
    }

    /// Cards that `owner` is known to hold, or to have played face down.
    pub fn known_cards(&self, owner: Seat) -> impl Iterator<Item = Card> + use<'a> {
        let known = self.seat.map(|seat| self.game.known_to(seat)).unwrap_or_default();
        self.game.faces(self.game.piles.holding(owner) & known)
    }

    /// The aliens whose Flares are in this game.
    pub fn flares(&self) -> AlienSet {
        self.game.piles.flares.into_iter().filter(|_| self.game.opened && self.game.active.flares).collect()
    }

    /// Destiny cards of this colour, or Wilds, that are still in the pile.
    pub fn destiny_left(&self, color: Option<Seat>) -> usize {
        self.game.destiny.remaining().filter(|flip| flip.color == color).count()
    }

    pub fn novas(&self) -> impl Iterator<Item = NovaSight> + use<'a> {
        let Self { game, seat } = *self;
        game.seats().iter().flat_map(move |owner| {
            let known = game.novas_of(owner).filter(move |&nova| game.knows_nova(seat, owner, nova));
            // Sorted, since the order of placing is a secret too.
            let mut sights: arrayvec::ArrayVec<_, 3> = known
                .map(|nova| NovaSight { owner, zone: game.token(nova.token).zone, revealed: nova.revealed })
                .collect();
            sights.sort_by_key(|sight| (sight.zone, sight.revealed));
            sights
        })
    }

    /// Why this seat's Nova can't pick `alien`, if it can't.
    pub fn barred(&self, alien: Alien) -> Option<Barred> {
        self.seat.filter(|_| self.game.opened).and_then(|seat| self.game.barred(seat, alien))
    }

    pub fn moon(&self, moon: Moon) -> Option<MoonKind> {
        let state = self.game.moons[moon.index()];
        self.witnessed(state.seen_by).then_some(state.kind)
    }

    fn witnessed(&self, seen_by: SeatSet) -> bool {
        seen_by == SeatSet::EVERYONE || self.seat.is_some_and(|seat| seen_by.contains(seat))
    }

    pub fn challenges(&self) -> u32 {
        self.game.challenges
    }

    /// 1 for the first challenge of a turn; nothing between challenges.
    pub fn challenge_number(&self) -> Option<u8> {
        self.game.challenge.live.then_some(self.game.challenge.number)
    }

    pub fn offense(&self) -> Seat {
        self.game.challenge.offense
    }

    pub fn main(&self, side: Side) -> Option<Seat> {
        self.game.main(side)
    }

    pub fn mains(&self) -> SeatSet {
        self.game.mains()
    }

    pub fn opponent(&self, seat: Seat) -> Option<Seat> {
        self.game.opponent(seat)
    }

    /// The colour that destiny shows, once it has one.
    pub fn destiny(&self) -> Option<Seat> {
        self.game.flipped_color()
    }

    pub fn is_reverse(&self) -> bool {
        self.game.challenge.reverse
    }

    pub fn target(&self) -> Option<Zone> {
        self.game.challenge.target
    }

    pub fn invited(&self, side: Side) -> SeatSet {
        let front = &self.game.challenge.fronts[side];
        // A list that is still being made is its host's secret.
        if self.seat == self.main(side) { front.invited } else { front.invited & front.may_join }
    }

    /// A side's main player and allies.
    pub fn team(&self, side: Side) -> SeatSet {
        self.game.team(side)
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        self.game.side_of(seat)
    }

    /// `seat`'s tokens in the challenge.
    pub fn committed(&self, seat: Seat) -> u8 {
        self.game.committed(seat)
    }

    /// Whether all allies have joined.
    pub fn alliances_are_made(&self) -> bool {
        self.game.challenge.phase > Phase::Allied
    }

    pub fn card(&self, side: Side) -> CardSight {
        let front = &self.game.challenge.fronts[side];
        match (front.counts_as, front.card) {
            (Some(card), _) => CardSight::Open(card),
            (None, None) => CardSight::NotPlayed,
            (None, Some(Played { id, seen_by, kind_seen_by, .. })) => {
                let card = self.game.face(id);
                if seen_by == SeatSet::EVERYONE {
                    CardSight::Open(card)
                } else if self.witnessed(seen_by) {
                    CardSight::Known(card)
                } else if self.witnessed(kind_seen_by) {
                    CardSight::Kind { attack: card.attack().is_some() }
                } else {
                    CardSight::FaceDown
                }
            }
        }
    }

    /// The true face of the card on `side`, whatever it counts as, if this seat has seen it.
    pub fn true_card(&self, side: Side) -> Option<Card> {
        let played = self.game.challenge.fronts[side].card?;
        self.witnessed(played.seen_by).then(|| self.game.face(played.id))
    }

    pub fn reckoning(&self) -> Reckoning {
        self.game.reckon()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.challenge.outcome
    }

    /// Cards due to `seat` as consolation, and rewards.
    pub fn spoils(&self, seat: Seat) -> (u8, u8) {
        let part = &self.game.challenge.parts[seat];
        (part.consolation, part.rewards)
    }

    /// The use that a response would answer.
    pub fn answering(&self) -> Option<(Seat, Source)> {
        self.game.answered().map(|u| (u.seat, u.source))
    }

    /// The offer on the table.
    pub fn offer(&self) -> Option<Offer> {
        self.game.challenge.bargain.standing.map(|gifts| self.game.spell_out(gifts))
    }

    /// The offer that this seat is drafting.
    pub fn draft(&self) -> Offer {
        let bargain = &self.game.challenge.bargain;
        let mine = self.seat.is_some() && self.seat == self.main(bargain.speaker());
        self.game.spell_out(if mine { bargain.draft } else { Default::default() })
    }

    /// Offers that the side whose turn it is can still make.
    pub fn offers_left(&self) -> u8 {
        self.game.challenge.bargain.offers_left()
    }

    /// Everything above in one value, to compare two views.
    pub fn summary(&self) -> serde_json::Value {
        let seats: Vec<_> = (self.seats().iter())
            .map(|seat| {
                let zones: Vec<_> = self
                    .occupied(seat)
                    .iter()
                    .map(|zone| (zone, self.count(seat, zone), self.doomed(seat, zone)))
                    .collect();
                let sizes = [Pile::Hand, Pile::Hoard, Pile::Aside].map(|pile| self.size(pile(seat)));
                let known: Vec<_> = self.known_cards(seat).collect();
                let alien = (self.alien(seat), self.powers(seat), self.points(seat));
                serde_json::json!([zones, sizes, known, alien, self.lucre(seat), self.spoils(seat)])
            })
            .collect();
        let sides = Side::ALL.map(|side| {
            serde_json::json!([self.team(side), self.invited(side), self.card(side), self.true_card(side)])
        });
        serde_json::json!({
            "seats": seats,
            "sides": sides,
            "prompt": self.prompt(),
            "own": (self.hand().collect::<Vec<_>>(), self.hoard().collect::<Vec<_>>(), self.champion()),
            "piles": (self.size(Pile::Deck), self.discards().collect::<Vec<_>>(), self.top_discard(), self.flares()),
            "destiny": (self.destiny(), self.is_reverse(), Seat::ALL.map(|seat| self.destiny_left(Some(seat)))),
            "warp": (self.warp(), self.loss_destination(), Expansion::ALL.map(|one| self.has(one))),
            "novas": (self.novas().collect::<Vec<_>>(), Alien::ALL.map(|alien| self.barred(alien)).to_vec()),
            "moons": (0..Moon::COUNT as u8).map(|moon| self.moon(Moon(moon))).collect::<Vec<_>>(),
            "challenge": (self.challenges(), self.challenge_number(), self.target(), self.outcome(), self.reckoning()),
            "deal": (self.offer(), self.draft(), self.offers_left(), self.answering()),
        })
    }
}
