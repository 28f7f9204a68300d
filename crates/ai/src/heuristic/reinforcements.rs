//! When to add to a total after the reveal, and to which.

use warpfall_rules::{Card, HIGHEST_SMALL_ATTACK, Outcome, Seat, Side};

use super::judge::{Judge, wanted};

impl Judge<'_> {
    /// The side whose total `side` wants to grow. That is the other one if the lower total wins.
    fn side_to_raise_for(&self, side: Side) -> Side {
        let reckoning = self.reckoning();
        if reckoning.lower_wins() == reckoning.is_upset() { side } else { side.other() }
    }

    fn would_win_with(&self, side: Side, amount: i32) -> bool {
        let raised = self.reckoning().plus(self.side_to_raise_for(side), amount);
        self.open_cards().is_some_and(|cards| raised.outcome(cards) == Outcome::Won(side))
    }

    /// Whether `amount`, with all the Reinforcements in the hand, turns a loss into a win.
    pub fn is_worth_reinforcing(&self, amount: i32) -> bool {
        let value = |card| if let Card::Reinforcement(value) = card { i32::from(value) } else { 0 };
        let in_all = amount + self.view.hand().map(value).sum::<i32>();
        self.is_behind()
            && self.stake() > 0.0
            && self.side().is_some_and(|side| self.would_win_with(side, in_all))
    }

    /// One that is enough comes first, and the smaller the better.
    pub fn reinforcement_worth(&self, value: u8) -> f32 {
        let is_enough = self.side().is_some_and(|side| self.would_win_with(side, value.into()));
        let thrift =
            if is_enough { 0.5 - 0.01 * f32::from(value) } else { 0.01 * f32::from(value) };
        wanted(self.is_worth_reinforcing(0)) + thrift
    }

    pub fn reinforcing_side(&self, side: Side) -> f32 {
        wanted(self.side().is_some_and(|own| self.side_to_raise_for(own) == side))
    }

    /// All of them together.
    pub fn small_attacks(&self) -> i32 {
        let values = self.view.hand().filter_map(Card::attack);
        values.filter(|&value| value <= HIGHEST_SMALL_ATTACK).map(i32::from).sum()
    }

    /// Whether a Reinforcement that `user` plays takes the win from this seat's side.
    pub fn would_be_overturned_by(&self, user: Seat, value: u8) -> bool {
        let rival_side = self.view.side_of(user).filter(|&side| self.side() == Some(side.other()));
        rival_side.is_some_and(|side| self.would_win_with(side, value.into()))
    }
}
