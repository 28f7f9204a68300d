//! What a challenge remembers. Abilities change these fields; the phases read them.

use serde::{Deserialize, Serialize};

use super::deal::Bargain;
use super::{Flip, Mods, Outcome};
use crate::ability::Use;
use crate::card::{CardId, CardSet};
use crate::turn::Again;
use crate::{AlienSet, Card, Game, Seat, SeatSet, Side, Source, Zone, ZoneSet};

named! {
    pub(crate) enum Phase as "phase" {
        Start = "start", Retrieve = "retrieve", Draw = "draw", Flip = "flip", Name = "name", Named = "named",
        BeforeLaunch = "before-launch", Aim = "aim", Launch = "launch", Launched = "launched", Invite = "invite",
        Join = "join", Allied = "allied", Planning = "planning", Prepare = "prepare", FirstCard = "first-card",
        SecondCard = "second-card", Reveal = "reveal", Decide = "decide",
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
pub(crate) enum Kind {
    Regular,
    OutOfTurn,
    /// Played inside another challenge, against this seat, with no destiny.
    Inner(Seat),
}

/// How much of a side's card is known before the other side chooses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exposure {
    #[default]
    Hidden,
    Kind,
    Open,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub id: CardId,
    /// The seat from whose hand it came.
    pub by: Seat,
    pub seen_by: SeatSet,
    /// The seats that know whether it is an Attack.
    pub kind_seen_by: SeatSet,
}

/// One side's part in the challenge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Front {
    pub invited: SeatSet,
    pub may_join: SeatSet,
    /// Everyone who joined, also those who were sent home again.
    pub joined: SeatSet,
    pub allies: SeatSet,
    pub card: Option<Played>,
    pub second: Option<Played>,
    /// What the card counts as, once that is known to all.
    pub counts_as: Option<Card>,
    pub exposure: Exposure,
    /// The card is drawn at random.
    pub blind: bool,
    /// The card stays face down at the reveal.
    pub concealed: bool,
    /// Tokens that the main player loses if no deal is made.
    pub penalty: u8,
}

/// One seat's part in the challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub borrowed: AlienSet,
    pub nova_powers: AlienSet,
    pub off: AlienSet,
    /// Edicts and Flares that it may not play again.
    pub played: CardSet,
    /// The most tokens that it may send.
    pub limit: u8,
    pub rewards: u8,
    pub consolation: u8,
    pub cards_bought: u8,
    pub tokens_bought: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    /// False between two challenges.
    pub live: bool,
    pub kind: Kind,
    pub number: u8,
    /// The next phase to run.
    pub phase: Phase,
    pub jumped: bool,
    pub offense: Seat,
    pub defense: Option<Seat>,
    pub flip: Option<Flip>,
    pub reverse: bool,
    /// Where the cone may aim.
    pub targets: ZoneSet,
    pub target: Option<Zone>,
    pub fronts: [Front; 2],
    pub parts: [Part; 6],
    pub barred: SeatSet,
    pub must_join: SeatSet,
    pub must_attack: bool,
    pub mods: Mods,
    /// `mods` as it was before cards were chosen, for a replay of the cards.
    pub planned: Option<Box<Mods>>,
    pub outcome: Option<Outcome>,
    pub bargain: Bargain,
    /// The winner's allies take rewards even where they would land.
    pub allies_go_home: bool,
    pub no_spoils: bool,
    pub again: Again,
    /// N11: powers that a Nova has picked.
    pub picked: AlienSet,
    pub used: Vec<(Seat, Source)>,
    pub deferred: Vec<Use>,
}

impl Challenge {
    pub fn idle(offense: Seat) -> Self {
        let part = Part {
            borrowed: AlienSet::EMPTY,
            nova_powers: AlienSet::EMPTY,
            off: AlienSet::EMPTY,
            played: CardSet::EMPTY,
            limit: 4,
            rewards: 0,
            consolation: 0,
            cards_bought: 0,
            tokens_bought: 0,
        };
        Self {
            live: false,
            kind: Kind::Regular,
            number: 0,
            phase: Phase::Start,
            jumped: false,
            offense,
            defense: None,
            flip: None,
            reverse: false,
            targets: ZoneSet::EMPTY,
            target: None,
            fronts: [Front { penalty: 3, ..Front::default() }; 2],
            parts: [part; 6],
            barred: SeatSet::EMPTY,
            must_join: SeatSet::EMPTY,
            must_attack: false,
            mods: Mods::default(),
            planned: None,
            outcome: None,
            bargain: Bargain::default(),
            allies_go_home: false,
            no_spoils: false,
            again: Again::No,
            picked: AlienSet::EMPTY,
            used: Vec::new(),
            deferred: Vec::new(),
        }
    }

