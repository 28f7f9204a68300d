//! All that one seat may know. A view borrows the game and hands out nothing secret; tokens are
//! counts, never ids.

use serde::{Deserialize, Serialize};

use crate::content::Shown;
use crate::model::{
    Alien, AlienSet, Barred, Card, CardSet, Comet, Expansion, Goal, Habits, HouseRules, Lasting,
    Moon, MoonKind, NovaSight, Offer, Omen, Outcome, Pile, Promise, Prompt, Reckoning,
    Recollection, Remark, Seat, SeatSet, Setup, Side, Source, Stipulation, Tells, Treaty, Warp,
    Word, Zone, ZoneSet,
};
use crate::state::{Game, Phase, PlayedCard};

/// The game as one seat knows it, or as an onlooker does.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) game: &'a Game,
    pub(crate) seat: Option<Seat>,
}

/// What is known of the card on one side of the challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSight {
    /// No card lies there.
    NotPlayed,
    /// A card lies there, unknown.
    FaceDown,
    /// Face down, and known to be an Attack or not.
    Kind {
        /// Whether it is an Attack.
        attack: bool,
    },
    /// Face down, and known to this seat.
    Known(Card),
    /// What it counts as, for all to see.
    Open(Card),
}

impl CardSight {
    /// The card, if it is known.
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

    /// The house rules in force.
    pub fn house_rules(&self) -> HouseRules {
        self.game.setup.house_rules
    }

