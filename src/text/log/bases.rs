//! Bases that are gained and lost, and why.

use warpfall_host::{BaseCause, BaseChange, BaseNews};
use warpfall_rules::{SeatSet, Source, Zone};

use super::Line;
use crate::text::{Names, list, source};

/// Changes that one sentence tells.
struct Alike {
    seats: SeatSet,
    planets: Vec<Zone>,
    is_gained: bool,
    cause: Option<BaseCause>,
}

pub fn news(news: &BaseNews, names: Names) -> Vec<Line> {
    match news {
        BaseNews::Changed(changes) => changes_of_bases(changes, names),
        BaseNews::Recap(recap) => {
            let line = |first| {
                (Some(first), format!("Match point! {}", one_base_short(recap.match_point, names)))
            };
            Vec::from_iter(recap.match_point.first().map(line))
        }
    }
}

pub fn one_base_short(seats: SeatSet, names: Names) -> String {
    let verb = if seats.len() > 1 { "each need" } else { "needs" };
    format!("{} {verb} one more base.", names.all(seats))
}

pub fn changes_of_bases(changes: &[BaseChange], names: Names) -> Vec<Line> {
    let mut sentences: Vec<Alike> = Vec::new();
    for &BaseChange { planet, is_gained, cause, .. } in changes {
        let is_the_same =
            |it: &&BaseChange| (it.planet, it.is_gained, it.cause) == (planet, is_gained, cause);
        let seats = changes.iter().filter(is_the_same).map(|change| change.seat).collect();
        match sentences
            .iter_mut()
            .find(|it| (it.seats, it.is_gained, it.cause) == (seats, is_gained, cause))
        {
            Some(alike) if alike.planets.contains(&planet) => {}
            Some(alike) => alike.planets.push(planet),
            None => sentences.push(Alike { seats, planets: vec![planet], is_gained, cause }),
        }
    }
    sentences.iter().map(|alike| (alike.seats.first(), alike.sentence(names))).collect()
}

impl Alike {
    fn sentence(&self, names: Names) -> String {
        let is_one = self.seats.len() == 1;
        let verb = format!(
            "{}{}",
            if self.is_gained { "gain" } else { "lose" },
            if is_one { "s" } else { "" }
        );
        let bases = if is_one && self.planets.len() == 1 { "a base" } else { "bases" };
        let planets = list(self.planets.iter().map(|&planet| names.zone(planet)));
        format!("{} {verb} {bases} on {planets}{}.", names.all(self.seats), self.why(names))
    }

    fn why(&self, names: Names) -> String {
        match (self.cause, self.is_gained) {
            (Some(BaseCause::Challenge), true) => " by winning".into(),
            (Some(BaseCause::Challenge), false) => " in the challenge".into(),
            (Some(BaseCause::Deal), _) => " by the deal".into(),
            (Some(BaseCause::NoDeal), _) => " for want of a deal".into(),
            (Some(BaseCause::LastTokenSent), _) => " by sending the last token away".into(),
            // A power can act in the name of the player whom it rewards, as the Judge does.
            (Some(BaseCause::Effect(user, used @ Source::Power(_))), true)
                if self.seats.contains(user) =>
            {
                format!(" through the {}", source(used))
            }
            (Some(BaseCause::Effect(user, used)), _) => {
                format!(" through {}'s {}", names.of(user), source(used))
            }
            (None, _) => String::new(),
        }
    }
}
