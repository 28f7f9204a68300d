//! What happened, and who may know.

use serde::{Deserialize, Serialize};

use crate::model::{
    Action, Alien, Card, Cue, Expansion, Goal, Moon, MoonKind, Offer, Omen, Outcome, Pile, Promise,
    Question, Remark, Seat, SeatSet, Side, Source, Stipulation, TokenId, Treaty, Warp, Zone,
};

named! {
    /// Why tokens moved.
    pub enum Cause as "cause" {
        /// They were laid out before the first turn.
        Setup = "setup",
        /// The offense made its move at the start of a challenge.
        Retrieval = "retrieval",
        /// The offense sent them.
        Launch = "launch",
        /// An ally sent them.
        Alliance = "alliance",
        /// They won, and landed.
        Landing = "landing",
        /// They went back to bases.
        Return = "return",
        /// They were lost.
        Loss = "loss",
        /// The Warp reached critical mass.
        Dump = "dump",
        /// Destiny slid a section of the Fan.
        Slide = "slide",
        /// The Mobius Tubes freed them.
        Mobius = "mobius",
        /// A Warp Break freed them.
        WarpBreak = "warp_break",
        /// They were taken as a reward.
        Reward = "reward",
        /// They set up a base that a deal gave.
        Deal = "deal",
        /// They were rescued from a loss.
        Spared = "spared",
        /// They were driven off a planet or a moon.
        Evicted = "evicted",
        /// Another player took them.
        Captured = "captured",
        /// They left the game.
        Void = "void",
        /// They were bought with Lucre.
        Purchase = "purchase",
        /// Some other power, card or moon moved them.
        Effect = "effect",
    }
}

named! {
    /// Why cards moved.
    pub enum Transfer as "transfer" {
        /// They were drawn from the deck.
        Draw = "draw",
        /// They were discarded.
        Discard = "discard",
        /// They were taken as consolation.
        Consolation = "consolation",
        /// They were part of a deal.
        Deal = "deal",
        /// A power, card or moon took them.
        Take = "take",
        /// A player gave them away.
        Give = "give",
        /// They are out of reach for this challenge.
        SetAside = "set_aside",
        /// They went back where they came from.
        Return = "return",
    }
}

/// Why a challenge is not fought.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// The offense has no token to send.
    NoTokens,
    /// It has nothing to aim at.
    NoTarget,
    /// It has no challenge card to play.
    NoCard,
    /// This player has used this.
    Effect(Seat, Source),
    /// The offense has given in to this player, who has used this.
    GaveIn(Seat, Source),
}

/// One token's way from one zone to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Which token moves never depends on a secret: a Nova is a mark that hops between them.
    pub token: TokenId,
    /// Its colour.
    pub owner: Seat,
    /// The player who moves it as its own, if that is not its owner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub captor: Option<Seat>,
    /// Where it was.
    pub from: Zone,
    /// Where it is now.
    pub to: Zone,
}

impl Move {
    /// The player whose token it is for now.
    pub fn holder(&self) -> Seat {
        self.captor.unwrap_or(self.owner)
    }
}

