//! The Schizoid secretly changes the way to win.

use crate::content::kit::*;
use crate::model::{Dice, Goal, GoalSet};

pub(super) const ALIEN: Definition = Definition::new(POWER, WILD, SUPER)
    .remembering(Shown::ToItsPlayer { glimpse: goals_still_possible, guess: guess_the_goal })
    .when_picked_by_a_nova(let_a_lone_odd_attack_win);

const POWER: Ability = must(name_or_hint_at_the_goal)
    .at(&[Moment::Setup, After])
    .when(|game, usage| usage.at(Moment::Setup) || curious_winners(game, usage).any());
const WILD: Ability = may(let_a_lone_odd_attack_win).at(&[Planning]).when(is_main_player);
const SUPER: Ability = may(name_the_goal).at(&[Start]).when(|game, usage| {
    secret(game, usage.seat).is_some() && !goals_that_nobody_meets(game).is_empty()
});

type RuledOut = [GoalSet; Seat::ALL.len()];

fn secret(game: Position, seat: Seat) -> Option<(Goal, RuledOut)> {
    if let Lasting::Goal { goal, ruled_out } = game.lasting(seat, Alien::Schizoid)? {
        Some((goal, ruled_out))
    } else {
        None
    }
}

fn goals_still_possible(secret: Lasting, viewer: Option<Seat>) -> Option<Lasting> {
    let Lasting::Goal { ruled_out, .. } = secret else { return None };
    Some(Lasting::PossibleGoals(
        GoalSet::ALL - viewer.map_or(GoalSet::EMPTY, |seat| ruled_out[seat]),
    ))
}

fn guess_the_goal(
    _: Position,
    Hearsay { viewer, glimpse, .. }: Hearsay,
    dice: &mut Dice,
) -> Lasting {
    let possible =
        if let Some(Lasting::PossibleGoals(goals)) = glimpse { goals } else { GoalSet::ALL };
    let ruled_out = Seat::ALL
        .map(|seat| if Some(seat) == viewer { GoalSet::ALL - possible } else { GoalSet::EMPTY });
    Lasting::Goal { goal: possible.random(dice).unwrap_or(Goal::Spread), ruled_out }
}

/// Those who have just beaten it. How many goals each has seen is no secret.
fn curious_winners(game: Position, usage: Use) -> SeatSet {
    let Some((_, ruled_out)) = secret(game, usage.seat) else { return SeatSet::EMPTY };
    let has_beaten_it = |seat| has_lost_as_a_main_player(game, usage) && game.won(seat);
    game.seats().filter(|seat| has_beaten_it(seat) && ruled_out[seat].len() + 1 < Goal::ALL.len())
}

fn name_or_hint_at_the_goal(game: &mut Handle, usage: Use) {
    let Some((goal, mut ruled_out)) = secret(game.position(), usage.seat) else {
        return name_the_goal(game, usage);
    };
    for viewer in curious_winners(game.position(), usage) {
        if let Some(other) = (GoalSet::ALL.without(goal) - ruled_out[viewer]).random(game.dice()) {
            ruled_out[viewer] = ruled_out[viewer].with(other);
            game.emit(Event::GoalRuledOut { viewer, goal: other });
        }
    }
    game.remember(usage.seat, Alien::Schizoid, Lasting::Goal { goal, ruled_out });
}

/// A new goal must not end the game at once.
fn goals_that_nobody_meets(game: Position) -> GoalSet {
    GoalSet::ALL.filter(|goal| game.seats().iter().all(|seat| !game.would_win_by(seat, goal)))
}

fn name_the_goal(game: &mut Handle, usage: Use) {
    let goals =
        if usage.at(Start) { goals_that_nobody_meets(game.position()) } else { GoalSet::ALL };
    if let Some(goal) = game.pick_goal(usage, Question::Goal, goals) {
        game.remember(
            usage.seat,
            Alien::Schizoid,
            Lasting::Goal { goal, ruled_out: RuledOut::default() },
        );
    }
}

