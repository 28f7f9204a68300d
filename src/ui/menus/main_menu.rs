//! The main menu.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, AppExit, IntoScheduleConfigs, MessageWriter, Res, State, in_state};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
use warpfall_rules::Alien;

use crate::base::theme::{color, size, style};
use crate::base::{Form, platform};
use crate::play::{Autosave, Go, Screen, Shelf, ShelfIntent};
use crate::table::{Disc, Layout};
use crate::text::menus::{CREDIT, MOTTO};
use crate::ui::Layer;
use crate::ui::dialogs::{Dialog, Navigate};
use crate::ui::draw::{emblem, label, picture, square, wrap, write};
use crate::ui::gui::{Gui, Surface, UPWARD};
use crate::ui::widgets::Button;

const COLUMN: Vec2 = vec2(330.0, 460.0);
/// Its centre, in parts of the screen.
const COLUMN_AT: Vec2 = vec2(0.22, 0.47);
const LOGO: Vec2 = vec2(500.0, 162.0);
const LOGO_ROOM: f32 = 112.0;
/// The logo and the motto.
const TITLE_HEIGHT: f32 = 166.0;

// The aliens that spiral into the Warp.
const FALLING_AT_ONCE: usize = 12;
const FALLING_PER_SECOND: f32 = 0.3;
/// Against the Warp.
const FALLING_SIZE: f32 = 0.2;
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

enum Door {
    Continue,
    SetUp,
    To(Dialog),
    Quit,
}

/// Row by row.
fn doors(can_continue: bool) -> [Vec<(&'static str, Door)>; 5] {
    let to = |label, dialog| Some((label, Door::To(dialog)));
    let quit = (!platform::IS_WEB).then_some(("Quit", Door::Quit));
    let rows = [
        vec![can_continue.then_some(("Continue", Door::Continue)), Some(("New game", Door::SetUp))],
        vec![to("Learn to play", Dialog::Lessons), to("Play with friends", Dialog::Friends)],
        vec![to("Campaign", Dialog::StarMap), to("Daily game", Dialog::Daily)],
        vec![to("Saved games", Dialog::Library), to("Record", Dialog::Record)],
        vec![to("Manual", Dialog::Manual), to("Settings", Dialog::Settings), quit],
    ];
    rows.map(|row| row.into_iter().flatten().collect())
}

/// Where a game to go on with can be.
#[derive(SystemParam)]
struct KeptGames<'w> {
    shelf: Res<'w, Shelf>,
    autosave: Res<'w, Autosave>,
}

fn draw_menu(
    mut surface: Surface,
    layout: Res<Layout>,
    dialog: Res<State<Dialog>>,
    KeptGames { shelf, autosave }: KeptGames,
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
        let rows = doors(shelf.can_continue || autosave.can_continue());
        let strips = dress_screen(gui, rows.len());
        let cells: Vec<_> = strips
            .into_iter()
            .zip(&rows)
            .flat_map(|(strip, row)| gui.grid(strip, row.len(), 1))
            .collect();
        let doors = rows.into_iter().flatten();
        for (place, (cell, (label, door))) in cells.into_iter().zip(doors).enumerate() {
            match door {
                _ if !Button::new(label).main_if(place == 0).put(gui, cell).is_chosen => {}
                Door::Continue => _ = shelf_intents.write(ShelfIntent::Continue),
                Door::SetUp => _ = go.write(Go::ToSetUp),
                Door::To(dialog) => _ = navigate.write(Navigate::Open(dialog)),
                Door::Quit => _ = exit.write(AppExit::Success),
            }
        }
    });
}

/// Draws the title and the credit. Returns a strip for each row of buttons.
fn dress_screen(gui: &mut Gui, rows: usize) -> Vec<Rect> {
    let (screen, credit_style) = (gui.look.screen.shrink(size::GAP), style::SMALL.center());
    let credit_height = wrap(gui, CREDIT, credit_style, screen.width()).size().y;
    let (room, credit) = screen.split_top_bottom_at_y(screen.bottom() - credit_height - size::GAP);
    write(gui, credit, CREDIT, credit_style);
    let step = size::LARGE_CONTROL + gui.ui.spacing().item_spacing.y;
    let buttons = vec2(COLUMN.x, step * rows as f32);
    let (title, block) = match gui.look.form {
        Form::Desk | Form::Tablet => {
            let column = Rect::from_center_size(screen.lerp_inside(COLUMN_AT), COLUMN);
            column.split_top_bottom_at_y(column.top() + TITLE_HEIGHT)
        }
        Form::Upright => {
            let block = Align2::CENTER_BOTTOM.align_size_within_rect(buttons, room);
            (room.with_max_y(block.top()), block)
        }
        Form::Sideways => {
            let (title, rest) = room.split_left_right_at_fraction(0.5);

            (title, Rect::from_center_size(rest.center(), buttons))
        }
    };
    gui.within(title, UPWARD(), |gui| {
        gui.ui.add_space(size::GAP);
        label(gui, size::SMALL_CONTROL, MOTTO, style::BODY.color(color::MUTED).center());
        let center = gui.take(LOGO_ROOM).center();
        emblem(gui, Rect::from_center_size(center, LOGO.min(vec2(2.0 * center.x, LOGO.y))), "logo");
    });
    gui.grid(block.with_max_y(block.top() + step * rows as f32), 1, rows)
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
        let (tint, radius) = (
            color::UNTINTED.gamma_multiply(steps_down.min(1.0)),
            FALLING_SIZE * warp.radius * (1.0 - depth),
        );
        picture(gui, square(center, radius), alien.name(), radius, tint);
        gui.painter().circle_stroke(
            center,
            radius,
            (size::HEAVY_LINE * (1.0 - depth), color::WARP * tint),
        );
    }
}
