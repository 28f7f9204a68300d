//! A named place on the screen that can be pointed at, focused and chosen, and how the focus gets
//! from one to the next.

use bevy_egui::egui::{Rect, Vec2};
use warpfall_rules::Action;

use crate::base::input::Control;
use crate::base::theme::size;

// What makes a spot a worse next stop for an arrow, against its distance straight ahead.
const COST_OF_GAP: f32 = 3.0;
const COST_OF_OFFSET: f32 = 0.2;
const COST_OF_LABEL: f32 = 2.5;
/// Left and right keep to their row, though the row above or below has cells of another width.
const COST_OF_ANOTHER_ROW: f32 = 8.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Spot {
    /// Unique within its dialog.
    pub name: String,
    pub rect: Rect,
    /// The part of the screen in which the pointer can reach it.
    pub reach: Rect,
    /// The answer to the prompt that it leads to.
    pub action: Option<Action>,
    /// What a screen reader calls it, if neither its answer nor its name will do.
    pub caption: Option<String>,
    pub(in crate::ui) role: Role,
    /// The second press of a double press counts only if both fall on spots with the same series.
    pub(in crate::ui) series: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Takes the focus when it appears, before any `Main`.
    Suggested,
    /// Takes the focus when it appears.
    Main,
    #[default]
    Plain,
    /// Left and right change its value.
    Slider,
    /// Up and down scroll it.
    Scrolling,
    /// It can only be read, so Next skips it.
    Label,
}

impl Spot {
    pub(in crate::ui) fn new(name: impl Into<String>, rect: Rect, role: Role) -> Self {
        Self {
            name: name.into(),
            rect,
            reach: rect,
            action: None,
            caption: None,
            role,
            series: None,
        }
    }

    /// A spot that answers the prompt if it can, and is otherwise a label.
    pub(in crate::ui) fn answering(
        name: impl Into<String>,
        rect: Rect,
        action: Option<Action>,
    ) -> Self {
        Self {
            action,
            ..Self::new(name, rect, if action.is_some() { Role::Main } else { Role::Label })
        }
    }

    /// Whether it can be chosen, and not only read.
    pub fn is_target(&self) -> bool {
        !matches!(self.role, Role::Label | Role::Scrolling)
    }

    pub(in crate::ui) fn in_series(self, series: Option<String>) -> Self {
        Self { series, ..self }
    }
}

/// The spot that a control takes the focus to.
pub(super) fn neighbour(spots: &[Spot], current: Option<usize>, control: Control) -> Option<&Spot> {
    let can_be_chosen = |spot: &&Spot| spot.role != Role::Label;
    let Some(index) = current else {
        return spots.iter().find(can_be_chosen).filter(|_| control.steers());
    };
    let from = &spots[index];
    let way = match (control, from.role) {
        (Control::Next, _) => return spots[index + 1..].iter().chain(spots).find(can_be_chosen),
        (Control::Previous, _) => return spots.iter().chain(&spots[..index]).rfind(can_be_chosen),
        (Control::Left | Control::Right, Role::Slider)
        | (Control::Up | Control::Down, Role::Scrolling) => return None,
        (Control::Up, _) => Vec2::UP,
        (Control::Down, _) => Vec2::DOWN,
        (Control::Left, _) => Vec2::LEFT,
        (Control::Right, _) => Vec2::RIGHT,
        _ => return None,
    };
    let ahead = |spot: &Spot| (spot.rect.center() - from.rect.center()).dot(way);
    let cost = |spot: &Spot| {
        let offset = (spot.rect.center() - from.rect.center()).dot(way.rot90()).abs();
        let gap =
            (offset - (spot.rect.size() + from.rect.size()).dot(way.rot90().abs()) / 2.0).max(0.0);
        let is_over_or_under =
            way.y == 0.0 && gap > 0.0 && spot.rect.x_range().intersects(from.rect.x_range());
        (ahead(spot) + COST_OF_GAP * gap + COST_OF_OFFSET * offset)
            * if spot.role == Role::Label { COST_OF_LABEL } else { 1.0 }
            * if is_over_or_under { COST_OF_ANOTHER_ROW } else { 1.0 }
    };
    // The sheet that a button lies on is no stop on the way to the next button.
    let lies_under = |spot: &Spot| spot.role == Role::Label && spot.rect.contains_rect(from.rect);
    spots
        .iter()
        .filter(|spot| ahead(spot) > size::TIGHT && !lies_under(spot))
        .min_by(|one, other| cost(one).total_cmp(&cost(other)))
}
