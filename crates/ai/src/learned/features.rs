//! Everything that a network can be told, by name.

use arrayvec::ArrayVec;
use warpfall_rules::{Alien, Card, Edict, Moment, Warp};

/// What a feature's inputs stand for.
#[derive(Clone, Copy)]
enum Span {
    /// One input: a quantity near 1, or a truth.
    One,
    /// An input for each number below this. Larger numbers count as the last.
    Below(usize),
    Aliens,
    Edicts,
    Moments,
    Warps,
    CardClasses,
}

use Span::*;

impl Span {
    const fn width(self) -> usize {
        match self {
            One => 1,
            Below(count) => count,
            Aliens => Alien::ALL.len(),
            Edicts => Edict::ALL.len(),
            Moments => Moment::ALL.len(),
            Warps => Warp::ALL.len(),
            CardClasses => CARD_CLASSES.len(),
        }
    }

    fn label(self, index: usize) -> String {
        match self {
            One => String::new(),
            Below(_) => format!(":{index}"),
            Aliens => format!(":{}", Alien::ALL[index]),
            Edicts => format!(":{}", Edict::ALL[index]),
            Moments => format!(":{}", Moment::ALL[index]),
            Warps => format!(":{}", Warp::ALL[index]),
            CardClasses => format!(":{}", CARD_CLASSES[index]),
        }
    }
}

/// Cards that play much alike.
pub(super) const CARD_CLASSES: [&str; 10] =
    ["1-6", "7-8", "9-11", "12-14", "15-17", "18-20", "30-40", "compromise", "edict", "flare"];

pub(super) fn class_of(card: Card) -> usize {
    match card {
        Card::Attack(..=6) => 0,
        Card::Attack(7..=8) => 1,
        Card::Attack(9..=11) => 2,
        Card::Attack(12..=14) => 3,
        Card::Attack(15..=17) => 4,
        Card::Attack(18..=20) => 5,
        Card::Attack(_) => 6,
        Card::Compromise => 7,
        Card::Edict(_) | Card::Reinforcement(_) | Card::Kicker(_) => 8,
        Card::Flare(_) => 9,
    }
}

