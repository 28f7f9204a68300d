//! What a position is worth to each seat.

use arrayvec::ArrayVec;
use warpfall_rules::{
    BASES_FOR_POWER, BASES_TO_WIN, Card, Game, Seat, SeatSet, View, Zone, ZoneSet,
};

use super::brain::{Brain, Skill};
use super::features::{CARD_CLASSES, Feature::*, Inputs, class_of};
use super::network::softmax;
use super::style::Company;
use crate::heuristic::race_position;
use crate::tactics::{champion, experience};

/// A number for each seat in play.
pub(super) type Shares = ArrayVec<f32, 6>;

/// What every seat has at one moment of a game.
#[derive(Debug, Clone)]
pub(super) struct Standings(pub Vec<Inputs>);

impl Standings {
    /// It looks at every hand, so in a search it is only ever given a sample.
    pub(super) fn in_company(game: &Game, company: &Company) -> Self {
        let describe = |seat| {
            let mut inputs = Inputs::default();
            inputs.describe_seat(game.view(seat), seat, company);
            inputs
        };
        Self(game.setup().seats().iter().map(describe).collect())
    }
}

/// A win that is shared by several counts for a part.
pub(super) fn share_of(winners: SeatSet, seat: Seat) -> f32 {
    f32::from(winners.contains(seat)) / winners.len().max(1) as f32
}

impl Brain {
    /// The share of the win that `seat` can expect, with its partner's.
    pub fn value(&self, game: &Game, seat: Seat, company: &Company) -> f32 {
        let team = game.public_view().partner(seat).into_iter().chain([seat]);
        if game.pending().is_none() {
            return team.map(|seat| share_of(game.winners(), seat)).sum();
        }
        let shares = self.shares(&Standings::in_company(game, company));
        team.filter_map(|seat| shares.get(seat.index())).sum()
    }

    pub(super) fn shares(&self, standings: &Standings) -> Shares {
        let network = self.network(Skill::Value);
        let mut shares: Shares =
            standings.0.iter().map(|seat| network.score([0.0; _], seat)).collect();
        softmax(&mut shares);
        shares
    }
}

impl Inputs {
    /// `view` is `seat`'s own.
    pub(super) fn describe_seat(&mut self, view: View, seat: Seat, company: &Company) {
        let rivals = view.seats().without(seat);
        self.set(Always, true);
        self.set(IsPlain, company.plainness(seat));
        self.set(PlainRivals, company.plain_among(rivals) / rivals.len() as f32);
        self.describe_race(view, seat);
        self.describe_bases(view, seat);
        self.describe_lost_tokens(view, seat);
        self.describe_hand(view, seat);
    }

    fn describe_race(&mut self, view: View, seat: Seat) {
        /// Its first challenge, its second, next, next but one, later.
        const WAITS: usize = 5;
        let (bases, players) = (race_position(view, seat), view.seats().len());
        let place_in_turn =
            |seat: Seat| (seat.index() + players - view.offense().index()) % players;
        let wait = match place_in_turn(seat) {
            0 => usize::from(view.challenge_number() != Some(1)),
            seats_away => (1 + seats_away).min(WAITS - 1),
        };
        self.choose(Bases, bases);
        self.choose(BasesAndTurn, WAITS * bases + wait);
        self.choose(Players, players);

        let rivals = view.seats().without(seat).iter();
        // By their bases.
        let (mut all, mut moving_first) = ([0_u8; BASES_TO_WIN], [0_u8; BASES_TO_WIN]);
        for rival in rivals.clone() {
            let bases = race_position(view, rival);
            all[bases] += 1;
            moving_first[bases] += u8::from(place_in_turn(rival) < place_in_turn(seat));
        }
        self.choose(BestRivalBases, all.iter().rposition(|&rivals| rivals > 0).unwrap_or(0));
        self.count(RivalsOnFour, all[BASES_TO_WIN - 1], 2);
        self.count(RivalsOnThree, all[BASES_TO_WIN - 2], 2);
        self.count(RivalsOnFourFirst, moving_first[BASES_TO_WIN - 1], 1);
        self.count(RivalsOnThreeFirst, moving_first[BASES_TO_WIN - 2], 2);
        if let Some(champion) = champion(view) {
            self.choose(ChampionBases, race_position(view, champion));
        }
        let goodwill: f32 = rivals.map(|rival| f32::from(view.favour(rival, seat))).sum();
        self.set(Goodwill, goodwill / players as f32);

        view.powers(seat).iter().for_each(|alien| self.choose(Power, alien.index()));
        self.set(HasPower, view.powers(seat).any());
        self.count(Experience, experience(view, seat), 10);
        if view.has(warpfall_rules::Expansion::Lucre) {
            self.count(Lucre, view.lucre(seat), 6);
        }
        self.count(OwnColorInDestiny, view.destiny_left(Some(seat)), 4);
    }

