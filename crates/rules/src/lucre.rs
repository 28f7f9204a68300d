//! Lucre: money that buys cards and tokens, and counts in a total while it is kept.

use crate::Moment::{BeforeLaunch, Planning};
use crate::ability::{Ability, may, must};
use crate::movement::Freeing;
use crate::step::Step;
use crate::{Cause, Event, Game, Seat};

pub(crate) const STARTING: u8 = 4;
/// Of cards, and of tokens, in one challenge.
const MOST_BOUGHT: u8 = 4;

named! {
    pub enum LucreUse as "use of Lucre" { Card = "card", Token = "token", Total = "total" }
}

impl LucreUse {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            LucreUse::Card => &CARD,
            LucreUse::Token => &TOKEN,
            LucreUse::Total => &TOTAL,
        }
    }
}

const CARD: Ability = may(
    &[Planning],
    |g, u| g.lucre[u.seat] > 0 && g.challenge.parts[u.seat].cards_bought < MOST_BOUGHT,
    |g, u| {
        let bought = &mut g.challenge.parts[u.seat].cards_bought;
        *bought = bought.saturating_add(1);
        g.earn(u.seat, -1);
        g.draw(u.seat, 1);
    },
);

const TOKEN: Ability = may(
    &[BeforeLaunch],
    |g, u| {
        let allowed = g.challenge.parts[u.seat].tokens_bought < MOST_BOUGHT;
        u.is_subject() && allowed && g.lucre[u.seat] > 0 && g.freeable(u.seat).any()
    },
    |g, u| {
        let bought = &mut g.challenge.parts[u.seat].tokens_bought;
        *bought = bought.saturating_add(1);
        g.earn(u.seat, -1);
        g.next([Step::Free(Freeing { seat: u.seat, left: 1, cause: Cause::Purchase })]);
    },
);

/// Never used: it only names the term in a sum.
const TOTAL: Ability = must(&[], |_, _| false, |_, _| {});

impl Game {
    pub(crate) fn earn(&mut self, seat: Seat, change: i16) {
        if change != 0 {
            self.lucre[seat] = (i16::from(self.lucre[seat]) + change).clamp(0, u8::MAX.into()) as u8;
            self.emit(Event::LucreChanged { seat, change });
        }
    }
}

#[cfg(test)]
cases! {
    given "option lucre";
    income_comes_each_turn_and_counts_in_the_total: "expect red lucre 5; expect blue lucre 4; expect totals 14 16",
    an_allys_lucre_does_not_count: "red: invite yellow; yellow: join offense; expect totals 15 16",
    anyone_buys_up_to_four_cards: "yellow lucre 9; yellow: use lucre card; yellow: use lucre card
        yellow: use lucre card; yellow: use lucre card; expect yellow cannot use lucre card now
        expect yellow cards 5; expect yellow lucre 5",
    the_offense_buys_tokens_out_of_the_warp: "red holds a40; red has 3 in warp; yellow has 1 in warp
        red: use lucre token; red: use lucre token
        expect red has 1 in warp; expect red lucre 3; expect yellow cannot use lucre token",
    lucre_can_be_dealt: "red holds c; blue holds c; red: give lucre; red: give lucre; red: ask base blue:1
        red: propose; blue: accept; expect red lucre 3; expect blue lucre 6; expect red has 1 on blue:1",
}
