//! Buttons, alone and in rows.

use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_rules::Action;

use super::cut::GAP;
use super::focus::Role;
use super::{Cut, Gui, Icon, Spot, Tip, Touch, grid};
use crate::input::Control;
use crate::theme::{self, BOLD, EDGE, GLOW, GOLD, INK, MUTED, PANEL, RAISED, SMALL, TEXT};

#[derive(Debug, Clone, Default)]
pub struct Button {
    pub label: String,
    /// Its spot's name, if the label is not unique.
    pub name: Option<String>,
    pub action: Option<Action>,
    pub icon: Option<Icon>,
    /// A picture above the label.
    pub picture: Option<&'static str>,
    pub shortcut: Option<Control>,
    pub tint: Option<Color32>,
    pub main: bool,
    pub on: bool,
    /// Why it can't be chosen.
    pub barred: Option<String>,
    pub tip: Option<Tip>,
}

impl<T: Into<String>> From<T> for Button {
    fn from(label: T) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

impl Button {
    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }

    pub fn on(self, on: bool) -> Self {
        Self { on, ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn shortcut(self, control: Control) -> Self {
        Self { shortcut: Some(control), ..self }
    }

    pub fn unless(self, barred: bool, why: &str) -> Self {
        Self { barred: barred.then(|| why.into()), ..self }
    }

    pub fn tip(self, body: impl Into<String>) -> Self {
        Self { tip: Some(Tip::new(self.label.clone(), body)), ..self }
    }

    pub fn answering(self, action: Action) -> Self {
        Self { action: Some(action), main: true, ..self }
    }

    /// Its fill, edge and lettering.
    fn colors(&self) -> (Color32, Color32, Color32) {
        match self {
            Self { barred: Some(_), .. } => (PANEL, RAISED, theme::mix(MUTED, PANEL, 0.35)),
            Self { on: true, .. } => (
                theme::mix(RAISED, self.tint.unwrap_or(theme::WARP), 0.55),
                self.tint.unwrap_or(GOLD),
                TEXT,
            ),
            Self { main: true, action: None, tint: None, .. } => {
                (GOLD, theme::mix(GOLD, TEXT, 0.6), INK)
            }
            Self { main: true, .. } => (
                theme::mix(INK, self.tint.unwrap_or(theme::COMPROMISE), 0.36),
                self.tint.unwrap_or(GLOW),
                TEXT,
            ),
            _ => (RAISED, EDGE, TEXT),
        }
    }
}

impl Gui {
    /// The Back button of a dialog, which the Back and Menu controls press too.
    pub(crate) fn back(&mut self, rect: Rect) -> bool {
        self.button(rect, Button::from("Back").shortcut(Control::Back))
            || self.pressed(Control::Menu)
    }

    pub(crate) fn button(&mut self, rect: Rect, button: impl Into<Button>) -> bool {
        self.touch_button(rect, button.into()).chosen
    }

    pub(crate) fn button_width(&self, button: &Button) -> f32 {
        self.width_of(&button.label, BOLD) + 30.0 + if button.icon.is_some() { 22.0 } else { 0.0 }
    }

    pub(crate) fn touch_button(&mut self, rect: Rect, button: Button) -> Touch {
        let usable = button.barred.is_none();
        let role = if button.main && usable { Role::Main } else { Role::Plain };
        let mut touch = self.spot(Spot {
            name: button.name.as_ref().unwrap_or(&button.label).clone(),
            rect,
            action: button.action,
            role,
        });
        touch.chosen = usable
            && (touch.chosen || button.shortcut.is_some_and(|control| self.pressed(control)));
        let (fill, edge, ink) = button.colors();
        if touch.hot && usable {
            self.halo(rect, edge.gamma_multiply(0.6));
        }
        self.plate(rect, theme::mix(fill, TEXT, 0.1 * f32::from(touch.hot)), edge);
        let mut room = rect.shrink2(vec2(6.0, 2.0));
        if let Some(name) = button.picture {
            room.min.y += 4.0;
            self.emblem(room.cut_top(room.height() - 30.0), name);
            room.min.y -= GAP;
        }
        if let Some(icon) = button.icon {
            let place = if button.label.is_empty() {
                rect
            } else {
                room.cut_left(24.0).translate(vec2(3.0, 0.0))
            };
            room.min.x -= GAP;
            self.icon(icon, place.center(), 8.0, button.tint.unwrap_or(ink));
        }
        if let Some(control) = button.shortcut.filter(|_| rect.height() >= 40.0) {
            let (key, strip) = (
                self.key_name(control).to_string(),
                rect.with_min_y(rect.max.y - 16.0).with_max_y(rect.max.y - 3.0),
            );
            self.text(strip, &key, SMALL.size(11.0).color(theme::mix(ink, fill, 0.3)).center());
            room.max.y -= 11.0;
        }
        self.text(room, &button.label, BOLD.color(ink).center());
        if touch.hot {
            self.outline(rect, 2.0, TEXT);
            if let Some(tip) = button.barred.map(|why| Tip::new(button.label, why)).or(button.tip) {
                self.tip(rect, tip);
            }
        }
        touch
    }

    /// A row of buttons of which one is on. Returns the one chosen.
    pub(crate) fn choice<T: Copy + PartialEq>(
        &mut self,
        rect: Rect,
        name: &str,
        value: T,
        options: &[(T, &str)],
    ) -> Option<T> {
        let mut chosen = None;
        for (cell, &(option, label)) in grid(rect, options.len(), 1).zip(options) {
            if self.button(
                cell,
                Button::from(label).named(format!("{name} {label}")).on(option == value),
            ) {
                chosen = Some(option);
            }
        }
        chosen
    }

    /// A titled row of choices, cut from the top of `room`.
    pub(crate) fn setting<T: Copy + PartialEq>(
        &mut self,
        room: &mut Rect,
        title: &str,
        value: &mut T,
        options: &[(T, &str)],
    ) {
        let mut row = room.cut_top(42.0);
        self.text(row.cut_left(150.0), title, BOLD.color(MUTED));
        *value = self.choice(row, title, *value, options).unwrap_or(*value);
    }
}