/// A Nova's pick comes too late for a goal, and changes only how this challenge is won.
fn let_a_lone_odd_attack_win(game: &mut Handle, _: Use) {
    if game.challenge().outcome.is_none() {
        game.challenge_mut().modifiers.lone_odd_wins = true;
    }
}

#[cfg(test)]
cases! {
    given "roster second; red holds a40 a1; red has 1 on yellow:0; red has 1 on yellow:1; red has 2 on purple:0";
    spread: "warp every; yellow is schizoid; yellow: choose spread; expect winners red
        expect events goal_shown 1",
    another_goal_is_not_met_by_that: "yellow is schizoid; yellow: choose cluster
        expect events game_ended 0",
    cluster: "yellow is schizoid; yellow: choose cluster; destiny yellow; red: aim yellow:2
        expect winners red",
    garrison: "yellow is schizoid; yellow: choose garrison; red has 1 on yellow:0
        red has 1 on yellow:1; red: send 2; expect winners red",
    a_thin_garrison: "yellow is schizoid; yellow: choose garrison; red: send 2
        expect events game_ended 0",
    homeland: "yellow is schizoid; yellow: choose homeland; expect winners red",
    a_lost_homeland: "yellow is schizoid; yellow: choose homeland; red has 5 in void
        expect events game_ended 0",
    treasury: "yellow is schizoid; yellow: choose treasury; red holds a6; expect winners red",
    a_treasury_that_another_equals: "yellow is schizoid; yellow: choose treasury
        expect events game_ended 0",
    martyrdom: "yellow is schizoid; yellow: choose martyrdom; red has 6 in warp
        expect winners red",
    five_bases_are_not_enough: "yellow is schizoid; yellow: choose cluster; red has 1 on purple:1
        expect events game_ended 0",
    seven_always_are: "yellow is schizoid; yellow: choose treasury; red has 1 on purple:1
        red has 1 on purple:2; red has 1 on purple:3; expect winners red",
    the_short_game_needs_one_fewer: "option short; yellow is schizoid; yellow: choose homeland
        red has 1 on red:3; expect winners red; expect events aimed 0",
    each_who_beats_it_sees_a_goal: "blue is schizoid; blue: choose cluster; red: invite purple
        purple: join offense; expect events goal_ruled_out 2",
    who_loses_to_it_sees_none: "blue is schizoid; blue: choose cluster; red: play a1
        expect events goal_ruled_out 0",
    wild_flare: "red holds flare:schizoid; red: use wild schizoid; red: play a1
        expect outcome offense",
    super_flare: "yellow is schizoid; yellow holds flare:schizoid; yellow: choose cluster
        yellow: use super schizoid; yellow: choose spread; expect winners red",
    a_zap_stops_the_hint_and_not_the_goal: "blue is schizoid; blue: choose cluster
        red has 1 on purple:1; purple holds cosmic-zap; purple: use cosmic-zap
        expect events goal_ruled_out 0; expect events game_ended 0",
    a_pick_changes_only_the_challenge: "red: play a1; novas 1; yellow has 2 in warp
        yellow nova in warp; yellow: use nova reveal; until yellow revealed
        yellow: use nova power; yellow: choose schizoid; expect outcome offense
        expect events game_ended 0",
    a_boomerangs_win_earns_a_hint: "red is schizoid; red: choose cluster; blue is boomerang
        blue holds a20 a8; blue: use boomerang; red: play a1; expect events goal_ruled_out 1",
    a_moon_is_no_base_for_any_goal: "option moons; moon blue:0 is arsenal
        blue has 2 on moon:blue:0; yellow is schizoid; yellow: choose homeland
        red: aim moon:blue:0; expect events game_ended 0",
    a_partner_shares_the_win: "option teams; blue is schizoid; blue: choose spread
        expect winners red yellow",
    the_zilch_shares_it_too: "yellow is schizoid; purple is zilch; yellow: choose spread
        purple: choose red; expect winners red purple",
    the_changeling_takes_the_goal_along: "blue is schizoid; blue: choose spread; red is changeling
        expect winners red",
    an_eclipse_does_not_lift_it: "destiny eclipse; destiny blue; yellow is schizoid
        yellow: choose spread; expect winners red",
}
