//! Why an AI joins, refuses or haggles as it does. Each reason rests on public facts, so it can be said
//! aloud.

use serde::{Deserialize, Serialize};
use warpfall_rules::{
    Action, OFFERS_EACH, Offer, Promise, Question, Seat, SeatSet, Side, Temperament, Terms, View,
};

use crate::heuristic::Judge;

/// The goodwill, or its lack, that a seat speaks of.
const STRONG_FEELING: f32 = 2.0;

/// Why a choice was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    FairDeal,
    BadDeal,

    /// Nothing stands out but the figures.
    BestOutlook,

    /// This seat has helped before.
    ReturnFavour(Seat),
    /// This seat has refused to help.
    Snubbed(Seat),
    /// The last offer had no base in it for this seat.
    WantsBase,
    /// The last offer asked for more cards than it gave.
    TooManyCards,
    /// The last offer would do, and a better one may too.
    WantsMore,
    /// It does not come down from its price.
    HoldsFirm,
    /// It comes down from its price, since the last offer came near.
    MeetsHalfway,
    /// It has promised this seat to come.
    KeepsWord(Seat),
    /// This seat has defied its threat.
    Punishes(Seat),
    /// This seat could win the game on any planet that would be a new base.
    ShutsOut(Seat),
}

/// The reason for an answer to the seat's prompt, for a player of this temperament.
pub fn explain(view: View, action: Action, temperament: Temperament) -> Reason {
    let Some(prompt) = view.prompt() else { return Reason::BestOutlook };
    let judge = Judge::new(view, prompt).in_character(temperament);
    match (prompt.question, action) {
        (Question::Join, Action::Side(side)) => judge.why_join(side),
        (Question::Join, _) => judge.why_refuse(),

        (Question::Deal, Action::Accept) => Reason::FairDeal,
        (Question::Deal, Action::Done) => judge.flaw_in_the_offer().unwrap_or(Reason::BadDeal),
        (Question::Deal, _) => judge.why_counter(),

        (Question::Aim, Action::Zone(zone))
            if judge.passes_up_a_base_for(zone)
                && let Some(rival) = judge.rival_shut_out_at(zone) =>
        {
            Reason::ShutsOut(rival)
        }

        _ => Reason::BestOutlook,
    }
}

fn cards_in(terms: &Terms) -> usize {
    terms.cards.len() + usize::from(terms.unnamed_cards())
}

impl Judge<'_> {
    /// What is wrong with the offer on the table, if there is one, and the seat's own draft puts right.
    fn flaw_in_the_offer(&self) -> Option<Reason> {
        let (offer, side, other) = (self.view.offer()?, self.side()?, self.opponent()?);
        let draft = self.view.draft();
        let (gainers, own_gainers) = (self.gainers_by(&offer), self.gainers_by(&draft));
        let is_drafting = draft != Offer::default();
        if (gainers - own_gainers).contains(other) && self.is_near(other) {
            Some(Reason::Stop(other))
        } else if gainers == SeatSet::of(other) && own_gainers.contains(self.me) == is_drafting {
            Some(Reason::WantsBase)
        } else {
            let costs_cards = cards_in(&offer[side]) > cards_in(&offer[side.other()]);
            (costs_cards && cards_in(&draft[side]) == 0).then_some(Reason::TooManyCards)
        }
    }

    fn why_counter(&self) -> Reason {
        let (Some(offer), Some(side)) = (self.view.offer(), self.side()) else {
            return Reason::FairDeal;
        };
        let draft = self.view.draft();
        let price_in = |offer: &Offer| {
            let pieces = |terms: &Terms| cards_in(terms) as i32 + i32::from(terms.lucre);
            pieces(&offer[side.other()]) - pieces(&offer[side])
        };
        let (asked, offered, own_price) =
            (price_in(&draft), price_in(&offer), self.asking_price().into());
        let has_the_same_bases = self.gainers_by(&draft) == self.gainers_by(&offer);
        let has_made_an_offer = self.view.offers_left() < OFFERS_EACH;
        if has_the_same_bases && offered < asked && asked < own_price {
            Reason::MeetsHalfway
        } else if has_the_same_bases && has_made_an_offer && self.holds_firm() {
            Reason::HoldsFirm
        } else {
            self.flaw_in_the_offer().unwrap_or(Reason::WantsMore)
        }
    }

    /// A rival that wins the game if `side` wins.
    fn threat(&self, side: Side) -> Option<Seat> {
        (self.winners(side, self.view.team(side)) & self.rivals()).first()
    }

    fn leader_on(&self, side: Side) -> Option<Seat> {
        let ahead = |seat| self.view.foreign_bases(seat) > self.view.foreign_bases(self.me).max(1);
        self.view
            .main(side)
            .filter(|&seat| side == Side::Offense && ahead(seat) && self.rivals().contains(seat))
    }

    fn why_join(&self, side: Side) -> Reason {
        let lands = self.allies_land(side) && self.would_gain(self.me);
        let friend = self.view.main(side).filter(|&host| self.goodwill(host) >= STRONG_FEELING);
        let foe =
            self.view.main(side.other()).filter(|&foe| self.has_promised(Promise::Punish(foe)));
        let creditor = self.view.main(side).filter(|&host| self.owes_help_to(host));
        match (self.threat(side.other()), self.leader_on(side.other()), friend) {
            _ if lands && self.is_near(self.me) => Reason::ForTheWin,
            (Some(threat), ..) => Reason::Stop(threat),
            _ if let Some(foe) = foe => Reason::Punishes(foe),
            _ if let Some(host) = creditor => Reason::KeepsWord(host),
            (.., Some(friend)) => Reason::ReturnFavour(friend),
            _ if lands => Reason::ForABase,
            (_, Some(leader), _) => Reason::Leader(leader),
            _ if self.allies_land(side) => Reason::BestOutlook,
            _ => Reason::ForRewards,
        }
    }

    fn why_refuse(&self) -> Reason {
        let open = || {
            Side::ALL.into_iter().filter(|&side| self.prompt.actions.contains(&Action::Side(side)))
        };
        let mut hosts = open().filter_map(|side| self.view.main(side));
        if let Some(threat) = open().find_map(|side| self.threat(side)) {
            Reason::Stop(threat)
        } else if self.spare_tokens() < 3 {
            Reason::FewTokens
        } else if let Some(host) = hosts.find(|&host| self.goodwill(host) <= -STRONG_FEELING) {
            Reason::Snubbed(host)
        } else if let Some(leader) = open().find_map(|side| self.leader_on(side)) {
            Reason::Leader(leader)
        } else if open().all(|side| self.team_odds(side, 3) < 0.55) {
            Reason::BadOdds
        } else {
            Reason::NothingToGain
        }
    }
}
