//! The course of a challenge, and deals.

use warpfall_rules::{CallOff, Offer, Omen, Outcome, Seat, SeatSet, Side, Terms, Zone};

use super::{Line, Narrator, plain};
use crate::text::{Names, card, count, list, source};

impl Narrator<'_> {
    pub fn start(self, offense: Seat, number: u8) -> Line {
        self.by(offense, if number == 1 { "challenges" } else { "challenges again" })
    }

    pub fn destiny(self, color: Seat, reverse: bool) -> Line {
        let cone = if reverse { ", with a reverse cone" } else { "" };
        plain(format!("Destiny names {}{cone}.", self.names.of(color)))
    }

    pub fn aim(self, offense: Seat, target: Zone, defense: Option<Seat>) -> Line {
        self.by(offense, format!("aims at {}.", self.names.target(target, defense)))
    }

    pub fn invitations(self, host: Seat, guests: SeatSet) -> Line {
        let guests = if guests.is_empty() { "nobody".into() } else { self.names.all(guests) };
        self.by(host, format!("invites {guests}."))
    }

    pub fn outcome(self, outcome: Outcome, totals: Option<[i32; 2]>) -> Option<Line> {
        Some(match outcome {
            Outcome::Won(side) => self.win(side, totals)?,
            Outcome::BothLost => plain("Both sides lose."),
            Outcome::Bargaining => plain("Two Compromises: they must deal."),
            Outcome::Dealt => plain("It's a deal."),
            Outcome::NoDeal => plain("No deal."),
        })
    }

    fn win(self, side: Side, totals: Option<[i32; 2]>) -> Option<Line> {
        let deed = match (side, self.sides.main(Side::Defense)) {
            (_, None) => "lands unopposed",
            (Side::Offense, _) => "wins",
            (Side::Defense, _) => "holds",
        };
        let upset = if self.sides.is_upset() { " by an upset" } else { "" };
        let score = totals.map(|totals| format!(", {} to {}", totals[side], totals[side.other()]));
        Some(
            self.by(self.sides.main(side)?, format!("{deed}{upset}{}.", score.unwrap_or_default())),
        )
    }

    pub fn call_off(self, why: CallOff) -> Line {
        let offense =
            self.sides.main(Side::Offense).map_or("the offense".into(), |seat| self.names.of(seat));
        let cause = match why {
            CallOff::NoTokens => format!("{offense} has no token to send"),
            CallOff::NoTarget => format!("{offense} has nothing to aim at"),
            CallOff::NoCard => format!("{offense} has no challenge card"),
            CallOff::GaveIn(user, used) => {
                format!("{offense} gives in to {}'s {}", self.names.of(user), source(used))
            }
            CallOff::Effect(user, used) => {
                format!("{} plays {}", self.names.of(user), source(used))
            }
        };
        plain(format!("The challenge is called off: {cause}."))
    }

    pub fn offer(self, seat: Seat, offer: &Offer) -> Option<Line> {
        let side = self.sides.side_of(seat)?;
        let [given, asked] = [side, side.other()].map(|side| terms(&offer[side], self.names));
        Some(self.by(seat, format!("offers {given} for {asked}.")))
    }
}

pub fn omen(omen: Omen, counts: bool) -> Line {
    let about = crate::text::about_omen(omen);
    plain(match omen {
        Omen::Special(_) => format!("Special destiny. {}", about.body),
        Omen::Comet(_) if counts => format!("The {} passes. {}", about.title, about.body),
        Omen::Comet(_) => format!("The {} comes second, and does nothing.", about.title),
    })
}

pub fn cone_flipped(reverse: bool) -> Line {
    plain(format!("The cone is now {}.", if reverse { "reverse" } else { "normal" }))
}

/// What one side of a deal gives.
pub fn terms(terms: &Terms, names: Names) -> String {
    let mut parts =
        Vec::from_iter(terms.base.map(|zone| format!("a base on {}", names.zone(zone))));
    parts.extend(terms.cards.iter().map(|&named| card(named)));
    parts.extend(terms.best_attack.then(|| "the best Attack".into()));
    parts.extend(terms.compromise.then(|| "a Compromise".into()));
    parts.extend((terms.random_cards > 0).then(|| count(terms.random_cards, "random card")));
    parts.extend((terms.lucre > 0).then(|| format!("{} Lucre", terms.lucre)));
    if parts.is_empty() { "nothing".into() } else { list(parts) }
}
