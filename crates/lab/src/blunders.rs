//! Mistakes that anyone at the table would see, and how many chances there were to make them.
//! They are judged by the rules alone, with no code of the AI's.

use serde::Serialize;
use warpfall_rules::{
    Action, CardSight, Game, Moment, NovaUse, Outcome, Question, Seat, Side, Source, Stance, View,
    Zone, ZoneSet,
};

use crate::sure_wins::sure_wins;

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
    /// Helped a win that it would not share, or stayed out when it was asked to stop it.
    pub let_a_winner_through: Rate,
    /// Lost a challenge as a main player, when a Nova's pick would have won it.
    pub left_a_nova_idle: Rate,
    /// Had an answer that was sure to win the game, and gave one that was not.
    pub missed_a_win: Rate,
    /// Aimed where it had a base, though another planet would have been a new one.
    pub aimed_at_its_own_base: Rate,
    /// Called for allies, and then invited nobody.
    pub called_and_invited_nobody: Rate,
    /// Used a card, or picked a power for a Nova, and the challenge went just as it would have without.
    pub made_an_empty_use: Rate,
}

impl Rate {
    pub fn note(&mut self, is_made: bool) {
        self.add(Rate { made: is_made.into(), chances: 1 });
    }

    pub fn add(&mut self, other: Rate) {
        self.made += other.made;
        self.chances += other.chances;
    }
}

impl Blunders {
    pub fn add(&mut self, other: &Blunders) {
        self.invited_a_winner.add(other.invited_a_winner);
        self.let_a_winner_through.add(other.let_a_winner_through);
        self.left_a_nova_idle.add(other.left_a_nova_idle);
        self.missed_a_win.add(other.missed_a_win);
        self.aimed_at_its_own_base.add(other.aimed_at_its_own_base);
        self.called_and_invited_nobody.add(other.called_and_invited_nobody);
        self.made_an_empty_use.add(other.made_an_empty_use);
    }

    /// `action` is about to be played in `game`.
    pub fn note(&mut self, game: &Game, action: Action) {
        let Some(prompt) = game.pending() else { return };
        let (seat, view) = (prompt.seat, game.view(prompt.seat));
        self.note_chance_to_win(view, &prompt.actions, action);
        match prompt.question {
            Question::Invite(side) if action == Action::Done => {
                self.note_invitations(view, seat, side)
            }
            Question::Aim if view.offense() == seat => self.note_aim(view, &prompt.actions, action),
            Question::Join => self.note_joining(view, seat, &prompt.actions, action),
            Question::Window(cue)
                if cue.moment == Moment::Revealed && a_pick_would_win(game, seat) =>
            {
                self.left_a_nova_idle.note(action == Action::Done);
            }
            _ => {}
        }
    }

    fn note_chance_to_win(&mut self, view: View, answers: &[Action], given: Action) {
        let is_one_base_short = view.seat().is_some_and(|seat| view.bases_missing(seat) == 1);
        if !is_one_base_short {
            return;
        }
        let sure = sure_wins(view, answers);
        if !sure.is_empty() && sure.len() < answers.len() {
            self.missed_a_win.note(!sure.contains(&given));
        }
    }

    fn note_joining(&mut self, view: View, seat: Seat, answers: &[Action], given: Action) {
        let is_threat =
            |&side: &Side| view.team(side).iter().any(|rival| wins_with(view, rival, side));
        let Some(threat) = Side::ALL.into_iter().find(is_threat) else { return };
        let shares_a_win = matches!(given, Action::Side(side) if wins_with(view, seat, side));
        // Where the lower total wins, more tokens on the other side would only help the winner.
        let reckoning = view.reckoning();
        let tokens_help = reckoning.lower_wins() == reckoning.is_upset();
        let from_best_to_worst = [Action::Side(threat.other()), Action::Done];
        if let Some(best) = from_best_to_worst.into_iter().find(|it| answers.contains(it))
            && tokens_help
            && !shares_a_win
            && !is_threat(&threat.other())
        {
            self.let_a_winner_through.note(given != best);
        }
    }

