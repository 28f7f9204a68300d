//! Buttons.

use bevy_egui::egui::{Color32, Rect, vec2};
use warpfall_rules::Action;

use crate::base::input::Control;
use crate::base::theme::color::{self, mix};
use crate::base::theme::{size, style};
use crate::text::{self, Note};
use crate::ui::draw::{self, Icon, emblem, halo, outline, plate, width_of, write, write_caption};
use crate::ui::focus::{Role, Spot, Touch};
use crate::ui::gui::Gui;

const ICON_ROOM: f32 = 20.0;
/// The strip under the label that names the shortcut.
const KEY_STRIP: f32 = 13.0;

#[derive(Debug, Clone, Default)]
pub struct Button {
    label: String,
    /// Its spot's name, if the label is not unique.
    name: Option<String>,
    action: Option<Action>,
    icon: Option<Icon>,
    /// A picture above the label.
    picture: Option<&'static str>,
    /// The first is named on the button.
    shortcuts: Vec<Control>,
    tint: Option<Color32>,
    role: Role,
    series: Option<String>,
    is_on: bool,
    least_width: f32,
    /// Why it can't be chosen.
    barred: Option<String>,
    note: Option<Note>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// A button that shows only an icon, and its name in a note.
    pub fn iconic(name: impl Into<String>, icon: Icon) -> Self {
        let name = name.into();
        Self {
            note: Some(Note::new(&name, "")),
            name: Some(name),
            icon: Some(icon),
            ..Self::default()
        }
    }

    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { self.role(Role::Main) } else { self }
    }

    pub fn on(self, is_on: bool) -> Self {
        Self { is_on, ..self }
    }

    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn picture(self, picture: &'static str) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn tint(self, tint: Color32) -> Self {
        Self { tint: Some(tint), ..self }
    }

    pub fn shortcut(mut self, control: Control) -> Self {
        self.shortcuts.push(control);
        self
    }

    /// It may be pressed twice in quick succession, or just after another of the same series.
    pub fn in_series(self, series: impl Into<String>) -> Self {
        Self { series: Some(series.into()), ..self }
    }

    /// It keeps this width when its label changes.
    pub fn at_least(self, least_width: f32) -> Self {
        Self { least_width, ..self }
    }

    pub fn barred(self, why: Option<impl Into<String>>) -> Self {
        Self { barred: why.map(Into::into), ..self }
    }

    pub fn note(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn explained(self, body: &str) -> Self {
        Self { note: Some(Note::new(self.title(), body)), ..self }
    }

    pub fn answering(self, action: Action) -> Self {
        Self {
            action: Some(action),
            role: Role::Main,
            tint: self.tint.or(Some(color::GLOW)),
            ..self
        }
    }

    fn title(&self) -> &str {
        self.name.as_ref().filter(|_| self.label.is_empty()).unwrap_or(&self.label)
    }

    /// The width that its label needs.
    pub fn width(&self, gui: &Gui) -> f32 {
        let label = width_of(gui, &self.label, style::BOLD)
            + 2.0 * size::PADDING
            + self.icon.map_or(0.0, |_| ICON_ROOM);
        label.max(size::NARROW_BUTTON).max(self.least_width)
    }

    /// Takes this much of the room. Returns whether it was chosen.
    pub fn show(self, gui: &mut Gui, length: f32) -> bool {
        let rect = gui.take(gui.target(length));
        self.put(gui, rect).is_chosen
    }

    pub fn put(self, gui: &mut Gui, rect: Rect) -> Touch {
        let is_usable = self.barred.is_none();
        let name = self.name.as_ref().unwrap_or(&self.label);
        let spot = Spot {
            action: self.action.filter(|_| is_usable),
            caption: Some(text::menus::spoken(self.title(), self.is_on, is_usable)),
            ..Spot::new(name, rect, if is_usable { self.role } else { Role::Plain })
        };
        let touch =
            super::spot_with_shortcuts(gui, spot.in_series(self.series.clone()), &self.shortcuts);
        if gui.ui.is_rect_visible(rect) {
            self.paint(gui, rect, touch.is_hot && !gui.focus.is_finger_lifted());
        }
        if touch.is_chosen && !is_usable {
            gui.focus.ask_about_hot_spot();
        }
        if touch.is_hot {
            self.explain(gui, rect);
        }
        Touch { is_chosen: touch.is_chosen && is_usable, ..touch }
    }

    fn explain(self, gui: &mut Gui, rect: Rect) {
        let Some(mut note) =
            self.barred.as_ref().map(|why| Note::new(self.title(), why)).or(self.note)
        else {
            return;
        };
        let key = self.shortcuts.first().map(|&control| gui.look.control_name(control));
        note.title.extend(
            key.filter(|key| self.label.is_empty() && !key.is_empty())
                .map(|key| format!(" ({key})")),
        );
        gui.tooltip.show(rect, note);
    }

    fn colors(&self) -> Colors {
        let (fill, edge, ink) = match (self.role <= Role::Main, self.tint) {
            _ if self.barred.is_some() => {
                (color::PANEL, color::RAISED, mix(color::MUTED, color::PANEL, color::MILD))
            }
            (_, tint) if self.is_on => (
                mix(color::RAISED, tint.unwrap_or(color::WARP), color::HALF),
                tint.unwrap_or(color::GOLD),
                color::TEXT,
            ),
            (true, None) => (color::GOLD, mix(color::GOLD, color::TEXT, color::HALF), color::INK),
            (true, Some(tint)) => (mix(color::INK, tint, color::SOFT), tint, color::TEXT),
            (false, _) => (color::RAISED, color::EDGE, color::TEXT),
        };
        Colors { fill, edge, ink }
    }

    fn paint(&self, gui: &mut Gui, rect: Rect, is_hot: bool) {
        let Colors { fill, edge, ink } = self.colors();
        if is_hot && self.barred.is_none() {
            halo(gui, rect, edge.gamma_multiply(color::HALF));
        }
        plate(gui, rect, if is_hot { mix(fill, color::TEXT, color::FAINT) } else { fill }, edge);
        let mut room = rect.shrink2(vec2(size::TIGHT, size::LINE));
        if let Some(name) = self.picture {
            let (above, below) = room.split_top_bottom_at_y(room.bottom() - size::SMALL_CONTROL);
            emblem(gui, above.translate(vec2(0.0, size::TIGHT)), name);
            room = below;
        }
        if let Some(icon) = self.icon {
            let (beside, rest) = room.split_left_right_at_x(room.left() + ICON_ROOM);
            let center = if self.label.is_empty() {
                rect.center()
            } else {
                beside.center() + vec2(size::LINE, 0.0)
            };
            draw::icon(
                gui,
                icon,
                center,
                size::ICON,
                self.tint.filter(|_| self.barred.is_none()).unwrap_or(ink),
            );
            room = rest;
        }
        if let Some(&control) = self
            .shortcuts
            .first()
            .filter(|_| rect.height() >= size::CONTROL && !self.label.is_empty())
            .filter(|&&control| !gui.look.control_name(control).is_empty())
        {
            let (above, strip) = room.split_top_bottom_at_y(room.bottom() - KEY_STRIP);
            write(
                gui,
                strip,
                gui.look.control_name(control),
                style::TINY.color(mix(ink, fill, color::SOFT)).center(),
            );
            room = above;
        }
        let style = style::BOLD.color(ink).center();
        if self.note.is_some() || self.barred.is_some() {
            write_caption(gui, room, &self.label, style);
        } else {
            write(gui, room, &self.label, style);
        }
        if is_hot {
            outline(gui, rect, size::LINE, color::TEXT);
        }
    }
}

struct Colors {
    fill: Color32,
    edge: Color32,
    ink: Color32,
}
