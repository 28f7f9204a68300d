//! What goals and feats count.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, Cause, Event, Move, NovaEffect, NovaUse, Outcome, Side, Source, View, Zone, ZoneSet,
};

use crate::PLAYER;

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
    pub(crate) fn never_falls(self) -> bool {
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

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    counts: BTreeMap<Measure, u32>,
    moons_read: ZoneSet,
    has_just_raised: bool,
    has_borrowed: bool,
}

impl Tally {
    pub fn of(&self, measure: Measure) -> u32 {
        self.counts.get(&measure).copied().unwrap_or(0)
    }

    fn add(&mut self, measure: Measure, amount: usize) {
        *self.counts.entry(measure).or_default() += amount as u32;
    }

    /// `view` is of the game just after `event`.
    pub(crate) fn note(&mut self, event: &Event, view: View) {
        use Measure::*;
        match *event {
            Event::TokensMoved { cause, ref moves } => self.note_moves(cause, moves, view),
            Event::Decided { outcome, totals } => self.note_outcome(outcome, totals, view),
            Event::TurnStarted { offense } => self.add(OthersTurns, (offense != PLAYER).into()),
            Event::MoonRead { seat: PLAYER, moon, .. } => {
                self.moons_read = self.moons_read.with(Zone::Moon(moon));
                self.counts.insert(MoonsRead, self.moons_read.len() as u32);
            }
            Event::PromiseSettled { seat: PLAYER, kept: true, .. } => self.add(PromisesKept, 1),
            Event::Used { seat: PLAYER, source: Source::Nova(usage) } => {
                self.add(NovaUses, (usage != NovaUse::Reveal).into())
            }
            Event::Chose { seat: PLAYER, source: Source::Nova(_), choice: Action::Alien(_) } => {
                self.has_borrowed = true
            }
            Event::ChallengeEnded => {
                self.has_borrowed = false;
                self.add(Challenges, 1);
                self.note_standing(view);
            }
            Event::GameEnded { winners } => {
                let has_won = winners.contains(PLAYER);
                self.add(Victory, has_won.into());
                self.add(SoleVictory, (has_won && (winners & rivals(view)).is_empty()).into());
                self.note_standing(view);
            }
            _ => {}
        }
    }

    fn note_moves(&mut self, cause: Cause, moves: &[Move], view: View) {
        let own = moves.iter().filter(|step| step.owner == PLAYER).count();
        let of_rivals = moves.iter().filter(|step| rivals(view).contains(step.owner)).count();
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
            && moves.iter().any(|step| (step.owner, step.to) == (PLAYER, Zone::Warp));
    }

    fn note_outcome(&mut self, outcome: Outcome, totals: Option<[i32; 2]>, view: View) {
        use Measure::*;
        let is_own = |side: &Side| view.main(*side) == Some(PLAYER);
        let is_opposed = view.main(Side::Defense).is_some();
        let Some(side) = Side::ALL.into_iter().find(is_own).filter(|_| is_opposed) else { return };
        match outcome {
            Outcome::Won(winner) if winner == side => {
                self.add(ChallengesWon, 1);
                self.add(WonByBorrowing, self.has_borrowed.into());
                self.add(WonAlone, (view.team(side).len() == 1).into());
                let totals = totals.or_else(|| uncompared_totals(view));
                let total = totals.map_or(0, |totals| totals[side].max(0).unsigned_abs());
                self.counts.insert(HighestWinningTotal, total.max(self.of(HighestWinningTotal)));
            }
            Outcome::Won(_) | Outcome::BothLost => self.add(ChallengesLost, 1),
            Outcome::Dealt => self.add(Deals, 1),
            Outcome::Bargaining | Outcome::NoDeal => {}
        }
    }

    fn note_standing(&mut self, view: View) {
        use Measure::*;
        let best_rival = rivals(view).iter().map(|rival| view.foreign_bases(rival)).max();
        let standing = [
            (Bases, view.foreign_bases(PLAYER)),
            (HomeBases, view.home_bases(PLAYER)),
            (RivalBases, best_rival.unwrap_or(0)),
            (TokensOut, view.count_in(PLAYER, ZoneSet::LOST).into()),
            (TokensInPraw, view.count(PLAYER, Zone::Praw).into()),
            (Lucre, view.lucre(PLAYER).into()),
            (Cards, view.size(warpfall_rules::Pile::Hand(PLAYER))),
        ];
        self.counts.extend(standing.map(|(measure, amount)| (measure, amount as u32)));
    }
}

/// Against a Compromise the rules work out no total.
fn uncompared_totals(view: View) -> Option<[i32; 2]> {
    let [offense, defense] = Side::ALL.map(|side| view.card(side).card());
    Some(view.reckoning().sums([offense?, defense?]).map(|sum| sum.total()))
}

fn rivals(view: View) -> warpfall_rules::SeatSet {
    view.seats().filter(|seat| seat != PLAYER && Some(seat) != view.partner(PLAYER))
}
