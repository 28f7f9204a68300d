//! Mistakes that anyone at the table would see, and how many chances there were to make them.

use serde::Serialize;
use warpfall_ai::suits_now;
use warpfall_rules::{
    Action, CardSight, Game, Moment, NovaUse, Outcome, Question, Seat, Side, Source, View, ZoneSet,
};

const PICK_A_POWER: Action = Action::Use(Source::Nova(NovaUse::Power));

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Rate {
    pub made: u64,
    pub chances: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
pub struct Blunders {
    /// Invited a player to land its winning base, with no share in that win.
    pub invited_a_winner: Rate,
    /// Was asked to stop a win that it would not share, and stayed out or helped it.
    pub let_a_winner_through: Rate,
    /// Lost a challenge as a main player, when a Nova's pick would have won it.
    pub left_a_nova_idle: Rate,
}

impl Rate {
    fn note(&mut self, is_made: bool) {
        self.add(Rate { made: is_made.into(), chances: 1 });
    }

    fn add(&mut self, other: Rate) {
        self.made += other.made;
        self.chances += other.chances;
    }
}

impl Blunders {
    pub fn add(&mut self, other: &Blunders) {
        self.invited_a_winner.add(other.invited_a_winner);
        self.let_a_winner_through.add(other.let_a_winner_through);
        self.left_a_nova_idle.add(other.left_a_nova_idle);
    }

    /// `action` is about to be played in `game`.
    pub fn note(&mut self, game: &Game, action: Action) {
        let Some(prompt) = game.pending() else { return };
        let (seat, view) = (prompt.seat, game.view(prompt.seat));
        match prompt.question {
            Question::Invite(side) if action == Action::Done && !wins_with(view, seat, side) => {
                let winners =
                    (view.seats() - view.mains()).filter(|guest| wins_with(view, guest, side));
                if winners.any() {
                    self.invited_a_winner.note((winners & view.invited(side)).any());
                }
            }
            Question::Join => {
                let is_threat =
                    |&side: &Side| view.team(side).iter().any(|rival| wins_with(view, rival, side));
                let Some(threat) = Side::ALL.into_iter().find(is_threat) else { return };
                let stand = Action::Side(threat.other());
                let shares_a_win =
                    matches!(action, Action::Side(side) if wins_with(view, seat, side));
                if prompt.actions.contains(&stand) && !shares_a_win && !is_threat(&threat.other()) {
                    self.let_a_winner_through.note(action != stand);
                }
            }
            Question::Window(cue)
                if cue.moment == Moment::Revealed && a_pick_would_win(game, seat) =>
            {
                self.left_a_nova_idle.note(action == Action::Done);
            }
            _ => {}
        }
    }
}

/// Whether a win of `side` would give `seat`, on that side, its last base.
fn wins_with(view: View, seat: Seat, side: Side) -> bool {
    let is_main = view.main(side) == Some(seat);
    let lands = (side == Side::Offense) != (view.is_reverse() && !is_main);
    let new_bases = ZoneSet::PLANETS - ZoneSet::planets_of(seat) - view.bases(seat);
    lands
        && view.bases_missing(seat) == 1
        && view.target().is_some_and(|target| new_bases.contains(target))
}

/// The side that the open cards favour, or that has won.
fn side_ahead(view: View) -> Option<Outcome> {
    let [CardSight::Open(offense), CardSight::Open(defense)] =
        Side::ALL.map(|side| view.card(side))
    else {
        return view.outcome();
    };
    view.outcome().or(Some(view.reckoning().outcome([offense, defense])))
}

fn a_pick_would_win(game: &Game, seat: Seat) -> bool {
    let view = game.view(seat);
    let Some(side) = view.side_of(seat).filter(|_| view.opponent(seat).is_some()) else {
        return false;
    };
    let mut picking = game.clone();
    if side_ahead(view) != Some(Outcome::Won(side.other()))
        || picking.apply_quietly(PICK_A_POWER).is_err()
    {
        return false;
    }
    let picks =
        picking.view(seat).prompt().map(|prompt| prompt.actions.clone()).unwrap_or_default();
    let suits = |pick: &Action| matches!(*pick, Action::Alien(alien) if suits_now(picking.view(seat), alien));
    picks.into_iter().filter(suits).any(|pick| {
        let events = picking.clone().apply(pick).unwrap_or_default();
        events.iter().any(|event| matches!(*event, warpfall_rules::Event::Decided { outcome, .. } if outcome == Outcome::Won(side)))
    })
}

#[cfg(test)]
mod tests {
    use warpfall_rules::Scenario;

    use super::*;

    const MADE: Rate = Rate { made: 1, chances: 1 };
    const AVOIDED: Rate = Rate { made: 0, chances: 1 };

    fn blunders(position: &str, answer: &str) -> Blunders {
        let game = position.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap().game;
        let mut blunders = Blunders::default();
        blunders.note(&game, answer.parse().unwrap());
        blunders
    }

    fn on_four(seat: &str) -> String {
        (0..4).map(|planet| format!("{seat} has 1 on purple:{planet};")).collect()
    }

    #[test]
    fn inviting_a_winner_counts() {
        let rate =
            |steps| blunders(&format!("{} {steps}", on_four("yellow")), "done").invited_a_winner;
        assert_eq!([rate("red: choose yellow"), rate("until red invite")], [MADE, AVOIDED]);
    }

    #[test]
    fn staying_out_of_the_last_defense_counts() {
        let position = format!("{} blue: invite yellow; until yellow join", on_four("red"));
        let rate = |answer| blunders(&position, answer).let_a_winner_through;
        assert_eq!([rate("done"), rate("join defense")], [MADE, AVOIDED]);
    }

    #[test]
    fn passing_with_a_nova_that_would_win_counts() {
        let position = "novas 1; red has 2 in warp; red nova in warp; red holds a10; blue holds a20
            red: use nova reveal; red: send 4; until red revealed";
        let rate = |answer| blunders(position, answer).left_a_nova_idle;
        assert_eq!([rate("done"), rate("use nova power")], [MADE, AVOIDED]);
    }
}
