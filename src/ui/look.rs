//! What every widget needs to draw itself: egui in the game's theme, pictures and key names.

use std::collections::HashMap;
use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{self, Color32, Rect, Stroke, TextureId};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass, EguiTextureHandle, EguiUserTextures, PrimaryEguiContext,
};

use super::Layer;
use super::easel::{Easel, Wall};
use crate::base::input::{Control, Device, PadInput, Pointer, Presses};
use crate::base::theme::{color, seconds, size, style};
use crate::base::{Art, Canvas, Form, Settings, Stage};

const ITEM_GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Look>().add_systems(Startup, lend_pictures);
    app.add_systems(
        Update,
        (apply_theme.run_if(any_match_filter::<Added<PrimaryEguiContext>>), zoom_to_canvas)
            .in_set(Stage::Input),
    );
    app.add_systems(EguiPrimaryContextPass, (update_look, work_at_the_easel).in_set(Layer::Begin));
}

#[derive(Resource)]
pub struct Look {
    pub context: egui::Context,
    pub screen: Rect,
    pub form: Form,
    pub text_scale: f32,
    /// Seconds, standing still under reduced motion.
    pub time: f32,
    pub easel: Easel,
    /// Each picture's texture and size.
    pictures: HashMap<&'static str, (TextureId, egui::Vec2)>,
    /// The key or button of each control, on the device in use. A finger has none.
    control_names: HashMap<Control, String>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            context: default(),
            screen: Rect::ZERO,
            form: Form::Desk,
            text_scale: 1.0,
            time: 0.0,
            easel: default(),
            pictures: default(),
            control_names: default(),
        }
    }
}

impl Look {
    pub fn picture(&self, name: &str) -> Option<(TextureId, egui::Vec2)> {
        self.pictures.get(name).copied()
    }

    pub fn control_name(&self, control: Control) -> &str {
        self.control_names.get(&control).map_or("", String::as_str)
    }

    /// Text shrinks to fit its box, but no further than this.
    pub fn smallest_type(&self) -> f32 {
        if self.form.is_handheld() { style::SMALLEST_HANDHELD_SIZE } else { style::SMALLEST_SIZE }
    }

    /// From 0 to 1 and back, again and again.
    pub fn pulse(&self) -> f32 {
        (TAU * self.time / seconds::PULSE).sin().midpoint(1.0)
    }

    /// The colour of what can be chosen.
    pub fn glow(&self, is_hot: bool) -> Color32 {
        if is_hot {
            color::TEXT
        } else {
            color::mix(color::GLOW, color::INK, color::SOFT * self.pulse())
        }
    }
}

pub fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}");
    match key {
        KeyCode::Escape => "Esc".into(),
        KeyCode::Backspace => "Bksp".into(),
        KeyCode::Equal => "=".into(),
        KeyCode::Minus => "−".into(),
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|prefix| name.strip_prefix(prefix))
            .unwrap_or(&name)
            .into(),
    }
}

pub fn pad_name(control: Control) -> &'static str {
    use GamepadButton::*;
    match control.binding().pad {
        PadInput::Button(South) => "A",
        PadInput::Button(East) => "B",
        PadInput::Button(West) => "X",
        PadInput::Button(North) => "Y",
        PadInput::Button(LeftTrigger) => "LB",
        PadInput::Button(RightTrigger) => "RB",
        PadInput::Button(LeftTrigger2) => "LT",
        PadInput::Button(RightTrigger2) => "RT",
        PadInput::Button(LeftThumb) => "LS",
        PadInput::Button(RightThumb) => "RS",
        PadInput::Button(Select) => "View",
        PadInput::Button(Start) => "Start",
        PadInput::Button(_) => "D-pad",
        PadInput::RightStick(_) => "Stick",
        PadInput::None => "",
    }
}

/// egui wants colours multiplied by their alpha, and sprites do not.
fn premultiplied(image: &Image) -> Option<Image> {
    image.data.as_ref()?.as_chunks().0.iter().find(|[_, _, _, alpha]| *alpha < u8::MAX)?;
    let mut image = image.clone();
    for pixel in image.data.as_mut()?.as_chunks_mut().0 {
        let [red, green, blue, alpha] = *pixel;
        *pixel = Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
    }
    Some(image)
}

fn lend_pictures(
    art: Res<Art>,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    mut look: ResMut<Look>,
) {
    let mut pictures: Vec<_> = art.all().collect();
    pictures.sort_by_key(|&(name, _)| name);
    for (name, handle) in pictures {
        let Some(image) = images.get(handle) else { continue };
        let size = image.size_f32().to_array().into();
        let handle = premultiplied(image).map_or(handle.clone(), |image| images.add(image));
        look.pictures.insert(name, (textures.add_image(EguiTextureHandle::Strong(handle)), size));
    }
}

/// For egui's own widgets: text fields and scroll bars.
fn apply_theme(mut contexts: EguiContexts) {
    let Ok(context) = contexts.ctx_mut() else { return };
    context.options_mut(|options| {
        (options.zoom_with_keyboard, options.max_passes) = (false, std::num::NonZeroUsize::MIN)
    });
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::Vec2::splat(ITEM_GAP);
        style.spacing.interact_size.y = size::TEXT_ROW;
        style.spacing.scroll = ScrollStyle { bar_width: size::GAP, ..ScrollStyle::solid() };
        let visuals = &mut style.visuals;
        (visuals.extreme_bg_color, visuals.weak_text_color) = (color::INK, Some(color::MUTED));
        visuals.selection.bg_fill = color::mix(color::WARP, color::INK, color::SOFT);
        visuals.selection.stroke.color = color::TEXT;
        visuals.text_cursor.stroke = Stroke::new(size::LINE, color::GOLD);
        visuals.text_cursor.blink = false;
        // With it, each letter is drawn up to four times, and a frame waits for every new one.
        visuals.text_options.subpixel_binning = false;
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.inactive, color::EDGE),
            (&mut widgets.hovered, color::MUTED),
            (&mut widgets.active, color::GOLD),
        ] {
            (state.bg_fill, state.fg_stroke) = (fill, Stroke::new(size::LINE, color::TEXT));
        }
    });
}

fn zoom_to_canvas(mut contexts: EguiContexts, canvas: Res<Canvas>) {
    if let Ok(context) = contexts.ctx_mut() {
        context.set_zoom_factor(canvas.zoom);
    }
}

fn work_at_the_easel(look: Res<Look>, mut wall: Wall) {
    look.easel.work(&mut wall);
}

fn update_look(
    mut look: ResMut<Look>,
    mut contexts: EguiContexts,
    (canvas, settings, presses, time): (Res<Canvas>, Res<Settings>, Res<Presses>, Res<Time>),
    pointer: Res<Pointer>,
    mut named_for: Local<Option<(Device, bool)>>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    (look.context, look.screen, look.text_scale) =
        (context.clone(), canvas.rect(), settings.text_scale);
    look.form = canvas.form;
    look.time = if settings.reduced_motion { 0.0 } else { time.elapsed_secs_wrapped() };
    let in_use = (presses.device, pointer.is_finger);
    if named_for.replace(in_use) != Some(in_use) || settings.is_changed() {
        let name = |control| match in_use {
            (Device::Gamepad, _) => pad_name(control).into(),
            (Device::Pointer, true) => String::new(),
            _ => settings.key(control).map(key_name).unwrap_or_default(),
        };
        look.control_names = Control::all().map(|control| (control, name(control))).collect();
    }
}
