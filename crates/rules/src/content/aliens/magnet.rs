//! The Magnet forces a player to ally, or to stay out.

use crate::content::kit::*;

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER);

const POWER: Ability = may(force_a_player).at(&[Invited]).when(another_player_is_undecided);

const WILD: Ability = may(bar_a_player).at(&[Invited]).when(another_player_is_undecided);

const SUPER: Ability = STRENGTHEN_THE_POWER
    .when(|game, usage| answers_own_power(game, usage) && undecided(game, usage).len() >= 2);

fn undecided(game: Position, usage: Use) -> SeatSet {
    game.free_to_ally().without(usage.seat)
}

fn another_player_is_undecided(game: Position, usage: Use) -> bool {
    undecided(game, usage).any()
}

fn force_a_player(game: &mut Handle, usage: Use) {
    let Some(seat) = game.pick_seat(usage, Question::Victim, undecided(game.position(), usage))
    else {
        return;
    };
    let sides = Side::ALL.into_iter().filter(|&side| game.is_open_to(side, seat));
    let orders: Vec<_> = sides.map(Action::Side).chain([Action::Choice(Choice::StayOut)]).collect();
    match game.pick_one_of(usage, Question::Force(seat), &orders) {
        None => return,
        Some(Action::Side(side)) => {
            game.challenge_mut().sides[side].may_join |= SeatSet::of(seat);
            game.challenge_mut().sides[side.other()].may_join -= SeatSet::of(seat);
            game.challenge_mut().must_join |= SeatSet::of(seat);
        }
        Some(_) => game.challenge_mut().barred |= SeatSet::of(seat),
    }
    if usage.boosted && usage.is_first_stage() {
        game.continue_next(usage.next_round(0));
    }
}

fn bar_a_player(game: &mut Handle, usage: Use) {
    if let Some(victim) = game.pick_seat(usage, Question::Victim, undecided(game.position(), usage))
    {
        game.challenge_mut().barred |= SeatSet::of(victim);
    }
}

#[cfg(test)]
cases! {
    power: "red is magnet; red: use magnet; red: choose yellow; red: choose offense
        expect totals 10 12",
    wild_flare: "red holds a8 flare:magnet; blue: invite yellow; red: use wild magnet
        red: choose yellow; expect yellow cannot join defense",
    super_flare: "red is magnet; red holds a8 flare:magnet; red: use magnet; red: use super magnet
        red: choose offense; red: choose offense; expect totals 11 12",
    zapped: "purple holds cosmic-zap; red is magnet; red: use magnet; purple: use cosmic-zap
        expect totals 9 12",
}
