//! What goals and feats count.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, Cause, Event, Move, NovaUse, Outcome, Side, Source, View, Zone, ZoneSet,
};

use crate::PLAYER;

/// Each is about the player, unless it says otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// 1 once the game is won, alone or not.
    Victory,
    /// 1 if no rival shares that win.
    SoleVictory,
    /// Everyone's, once they are over.
    Challenges,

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

    // As a main player.
    ChallengesWon,
    ChallengesLost,
    /// With a power that a Nova picked in that challenge.
    WonByBorrowing,
    /// With no ally.
    WonAlone,
    Deals,
    HighestWinningTotal,

    // So far.
    TokensLost,
    /// Rivals' tokens that went down in a dump which the player caused by raising a token.
    DumpedBySacrifice,
    TokensSlid,
    MoonsRead,
    /// A Nova's picks, swaps, rotations, landings and invocations.
    NovaUses,
    PromisesKept,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    counts: BTreeMap<Measure, u32>,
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
            Event::MoonRead { seat: PLAYER, .. } => self.add(MoonsRead, 1),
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
            Cause::Loss | Cause::Void | Cause::Captured => self.add(Measure::TokensLost, own),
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
        let Some(side) = Side::ALL.into_iter().find(is_own) else { return };
        match outcome {
            Outcome::Won(winner) if winner == side => {
                self.add(ChallengesWon, 1);
                self.add(WonByBorrowing, self.has_borrowed.into());
                self.add(WonAlone, (view.team(side).len() == 1).into());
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

fn rivals(view: View) -> warpfall_rules::SeatSet {
    view.seats().filter(|seat| seat != PLAYER && Some(seat) != view.partner(PLAYER))
}
