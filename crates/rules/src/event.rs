//! What happened, and who may know.

use serde::Serialize;

use crate::{
    Action, Alien, Card, Cue, Expansion, Moon, MoonKind, Offer, Outcome, Pile, Seat, SeatSet, Side, Source,
    TokenId, Warp, Zone,
};

named! {
    /// Why tokens moved.
    pub enum Cause as "cause" {
        Setup = "setup", Retrieval = "retrieval", Launch = "launch", Alliance = "alliance", Landing = "landing",
        Return = "return", Loss = "loss", Dump = "dump", Slide = "slide", Mobius = "mobius",
        WarpBreak = "warp_break", Reward = "reward", Deal = "deal", Spared = "spared", Evicted = "evicted",
        Captured = "captured", Void = "void", Purchase = "purchase", Effect = "effect",
    }
}

named! {
    /// Why cards moved.
    pub enum Transfer as "transfer" {
        Draw = "draw", Discard = "discard", Consolation = "consolation", Deal = "deal", Take = "take",
        Give = "give", SetAside = "set_aside", Return = "return",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Move {
    /// Left out for a seat that does not own it.
    pub token: Option<TokenId>,
    pub owner: Seat,
    pub from: Zone,
    pub to: Zone,
}

macro_rules! events {
    ($($(#[$meta:meta])* $variant:ident = $name:literal $({ $($field:ident: $ty:ty),* })?),+ $(,)?) => {
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        #[serde(tag = "event")]
        #[non_exhaustive]
        pub enum Event { $($(#[$meta])* #[serde(rename = $name)] $variant $({ $($field: $ty),* })?),+ }

        enum Tag { $($variant),+ }

        impl Event {
            /// The names of all kinds of event, as a trace spells them.
            pub const KINDS: [&str; [$($name),+].len()] = [$($name),+];

            /// This event's position in `KINDS`.
            #[inline(always)]
            pub fn kind(&self) -> usize {
                match self { $(Event::$variant { .. } => Tag::$variant as usize),+ }
            }
        }
    };
}

events! {
    GameStarted = "game_started" { seats: SeatSet, first: Seat, warp: Warp },
    AlienGained = "alien_gained" { seat: Seat, alien: Alien },
    PowerLost = "power_lost" { seat: Seat },
    PowerRegained = "power_regained" { seat: Seat },
    TurnStarted = "turn_started" { offense: Seat },
    ChallengeStarted = "challenge_started" { offense: Seat, number: u8 },
    /// The card as printed: a Wild has no colour.
    DestinyDrawn = "destiny_drawn" { color: Option<Seat>, reverse: bool },
    DestinyFlipped = "destiny_flipped" { color: Seat, reverse: bool },
    Aimed = "aimed" { offense: Seat, target: Zone, defense: Option<Seat> },
    Invited = "invited" { host: Seat, guests: SeatSet },
    Joined = "joined" { seat: Seat, side: Side },
    Declined = "declined" { seat: Seat },
    /// `card` is there for those in `seen_by`.
    CardPlayed = "card_played" { seat: Seat, card: Option<Card>, seen_by: SeatSet },
    KindSeen = "kind_seen" { viewer: Seat, owner: Seat, attack: bool },
    /// The cards as they count now; also sent when an effect changes one.
    CardsRevealed = "cards_revealed" { offense: Card, defense: Card },
    Decided = "decided" { outcome: Outcome, totals: Option<[i32; 2]> },
    CalledOff = "called_off",
    Offered = "offered" { seat: Seat, offer: Offer },
    OfferPassed = "offer_passed" { seat: Seat },
    TokensMoved = "tokens_moved" { cause: Cause, moves: Vec<Move> },
    /// `cards` is filled for those in `seen_by`.
    CardsMoved = "cards_moved" { why: Transfer, from: Pile, to: Pile, count: u8, cards: Vec<Card>, seen_by: SeatSet },
    HandShown = "hand_shown" { owner: Seat, cards: Vec<Card>, seen_by: SeatSet },
    Used = "used" { seat: Seat, source: Source },
    Zapped = "zapped" { seat: Seat, source: Source },
    Chose = "chose" { seat: Seat, source: Source, choice: Action },
    ConeFlipped = "cone_flipped" { reverse: bool },
    MarkerMoved = "marker_moved" { section: Seat },
    NovaRevealed = "nova_revealed" { seat: Seat, zone: Zone },
    NovaSeen = "nova_seen" { viewer: Seat, owner: Seat, zone: Zone },
    ExpansionSwitched = "expansion_switched" { expansion: Expansion, on: bool },
    LucreChanged = "lucre_changed" { seat: Seat, change: i16 },
    /// `kind` is there for those in `seen_by`.
    MoonRead = "moon_read" { seat: Seat, moon: Moon, kind: Option<MoonKind>, seen_by: SeatSet },
    /// Only in [`Game::film`](crate::Game::film): a table pauses here whether or not anyone can act.
    WindowOpened = "window_opened" { cue: Cue },
    ChallengeEnded = "challenge_ended",
    GameEnded = "game_ended" { winners: SeatSet },
}

impl Event {
    /// The event as `seat` witnesses it, or as an onlooker does.
    pub fn seen_by(&self, seat: Option<Seat>) -> Option<Event> {
        let hidden = |witnesses: SeatSet| match seat {
            Some(seat) => !witnesses.contains(seat),
            None => witnesses != SeatSet::EVERYONE,
        };
        let mut event = self.clone();
        match &mut event {
            Event::TokensMoved { moves, .. } => {
                moves.iter_mut().filter(|step| Some(step.owner) != seat).for_each(|step| step.token = None);
            }
            Event::CardPlayed { card, seen_by, .. } if hidden(*seen_by) => *card = None,
            Event::MoonRead { kind, seen_by, .. } if hidden(*seen_by) => *kind = None,
            Event::CardsMoved { cards, seen_by, .. } | Event::HandShown { cards, seen_by, .. }
                if hidden(*seen_by) =>
            {
                cards.clear();
            }
            Event::KindSeen { viewer, .. } | Event::NovaSeen { viewer, .. } if Some(*viewer) != seat => {
                return None;
            }
            _ => {}
        }
        Some(event)
    }
}

impl SeatSet {
    /// The witnesses of what is done in the open.
    pub const EVERYONE: Self = Self(0b11_1111);
}