    fn describe_bases(&mut self, view: View, seat: Seat) {
        let (home, homes) = (view.house_rules().planets_of(seat), view.home_bases(seat));
        let needed = view.house_rules().bases_for_power();
        let foreign = view.bases(seat) - home;
        let tokens = view.count_in(seat, ZoneSet::SITES.with(Zone::Cone));
        let spare = usize::from(tokens).saturating_sub(foreign.len() + homes.min(needed));
        let guards = home.iter().map(|planet| view.count(seat, planet));
        self.choose(HomeBases, homes + BASES_FOR_POWER - needed);
        self.count(
            LoneForeignBases,
            foreign.filter(|planet| view.count(seat, planet) == 1).len(),
            3,
        );
        self.count(WeakestHomeGuard, guards.min().unwrap_or(0), 3);
        self.count(Moons, (view.occupied(seat) & ZoneSet::MOONS).len(), 2);
        self.count(TokensOnBoard, tokens, 16);
        self.choose(SpareTokens, spare / 2);
    }

    fn describe_lost_tokens(&mut self, view: View, seat: Seat) {
        let (own, all) = (view.count(seat, Zone::Warp), view.total(Zone::Warp));
        self.choose(WarpKind, view.warp().index());
        self.count(InWarp, own, 6);
        self.count(RivalsInWarp, all.saturating_sub(own), 18);
        self.count(InPraw, view.count(seat, Zone::Praw), 6);
        if let Some(critical_mass) = view.critical_mass() {
            self.count(WarpFill, all, critical_mass);
            self.count(
                AboutToBeDumped,
                usize::from(own) * usize::from(all),
                4 * critical_mass.min(50),
            );
        }
        if (view.occupied(seat) & ZoneSet::FAN).any() {
            let slides = |color| {
                usize::from(view.count(seat, Zone::Fan(color))) * view.destiny_left(Some(color))
            };
            self.count(InFan, view.count_in(seat, ZoneSet::FAN), 6);
            self.count(AboutToSlide, view.seats().iter().map(slides).sum::<usize>(), 12);
        }
        if view.setup().novas > 0 {
            for nova in view.novas().filter(|nova| nova.owner == seat) {
                let feature = match nova.zone {
                    Zone::Warp => NovasInWarp,
                    Zone::Planet(_) | Zone::Moon(_) | Zone::Cone => NovasOnBoard,
                    _ => NovasBuried,
                };
                self.set(feature, true);
            }
        }
    }

    fn describe_hand(&mut self, view: View, seat: Seat) {
        let mut in_class = [0_u8; CARD_CLASSES.len()];
        let (mut best, mut second, mut lowest, mut challenge_cards) = (0, 0, None, 0);
        for card in view.hand().chain(view.hoard()) {
            in_class[class_of(card)] += 1;
            challenge_cards += usize::from(card.is_challenge());
            match card {
                Card::Attack(value) => {
                    (best, second) = (value.max(best), value.min(best).max(second));
                    lowest = Some(value.min(lowest.unwrap_or(value)));
                }
                Card::Compromise | Card::Kicker(..=1) => {}
                Card::Kicker(factor) => self.count(HoldsKicker, factor.unsigned_abs() - 1, 1),
                Card::Reinforcement(value) => self.count(HoldsReinforcements, value, 5),
                Card::Edict(edict) => self.choose(HoldsEdict, edict.index()),
                Card::Flare(alien) if view.powers(seat).contains(alien) => {
                    self.set(HoldsSuperFlare, true)
                }
                Card::Flare(alien) => self.choose(HoldsWildFlare, alien.index()),
            }
        }
        for (class, count) in in_class.into_iter().enumerate() {
            self.set_at(Holds, class, f32::from(count.min(4)) / 2.0);
        }
        if let Some(lowest) = lowest {
            self.count(BestAttack, best, 20);
            self.choose(BestAttackClass, class_of(Card::Attack(best)));
            self.count(SecondAttack, second, 15);
            self.count(LowestAttack, lowest, 10);
        }
        self.choose(ChallengeCards, challenge_cards);
        self.count(HandSize, in_class.iter().sum::<u8>(), 7);
    }
}
