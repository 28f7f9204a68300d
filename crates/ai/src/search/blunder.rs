//! Answers that hand a rival the game. The search is not left to weigh them: where the game is all
//! but lost either way, its noise would pick one now and then.

use warpfall_rules::{Action, Question, SeatSet, Side};

use crate::heuristic::Judge;

pub(super) fn is_a_blunder(judge: &Judge, action: Action) -> bool {
    match (judge.prompt.question, action) {
        (Question::Invite(side), Action::Seat(guest)) => {
            only_rivals_would_win(judge, side, judge.view.team(side).with(guest))
                && judge.winners(side, SeatSet::of(guest)).any()
        }
        (Question::Join, _) => lets_a_rival_through(judge, action),
        _ => false,
    }
}

fn lets_a_rival_through(judge: &Judge, action: Action) -> bool {
    let is_a_threat = |side| only_rivals_would_win(judge, side, judge.view.team(side));
    let must_be_stopped = |side: Side| {
        let stand = Action::Side(side.other());
        is_a_threat(side)
            && !is_a_threat(side.other())
            && judge.prompt.actions.contains(&stand)
            && action != stand
    };
    let shares_the_win =
        matches!(action, Action::Side(side) if judge.winners(side, SeatSet::of(judge.me)).any());
    !shares_the_win && Side::ALL.into_iter().any(must_be_stopped)
}

fn only_rivals_would_win(judge: &Judge, side: Side, team: SeatSet) -> bool {
    let winners = judge.winners(side, team);
    winners.any() && (winners & judge.own_team()).is_empty()
}