    fn note_invitations(&mut self, view: View, host: Seat, side: Side) {
        let winners = (view.seats() - view.mains()).filter(|guest| wins_with(view, guest, side));
        if winners.any() && !wins_with(view, host, side) {
            self.invited_a_winner.note((winners & view.invited(side)).any());
        }
        let has_called = view.remarks().iter().any(|said| {
            (said.seat, said.stance) == (host, Stance::Ask) && said.topic.is_a_call_for_allies()
        });
        if has_called {
            self.called_and_invited_nobody.note(view.invited(side).is_empty());
        }
    }

    fn note_aim(&mut self, view: View, answers: &[Action], given: Action) {
        let offense = view.offense();
        let zone = |answer: &Action| {
            if let Action::Zone(zone @ Zone::Planet(_)) = *answer { Some(zone) } else { None }
        };
        let abroad =
            answers.iter().filter_map(zone).collect::<ZoneSet>() - ZoneSet::planets_of(offense);
        let held = abroad & view.bases(offense);
        if held.any() && held != abroad {
            self.aimed_at_its_own_base
                .note(zone(&given).is_some_and(|target| held.contains(target)));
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
    picks.into_iter().any(|pick| {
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
    fn helping_a_winner_counts_where_it_could_only_have_stayed_out() {
        let position = format!("{} red: invite yellow; until yellow join", on_four("red"));
        let rate = |answer| blunders(&position, answer).let_a_winner_through;
        assert_eq!([rate("join offense"), rate("done")], [MADE, AVOIDED]);
    }

    #[test]
    fn aiming_at_its_own_base_counts_only_where_it_has_one() {
        let rate = |bases, answer| {
            blunders(&format!("{bases} until red aim"), answer).aimed_at_its_own_base
        };
        let one = "red has 1 on blue:0;";
        assert_eq!(
            [rate(one, "aim blue:0"), rate(one, "aim blue:1"), rate("", "aim blue:0")],
            [MADE, AVOIDED, Rate::default()]
        );
    }

    #[test]
    fn inviting_nobody_counts_only_after_a_call() {
        let rate = |steps| {
            blunders(&format!("until red invite; {steps}"), "done").called_and_invited_nobody
        };
        assert_eq!(
            [rate("red: say strong"), rate("red: say strong; red: choose yellow"), rate("")],
            [MADE, AVOIDED, Rate::default()]
        );
    }

    #[test]
    fn a_card_that_loses_counts_only_if_the_winning_one_was_sure() {
        let rate = |alien, answer| {
            let position = format!(
                "{} {alien} red holds a4 a20; blue holds a8; until red play",
                on_four("red")
            );
            blunders(&position, answer).missed_a_win
        };
        let oracle = "red is oracle;";
        assert_eq!(
            [rate(oracle, "play a4"), rate(oracle, "play a20"), rate("", "play a4")],
            [MADE, AVOIDED, Rate::default()]
        );
    }

    #[test]
    fn refusing_a_deal_that_wins_counts() {
        let position = format!(
            "{} red holds c; blue holds c; red: done; blue: give base blue:1; blue: propose",
            on_four("red")
        );
        let rate = |answer| blunders(&position, answer).missed_a_win;
        assert_eq!([rate("done"), rate("accept")], [MADE, AVOIDED]);
    }

    #[test]
    fn passing_with_a_nova_that_would_win_counts() {
        let position = "novas 1; red has 2 in warp; red nova in warp; red holds a10; blue holds a20
            red: use nova reveal; red: send 4; until red revealed";
        let rate = |answer| blunders(position, answer).left_a_nova_idle;
        assert_eq!([rate("done"), rate("use nova power")], [MADE, AVOIDED]);
    }
}
