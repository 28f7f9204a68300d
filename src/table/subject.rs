//! What the camera looks at, where the screen holds only a part of the table.

use bevy_egui::egui::Pos2;
use warpfall_rules::{Action, Seat, Term, Zone};

use super::Layout;
use crate::play::Sight;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Subject {
    #[default]
    Stage,
    System(Seat),
}

impl Subject {
    fn holding(zone: Zone) -> Self {
        match zone {
            Zone::Planet(planet) => Self::System(planet.system()),
            Zone::Moon(moon) => Self::System(moon.system()),
            _ => Self::Stage,
        }
    }

    /// Those in which the question can be answered.
    pub fn with_answers(sight: &Sight) -> Vec<Self> {
        let subject = |action| match action {
            Action::Token(zone, _)
            | Action::Zone(zone)
            | Action::Term(Term::GiveBase(zone) | Term::AskBase(zone)) => Some(Self::holding(zone)),
            _ => None,
        };
        sight.prompt().into_iter().flat_map(|prompt| prompt.actions).filter_map(subject).collect()
    }

    /// It stays with the `last` while that has answers in it.
    pub(super) fn of_action(sight: &Sight, last: Option<Self>) -> Self {
        let with_answers = Self::with_answers(sight);
        let last_system = last.filter(|&last| last != Self::Stage);
        let mut preferred = last_system.into_iter().chain(sight.waiting_for().map(Self::System));
        let wanted = preferred.find(|subject| with_answers.contains(subject));
        wanted.or(with_answers.first().copied()).unwrap_or_default()
    }

    pub(super) fn center(self, layout: &Layout) -> Pos2 {
        match self {
            Self::Stage => layout.stage.center(),
            Self::System(seat) => layout.page_of(seat).center(),
        }
    }
}
