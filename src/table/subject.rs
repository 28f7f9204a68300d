//! What the camera looks at, where the screen holds only a part of the table.

use bevy_egui::egui::Rect;
use warpfall_rules::{Action, Seat, Term, Zone};

use super::Layout;
use crate::play::Sight;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    /// The Warp and the piles.
    Middle,
    System(Seat),
}

impl Subject {
    fn holding(zone: Zone, sight: &Sight) -> Self {
        let target = sight.scene().target().filter(|_| sight.scene().challenge_number().is_some());
        match target.filter(|_| zone == Zone::Cone).unwrap_or(zone) {
            Zone::Planet(planet) => Self::System(planet.system()),
            Zone::Moon(moon) => Self::System(moon.system()),
            _ => Self::Middle,
        }
    }

    /// Those in which the question can be answered.
    pub fn with_answers(sight: &Sight) -> Vec<Self> {
        let subject = |action| match action {
            Action::Token(zone, _)
            | Action::Zone(zone)
            | Action::Term(Term::GiveBase(zone) | Term::AskBase(zone)) => {
                Some(Self::holding(zone, sight))
            }
            _ => None,
        };
        sight.prompt().into_iter().flat_map(|prompt| prompt.actions).filter_map(subject).collect()
    }

    /// It stays with the `last` while that has answers in it.
    pub(super) fn of_action(sight: &Sight, last: Option<Self>, is_warp_astir: bool) -> Self {
        let with_answers = Self::with_answers(sight);
        let mut preferred = last.into_iter().chain(sight.waiting_for().map(Self::System));
        let wanted = preferred.find(|subject| with_answers.contains(subject));
        let at_large = if is_warp_astir { Self::Middle } else { Self::holding(Zone::Cone, sight) };
        wanted.or(with_answers.first().copied()).unwrap_or(at_large)
    }

    pub fn rect(self, layout: &Layout) -> Rect {
        match self {
            Self::Middle => layout.disc(Zone::Warp).rect().union(layout.disc(Zone::Praw).rect()),
            Self::System(seat) => layout.system(seat),
        }
    }
}
