//! The game's widgets, painted with egui. Every one is a spot that mouse, touch, keyboard and
//! gamepad can reach.

mod buttons;
mod cards;
mod cut;
mod fields;
mod focus;
mod fonts;
mod gallery;
mod icons;
mod notices;
mod scroll;
mod skin;
mod text;
mod tips;

use std::collections::HashMap;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{self, LayerId, Painter, Pos2, Rect, TextureId};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::Step;
use crate::input::{CONTROLS, Control, Device, Input, key_name};
use crate::settings::Settings;
pub use buttons::Button;
pub use cut::{Cut, grid};
pub use focus::{Spot, Touch};
pub use gallery::Exhibit;
pub use icons::Icon;
pub use notices::Notices;
pub use tips::Tip;

/// Everything is laid out for at least this many points, and zoomed to fit the window.
const SMALLEST: Vec2 = Vec2::new(1280.0, 720.0);

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), fonts::plugin))
        .init_resource::<Gui>()
        .init_resource::<Notices>()
        .insert_resource(Canvas(SMALLEST));
    app.configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Overlay).chain());
    // Otherwise a new font atlas reaches the renderer a frame late, and all that egui draws blinks.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(Update, fit.in_set(Step::Input));
    app.add_systems(
        EguiPrimaryContextPass,
        (begin.before(Layer::Screen), (notices::draw, end).chain().after(Layer::Overlay)),
    );
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Screen,
    Overlay,
}

/// The window's size in points.
#[derive(Resource, PartialEq)]
pub struct Canvas(pub Vec2);

#[derive(Resource)]
pub struct Gui {
    pub(crate) painter: Painter,
    pub(crate) screen: Rect,
    pub(crate) pictures: HashMap<&'static str, (TextureId, egui::Vec2)>,
    /// Seconds, standing still under reduced motion.
    pub(crate) time: f32,
    pub(crate) input: Input,
    /// A widget was chosen in this frame.
    pub(crate) clicked: bool,
    /// While this is set, the keyboard types or names a key, and does not steer.
    pub(crate) editing: Option<String>,
    pointer: Option<Pos2>,
    focus: focus::Focus,
    text_scale: f32,
    key_names: HashMap<Control, String>,
    scrolls: HashMap<&'static str, f32>,
    tip: Option<(Rect, Tip)>,
    tip_age: f32,
    /// Texts of this frame that did not fit their boxes even at the smallest size.
    pub overflows: Vec<String>,
}

impl Default for Gui {
    fn default() -> Self {
        Self {
            painter: egui::Context::default().layer_painter(LayerId::background()),
            screen: Rect::ZERO,
            pictures: default(),
            tip_age: 0.0,
            time: 0.0,
            input: default(),
            clicked: false,
            editing: None,
            pointer: None,
            focus: default(),
            text_scale: 1.0,
            key_names: default(),
            scrolls: default(),
            tip: None,
            overflows: default(),
        }
    }
}

impl Gui {
    /// The key or button of a control, on the device in use.
    pub(crate) fn key_name(&self, control: Control) -> &str {
        match self.input.device {
            Device::Gamepad => CONTROLS.iter().find(|row| row.0 == control).map_or("", |row| row.4),
            _ => self.key_names.get(&control).map_or("", String::as_str),
        }
    }

    pub(crate) fn is_pointing_at(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub(crate) fn pulse(&self) -> f32 {
        0.5 + 0.5 * (self.time * 4.0).sin()
    }
}

fn fit(mut contexts: EguiContexts, window: Single<&Window>, mut canvas: ResMut<Canvas>) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let zoom = (window.size() / SMALLEST).min_element();
    if zoom > 0.05 {
        context.set_zoom_factor(zoom);
        canvas.set_if_neq(Canvas(window.size() / zoom));
    }
}

fn begin(
    mut contexts: EguiContexts,
    mut gui: ResMut<Gui>,
    input: Res<Input>,
    canvas: Res<Canvas>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    gui.screen = Rect::from_min_size(Pos2::ZERO, egui::vec2(canvas.0.x, canvas.0.y));
    gui.painter = Painter::new(context.clone(), LayerId::background(), gui.screen);
    gui.pointer = context.input(|input| input.pointer.interact_pos());
    gui.time = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    gui.input = input.clone();
    if settings.is_changed() {
        gui.text_scale = settings.text_scale;
        gui.key_names = CONTROLS
            .iter()
            .filter_map(|row| Some((row.0, key_name(settings.key(row.0)?))))
            .collect();
    }
    (gui.tip, gui.clicked) = (None, false);
    gui.overflows.clear();
    gui.steer();
}

fn end(mut gui: ResMut<Gui>, time: Res<Time>, mut last: Local<Option<Rect>>) {
    gui.settle_focus();
    // A tip waits for the pointer to rest, so that tips do not flicker across the table.
    let near = gui.tip.as_ref().map(|tip| tip.0);
    gui.tip_age = if std::mem::replace(&mut *last, near) == near {
        gui.tip_age + time.delta_secs()
    } else {
        0.0
    };
    if gui.tip_age > 0.35 && !gui.has_just_chosen() {
        gui.draw_tip();
    }
}
