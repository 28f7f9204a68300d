//! What goals and feats count.

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, Cause, Event, Move, NovaEffect, NovaUse, Outcome, Pile, Seat, SeatSet, Side, Source,
    View, Zone, ZoneSet,
};

/// Each is about the player, unless it says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// 1 once the game is won, alone or not.
    Victory,
    /// 1 if no rival shares that win.
    SoleVictory,
    /// Everyone's, once they are over.
    Challenges,
    /// The turns that other players have begun.
    OthersTurns,

    // As things stand.
    Bases,
    HomeBases,
    /// Those of the rival that has most.
    RivalBases,
    /// In the Warp, the Praw or the Fan.
    TokensOut,
    TokensInPraw,
    Lucre,
    Cards,

    // As a main player, against a defense.
    ChallengesWon,
    ChallengesLost,
    /// With a power that a Nova picked in that challenge.
    WonByBorrowing,
    /// With no ally.
    WonAlone,
    Deals,
    /// Of the card and all that adds to it, also where the other side played a Compromise.
    HighestWinningTotal,

    // So far.
    TokensLost,
    /// Until the first of the player's tokens slid from the Fan.
    TokensLostBeforeSlide,
    /// Rivals' tokens that went down in a dump which the player caused by raising a token.
    DumpedBySacrifice,
    TokensSlid,
    /// Each moon counts once.
    MoonsRead,
    /// A Nova's picks, swaps, rotations, landings and invocations.
    NovaUses,
    PromisesKept,
}

impl Measure {
    const COUNT: usize = Measure::PromisesKept as usize + 1;

    pub fn never_falls(self) -> bool {
        use Measure::*;
        !matches!(self, Bases | HomeBases | RivalBases | TokensOut | TokensInPraw | Lucre | Cards)
    }

