//! The positions of a finished game in which a person had the win at hand, and let it go.

use warpfall_ai::Coach;
use warpfall_campaign::{Attempt, MISSED_WIN};
use warpfall_rules::{Action, Dice, Game, Level, Player, Prompt, Seat};

use super::Decision;
use crate::record::{Library, Match, Mode, SavedMatch};
use crate::rehearsal::ending_by_the_hints;

/// For all that the person could see, it must have won more often than not, or it was a guess.
const LIKELY: f32 = 0.5;
/// No challenge has this many decisions.
const MOST_DECISIONS: usize = 300;

/// A puzzle: win the game in this challenge.
#[derive(Debug, Clone, PartialEq)]
pub struct MissedWin {
    pub seat: Seat,
    /// Ready to be opened.
    pub puzzle: SavedMatch,
}

/// The same for every try at the puzzle that begins with this position.
pub fn puzzle_name(start: &Game) -> String {
    format!("{} {}", start.setup().seed, start.challenges())
}

/// The last of each challenge, from the end of the game backwards.
pub fn missed_wins(finished: SavedMatch) -> Vec<MissedWin> {
    let current = Match::new(finished, Mode::Live, None);
    let mut found: Vec<MissedWin> = Vec::new();
    for decision in Decision::all_in(&current).into_iter().rev() {
        let challenge = decision.before.challenges();
        let is_told = |missed: &MissedWin| missed.puzzle.save.start().challenges() == challenge;
        if !found.iter().any(is_told) {
            found.extend(as_missed_win(&decision, &current));
        }
    }
    found
}

fn as_missed_win(Decision { before, given, .. }: &Decision, current: &Match) -> Option<MissedWin> {
    let Prompt { seat, actions, .. } = before.pending()?;
    let (seat, view) = (*seat, before.view(*seat));
    let has_won_here = current.game().winners().contains(seat)
        && current.game().challenges() == before.challenges();
    let is_in_reach = view.bases_missing(seat) <= 1 && view.challenge_number().is_some();
    // One playout for each answer rules out nearly all, before the coach makes its hundreds.
    let is_worth_a_look = is_in_reach
        && !has_won_here
        && !would_win(before, &given.steps)
        && actions.iter().any(|&action| would_win(before, &[action]));
    let attempt = is_worth_a_look.then(|| Attempt::new(&MISSED_WIN, seat))?;
    let advice = Coach::new(Some(Box::new(attempt)), 0).reviewing(given.clone()).finish(view);
    let was_plain = advice.answer != *given
        && advice.odds.is_some_and(|odds| odds.goal > LIKELY && odds.goal_otherwise.is_some());
    let puzzle = was_plain.then(|| puzzle(before, seat, &current.save().players))?;
    let is_solvable = ending_by_the_hints(puzzle.clone(), Library::default()).is_won;
    is_solvable.then_some(MissedWin { seat, puzzle })
}

/// In this challenge, with the real cards, if `normal` plays every seat after these steps.
fn would_win(game: &Game, steps: &[Action]) -> bool {
    let (seat, challenge) = (game.pending().map(|prompt| prompt.seat), game.challenges());
    let (mut game, mut steps) = (game.clone(), steps.iter().copied().peekable());
    for _ in 0..MOST_DECISIONS {
        let Some(prompt) = game.pending().filter(|_| game.challenges() == challenge) else { break };
        let step = steps.next_if(|step| Some(prompt.seat) == seat && prompt.actions.contains(step));
        let usual =
            || warpfall_ai::decide(game.view(prompt.seat), Level::Normal, &mut Dice::new(0));
        if game.apply_quietly(step.unwrap_or_else(usual)).is_err() {
            break;
        }
    }
    seat.is_some_and(|seat| game.winners().contains(seat))
}

/// `normal` plays every other seat, so that the puzzle is the same each time.
fn puzzle(position: &Game, seat: Seat, players: &[Player]) -> SavedMatch {
    let seated = |(player, own): (&Player, Seat)| Player {
        ai: (own != seat).then_some(Level::Normal),
        ..player.clone()
    };
    let players = players.iter().zip(Seat::ALL).map(seated).collect();
    SavedMatch::new_try(&MISSED_WIN, position.clone(), players)
}
