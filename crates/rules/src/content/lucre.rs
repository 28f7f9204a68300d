//! Lucre: money that buys cards and tokens, and counts in a total while it is kept.

use super::kit::*;
use crate::model::LucreUse;
use crate::state::Game;

pub(crate) const STARTING_LUCRE: u8 = 4;
const PRICE: u8 = 1;
/// Of cards, and of tokens, in one challenge.
const MOST_BOUGHT: u8 = 4;

impl LucreUse {
    pub(crate) fn ability(self) -> &'static Ability {
        match self {
            LucreUse::Card => &CARD,
            LucreUse::Token => &TOKEN,
            LucreUse::Total => &TOTAL,
        }
    }
}

const CARD: Ability = may(buy_a_card).at(&[Planning]).when(can_buy_a_card);
const TOKEN: Ability = may(buy_a_token).at(&[BeforeLaunch]).when(can_buy_a_token);
/// It has no moment: it only names the term in a sum.
const TOTAL: Ability = must(only_announce);

fn can_buy_a_card(game: Position, usage: Use) -> bool {
    game.lucre(usage.seat) > 0
        && game.challenge().seats[usage.seat].cards_bought < MOST_BOUGHT
        && game.can_draw()
}

fn buy_a_card(game: &mut Handle, usage: Use) {
    let bought = &mut game.challenge_mut().seats[usage.seat].cards_bought;
    *bought = bought.saturating_add(1);
    game.spend_lucre(usage.seat, PRICE);
    game.draw(usage.seat, 1);
}

fn can_buy_a_token(game: Position, usage: Use) -> bool {
    is_offense(game, usage)
        && game.lucre(usage.seat) > 0
        && game.challenge().seats[usage.seat].tokens_bought < MOST_BOUGHT
        && game.can_free_a_token(usage.seat)
}

fn buy_a_token(game: &mut Handle, usage: Use) {
    let bought = &mut game.challenge_mut().seats[usage.seat].tokens_bought;
    *bought = bought.saturating_add(1);
    game.spend_lucre(usage.seat, PRICE);
    game.free(Freeing { seat: usage.seat, left: 1, cause: Cause::Purchase });
}

impl Game {
    /// It goes to the bank.
    pub(crate) fn spend_lucre(&mut self, seat: Seat, amount: u8) {
        self.change_lucre(seat, -i16::from(amount));
        self.open_window_if_awaited(Cue { amount, ..Cue::about(Moment::Paid, seat) });
    }

    /// As much of `amount` as the giver has.
    pub(crate) fn pass_lucre(&mut self, giver: Seat, taker: Seat, amount: u8) {
        let amount = i16::from(amount.min(self.lucre[giver]));
        self.change_lucre(giver, -amount);
        self.change_lucre(taker, amount);
    }

    pub(crate) fn change_lucre(&mut self, seat: Seat, change: i16) {
        if change != 0 {
            self.lucre[seat] =
                (i16::from(self.lucre[seat]) + change).clamp(0, u8::MAX.into()) as u8;
            self.emit(Event::LucreChanged { seat, change });
        }
    }
}

#[cfg(test)]
cases! {
    given "option lucre";
    income_comes_each_turn_and_counts_in_the_total: "expect red lucre 5; expect blue lucre 4
        expect totals 14 16",
    an_allys_lucre_does_not_count: "red: invite yellow; yellow: join offense; expect totals 15 16",
    anyone_buys_up_to_four_cards: "yellow lucre 9; yellow: use lucre card; yellow: use lucre card
        yellow: use lucre card; yellow: use lucre card; expect yellow cannot use lucre card now
        expect yellow cards 5; expect yellow lucre 5",
    the_offense_buys_tokens_out_of_the_warp: "red holds a40; red has 3 in warp; yellow has 1 in warp
        red: use lucre token; red: use lucre token
        expect red has 1 in warp; expect red lucre 3; expect yellow cannot use lucre token",
    lucre_can_be_dealt: "red holds c; blue holds c; red: give lucre; red: give lucre
        red: ask base blue:1; red: propose; blue: accept; expect red lucre 3; expect blue lucre 6
        expect red has 1 on blue:1",
    no_card_is_sold_when_none_can_be_drawn: "yellow draws 200; until red play
        expect red cannot use lucre card",
}
