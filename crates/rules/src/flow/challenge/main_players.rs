//! Another player takes the place of a main player, or one gives in.

use crate::model::{CallOff, Cause, Event, Moment, Outcome, Seat, SeatSet, Side, Use, Zone};
use crate::state::{Game, Phase};

impl Game {
    /// Before the aim. The cone can then aim at the new defense's system.
    pub(crate) fn replace_defense(&mut self, seat: Seat) {
        let Some(replaced) = self.challenge.defense else { return };
        self.set_defense(seat);
        self.emit(Event::MainPlayerReplaced { side: Side::Defense, seat, replaced });
    }

    /// After the aim and before the invitations, to a player with a base on the target.
    pub(crate) fn hand_the_defense_to(&mut self, seat: Seat) {
        self.replace_defense(seat);
        self.open_window(Moment::Named);
    }

    /// Before anyone has allied. The aim and the invitations stand, the old offense's tokens go home,
    /// and the new one launches. Its success earns nobody a second challenge.
    pub(crate) fn replace_offense(&mut self, seat: Seat) {
        let replaced = std::mem::replace(&mut self.challenge.offense, seat);
        self.challenge.is_usurped = true;
        for state in &mut self.challenge.sides {
            state.invited -= SeatSet::of(seat);
            state.may_join -= SeatSet::of(seat);
        }
        self.emit(Event::MainPlayerReplaced { side: Side::Offense, seat, replaced });
        self.call_for_tokens(seat);
        self.need_cards(seat);
        self.send_home(replaced, Zone::Cone, Cause::Return);
    }

    /// Once the allies are in. An ally and its main player change roles, and all tokens stay.
    pub(crate) fn promote(&mut self, seat: Seat) {
        let side = self.side(seat);
        let Some(replaced) = self.main(side) else { return };
        let state = &mut self.challenge.sides[side];
        state.allies = state.allies.without(seat).with(replaced);
        match side {
            Side::Offense => self.challenge.offense = seat,
            Side::Defense => {
                self.challenge.relieved_defense.get_or_insert(replaced);
                self.challenge.defense = Some(seat);
            }
        }
        self.emit(Event::MainPlayerReplaced { side, seat, replaced });
        self.need_cards(seat);
    }

    /// No card is played and no token is lost. If the defense gives in, the cone lands.
    pub(crate) fn give_in(&mut self, side: Side, to: Use) {
        match side {
            Side::Offense => self.call_off(CallOff::GaveIn(to.seat, to.source)),
            Side::Defense => {
                self.conclude(Outcome::Won(Side::Offense), None);
                self.jump(Phase::Land);
            }
        }
    }
}
