//! The main menu, and the list of lessons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, pos2, vec2};
use warpfall_rules::{Alien, Save};

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, Layer, Notices, grid};
use crate::session::Session;
use crate::store::Store;
use crate::table::Layout;
use crate::theme::{BODY, MUTED, SMALL, WARP};
use crate::{platform, saves, words};

const CREDIT: &str = "An unofficial fan game after Cosmic Encounter, by Bill Eberle, Jack Kittredge, Peter Olotka and Bill Norton. \
    Variants by Patrick Riley, Jack Reda and Allen Varney.";

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        menu.in_set(Layer::Screen).run_if(not(resource_exists::<Session>)),
    );
    overlay(app, |top| top == Overlay::Lessons, lessons);
}

fn menu(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    store: Res<Store>,
    layout: Res<Layout>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
    mut latest: Local<Option<Save>>,
) {
    if nav.fresh && nav.showing.is_none() {
        *latest = saves::latest(&store, &mut notices);
    }
    falling_aliens(&gui, &layout);
    if nav.showing.is_some() {
        return;
    }
    let mut room = Rect::from_center_size(
        pos2(gui.screen.width() * 0.22, gui.screen.center().y - 20.0),
        vec2(400.0, 600.0),
    );
    gui.emblem(room.cut_top(110.0).expand2(vec2(50.0, 26.0)), "logo");
    gui.text(
        room.cut_top(40.0),
        "Five bases win. What you lose, falls.",
        BODY.size(19.0).color(MUTED).center().top(),
    );
    room = room.shrink2(vec2(50.0, 0.0));
    let unfinished = latest.as_ref().filter(|save| save.state.pending().is_some());
    if let Some(save) = unfinished
        && gui.button(room.cut_top(48.0), Button::from("Continue").main())
    {
        nav.open(save.clone());
    }
    let doors = [
        ("New game", Overlay::Setup),
        ("Learn to play", Overlay::Lessons),
        ("Saved games", Overlay::Library),
        ("Manual", Overlay::Manual),
        ("Settings", Overlay::Settings),
    ];
    for (label, door) in doors {
        if gui.button(
            room.cut_top(48.0),
            Button { main: door == Overlay::Setup && unfinished.is_none(), ..label.into() },
        ) {
            nav.push(door);
        }
    }
    if !platform::IS_WEB && gui.button(room.cut_top(48.0), "Quit") {
        exit.write(AppExit::Success);
    }
    let foot = gui.screen.shrink(10.0).cut_bottom(22.0);
    gui.text(foot, CREDIT, SMALL.size(13.0).center());
}

/// The aliens spiral into the Warp, one after another.
fn falling_aliens(gui: &Gui, layout: &Layout) {
    const AT_ONCE: usize = 12;
    let (warp, flow) = (layout.emblem(), gui.time * 0.3);
    for step in (0..AT_ONCE).rev() {
        let depth = (step as f32 + flow.fract()) / AT_ONCE as f32;
        let alien = Alien::ALL[(flow as usize + Alien::ALL.len() - step) * 7 % Alien::ALL.len()];
        let center =
            warp.center + egui::Vec2::angled(depth * 11.0 - 2.0) * warp.radius * (1.0 - depth);
        let tint = Color32::WHITE.gamma_multiply((depth * 12.0).min(1.0));
        let radius = 56.0 * (1.0 - depth);
        gui.picture(
            Rect::from_center_size(center, egui::Vec2::splat(2.0 * radius)),
            alien.name(),
            radius,
            tint,
        );
        gui.painter.circle_stroke(center, radius, (radius * 0.06, WARP * tint));
    }
}

fn lessons(mut gui: ResMut<Gui>, mut nav: ResMut<Nav>) {
    let mut room = gui.dialog("Learn to play", 800.0, 460.0);
    let back = room.cut_bottom(46.0).cut_left(140.0);
    let first = words::TEXT.lessons.first().map(|lesson| &lesson.title);
    for (mut row, lesson) in grid(room, 1, words::TEXT.lessons.len()).zip(&words::TEXT.lessons) {
        gui.emblem(row.cut_left(110.0).shrink(2.0), &lesson.picture);
        if gui.button(
            row.cut_left(200.0).shrink(8.0),
            Button { main: first == Some(&lesson.title), ..Button::from(&lesson.title) },
        ) {
            nav.start(Session::lesson(lesson));
        }
        gui.text(row, &lesson.blurb, BODY);
    }
    if gui.back(back) {
        nav.pop();
    }
}
