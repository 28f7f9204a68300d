//! The note that appears beside what is pointed at.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Real, Res, Resource, Time};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Vec2, pos2, vec2};

use super::Layer;
use super::draw::{floating, portrait, wrap};
use super::gui::{Gui, Surface};
use crate::base::theme::{color, seconds, size, style};
use crate::text::Note;

const WIDTH: f32 = 300.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Tooltip>();
    app.add_systems(EguiPrimaryContextPass, draw_tooltip.in_set(Layer::End));
}

/// The note of this frame, and what it is about.
#[derive(Resource, Default)]
pub struct Tooltip {
    note: Option<(Rect, Note)>,
    /// It shows wherever the pointer is.
    is_urgent: bool,
    /// It is about a name in a text, which goes before what the text is a part of.
    is_about_a_name: bool,
}

impl Tooltip {
    pub fn show(&mut self, near: Rect, note: Note) {
        if !self.is_urgent && !self.is_about_a_name {
            self.note = Some((near, note));
        }
    }

    pub fn show_for_a_name(&mut self, near: Rect, note: Note) {
        self.show(near, note);
        self.is_about_a_name = true;
    }

    #[cfg(target_arch = "wasm32")]
    pub fn insist(&mut self, near: Rect, note: Note) {
        *self = Self { note: Some((near, note)), is_urgent: true, is_about_a_name: false };
    }
}

/// A note waits for the pointer to rest, so that notes do not flicker across the table.
fn draw_tooltip(
    mut surface: Surface,
    time: Res<Time<Real>>,
    mut last: Local<Option<Rect>>,
    mut age: Local<f32>,
) {
    surface.show("tooltip", |gui| {
        let Tooltip { note: tooltip, is_urgent, .. } = std::mem::take(gui.tooltip);
        let near = tooltip.as_ref().map(|(near, _)| *near);
        *age = if std::mem::replace(&mut *last, near) == near {
            *age + time.delta_secs()
        } else {
            0.0
        };
        if let Some((near, note)) =
            tooltip.filter(|_| is_urgent || (*age > seconds::TIP_DELAY && !gui.focus.is_resting()))
        {
            draw_note(gui, near, &note);
        }
    });
}

fn draw_note(gui: &mut Gui, near: Rect, note: &Note) {
    let picture =
        note.portrait.map_or(Vec2::ZERO, |_| vec2(size::PORTRAIT + size::GAP, size::PORTRAIT));
    let width = WIDTH.min(gui.look.screen.width() - picture.x - 2.0 * size::MARGIN);
    gui.announce("note", &format!("{} {}", note.title, note.body));
    let title = wrap(gui, &note.title, style::BOLD.color(color::GOLD), width);
    let body = wrap(gui, &note.body, style::SMALL.color(color::TEXT), width);
    let body_height = if note.body.is_empty() { 0.0 } else { body.size().y };
    let content = vec2(
        picture.x + title.size().x.max(body.size().x),
        picture.y.max(title.size().y + body_height),
    );
    let whole = content + Vec2::splat(2.0 * size::PADDING);
    let fits_above = near.top() > whole.y + size::PADDING;
    let top = if fits_above { near.top() - whole.y - size::GAP } else { near.bottom() + size::GAP };
    let room = gui.look.screen.shrink(size::GAP);
    let corner = pos2(near.center().x - whole.x / 2.0, top).min(room.max - whole).max(room.min);
    floating(gui, Rect::from_min_size(corner, whole), color::PANEL, color::GOLD);
    let inner = corner + Vec2::splat(size::PADDING);
    if let Some(alien) = note.portrait {
        portrait(
            gui,
            Rect::from_min_size(inner, Vec2::splat(size::PORTRAIT)),
            alien,
            color::UNTINTED,
        );
    }
    gui.painter().galley(inner + vec2(picture.x, title.size().y), body, color::TEXT);
    gui.painter().galley(inner + vec2(picture.x, 0.0), title, color::TEXT);
}