    /// Becomes `fresh`, keeping the memory of the list that every challenge fills.
    pub fn reset(&mut self, fresh: Challenge) {
        self.used.clear();
        *self = Challenge { used: std::mem::take(&mut self.used), ..fresh };
    }
}

impl Game {
    pub(crate) fn main(&self, side: Side) -> Option<Seat> {
        match side {
            Side::Offense => Some(self.challenge.offense),
            Side::Defense => self.challenge.defense,
        }
    }

    pub(crate) fn mains(&self) -> SeatSet {
        SeatSet::of(self.challenge.offense) | self.challenge.defense.map_or(SeatSet::EMPTY, SeatSet::of)
    }

    /// Seats that are not main players.
    pub(crate) fn bystanders(&self) -> SeatSet {
        self.seats() - self.mains()
    }

    /// A main player with an opponent.
    pub(crate) fn is_main(&self, seat: Seat) -> bool {
        self.opponent(seat).is_some()
    }

    pub(crate) fn opponent(&self, seat: Seat) -> Option<Seat> {
        let (offense, defense) = (self.challenge.offense, self.challenge.defense?);
        (seat == offense).then_some(defense).or((seat == defense).then_some(offense))
    }

    pub(crate) fn allies(&self) -> SeatSet {
        self.challenge.fronts[Side::Offense].allies | self.challenge.fronts[Side::Defense].allies
    }

    pub(crate) fn is_ally(&self, seat: Seat) -> bool {
        self.allies().contains(seat)
    }

    pub(crate) fn team(&self, side: Side) -> SeatSet {
        self.challenge.fronts[side].allies | self.main(side).into_iter().collect()
    }

    pub(crate) fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.team(side).contains(seat))
    }

    /// The side of a seat that is known to be in the challenge.
    pub(crate) fn side(&self, seat: Seat) -> Side {
        self.side_of(seat).unwrap_or(Side::Offense)
    }

    pub(crate) fn front(&self, seat: Seat) -> &Front {
        &self.challenge.fronts[self.side(seat)]
    }

    pub(crate) fn front_mut(&mut self, seat: Seat) -> &mut Front {
        let side = self.side(seat);
        &mut self.challenge.fronts[side]
    }

    pub(crate) fn facing(&self, seat: Seat) -> &Front {
        &self.challenge.fronts[self.side(seat).other()]
    }

    pub(crate) fn facing_mut(&mut self, seat: Seat) -> &mut Front {
        let side = self.side(seat).other();
        &mut self.challenge.fronts[side]
    }

    /// Where `seat`'s tokens in the challenge stand.
    pub(crate) fn post(&self, seat: Seat) -> Zone {
        self.challenge.target.filter(|_| self.challenge.defense == Some(seat)).unwrap_or(Zone::Cone)
    }

    /// `seat`'s tokens in the challenge.
    pub(crate) fn committed(&self, seat: Seat) -> u8 {
        self.count(seat, self.post(seat))
    }

    pub(crate) fn both_attack(&self) -> bool {
        self.challenge.fronts.iter().all(|front| matches!(front.counts_as, Some(Card::Attack(_))))
    }

    pub(crate) fn winner(&self) -> Option<Side> {
        if let Some(Outcome::Won(side)) = self.challenge.outcome { Some(side) } else { None }
    }

    pub(crate) fn won(&self, seat: Seat) -> bool {
        self.winner().is_some_and(|side| self.team(side).contains(seat))
    }

    pub(crate) fn won_as_main(&self, seat: Seat) -> bool {
        self.is_main(seat) && self.won(seat)
    }

    pub(crate) fn won_or_dealt(&self, seat: Seat) -> bool {
        self.won(seat) || (self.is_main(seat) && self.challenge.outcome == Some(Outcome::Dealt))
    }

    /// Those who lost the challenge or failed to deal.
    pub(crate) fn losers(&self) -> SeatSet {
        match self.challenge.outcome {
            Some(Outcome::Won(side)) => self.team(side.other()),
            Some(Outcome::BothLost) => self.mains() | self.allies(),
            Some(Outcome::NoDeal) => self.mains(),
            _ => SeatSet::EMPTY,
        }
    }

    /// Those whom `seat` invited in vain.
    pub(crate) fn refusers(&self, seat: Seat) -> SeatSet {
        self.front(seat).invited - self.front(seat).joined - self.challenge.barred
    }
}
