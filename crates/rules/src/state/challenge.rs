//! What a challenge remembers. Abilities change these fields; the phases read them.

use serde::{Deserialize, Serialize};

use crate::model::{
    AlienSet, Card, CardId, CardSet, Comet, MOST_TOKENS_SENT, Modifiers, Outcome, Seat, SeatSet,
    Source, Stipulation, Use, Zone, ZoneSet,
};
use crate::state::{Again, DestinyFace, Loan, Negotiation, Summit};

pub(crate) const TOKENS_FOR_NO_DEAL: u8 = 3;

named! {
    /// The steps of a challenge, in order. After `Decide` it goes on with a deal, or at `Land`.
    pub(crate) enum Phase as "phase" {
        Start = "start", Retrieve = "retrieve", Draw = "draw", Flip = "flip", Name = "name", Named = "named",
        BeforeLaunch = "before-launch", Aim = "aim", Launch = "launch", Launched = "launched", Invite = "invite",
        Join = "join", Allied = "allied", Planning = "planning", Prepare = "prepare", FirstCard = "first-card",
        SecondCard = "second-card", Reveal = "reveal", LastWord = "last-word",
        Decide = "decide",
        Bargain = "bargain", DealOver = "deal-over",
        Land = "land", Spoils = "spoils", Collect = "collect",
        After = "after", Cleanup = "cleanup", Clear = "clear", End = "end",
    }
}

impl Phase {
    pub fn next(self) -> Phase {
        Phase::ALL.get(self.index() + 1).copied().unwrap_or(Phase::End)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChallengeKind {
    Regular,
    OutOfTurn,
    /// Played inside another challenge, against this seat, with no destiny.
    Inner(Seat),
}

impl ChallengeKind {
    /// The defense, if it is known from the start.
    pub fn given_defense(self) -> Option<Seat> {
        if let ChallengeKind::Inner(defense) = self { Some(defense) } else { None }
    }
}

/// How much of a side's card is known before the other side chooses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exposure {
    #[default]
    Hidden,
    Kind,
    Open,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayedCard {
    pub id: CardId,
    /// The seat that played it.
    pub by: Seat,
    pub seen_by: SeatSet,
    /// The seats that know whether it is an Attack.
    pub kind_seen_by: SeatSet,
    pub from_hoard: bool,
}

/// One side's part in the challenge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SideState {
    pub invited: SeatSet,
    pub may_join: SeatSet,
    /// Everyone who joined, also those who were sent home again.
    pub joined: SeatSet,
    pub allies: SeatSet,
    pub card: Option<PlayedCard>,
    /// A further card, played beside the first.
    pub second: Option<PlayedCard>,
    /// What the card counts as, once that is known to all.
    pub counts_as: Option<Card>,

    pub exposure: Exposure,
    /// The card is drawn at random.
    pub blind: bool,
    /// The card that must be played, if it is in the hand.
    #[serde(default)]
    pub demanded: Option<Card>,
    /// The card stays face down at the reveal.
    pub concealed: bool,
    /// Tokens that the main player loses if no deal is made.
    pub penalty: u8,
}

/// One seat's part in the challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatState {
    /// Powers of other players that it has for this challenge.
    pub borrowed: AlienSet,
    pub nova_powers: AlienSet,
    /// Powers that are zapped, switched off or taken over.
    pub off: AlienSet,
    /// Edicts and Flares that it may not play again.
    pub played: CardSet,
    /// The most tokens that it may send.
    pub limit: u8,
    pub rewards: u8,
    pub consolation: u8,
    pub cards_bought: u8,
    pub tokens_bought: u8,
    /// A card that it has laid beside the challenge cards, such as a Kicker.
    #[serde(default)]
    pub beside: Option<PlayedCard>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    /// False between two challenges.
    pub live: bool,
    pub kind: ChallengeKind,
    pub number: u8,
    /// The next phase to run.
    pub phase: Phase,
    /// An effect has set `phase`, so the window that is open has been overtaken.
    pub jumped: bool,
    pub offense: Seat,
    pub defense: Option<Seat>,
    pub flip: Option<DestinyFace>,
    /// The offense has named a colour for a Wild, which does not stand until the defense is known.
    pub naming_wild: bool,
    pub reverse: bool,
    /// Where the cone may aim.
    pub targets: ZoneSet,
    pub target: Option<Zone>,
    pub sides: [SideState; 2],
    pub seats: [SeatState; 6],
    /// Players who may not ally.
    pub barred: SeatSet,
    pub must_join: SeatSet,
    /// The player who has obliged both sides to play an Attack if they can.
    pub attacks_demanded_by: Option<Seat>,
    /// It stays so if the card is taken back.
    pub card_was_chosen: bool,
    pub modifiers: Modifiers,
    /// `modifiers` as it was before cards were chosen, for a replay of the cards.
    pub planned: Option<Box<Modifiers>>,
    pub outcome: Option<Outcome>,
    pub negotiation: Negotiation,
    /// As winning allies they take rewards even where they would land.
    pub kept_from_landing: SeatSet,
    /// Nobody collects consolation or rewards.
    pub no_spoils: bool,
    pub again: Again,
    /// N11: powers that a Nova has picked.
    pub picked: AlienSet,
    /// The uses that have taken effect.
    pub used: Vec<(Seat, Source)>,
    /// The use whose effect ran last. That may be long after it was made, as with a prophecy.
    #[serde(default)]
    pub last_effect: Option<(Seat, Source)>,
    /// Uses that go on at a later moment.
    pub deferred: Vec<Use>,
    pub loans: Vec<Loan>,
    /// Cards that were played from a hoard, and so would go back there.
    pub from_hoards: CardSet,
    /// The rivals among whom the offense names the defense, if special destiny has tied.
    #[serde(default)]
    pub nominees: Option<SeatSet>,
    /// The votes for each seat to be the defense.
    #[serde(default)]
    pub votes: [u8; 6],
    #[serde(default)]
    pub comet: Option<Comet>,
    #[serde(default)]
    pub stipulations: Vec<Stipulation>,
    /// Another player has driven the offense out, so a success earns no second challenge.
    #[serde(default)]
    pub is_usurped: bool,
    /// The player whose tokens stand on the target, once another is the defense in its place.
    #[serde(default)]
    pub relieved_defense: Option<Seat>,
    /// Those who had to take back their answer to the invitations.
    #[serde(default)]
    pub overruled: SeatSet,
    /// A deal among three, in place of one between the main players.
    #[serde(default)]
    pub summit: Option<Summit>,
    /// Players whose tokens stay where they are if their side loses.
    #[serde(default)]
    pub frozen: SeatSet,
}

