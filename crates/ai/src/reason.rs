//! Why a choice makes sense. Reasons for joining or refusing rest on public facts, so they can be
//! said aloud.

use warpfall_rules::{Action, Card, Question, Seat, Side, View, Zone};

use crate::judge::Judge;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// This seat would win the game.
    Stop(Seat),
    /// This seat is ahead.
    Leader(Seat),
    ForTheWin,
    ForABase,
    ForRewards,
    BadOdds,
    FewTokens,
    NothingToGain,
    BestChance,
    DumpWeakCard,
    Consolation,
    FairDeal,
    BadDeal,
    ForceDump,
    SlideFree,
    WeakestPlanet,
    NeedHelp,
    KeepForLater,
    /// Nothing stands out but the figures.
    BestOutlook,
}

/// The reason for an answer to the seat's prompt.
pub fn explain(view: View, action: Action) -> Reason {
    let Some(prompt) = view.prompt() else { return Reason::BestOutlook };
    let judge = Judge::new(view, prompt);
    match (prompt.question, action) {
        (Question::Join, Action::Side(side)) => judge.why_join(side),
        (Question::Join, _) => judge.why_refuse(),
        (Question::Play, Action::Card(Card::Compromise)) => Reason::Consolation,
        (Question::Play, Action::Card(card)) => match judge.side() {
            Some(side) if judge.odds_with(side, card) < 0.4 && judge.card_worth(card) < 0.0 => {
                Reason::DumpWeakCard
            }
            _ => Reason::BestChance,
        },
        (Question::Deal, Action::Done) => Reason::BadDeal,
        (Question::Deal, _) => Reason::FairDeal,
        (Question::Retrieve, Action::Token(Zone::Praw, _)) if judge.raising_dumps() => {
            Reason::ForceDump
        }
        (Question::NameDefense, Action::Seat(color)) if judge.slide(color) > 0.0 => {
            Reason::SlideFree
        }
        (Question::Aim, Action::Zone(zone)) if !zone.is_moon() => Reason::WeakestPlanet,
        (Question::Invite(_), Action::Seat(_)) => Reason::NeedHelp,
        (Question::Window(_), Action::Done) => Reason::KeepForLater,
        _ => Reason::BestOutlook,
    }
}

impl Judge<'_> {
    /// A rival that wins the game if `side` wins.
    fn threat(&self, side: Side) -> Option<Seat> {
        self.gainers(side, self.view.team(side)).iter().find(|&seat| self.is_near(seat))
    }

    fn leader_on(&self, side: Side) -> Option<Seat> {
        let ahead = |seat| self.view.foreign_bases(seat) > self.view.foreign_bases(self.me).max(1);
        self.view.main(side).filter(|&seat| side == Side::Offense && ahead(seat))
    }

    fn why_join(&self, side: Side) -> Reason {
        let lands = self.allies_land(side) && self.would_gain(self.me);
        match (self.threat(side.other()), self.leader_on(side.other())) {
            _ if lands && self.is_near(self.me) => Reason::ForTheWin,
            (Some(threat), _) => Reason::Stop(threat),
            _ if lands => Reason::ForABase,
            (_, Some(leader)) => Reason::Leader(leader),
            _ => Reason::ForRewards,
        }
    }

    fn why_refuse(&self) -> Reason {
        let open = || {
            Side::ALL.into_iter().filter(|&side| self.prompt.actions.contains(&Action::Side(side)))
        };
        if let Some(threat) = open().find_map(|side| self.threat(side)) {
            Reason::Stop(threat)
        } else if self.spare_tokens() < 3 {
            Reason::FewTokens
        } else if let Some(leader) = open().find_map(|side| self.leader_on(side)) {
            Reason::Leader(leader)
        } else if open().all(|side| self.team_odds(side, 3) < 0.55) {
            Reason::BadOdds
        } else {
            Reason::NothingToGain
        }
    }
}
