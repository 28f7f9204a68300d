//! What an alien keeps from one challenge to the next.

use warpfall_host::Scene;
use warpfall_rules::{Alien, Curse, Goal, Lasting, ZoneSet};

use super::{Names, TEXT, count, list, title};

/// Those of the viewer.
pub fn own_bombs(scene: &Scene) -> ZoneSet {
    let mut kept = scene.seat().into_iter().flat_map(|seat| scene.lasting(seat));
    kept.find(|&(power, _)| power == Alien::Saboteur)
        .map_or(ZoneSet::EMPTY, |(_, bombs)| bombs.planets())
}

/// What a winner needs.
pub fn goal(goal: Goal, scene: &Scene) -> String {
    format!("{} foreign bases, and {}", Goal::fewest_bases(scene.house_rules()), TEXT.goals[&goal])
}

pub fn curse(curse: Curse) -> &'static str {
    &TEXT.curses[&curse]
}

/// For a plaque, after the alien's name.
pub fn in_brief(power: Alien, kept: Lasting) -> Option<String> {
    match (power, kept) {
        (_, Lasting::Count(0)) => None,
        (Alien::Saboteur, Lasting::Count(bombs)) => Some(format!(" ×{bombs}")),
        (_, Lasting::Planets(bombs)) if bombs.any() => Some(format!(" ×{}", bombs.len())),
        (_, Lasting::Count(points)) => Some(format!(" +{points}")),
        _ => None,
    }
}

pub fn fact(power: Alien, kept: Lasting, scene: &Scene, names: Names) -> Option<String> {
    Some(match (power, kept) {
        (_, Lasting::Seat(champion)) => format!("You share the win of {}.", names.of(champion)),
        (Alien::Industrialist, Lasting::Count(bank @ 1..)) => format!("Its bank holds {bank}."),
        (Alien::Saboteur, Lasting::Count(bombs @ 1..)) => {
            format!("It has {} hidden.", count(bombs, "bomb"))
        }
        (_, Lasting::Planets(bombs)) if bombs.any() => {
            format!("Your bombs are on {}.", list(bombs.iter().map(|planet| names.zone(planet))))
        }
        (_, Lasting::Forms { order, .. }) => {
            format!(
                "Its forms, from no foreign base to four: {}.",
                list(order.map(|form| title(form.name())))
            )
        }
        (_, Lasting::Goal { goal: own, .. }) => {
            format!("Your goal is {}: {}.", title(own.name()), goal(own, scene))
        }
        (_, Lasting::PossibleGoals(goals)) => {
            let each = goals.iter().map(|possible| {
                format!("\n{}: {}.", title(possible.name()), TEXT.goals[&possible])
            });
            format!(
                "A winner needs {} foreign bases and the secret goal, or {} without it. The goal is one of these:{}",
                Goal::fewest_bases(scene.house_rules()),
                Goal::bases_that_always_win(scene.house_rules()),
                each.collect::<String>()
            )
        }
        (_, Lasting::Curse { curse, victims, challenges: challenges @ 1.. }) => {
            format!(
                "Its curse of {} lies on {} for {}.",
                title(curse.name()),
                names.all(victims),
                count(challenges, "more challenge")
            )
        }
        _ => return None,
    })
}
