//! Cards that are played, shown and moved.

use warpfall_rules::{Card, Pile, Seat, SeatSet, Transfer};

use super::{Line, Narrator, plain};
use crate::text::{card, cards, count};

pub fn revealed(offense: Card, defense: Card) -> Line {
    plain(format!("{} against {}.", card(offense), card(defense)))
}

pub fn seen_or_counted(seen: &[Card], number: u8) -> String {
    if seen.is_empty() { count(number, "card") } else { cards(seen.iter().copied()) }
}

impl Narrator<'_> {
    pub fn card_played(self, seat: Seat, seen: Option<Card>, seen_by: SeatSet) -> Line {
        let face = if seen_by == SeatSet::EVERYONE { "up" } else { "down" };
        self.by(seat, format!("plays {} face {face}.", seen.map_or("a card".into(), card)))
    }

    pub fn card_laid_beside(
        self,
        seat: Seat,
        is_kicker: bool,
        seen: Option<Card>,
        seen_by: SeatSet,
    ) -> Line {
        let name = seen.map_or(if is_kicker { "a Kicker" } else { "a card" }.into(), card);
        self.by(
            seat,
            if seen_by == SeatSet::EVERYONE {
                format!("turns up {name}.")
            } else {
                format!("lays {name} face down.")
            },
        )
    }

    pub fn hand_shown(self, owner: Seat, seen: &[Card], seen_by: SeatSet) -> Option<Line> {
        Some(if seen.is_empty() && seen_by != SeatSet::EVERYONE {
            self.by(seen_by.first()?, format!("looks at {}'s cards.", self.names.of(owner)))
        } else {
            self.by(owner, format!("shows {}.", cards(seen.iter().copied())))
        })
    }

    /// Cards that go from the table to the discards have been told of already.
    pub fn cards_moved(self, why: Transfer, [from, to]: [Pile; 2], what: &str) -> Option<Line> {
        let name = |seat| self.names.of(seat);
        let (seat, deed) = match (why, from.owner(), to.owner()) {
            (Transfer::Draw, _, Some(seat)) => (seat, format!("draws {what}.")),
            (Transfer::Discard, Some(seat), _) => (seat, format!("discards {what}.")),
            (Transfer::Consolation, _, Some(seat)) => {
                (seat, format!("takes {what} as consolation."))
            }
            (Transfer::Give | Transfer::Deal, Some(giver), Some(taker)) => {
                (giver, format!("gives {} {what}.", name(taker)))
            }
            (Transfer::Take, Some(victim), Some(seat)) => {
                (seat, format!("takes {what} from {}.", name(victim)))
            }
            (Transfer::Take, None, Some(seat)) if from == Pile::Discards => {
                (seat, format!("takes {what} from the discards."))
            }
            (Transfer::Take, None, Some(seat)) => (seat, format!("takes {what}.")),
            (Transfer::SetAside, _, Some(seat)) => (seat, format!("has {what} set aside.")),
            (_, Some(giver), Some(taker)) if giver != taker => {
                (taker, format!("gets {what} from {}.", name(giver)))
            }
            (Transfer::Return, _, Some(seat)) => (seat, format!("takes {what} back.")),
            (.., Some(seat)) => (seat, format!("gets {what}.")),
            (_, Some(seat), None) => (seat, format!("gives up {what}.")),
            (_, None, None) => return None,
        };
        Some(self.by(seat, deed))
    }
}
