//! Which spot is pointed at, focused or chosen. Input is matched against the spots of the frame
//! before.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};
use warpfall_rules::Action;

use super::Gui;
use crate::input::{Control, Device};

#[derive(Debug, Clone, PartialEq)]
pub struct Spot {
    /// Unique within its dialog.
    pub name: String,
    pub rect: Rect,
    /// The answer to the prompt that it leads to.
    pub action: Option<Action>,
    pub(crate) role: Role,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// Takes the focus when it appears.
    Main,
    Plain,
    /// Left and right change its value.
    Slider,
    /// It can only be read, so Next skips it.
    Label,
}

impl Spot {
    pub(crate) fn new(name: impl Into<String>, rect: Rect) -> Self {
        Self { name: name.into(), rect, action: None, role: Role::Plain }
    }

    pub(crate) fn label(self) -> Self {
        Self { role: Role::Label, ..self }
    }

    /// A spot that answers the prompt if it can, and is otherwise a label.
    pub(crate) fn answering(self, action: Option<Action>) -> Self {
        Self { action, role: if action.is_some() { Role::Main } else { Role::Label }, ..self }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Touch {
    /// Pointed at or focused.
    pub hot: bool,
    pub chosen: bool,
}

#[derive(Default)]
pub(super) struct Focus {
    spots: Vec<Spot>,
    /// Dialogs opened so far in this frame, and in all of the last: only the top one takes input.
    depth: usize,
    top: usize,
    focused: Option<String>,
    hot: Option<String>,
    chosen: Option<String>,
    had_main: bool,
    /// Where the pointer was when it last made a choice.
    chose_at: Option<Pos2>,
}

impl Gui {
    /// What can be reached now, in the order of the Next control.
    pub fn spots(&self) -> &[Spot] {
        &self.focus.spots
    }

    pub fn focused(&self) -> Option<&str> {
        self.focus.focused.as_deref()
    }

    fn is_on_top(&self) -> bool {
        self.focus.depth == self.focus.top
    }

    pub(crate) fn spot(&mut self, spot: Spot) -> Touch {
        let is = |name: &Option<String>| self.is_on_top() && name.as_ref() == Some(&spot.name);
        let touch = Touch { hot: is(&self.focus.hot), chosen: is(&self.focus.chosen) };
        self.clicked |= touch.chosen && spot.role != Role::Label;
        if touch.chosen {
            self.focus.chose_at = self.pointer.filter(|_| spot.role == Role::Main);
        }
        self.focus.spots.push(spot);
        touch
    }

    /// A pointer that rests where it clicked is not asking about what lies there now.
    pub(super) fn has_just_chosen(&mut self) -> bool {
        let rests = |at: &Pos2| {
            self.input.device == Device::Pointer
                && self.pointer.is_none_or(|now| now.distance(*at) < 12.0)
        };
        self.focus.chose_at = self.focus.chose_at.filter(rests);
        self.focus.chose_at.is_some()
    }

    /// Puts everything drawn so far out of reach.
    pub(crate) fn barrier(&mut self) {
        self.focus.spots.clear();
        self.focus.depth += 1;
        self.tip = None;
    }

    /// Whether a control was pressed for the dialog being drawn. Only the first to ask is told.
    pub(crate) fn pressed(&mut self, control: Control) -> bool {
        let at = self
            .input
            .pressed
            .iter()
            .position(|&pressed| pressed == control)
            .filter(|_| self.is_on_top());
        at.map(|at| self.input.pressed.remove(at)).is_some()
    }

    pub(super) fn steer(&mut self) {
        if self.editing.is_some() {
            if self.input.pressed.contains(&Control::Click)
                || (self.input.key.is_none() && !self.input.pressed.is_empty())
            {
                self.editing = None;
            }
            self.input.pressed.retain(|&control| control == Control::Click);
        }
        let (focus, pressed) = (&mut self.focus, &self.input.pressed);
        let spots = std::mem::take(&mut focus.spots);
        focus.top = std::mem::take(&mut focus.depth);
        let current = spots.iter().position(|spot| Some(&spot.name) == focus.focused.as_ref());
        if let Some(next) = pressed.iter().find_map(|&control| neighbour(&spots, current, control))
        {
            focus.focused = Some(next.name.clone());
        }
        let pointed =
            self.pointer.and_then(|pointer| spots.iter().rfind(|spot| spot.rect.contains(pointer)));
        let by_pointer = self.input.device == Device::Pointer;
        focus.hot =
            if by_pointer { pointed.map(|spot| spot.name.clone()) } else { focus.focused.clone() };
        focus.chosen = focus.hot.clone().filter(|_| {
            pressed.contains(if by_pointer { &Control::Click } else { &Control::Confirm })
        });
        if focus.chosen.is_some() {
            focus.focused.clone_from(&focus.chosen);
        }
    }

    pub(super) fn settle_focus(&mut self) {
        let focus = &mut self.focus;
        let main = focus.spots.iter().find(|spot| spot.role == Role::Main);
        let current = focus.spots.iter().find(|spot| Some(&spot.name) == focus.focused.as_ref());
        let fresh = main.is_some() && (!focus.had_main || focus.depth != focus.top);
        let spent =
            focus.chosen.is_some() || current.is_some_and(|spot| spot.role == Role::Label) && fresh;
        if current.is_none()
            || fresh && (!spent || current.is_some_and(|spot| spot.role != Role::Main))
        {
            focus.focused = main.map(|spot| spot.name.clone());
        }
        focus.had_main = main.is_some();
    }
}

fn neighbour(spots: &[Spot], current: Option<usize>, control: Control) -> Option<&Spot> {
    let usable = |spot: &&Spot| spot.role != Role::Label;
    let way: Vec2 = match (control, current) {
        (Control::Next, Some(at)) => return spots[at + 1..].iter().chain(spots).find(usable),
        (Control::Previous, Some(at)) => return spots.iter().chain(&spots[..at]).rfind(usable),
        (Control::Left | Control::Right, Some(at)) if spots[at].role == Role::Slider => {
            return None;
        }
        (Control::Up, _) => vec2(0.0, -1.0),
        (Control::Down, _) => vec2(0.0, 1.0),
        (Control::Left, _) => vec2(-1.0, 0.0),
        (Control::Right | Control::Next | Control::Previous, _) => vec2(1.0, 0.0),
        _ => return None,
    };
    let Some(from) = current.map(|at| spots[at].rect) else { return spots.iter().find(usable) };
    let cost = |spot: &Spot| {
        let offset = spot.rect.center() - from.center();
        let aside = offset.dot(way.rot90()).abs();
        let gap = (aside - (spot.rect.size() + from.size()).dot(way.rot90().abs()) / 2.0).max(0.0);
        (offset.dot(way) + 3.0 * gap + 0.2 * aside)
            * if spot.role == Role::Label { 2.5 } else { 1.0 }
    };
    spots
        .iter()
        .filter(|spot| (spot.rect.center() - from.center()).dot(way) > 4.0)
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
}
