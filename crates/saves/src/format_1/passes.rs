//! Most corrections of a rule change only who is asked in a window. A history then has a pass too
//! many or too few here and there, and is the same game once that is mended.

use warpfall_rules::{Action, Game};

use super::actions::play;

/// A wrong number of passes shows within this many stretches.
const LOOK_BACK: usize = 8;
/// In a stretch, the likeliest last.
const CHANGES: [isize; 10] = [5, -5, 4, -4, 3, -3, 2, -2, 1, -1];

/// Some passes, and the action that follows them. The last stretch of a history has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stretch {
    pub passes: usize,
    action: Option<Action>,
}

impl Stretch {
    /// Returns whether all of it is legal.
    fn play_on(self, game: &mut Game) -> bool {
        let mut actions = std::iter::repeat_n(Action::Done, self.passes).chain(self.action);
        actions.all(|action| play(game, action).is_some())
    }
}

pub(super) fn stretches(actions: impl Iterator<Item = Action>) -> Vec<Stretch> {
    let (mut stretches, mut passes) = (Vec::new(), 0);
    for action in actions {
        if action == Action::Done {
            passes += 1;
        } else {
            stretches.push(Stretch { passes: std::mem::take(&mut passes), action: Some(action) });
        }
    }
    stretches.push(Stretch { passes, action: None });
    stretches
}

/// How many of the stretches can be played. The last counts only if it leads to `end`.
fn reach(mut game: Game, stretches: impl Iterator<Item = Stretch>, end: &Game) -> usize {
    let holds = |stretch: &Stretch| {
        stretch.play_on(&mut game) && (stretch.action.is_some() || game.is_same_position_as(end))
    };
    stretches.take_while(holds).count()
}

/// Another number of passes in one stretch.
struct Change {
    place: usize,
    stretch: Stretch,
    /// How many stretches can then be played.
    reach: usize,
}

/// The one change among the first few stretches with which they reach furthest.
fn best_change(game: &Game, stretches: &[Stretch], end: &Game) -> Option<Change> {
    let places = 0..stretches.len().min(LOOK_BACK + 1);
    let tries =
        CHANGES.into_iter().flat_map(|change| places.clone().map(move |place| (change, place)));
    let outcomes = tries.filter_map(|(change, place)| {
        let passes = stretches[place].passes.checked_add_signed(change)?;
        let changed = Stretch { passes, ..stretches[place] };
        let tried = stretches[..place].iter().chain([&changed]).chain(&stretches[place + 1..]);
        Some(Change { place, stretch: changed, reach: reach(game.clone(), tried.copied(), end) })
    });
    outcomes.max_by_key(|change| change.reach)
}

/// The stretches with as many passes as today's rules ask for, if they then lead to `end`.
pub(super) fn mended(
    start: &Game,
    mut stretches: Vec<Stretch>,
    end: &Game,
) -> Option<Vec<Stretch>> {
    // The game stands before the first stretch that may still change.
    let (mut game, mut first) = (start.clone(), 0);
    let mut reached = reach(start.clone(), stretches.iter().copied(), end);
    while reached < stretches.len() {
        while first + LOOK_BACK < reached {
            stretches[first].play_on(&mut game);
            first += 1;
        }
        let change = best_change(&game, &stretches[first..], end)?;
        if first + change.reach <= reached {
            return None;
        }
        (stretches[first + change.place], reached) = (change.stretch, first + change.reach);
    }
    Some(stretches)
}
