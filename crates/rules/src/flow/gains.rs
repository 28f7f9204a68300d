//! Cards that a player draws or takes as consolation. A power may take a share of them first.

use serde::{Deserialize, Serialize};

use crate::flow::Step;
use crate::model::{Cue, Moment, Pile, Seat, Transfer};
use crate::state::Game;

/// `seat` is to get `count` random cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gain {
    seat: Seat,
    count: u8,
    /// Whose hand they come from; otherwise they come from the deck.
    giver: Option<Seat>,
}

impl Game {
    pub(crate) fn draw(&mut self, seat: Seat, count: u8) {
        self.announce_gain(Gain { seat, count, giver: None });
    }

    pub(crate) fn take_consolation(&mut self, seat: Seat, giver: Seat, count: u8) {
        let count = count.min(self.hand(giver).len() as u8);
        self.announce_gain(Gain { seat, count, giver: Some(giver) });
    }

    fn announce_gain(&mut self, gain: Gain) {
        if gain.count > 1 && self.is_awaited(Moment::Gaining) {
            self.schedule([Step::Gain(gain)]);
            self.open_window_for(Cue {
                amount: gain.count,
                ..Cue::about(Moment::Gaining, gain.seat)
            });
        } else {
            self.collect(gain, Transfer::Consolation);
        }
    }

    /// `why` is for cards that come from a hand.
    pub(crate) fn collect(&mut self, Gain { seat, count, giver }: Gain, why: Transfer) {
        match giver {
            Some(giver) if giver == seat => {}
            Some(giver) => self.steal(seat, giver, count, why),
            None => self.draw_into(Pile::Hand(seat), count),
        }
    }

    /// `taker` gets some of the cards that another player was about to.
    pub(crate) fn divert_gain(&mut self, taker: Seat, most: u8) {
        let waiting = self
            .stack
            .iter_mut()
            .rev()
            .find_map(|step| if let Step::Gain(gain) = step { Some(gain) } else { None });
        let Some(gain) = waiting else { return };
        let share = Gain { seat: taker, count: most.min(gain.count), ..*gain };
        gain.count -= share.count;
        self.collect(share, Transfer::Take);
    }
}