macro_rules! features {
    ($($(#[$doc:meta])* $name:ident: $span:expr),+ $(,)?) => {
        #[derive(Debug, Clone, Copy)]
        pub(super) enum Feature { $($(#[$doc])* $name),+ }

        const FEATURES: &[(Feature, Span)] = &[$((Feature::$name, $span)),+];
    };
}

features! {
    Always: One,

    // A seat's standing.
    Bases: Below(5),
    /// Five times the foreign bases, plus how soon its turn comes.
    BasesAndTurn: Below(25),
    BestRivalBases: Below(5),
    RivalsOnFour: One,
    RivalsOnThree: One,
    ChampionBases: Below(5),
    Players: Below(7),
    HomeBases: Below(6),
    LoneForeignBases: One,
    WeakestHomeGuard: One,
    Power: Aliens,
    HasPower: One,
    Experience: One,
    Lucre: One,
    Moons: One,
    Goodwill: One,
    OwnColorInDestiny: One,
    /// Rivals one base from winning whose turn comes before its own, and rivals two bases from it.
    RivalsOnFourFirst: One,
    RivalsOnThreeFirst: One,
    /// It plays by rule of thumb.
    IsPlain: One,
    PlainRivals: One,

    // Its tokens.
    TokensOnBoard: One,
    /// In twos.
    SpareTokens: Below(6),
    InWarp: One,
    InPraw: One,
    InFan: One,
    AboutToSlide: One,
    RivalsInWarp: One,
    WarpKind: Warps,
    WarpFill: One,
    AboutToBeDumped: One,
    NovasOnBoard: One,
    NovasInWarp: One,
    NovasBuried: One,

    // Its hand.
    BestAttack: One,
    BestAttackClass: CardClasses,
    SecondAttack: One,
    LowestAttack: One,
    Holds: CardClasses,
    ChallengeCards: Below(7),
    HandSize: One,
    HoldsEdict: Edicts,
    HoldsWildFlare: Aliens,
    HoldsSuperFlare: One,
    /// By how much its best Kicker multiplies, beyond 1.
    HoldsKicker: One,
    HoldsReinforcements: One,

    // The challenge.
    /// Out of it, offense, defense, offensive ally, defensive ally.
    Role: Below(5),
    Topic: Below(16),
    When: Moments,
    FirstChallenge: One,
    ReverseCone: One,
    OwnTokensIn: One,
    WouldGainBase: One,
    OffenseLead: One,
    OffenseOdds: One,
    OwnOdds: One,
    OffenseWinWorth: One,
    DefenseWinWorth: One,
    OffenseWinEndsGame: One,
    DefenseWinEndsGame: One,
    /// Those who would gain a base by a win of this side, by the bases that they have.
    OffenseGainers: Below(5),
    DefenseGainers: Below(5),
    /// Invited players who have not joined yet, by the bases that they have.
    Undecided: Below(5),
    OffenseAllies: One,
    DefenseAllies: One,
    InvitedByOffense: One,
    InvitedByDefense: One,
    OffenseBases: Below(5),
    DefenseBases: Below(5),
    OffensePower: Aliens,
    DefensePower: Aliens,
    OpponentPower: Aliens,
    OffenseIsPlain: One,
    DefenseIsPlain: One,
    OffenseHandSize: One,
    DefenseHandSize: One,
    OffenseLatest: CardClasses,
    DefenseLatest: CardClasses,
    OffenseRevealed: One,
    DefenseRevealed: One,
    OpponentKnownBest: One,
    OpponentCard: CardClasses,
    Behind: One,
    Ahead: One,
    Doomed: One,
    Sent: Below(5),
    SendingToCone: One,
    AnswersEnemy: One,
    AnswersPower: Aliens,

    // An answer.
    Favourite: One,
    Score: One,
    ScoreBehindFavourite: One,
    Passes: One,
    Draws: One,
    Stashes: One,
    CardClass: CardClasses,
    CardValue: One,
    CardOdds: One,
    CardIsBest: One,
    KickerFactor: One,
    SeatBases: Below(5),
    SeatWouldGain: One,
    SeatTokens: One,
    SeatHandSize: One,
    SeatIsEnemy: One,
    SeatIsInvitedByOther: One,
    SeatFavour: One,
    SeatIsPlain: One,
    SeatPower: Aliens,
    SeatWeakestGuard: One,
    SeatKnownBest: One,
    SeatLatest: CardClasses,
    ForOffense: One,
    ForDefense: One,
    SideOdds: One,
    SideLands: One,
    /// Home, abroad, a moon, the cone, the Warp, the Praw, the Fan, gone.
    Place: Below(8),
    PlaceGuard: One,
    PlaceGuests: One,
    PlaceIsNew: One,
    /// Onlookers who could gain a base there, by the bases that they have.
    PlaceTempts: Below(5),
    PlaceHasLastToken: One,
    TokenCost: One,
    TokenIsNova: One,
    TokenIsStack: One,
    DumpWorth: One,
    UsesPower: Aliens,
    UsesWildFlare: Aliens,
    UsesSuperFlare: One,
    UsesEdict: Edicts,
    UsesNova: One,
    UsesOther: One,

    // What a player has let show.
    Latest: CardClasses,
    Earlier: CardClasses,
    Revealed: Below(6),
    Gained: Below(5),
    Guests: Below(3),
    ChallengesPlayed: One,

    // Its habits.
    PlaysInStyle: Below(2),
    /// Invited, left out, joined, refused.
    ChoicesForBases: Below(4),
    ChoicesForRewards: Below(4),
    /// One token, two, three, more.
    Launches: Below(4),
    PartiesForBases: Below(4),
    PartiesForRewards: Below(4),
}

/// Where each feature's inputs begin, and then where they end.
const FIRST_INPUT: [usize; FEATURES.len() + 1] = {
    let mut first = [0; FEATURES.len() + 1];
    let mut feature = 0;
    while feature < FEATURES.len() {
        first[feature + 1] = first[feature] + FEATURES[feature].1.width();
        feature += 1;
    }
    first
};

pub(super) const INPUTS: usize = FIRST_INPUT[FEATURES.len()];

/// Every input's name, in order.
pub(super) fn input_names() -> impl Iterator<Item = String> {
    FEATURES.iter().flat_map(|&(feature, span)| {
        (0..span.width()).map(move |index| format!("{feature:?}{}", span.label(index)))
    })
}

/// Whether the input stands for one alien, and so is seldom set.
pub(super) fn is_of_an_alien(input: usize) -> bool {
    let feature = FIRST_INPUT.partition_point(|&first| first <= input) - 1;
    matches!(FEATURES[feature].1, Aliens)
}

/// More than any position sets, unless one hand holds most of the deck.
const MOST_ACTIVE: usize = 112;

/// The inputs that are not 0, with their values.
#[derive(Debug, Clone, Default)]
pub(super) struct Inputs(ArrayVec<(u16, f32), MOST_ACTIVE>);

impl Inputs {
    pub fn one_of(feature: Feature, index: usize) -> Self {
        let mut inputs = Self::default();
        inputs.choose(feature, index);
        inputs
    }

    #[inline]
    pub fn set(&mut self, feature: Feature, value: impl Into<f32>) {
        self.set_at(feature, 0, value.into());
    }

    /// Sets a count, of which `typical` becomes 1.
    #[inline]
    pub fn count(&mut self, feature: Feature, count: impl Into<usize>, typical: u8) {
        /// Keeps a freak position within what training has seen.
        const LARGEST: f32 = 3.0;
        self.set(feature, (count.into() as f32 / f32::from(typical)).min(LARGEST));
    }

    #[inline]
    pub fn choose(&mut self, feature: Feature, index: usize) {
        self.set_at(feature, index, 1.0);
    }

    #[inline]
    pub fn set_at(&mut self, feature: Feature, index: usize, value: f32) {
        let (first, end) = (FIRST_INPUT[feature as usize], FIRST_INPUT[feature as usize + 1]);
        if value != 0.0 {
            _ = self.0.try_push(((first + index).min(end - 1) as u16, value));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        self.0.iter().map(|&(input, value)| (input.into(), value))
    }
}
