//! The main menu.

use bevy::prelude::{App, AppExit, IntoScheduleConfigs, MessageWriter, Res, State, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Rect, Vec2, vec2};
use warpfall_rules::Alien;

use crate::base::platform;
use crate::base::theme::{color, size, style};
use crate::play::{Go, Screen, Shelf, ShelfIntent};
use crate::table::{Disc, Layout};
use crate::text::menus::{CREDIT, MOTTO};
use crate::ui::Layer;
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::{emblem, label, picture, square, write};
use crate::ui::gui::{DOWNWARD, Gui, Surface};
use crate::ui::widgets::Button;

const COLUMN: Vec2 = vec2(300.0, 600.0);
/// Its centre, in parts of the screen.
const COLUMN_AT: Vec2 = vec2(0.22, 0.47);
const LOGO: Vec2 = vec2(500.0, 162.0);
const LOGO_ROOM: f32 = 112.0;

// The aliens that spiral into the Warp.
const FALLING_AT_ONCE: usize = 12;
const FALLING_PER_SECOND: f32 = 0.3;
const FALLING_RADIUS: f32 = 56.0;
const SPIRAL_START: f32 = -2.0;
const SPIRAL_TURN: f32 = 11.0;
/// Neighbours in the list look alike, so the spiral takes every seventh.
const FALLING_STRIDE: usize = 7;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_menu.in_set(Layer::Screen).run_if(in_state(Screen::Menu)),
    );
}

fn draw_menu(
    mut surface: Surface,
    (shelf, layout, dialog): (Res<Shelf>, Res<Layout>, Res<State<Dialog>>),
    mut go: MessageWriter<Go>,
    mut shelf_intents: MessageWriter<ShelfIntent>,
    mut navigate: MessageWriter<Navigate>,
    mut exit: MessageWriter<AppExit>,
) {
    surface.show("menu", |gui| {
        falling_aliens(gui, layout.emblem());
        if *dialog != Dialog::None {
            return;
        }
        let screen = gui.look.screen;
        gui.within(
            Rect::from_center_size(screen.lerp_inside(COLUMN_AT), COLUMN),
            DOWNWARD(),
            |gui| {
                let logo = gui.take(LOGO_ROOM);
                emblem(gui, Rect::from_center_size(logo.center(), LOGO), "logo");
                label(gui, size::SMALL_CONTROL, MOTTO, style::BODY.color(color::MUTED).center());
                gui.ui.add_space(size::GAP);
                if shelf.can_continue
                    && Button::new("Continue").main_if(true).show(gui, size::LARGE_CONTROL)
                {
                    shelf_intents.write(ShelfIntent::Continue);
                }
                if Button::new("New game")
                    .main_if(!shelf.can_continue)
                    .show(gui, size::LARGE_CONTROL)
                {
                    go.write(Go::ToSetUp);
                }
                let doors = [
                    ("Learn to play", Dialog::Lessons),
                    ("Saved games", Dialog::Library),
                    ("Manual", Dialog::Manual),
                    ("Settings", Dialog::Settings),
                ];
                for (label, dialog) in doors {
                    if Button::new(label).show(gui, size::LARGE_CONTROL) {
                        navigate.write(Navigate::Open(dialog));
                    }
                }
                if !platform::IS_WEB && Button::new("Quit").show(gui, size::LARGE_CONTROL) {
                    exit.write(AppExit::Success);
                }
            },
        );
        write(
            gui,
            screen.with_min_y(screen.bottom() - size::CONTROL).shrink(size::GAP),
            CREDIT,
            style::SMALL.center(),
        );
    });
}

fn falling_aliens(gui: &Gui, warp: Disc) {
    let fallen = gui.look.time * FALLING_PER_SECOND;
    for step in (0..FALLING_AT_ONCE).rev() {
        let steps_down = step as f32 + fallen.fract();
        let depth = steps_down / FALLING_AT_ONCE as f32;
        let alien = Alien::ALL
            [(fallen as usize + Alien::ALL.len() - step) * FALLING_STRIDE % Alien::ALL.len()];
        let center = warp.center
            + Vec2::angled(SPIRAL_START + depth * SPIRAL_TURN) * warp.radius * (1.0 - depth);
        let (tint, radius) =
            (color::UNTINTED.gamma_multiply(steps_down.min(1.0)), FALLING_RADIUS * (1.0 - depth));
        picture(gui, square(center, radius), alien.name(), radius, tint);
        gui.painter().circle_stroke(
            center,
            radius,
            (size::HEAVY_LINE * (1.0 - depth), color::WARP * tint),
        );
    }
}
