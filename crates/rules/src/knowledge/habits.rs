//! Keeps count of how each player invites, joins and sends tokens, as anyone at the table could.

use crate::model::{AllianceHabits, Seat, SeatSet, Side};
use crate::state::Game;

impl Game {
    fn habits_on(&mut self, side: Side, seat: Seat) -> &mut AllianceHabits {
        let allies_land = self.cone_lands_allies_of(side);
        let habits = &mut self.memory.habits[seat];
        if allies_land { &mut habits.for_bases } else { &mut habits.for_rewards }
    }

    pub(crate) fn note_invitations(&mut self, host: Seat, side: Side, candidates: SeatSet) {
        let guests = self.challenge.sides[side].invited & candidates;
        self.habits_on(side, host).inviting.note(guests.len(), (candidates - guests).len());
    }

    pub(super) fn note_joining(&mut self, guest: Seat, side: Side, has_joined: bool) {
        self.habits_on(side, guest).joining.note(has_joined.into(), (!has_joined).into());
    }

    /// Counts what the offense and the allies have sent, once all of them have.
    pub(crate) fn note_parties(&mut self) {
        let offense = self.challenge.offense;
        for seat in self.allies().with(offense) {
            let Some(size) = usize::from(self.committed(seat)).checked_sub(1) else { continue };
            let parties = if seat == offense {
                &mut self.memory.habits[seat].launches
            } else {
                &mut self.habits_on(self.side(seat), seat).parties
            };
            let times = &mut parties[size.min(parties.len() - 1)];
            *times = times.saturating_add(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Habit, Habits, Scenario, Seat};

    fn habits(text: &str) -> [Habits; 6] {
        let game = text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        Seat::ALL.map(|seat| game.public_view().habits(seat))
    }

    #[test]
    fn invitations_answers_and_tokens_are_counted() {
        let seen = habits(
            "red: send 3; red: invite yellow; blue: invite yellow
            yellow: join offense; yellow: send 2; until red play",
        );
        let (red, yellow) = (seen[Seat::Red], seen[Seat::Yellow]);
        assert_eq!(red.launches, [0, 0, 1, 0]);
        assert_eq!(red.for_bases.inviting, Habit { taken: 1, passed: 1 });
        assert_eq!(yellow.for_bases.joining, Habit { taken: 1, passed: 0 });
        assert_eq!(yellow.for_rewards.joining, Habit { taken: 0, passed: 1 });
        assert_eq!(yellow.for_bases.parties, [0, 1, 0, 0]);
        assert_eq!(seen[Seat::Purple], Habits::default());
    }

    #[test]
    fn a_list_of_guests_that_is_still_being_made_is_not() {
        assert_eq!(habits("red: choose yellow")[Seat::Red].for_bases.inviting, Habit::default());
    }
}
