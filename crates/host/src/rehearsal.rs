//! A mission as it goes at the table for a person who follows the hints, or a solution. The table
//! passes some windows unasked, so either may go otherwise here than in the rules alone.

use warpfall_campaign::{Attempt, Ending};
use warpfall_rules::Action;

use crate::host::{Host, Tick};
use crate::messages::{Command, Hint, Preferences, Viewer};
use crate::record::{Library, SavedMatch};

/// A try that takes more steps has stalled, and is lost.
const MOST_STEPS: usize = 100_000;
const WITHOUT_ANIMATION: Tick = Tick { seconds: 1.0, speed: 0.0 };

/// The person asks for a hint at every question.
pub fn ending_by_the_hints(mission: SavedMatch, library: Library) -> Ending {
    rehearse(Host::open(mission, library), |host| {
        let turn = host.turn.as_ref()?;
        let Some(Hint::Ready(advice)) = turn.asked()?.hint.clone() else {
            return Some(Command::Hint(turn.number));
        };
        host.give(&advice.answer);
        None
    })
}

/// `solution` has every seat's answers. The person has chosen to be asked about every card.
pub fn ending_by_the_solution(
    mission: SavedMatch,
    library: Library,
    solution: &[Action],
) -> Ending {
    let mut host = Host::open(mission, library);
    for person in host.people.values_mut() {
        person.preferences = Preferences { ask_for_all: true, ..Preferences::default() };
    }
    rehearse(host, |host| {
        let answer = solution.get(host.save().decisions()).copied().unwrap_or(Action::Done);
        Some(Command::Answer(host.turn.as_ref()?.number, answer))
    })
}

/// `person` is called whenever a question is open. A command that is refused loses the try.
fn rehearse(mut host: Host, mut person: impl FnMut(&mut Host) -> Option<Command>) -> Ending {
    for _ in 0..MOST_STEPS {
        host.advance(WITHOUT_ANIMATION);
        while let Some(thought) = host.next_thought() {
            host.conclude(thought.finish());
        }
        if host.is_decided() {
            break;
        }
        let Some(turn) = &host.turn else { continue };
        let (seat, carry_on) = (turn.seat, turn.aside().map(|_| Command::CarryOn(turn.number)));
        let command = carry_on.or_else(|| person(&mut host));
        if command.is_some_and(|command| host.obey(Viewer::Seat(seat), command).is_err()) {
            break;
        }
    }
    host.current.attempt().and_then(Attempt::ending).unwrap_or_default()
}