impl Challenge {
    pub fn idle(offense: Seat) -> Self {
        let state = SeatState {
            borrowed: AlienSet::EMPTY,
            nova_powers: AlienSet::EMPTY,
            off: AlienSet::EMPTY,
            played: CardSet::EMPTY,
            limit: MOST_TOKENS_SENT,
            rewards: 0,
            consolation: 0,
            cards_bought: 0,
            tokens_bought: 0,
            beside: None,
        };
        Self {
            live: false,
            kind: ChallengeKind::Regular,
            number: 0,
            phase: Phase::Start,
            jumped: false,
            offense,
            defense: None,
            flip: None,
            naming_wild: false,
            reverse: false,
            targets: ZoneSet::EMPTY,
            target: None,
            sides: [SideState { penalty: TOKENS_FOR_NO_DEAL, ..SideState::default() }; 2],
            seats: [state; 6],
            barred: SeatSet::EMPTY,
            must_join: SeatSet::EMPTY,
            attacks_demanded_by: None,
            card_was_chosen: false,
            modifiers: Modifiers::default(),
            planned: None,
            outcome: None,
            negotiation: Negotiation::default(),
            kept_from_landing: SeatSet::EMPTY,
            no_spoils: false,
            again: Again::No,
            picked: AlienSet::EMPTY,
            used: Vec::new(),
            last_effect: None,
            deferred: Vec::new(),
            loans: Vec::new(),
            from_hoards: CardSet::EMPTY,
            nominees: None,
            votes: [0; 6],
            comet: None,
            stipulations: Vec::new(),
            is_usurped: false,
            relieved_defense: None,
            overruled: SeatSet::EMPTY,
            summit: None,
            frozen: SeatSet::EMPTY,
        }
    }

    pub fn is_launched(&self) -> bool {
        self.phase > Phase::Launch
    }

    /// The player whose tokens stand on the target.
    pub fn besieged(&self) -> Option<Seat> {
        self.relieved_defense.or(self.defense)
    }

    /// Every card that was laid down for this challenge, face up or not.
    pub fn played_cards(&self) -> impl Iterator<Item = PlayedCard> {
        let of_sides = self.sides.iter().flat_map(|side| [side.card, side.second]);
        of_sides.chain(self.seats.iter().map(|part| part.beside)).flatten()
    }

    pub fn played_cards_mut(&mut self) -> impl Iterator<Item = &mut PlayedCard> {
        let of_sides = self.sides.iter_mut().flat_map(|side| [&mut side.card, &mut side.second]);
        of_sides.chain(self.seats.iter_mut().map(|part| &mut part.beside)).flatten()
    }

    pub fn is_silenced(&self, seat: Seat) -> bool {
        self.stipulations.contains(&Stipulation::Silenced(seat))
    }

    /// Whether the cone aims at a moon, or can aim at nothing else.
    pub fn is_at_a_moon(&self) -> bool {
        let only_moons = self.targets.any() && (self.targets & ZoneSet::PLANETS).is_empty();
        only_moons || self.target.is_some_and(Zone::is_moon)
    }

    /// Becomes `fresh`, keeping the memory of the list that every challenge fills.
    pub fn reset(&mut self, fresh: Challenge) {
        self.used.clear();
        *self = Challenge { used: std::mem::take(&mut self.used), ..fresh };
    }
}