    /// Whether the chance to add to it has passed once a challenge's destiny is known.
    pub(crate) fn grows_only_before_destiny(self, nova_effect: NovaEffect) -> bool {
        use NovaEffect::*;
        match self {
            Measure::DumpedBySacrifice => true,
            Measure::NovaUses => matches!(nova_effect, Exchange | Rotation | Moon),
            _ => false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    player: Seat,
    counts: [u32; Measure::COUNT],
    moons_read: ZoneSet,
    has_just_raised: bool,
    has_borrowed: bool,
}

impl Tally {
    pub(crate) fn new(player: Seat) -> Self {
        let (counts, moons_read) = ([0; _], ZoneSet::EMPTY);
        Self { player, counts, moons_read, has_just_raised: false, has_borrowed: false }
    }

    pub fn player(&self) -> Seat {
        self.player
    }

    pub fn of(&self, measure: Measure) -> u32 {
        self.counts[measure as usize]
    }

    /// With bases, tokens and the like as they are in `view`. Otherwise those are counted only when a
    /// challenge is over.
    #[must_use]
    pub fn as_things_stand(mut self, view: View) -> Self {
        self.note_standing(view);
        self
    }

    fn set(&mut self, measure: Measure, amount: u32) {
        self.counts[measure as usize] = amount;
    }

    fn add(&mut self, measure: Measure, amount: usize) {
        self.set(measure, self.of(measure).saturating_add(amount as u32));
    }

    fn rivals(&self, view: View) -> SeatSet {
        view.seats().filter(|seat| seat != self.player && Some(seat) != view.partner(self.player))
    }

    /// `view` is of the game just after `event`.
    pub fn note(&mut self, event: &Event, view: View) {
        use Measure::*;
        match *event {
            Event::TokensMoved { cause, ref moves } => self.note_moves(cause, moves, view),
            Event::Decided { outcome, totals } => self.note_outcome(outcome, totals, view),
            Event::TurnStarted { offense } => {
                self.add(OthersTurns, (offense != self.player).into())
            }
            Event::MoonRead { seat, moon, .. } if seat == self.player => {
                self.moons_read = self.moons_read.with(Zone::Moon(moon));
                self.set(MoonsRead, self.moons_read.len() as u32);
            }
            Event::PromiseSettled { seat, kept: true, .. } if seat == self.player => {
                self.add(PromisesKept, 1)
            }
            Event::Used { seat, source: Source::Nova(usage) } if seat == self.player => {
                self.add(NovaUses, (usage != NovaUse::Reveal).into())
            }
            Event::Chose { seat, source: Source::Nova(_), choice: Action::Alien(_) }
                if seat == self.player =>
            {
                self.has_borrowed = true
            }
            Event::ChallengeEnded => {
                self.has_borrowed = false;
                self.add(Challenges, 1);
                self.note_standing(view);
            }
            Event::GameEnded { winners } => {
                let has_won = winners.contains(self.player);
                self.add(Victory, has_won.into());
                self.add(SoleVictory, (has_won && (winners & self.rivals(view)).is_empty()).into());
                self.note_standing(view);
            }
            _ => {}
        }
    }

    fn note_moves(&mut self, cause: Cause, moves: &[Move], view: View) {
        let own = moves.iter().filter(|step| step.owner == self.player).count();
        let of_rivals = moves.iter().filter(|step| self.rivals(view).contains(step.owner)).count();
        match cause {
            Cause::Loss | Cause::Void | Cause::Captured => {
                self.add(Measure::TokensLost, own);
                if self.of(Measure::TokensSlid) == 0 {
                    self.add(Measure::TokensLostBeforeSlide, own);
                }
            }
            Cause::Slide => self.add(Measure::TokensSlid, own),
            Cause::Dump if self.has_just_raised => self.add(Measure::DumpedBySacrifice, of_rivals),
            _ => {}
        }
        self.has_just_raised = cause == Cause::Retrieval
            && moves.iter().any(|step| (step.owner, step.to) == (self.player, Zone::Warp));
    }

    fn note_outcome(&mut self, outcome: Outcome, totals: Option<[i32; 2]>, view: View) {
        use Measure::*;
        let is_own = |side: &Side| view.main(*side) == Some(self.player);
        let is_opposed = view.main(Side::Defense).is_some();
        let Some(side) = Side::ALL.into_iter().find(is_own).filter(|_| is_opposed) else { return };
        match outcome {
            Outcome::Won(winner) if winner == side => {
                self.add(ChallengesWon, 1);
                self.add(WonByBorrowing, self.has_borrowed.into());
                self.add(WonAlone, (view.team(side).len() == 1).into());
                let totals = totals.or_else(|| uncompared_totals(view));
                let total = totals.map_or(0, |totals| totals[side].max(0).unsigned_abs());
                self.set(HighestWinningTotal, total.max(self.of(HighestWinningTotal)));
            }
            Outcome::Won(_) | Outcome::BothLost => self.add(ChallengesLost, 1),
            Outcome::Dealt => self.add(Deals, 1),
            Outcome::Bargaining | Outcome::NoDeal => {}
        }
    }

    fn note_standing(&mut self, view: View) {
        use Measure::*;
        let best_rival = self.rivals(view).iter().map(|rival| view.foreign_bases(rival)).max();
        let standing = [
            (Bases, view.foreign_bases(self.player)),
            (HomeBases, view.home_bases(self.player)),
            (RivalBases, best_rival.unwrap_or(0)),
            (TokensOut, view.count_in(self.player, ZoneSet::LOST).into()),
            (TokensInPraw, view.count(self.player, Zone::Praw).into()),
            (Lucre, view.lucre(self.player).into()),
            (Cards, view.size(Pile::Hand(self.player))),
        ];
        standing.into_iter().for_each(|(measure, amount)| self.set(measure, amount as u32));
    }
}

/// Against a Compromise the rules work out no total.
fn uncompared_totals(view: View) -> Option<[i32; 2]> {
    let [offense, defense] = Side::ALL.map(|side| view.card(side).card());
    Some(view.reckoning().sums([offense?, defense?]).map(|sum| sum.total()))
}