macro_rules! events {
    ($($(#[$meta:meta])* $variant:ident = $name:literal $({
        $($(#[$field_meta:meta])* $field:ident: $ty:ty,)*
    })?,)+) => {
        /// Something that happened.
        #[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "event")]
        pub enum Event {$(
            $(#[$meta])*
            #[serde(rename = $name)]
            $variant $({ $($(#[$field_meta])* $field: $ty,)* })?,
        )+}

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
    /// The game has begun.
    GameStarted = "game_started" {
        /// The seats in play.
        seats: SeatSet,
        /// The first offense.
        first: Seat,
        /// The Warp in force.
        warp: Warp,
    },
    /// A player has a new alien, or its alien a new form.
    AlienGained = "alien_gained" {
        /// The player.
        seat: Seat,
        /// The alien.
        alien: Alien,
    },
    /// A player has too few home bases for its power.
    PowerLost = "power_lost" {
        /// The player.
        seat: Seat,
    },
    /// A player has enough home bases again.
    PowerRegained = "power_regained" {
        /// The player.
        seat: Seat,
    },
    /// The turn has passed.
    TurnStarted = "turn_started" {
        /// Whose turn it is.
        offense: Seat,
    },
    /// A challenge has begun, perhaps inside another.
    ChallengeStarted = "challenge_started" {
        /// Who makes it.
        offense: Seat,
        /// Its place in the turn, from 1.
        number: u8,
    },
    /// A destiny card is up, as printed.
    DestinyDrawn = "destiny_drawn" {
        /// A Wild has none.
        color: Option<Seat>,
        /// Whether its cone is a reverse one.
        reverse: bool,
    },
    /// The colour of the destiny card stands.
    DestinyFlipped = "destiny_flipped" {
        /// The colour.
        color: Seat,
        /// Whether the cone is a reverse one.
        reverse: bool,
    },
    /// The cone is aimed.
    Aimed = "aimed" {
        /// Who attacks.
        offense: Seat,
        /// The planet or moon.
        target: Zone,
        /// Who defends it, unless it is vacant.
        defense: Option<Seat>,
    },
    /// A main player has made its invitations.
    Invited = "invited" {
        /// The main player.
        host: Seat,
        /// Those invited.
        guests: SeatSet,
    },
    /// A player has allied.
    Joined = "joined" {
        /// The ally.
        seat: Seat,
        /// Its side.
        side: Side,
    },
    /// An invited player stays out.
    Declined = "declined" {
        /// The player.
        seat: Seat,
    },
    /// A challenge card is played.
    CardPlayed = "card_played" {
        /// Who played it.
        seat: Seat,
        /// There for those who see it.
        card: Option<Card>,
        /// Who sees it.
        seen_by: SeatSet,
    },
    /// A player learns what kind of card its opponent played.
    KindSeen = "kind_seen" {
        /// Who learns it.
        viewer: Seat,
        /// Whose card it is.
        owner: Seat,
        /// Whether it is an Attack.
        attack: bool,
    },
    /// The cards as they count now; also sent when an effect changes one.
    CardsRevealed = "cards_revealed" {
        /// The offense's card.
        offense: Card,
        /// The defense's card.
        defense: Card,
    },
    /// The challenge has an outcome.
    Decided = "decided" {
        /// The outcome.
        outcome: Outcome,
        /// The offense's and the defense's, with two Attacks.
        totals: Option<[i32; 2]>,
    },
    /// The challenge is not fought.
    CalledOff = "called_off" {
        /// Why not.
        why: CallOff,
    },
    /// A deal is offered.
    Offered = "offered" {
        /// Who offers it.
        seat: Seat,
        /// What each side would give.
        offer: Offer,
    },
    /// A main player makes no offer.
    OfferPassed = "offer_passed" {
        /// The player.
        seat: Seat,
        /// Whether it thereby turns down an offer of the other's.
        refuses: bool,
    },
    /// A batch of tokens has moved.
    TokensMoved = "tokens_moved" {
        /// Why.
        cause: Cause,
        /// Each token's way.
        moves: Vec<Move>,
    },
    /// Cards have gone from one pile to another.
    CardsMoved = "cards_moved" {
        /// Why.
        why: Transfer,
        /// Where they were.
        from: Pile,
        /// Where they are.
        to: Pile,
        /// How many.
        count: u8,
        /// Filled for those who see them.
        cards: Vec<Card>,
        /// Who sees them.
        seen_by: SeatSet,
    },
    /// A player's cards are looked at.
    HandShown = "hand_shown" {
        /// Whose they are.
        owner: Seat,
        /// Filled for those who see them.
        cards: Vec<Card>,
        /// Who sees them.
        seen_by: SeatSet,
    },
    /// A use is announced, and can now be answered.
    Used = "used" {
        /// The user.
        seat: Seat,
        /// What it uses.
        source: Source,
    },
    /// A use has failed.
    Zapped = "zapped" {
        /// The user.
        seat: Seat,
        /// What it tried to use.
        source: Source,
    },
    /// A question of an effect is answered aloud.
    Chose = "chose" {
        /// Who answered.
        seat: Seat,
        /// What asked.
        source: Source,
        /// The answer.
        choice: Action,
    },
    /// An effect has turned the cone.
    ConeFlipped = "cone_flipped" {
        /// Whether it is a reverse one now.
        reverse: bool,
    },
    /// The Fan's marker has moved on.
    MarkerMoved = "marker_moved" {
        /// The section that it marks now.
        section: Seat,
    },
    /// A Nova is shown to everyone.
    NovaRevealed = "nova_revealed" {
        /// Its owner.
        seat: Seat,
        /// Where it is.
        zone: Zone,
    },
    /// One player learns where a Nova is.
    NovaSeen = "nova_seen" {
        /// Who learns it.
        viewer: Seat,
        /// Whose Nova it is.
        owner: Seat,
        /// Where it is.
        zone: Zone,
    },
    /// An invoked expansion has begun or ended.
    ExpansionSwitched = "expansion_switched" {
        /// The expansion.
        expansion: Expansion,
        /// Whether it is on now.
        on: bool,
    },
    /// A player has gained or spent coins.
    LucreChanged = "lucre_changed" {
        /// The player.
        seat: Seat,
        /// How many more it has.
        change: i16,
    },
    /// A player has landed on a moon, and reads it.
    MoonRead = "moon_read" {
        /// The player.
        seat: Seat,
        /// The moon.
        moon: Moon,
        /// There for those who see it.
        kind: Option<MoonKind>,
        /// Who sees it.
        seen_by: SeatSet,
    },
    /// Only in [`Game::apply_with_snapshots`](crate::Game::apply_with_snapshots): players may now choose to act, whether or not
    /// any can. It comes again after each use.
    WindowOpened = "window_opened" {
        /// The moment.
        cue: Cue,
    },
    /// The challenge that began last is over.
    ChallengeEnded = "challenge_ended",
    /// The game is over.
    GameEnded = "game_ended" {
        /// Who has won.
        winners: SeatSet,
    },
    /// A player has made a remark.
    Said = "said" {
        /// Who said what.
        #[serde(flatten)]
        remark: Remark,
    },
    /// A player has done what it said it would, or has not.
    PromiseSettled = "promise_settled" {
        /// The player.
        seat: Seat,
        /// What it had said.
        promise: Promise,
        /// Whether it kept its word.
        kept: bool,
    },
    /// A player has a further power until the challenge ends.
    PowerBorrowed = "power_borrowed" {
        /// The player.
        seat: Seat,
        /// The power.
        alien: Alien,
        /// The player who is without it meanwhile, if one is.
        taken_from: Option<Seat>,
    },
    /// A power stops working for the rest of the challenge, other than by a Zap.
    PowerStopped = "power_stopped" {
        /// Who had it.
        seat: Seat,
        /// The power.
        alien: Alien,
    },
    /// The two face-down cards have changed sides.
    CardsSwapped = "cards_swapped" {
        /// Who swapped them.
        seat: Seat,
    },
    /// Tokens are stuck under another player's.
    Stacked = "stacked" {
        /// Whose stack it is.
        seat: Seat,
        /// The colour of each token that it has gained.
        captives: Vec<Seat>,
    },
    /// A card has gone from the deck to the table, face up.
    CardTurnedUp = "card_turned_up" {
        /// Who turned it up.
        seat: Seat,
        /// The card.
        card: Card,
    },
    /// Another player is the main player of a side from now on.
    MainPlayerReplaced = "main_player_replaced" {
        /// The side.
        side: Side,
        /// Its new main player.
        seat: Seat,
        /// The one before.
        replaced: Seat,
    },
    /// A special destiny card or a comet is up.
    OmenDrawn = "omen_drawn" {
        /// The card.
        omen: Omen,
        /// A second comet does not.
        counts: bool,
    },
    /// A player has voted on who is to defend.
    Voted = "voted" {
        /// The voter.
        seat: Seat,
        /// Its choice.
        nominee: Seat,
    },
    /// A card is laid beside the challenge cards, or is turned up there.
    CardLaidBeside = "card_laid_beside" {
        /// Who laid it.
        seat: Seat,
        /// Whether it is a Kicker, which everyone knows.
        is_kicker: bool,
        /// There for those who see it.
        card: Option<Card>,
        /// Who sees it.
        seen_by: SeatSet,
    },
    /// A term is laid down for this challenge.
    Stipulated = "stipulated" {
        /// The term.
        stipulation: Stipulation,
    },
    /// A player has granted a request, or refused it.
    Replied = "replied" {
        /// The player.
        seat: Seat,
        /// The request.
        question: Question,
        /// Whether it has granted it.
        agrees: bool,
    },
    /// A deal among three is offered.
    TreatyProposed = "treaty_proposed" {
        /// Who offers it.
        seat: Seat,
        /// What each would get.
        treaty: Treaty,
    },
    /// A player must take back the choice that it has just made.
    Overruled = "overruled" {
        /// The player.
        seat: Seat,
    },
    /// One Edict is about to be played as another.
    EdictDisguised = "edict_disguised" {
        /// Who plays it.
        seat: Seat,
        /// The card that it really is.
        card: Card,
    },
    /// One player learns what the secret goal is not.
    GoalRuledOut = "goal_ruled_out" {
        /// Who learns it.
        viewer: Seat,
        /// The goal that it is not.
        goal: Goal,
    },
    /// Someone has won, and the secret goal is shown.
    GoalShown = "goal_shown" {
        /// The goal.
        goal: Goal,
    },
}