    /// The seat that `seat` wins together with, if there are teams.
    #[inline]
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.game.partner(seat)
    }

    /// How many more foreign bases `seat` needs to win.
    #[inline]
    pub fn bases_missing(&self, seat: Seat) -> usize {
        self.game.setup.house_rules.bases_to_win().saturating_sub(self.foreign_bases(seat))
    }

    /// Who would win the game if each of `gainers` gained a foreign base at once.
    pub fn winners_after_gains(&self, gainers: SeatSet) -> SeatSet {
        self.game.winners_after_gains(gainers)
    }

    /// Whether a secret goal has replaced the usual way to win.
    pub fn has_a_secret_goal(&self) -> bool {
        self.game.secret_goal().is_some()
    }

    /// Whether `seat` has what `goal` asks for, apart from the number of its foreign bases.
    pub fn meets(&self, seat: Seat, goal: Goal) -> bool {
        self.game.meets(seat, goal)
    }

    /// The seats in play.
    pub fn seats(&self) -> SeatSet {
        self.game.seats()
    }

    /// The Warp in force, which a Nova may have changed.
    pub fn warp(&self) -> Warp {
        self.game.active.warp
    }

    /// Whether an expansion is on now.
    pub fn has(&self, expansion: Expansion) -> bool {
        self.game.active.has(expansion)
    }

    /// The number of tokens at which the Warp is dumped, if it ever is.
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

    /// `seat`'s tokens in `zone`. A stack is one.
    #[inline]
    pub fn count(&self, seat: Seat, zone: Zone) -> u8 {
        self.game.count(seat, zone)
    }

    /// The colour of each piece that is stuck under `seat`'s tokens in `zone`.
    pub fn captives(&self, seat: Seat, zone: Zone) -> impl Iterator<Item = Seat> + use<'a> {
        self.game.captives(seat, zone)
    }

    /// `seat`'s tokens in all these zones.
    #[inline]
    pub fn count_in(&self, seat: Seat, zones: ZoneSet) -> u8 {
        self.game.count_in(seat, zones)
    }

    /// Everyone's tokens in `zone`.
    pub fn total(&self, zone: Zone) -> u8 {
        self.game.total(zone)
    }

    /// `seat`'s tokens in `zone` that the loss under way has claimed.
    pub fn doomed(&self, seat: Seat, zone: Zone) -> u8 {
        self.game.doomed(seat).iter().filter(|&id| self.game.token(id).zone == zone).count() as u8
    }

    /// All of `seat`'s tokens that the loss under way has claimed.
    pub fn doomed_total(&self, seat: Seat) -> u8 {
        self.game.doomed(seat).count()
    }

    /// Every zone in which `seat` has a token.
    pub fn occupied(&self, seat: Seat) -> ZoneSet {
        self.game.occupied(seat)
    }

    /// The planets on which `seat` has a token.
    #[inline]
    pub fn bases(&self, seat: Seat) -> ZoneSet {
        self.game.bases(seat)
    }

    /// The bases and moons from which `seat` can send tokens.
    pub fn free_bases(&self, seat: Seat) -> ZoneSet {
        self.game.free_bases(seat)
    }

    /// How many bases `seat` has outside its system.
    #[inline]
    pub fn foreign_bases(&self, seat: Seat) -> usize {
        self.game.foreign_bases(seat).len()
    }

    /// How many bases `seat` has in its system.
    pub fn home_bases(&self, seat: Seat) -> usize {
        (self.game.bases(seat) & ZoneSet::planets_of(seat)).len()
    }

    /// Aliens are chosen in secret and shown together.
    #[inline]
    fn shows_alien(&self, seat: Seat) -> bool {
        self.game.opened || Some(seat) == self.seat
    }

    /// `seat`'s alien, or the first of its pair, once it is shown.
    pub fn alien(&self, seat: Seat) -> Option<Alien> {
        self.game.held_aliens[seat].first().filter(|_| self.shows_alien(seat))
    }

    /// All of `seat`'s own aliens that are shown.
    pub fn aliens(&self, seat: Seat) -> AlienSet {
        self.game.held_aliens[seat].dealt().filter(|_| self.shows_alien(seat))
    }

    /// This seat's aliens that lie face down.
    pub fn face_down(&self) -> AlienSet {
        self.seat.map_or(AlienSet::EMPTY, |seat| self.game.face_down[seat])
    }

    /// How many of `seat`'s aliens lie face down.
    pub fn face_down_count(&self, seat: Seat) -> usize {
        self.game.face_down[seat].len()
    }

    /// The powers that `seat` can use now, borrowed ones too.
    #[inline]
    pub fn powers(&self, seat: Seat) -> AlienSet {
        if self.shows_alien(seat) { self.game.powers(seat) } else { AlienSet::EMPTY }
    }

    /// What `seat`'s powers keep from challenge to challenge, as far as each shows it to this seat.
    pub fn lasting(&self, seat: Seat) -> impl Iterator<Item = (Alien, Lasting)> + use<'a> {
        let viewer = self.seat;
        self.game.held_aliens[seat].all_lasting().filter_map(move |(power, lasting)| {
            let shown = match power.definition().lasting {
                Some(Shown::ToItsPlayer { glimpse, .. }) if viewer != Some(seat) => {
                    glimpse(lasting, viewer)?
                }
                _ => lasting,
            };
            Some((power, shown))
        })
    }

    /// The coins that `seat` holds.
    pub fn lucre(&self, seat: Seat) -> u8 {
        self.game.lucre[seat]
    }

    fn own(&self, pile: fn(Seat) -> Pile) -> impl Iterator<Item = Card> + Clone + use<'a> {
        let game = self.game;
        self.seat
            .map(|seat| game.piles[pile(seat)])
            .unwrap_or_default()
            .iter()
            .map(move |id| game.face(id))
    }

    /// This seat's hand, sorted.
    pub fn hand(&self) -> impl Iterator<Item = Card> + Clone + use<'a> {
        self.own(Pile::Hand)
    }

    /// This seat's second hand, sorted.
    pub fn hoard(&self) -> impl Iterator<Item = Card> + Clone + use<'a> {
        self.own(Pile::Hoard)
    }

    /// How many cards a pile has.
    pub fn size(&self, pile: Pile) -> usize {
        self.game.piles[pile].len()
    }

    /// Every card of this game, wherever it is. Sorted.
    pub fn all_cards(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.game.faces(CardSet::ALL - self.game.piles[Pile::Box])
    }

    /// The discard pile, sorted.
    pub fn discards(&self) -> impl Iterator<Item = Card> + use<'a> {
        self.game.faces(self.game.piles[Pile::Discards])
    }

    /// The latest card that is still among the discards.
    pub fn top_discard(&self) -> Option<Card> {
        self.game.piles.top_discard().map(|id| self.game.face(id))
    }

    /// Cards that `owner` is known to hold, or to have played face down.
    pub fn known_cards(&self, owner: Seat) -> impl Iterator<Item = Card> + use<'a> {
        let known = self.seat.map(|seat| self.game.known_to(seat)).unwrap_or_default();
        self.game.faces(self.game.piles.holding(owner) & known)
    }

    /// What this seat remembers of `owner`'s other cards.
    pub fn recollection(&self, owner: Seat) -> Option<Recollection> {
        let sees_hand = |viewer| {
            self.game.laid_open_to(viewer).contains(owner) || self.partner(viewer) == Some(owner)
        };
        let viewer = self.seat.filter(|&viewer| !sees_hand(viewer))?;
        let hand = self.game.memory.partial_hand(viewer, owner)?;
        let cards = self.game.faces(hand.cards).collect();
        Some(Recollection { cards, at_least: hand.at_least.into() })
    }

    /// The cards that are in the deck or with other players, for all that this seat knows. Sorted.
    pub fn unseen(&self) -> impl Iterator<Item = Card> + use<'a> {
        let viewer = self.seat.filter(|_| self.game.opened);
        self.game.faces(viewer.map(|viewer| self.game.unseen_by(viewer)).unwrap_or_default())
    }

    /// What everyone has seen `seat` do with its present hand.
    pub fn tells(&self, seat: Seat) -> Tells {
        self.game.memory.tells[seat]
    }

    /// How `seat` has invited, joined and sent tokens in this game.
    pub fn habits(&self, seat: Seat) -> Habits {
        self.game.memory.habits[seat]
    }

    /// From -3 to 3: how much more often `guest` has lately joined `host` than refused it.
    pub fn favour(&self, host: Seat, guest: Seat) -> i8 {
        self.game.memory.favours[host][guest]
    }

    /// The aliens whose Flares are in this game.
    pub fn flares(&self) -> AlienSet {
        let alien = |card| if let Card::Flare(alien) = card { Some(alien) } else { None };
        self.game.faces(CardSet::FLARES - self.game.piles[Pile::Box]).filter_map(alien).collect()
    }

    /// Destiny cards of this colour, or Wilds, that are still in the pile.
    pub fn destiny_left(&self, color: Option<Seat>) -> usize {
        self.game
            .destiny
            .remaining()
            .filter(|flip| flip.color == color && flip.omen.is_none())
            .count()
    }

    /// The comets and special cards that are still in the destiny pile.
    pub fn omens_left(&self) -> impl Iterator<Item = Omen> + use<> {
        self.game.destiny.remaining().filter_map(|flip| flip.omen)
    }

    /// The comet that has changed this challenge.
    pub fn comet(&self) -> Option<Comet> {
        self.game.challenge.comet
    }

    /// The terms that powers have laid down for this challenge and that still hold, the oldest first.
    pub fn stipulations(&self) -> impl Iterator<Item = &'a Stipulation> + use<'a> {
        let game = self.game;
        let is_working = move |(seat, power)| game.powers(seat).contains(power);
        game.challenge
            .stipulations
            .iter()
            .filter(move |term| term.lapses_with().is_none_or(is_working))
    }

    /// The Novas that this seat knows of.
    pub fn novas(&self) -> impl Iterator<Item = NovaSight> + use<'a> {
        let Self { game, seat } = *self;
        game.seats().iter().flat_map(move |owner| {
            let known =
                game.novas_of(owner).filter(move |&nova| game.knows_nova(seat, owner, nova));
            // Sorted, since the order of placing is a secret too.
            let mut sights: arrayvec::ArrayVec<_, 3> = known
                .map(|nova| NovaSight {
                    owner,
                    zone: game.token(nova.token).zone,
                    revealed: nova.revealed,
                })
                .collect();
            sights.sort_by_key(|sight| (sight.zone, sight.revealed));
            sights
        })
    }

    /// Whether a revealed Nova of `seat` can still pick a power in this challenge.
    pub fn can_pick_a_power(&self, seat: Seat) -> bool {
        self.game.can_pick_a_power(seat)
    }

    /// Why this seat's Nova can't pick `alien`, if it can't.
    pub fn barred(&self, alien: Alien) -> Option<Barred> {
        self.seat.filter(|_| self.game.opened).and_then(|seat| self.game.barred(seat, alien))
    }

    /// Which moon this is, if this seat has seen it.
    pub fn moon(&self, moon: Moon) -> Option<MoonKind> {
        let state = self.game.moons[moon.index()];
        self.witnessed(state.seen_by).then_some(state.kind)
    }

    fn witnessed(&self, seen_by: SeatSet) -> bool {
        seen_by == SeatSet::EVERYONE || self.seat.is_some_and(|seat| seen_by.contains(seat))
    }

    /// Challenges begun so far.
    pub fn challenges(&self) -> u32 {
        self.game.challenges
    }

    /// 1 for the first challenge of a turn; nothing between challenges.
    pub fn challenge_number(&self) -> Option<u8> {
        self.game.challenge.live.then_some(self.game.challenge.number)
    }

    /// The offense, or between challenges the player whose turn it is.
    pub fn offense(&self) -> Seat {
        self.game.challenge.offense
    }

    /// The main player of a side, once there is one.
    #[inline]
    pub fn main(&self, side: Side) -> Option<Seat> {
        self.game.main(side)
    }

    /// The offense and the defense.
    pub fn mains(&self) -> SeatSet {
        self.game.mains()
    }

    /// The other main player, if `seat` is one.
    #[inline]
    pub fn opponent(&self, seat: Seat) -> Option<Seat> {
        self.game.opponent(seat)
    }

    /// The colour that destiny shows, once it has one.
    pub fn destiny(&self) -> Option<Seat> {
        self.game.flipped_color()
    }

    /// Whether the cone is a reverse one.
    pub fn is_reverse(&self) -> bool {
        self.game.challenge.reverse
    }

    /// Where the cone aims.
    pub fn target(&self) -> Option<Zone> {
        self.game.challenge.target
    }

    /// The players whom a side has invited.
    pub fn invited(&self, side: Side) -> SeatSet {
        let state = &self.game.challenge.sides[side];
        // A list that is still being made is its host's secret.
        if self.seat == self.main(side) { state.invited } else { state.invited & state.may_join }
    }

    /// A side's main player and allies.
    pub fn team(&self, side: Side) -> SeatSet {
        self.game.team(side)
    }

    /// The side that `seat` is on, if it is in the challenge.
    #[inline]
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        self.game.side_of(seat)
    }

    /// `seat`'s tokens in the challenge.
    pub fn committed(&self, seat: Seat) -> u8 {
        self.game.committed(seat)
    }

    /// The seats, in the order in which they may act in a window.
    pub fn acting_order(&self) -> impl Iterator<Item = Seat> + use<> {
        self.game.priority(self.seats())
    }

    /// Whether `seat` is a main player whose invitations are still to come.
    pub fn is_yet_to_invite(&self, seat: Seat) -> bool {
        self.game.is_yet_to_invite(seat)
    }

    /// Whether all allies have joined.
    pub fn alliances_are_made(&self) -> bool {
        self.game.challenge.phase > Phase::Allied
    }

    /// What this seat knows of the card on `side`.
    pub fn card(&self, side: Side) -> CardSight {
        let state = &self.game.challenge.sides[side];
        match (state.counts_as, state.card) {
            (Some(card), _) => CardSight::Open(card),
            (None, None) => CardSight::NotPlayed,
            (None, Some(PlayedCard { id, seen_by, kind_seen_by, .. })) => {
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

    /// What this seat knows of the card that `seat` has laid beside the challenge cards.
    pub fn card_beside(&self, seat: Seat) -> CardSight {
        match self.game.challenge.seats[seat].beside {
            None => CardSight::NotPlayed,
            Some(played) if played.seen_by == SeatSet::EVERYONE => {
                CardSight::Open(self.game.face(played.id))
            }
            Some(played) if self.witnessed(played.seen_by) => {
                CardSight::Known(self.game.face(played.id))
            }
            Some(_) => CardSight::FaceDown,
        }
    }

    /// The player whose tokens stand on the target: the defense, unless an ally has relieved it.
    pub fn besieged(&self) -> Option<Seat> {
        self.game.challenge.besieged()
    }

    /// The true face of the card on `side`, whatever it counts as, if this seat has seen it.
    pub fn true_card(&self, side: Side) -> Option<Card> {
        let played = self.game.challenge.sides[side].card?;
        self.witnessed(played.seen_by).then(|| self.game.face(played.id))
    }

    /// The totals as they stand, apart from the cards.
    pub fn reckoning(&self) -> Reckoning {
        self.game.reckon()
    }

    /// How the challenge came out, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.challenge.outcome
    }

    /// Cards due to `seat` as consolation, and rewards.
    pub fn spoils(&self, seat: Seat) -> (u8, u8) {
        let part = &self.game.challenge.seats[seat];
        (part.consolation, part.rewards)
    }

    /// The use that a response would answer.
    pub fn answering(&self) -> Option<(Seat, Source)> {
        self.game.answered().map(|usage| (usage.seat, usage.source))
    }

    /// The use of this challenge whose effect ran last.
    pub fn last_effect(&self) -> Option<(Seat, Source)> {
        self.game.challenge.last_effect
    }

    /// The use behind the loss that is under way, or whose tokens have just arrived.
    pub fn cause_of_loss(&self) -> Option<(Seat, Source)> {
        self.game.loss.caused_by
    }

    /// The offer on the table.
    pub fn offer(&self) -> Option<Offer> {
        self.game
            .challenge
            .negotiation
            .standing
            .map(|both_goods| self.game.describe_offer(both_goods))
    }

    /// The deal among three that is being drafted, or has been.
    pub fn treaty(&self) -> Option<Treaty> {
        self.game.challenge.summit.map(|summit| summit.treaty)
    }

    /// The treaties that can still be drafted after this one.
    pub fn treaties_left(&self) -> u8 {
        self.game.challenge.summit.map_or(0, |summit| {
            (summit.treaty.parties.len() as u8 - 1).saturating_sub(summit.round)
        })
    }

    /// The tokens that `seat` loses if there is no deal. Below 0 it frees as many.
    pub fn penalty(&self, seat: Seat) -> i16 {
        self.game.penalty(seat)
    }

    /// The offer that this seat is drafting.
    pub fn draft(&self) -> Offer {
        let negotiation = &self.game.challenge.negotiation;
        let is_own = self.seat.is_some() && self.seat == self.main(negotiation.speaker());
        self.game.describe_offer(if is_own { negotiation.draft } else { Default::default() })
    }

    /// What `seat` could say now: answers first.
    pub fn sayable(&self, seat: Seat) -> Vec<Remark> {
        self.game.sayable(seat)
    }

    /// The remarks that still stand, the oldest first.
    pub fn remarks(&self) -> &'a [Remark] {
        &self.game.talk.said
    }

    /// What `seat` has said that it will do in this challenge.
    #[inline]
    pub fn promises(&self, seat: Seat) -> impl Iterator<Item = Promise> + use<'a> {
        self.game.promises_of(seat)
    }

    /// How good `seat`'s word has been.
    pub fn word(&self, seat: Seat) -> Word {
        self.game.talk.words[seat]
    }

    /// Whether a win of `host`'s side, with `guest` on it, would give both their last base.
    pub fn would_win_together(&self, host: Seat, guest: Seat) -> bool {
        self.game.would_win_together(host, guest)
    }

    /// Offers that the side whose turn it is can still make.
    pub fn offers_left(&self) -> u8 {
        self.game.challenge.negotiation.offers_left()
    }
}
