//! The settings dialog.

use bevy::prelude::{App, DetectChangesMut, ResMut};

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui};
use crate::settings::Settings;
use crate::theme::{BOLD, MUTED};

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Settings, draw);
}

fn draw(mut gui: ResMut<Gui>, mut nav: ResMut<Nav>, mut settings: ResMut<Settings>) {
    let mut room = gui.dialog("Settings", 800.0, 520.0);
    let (mut foot, mut new) = (room.cut_bottom(46.0), settings.clone());
    gui.setting(
        &mut room,
        "Animation",
        &mut new.speed,
        &[(0.6, "Slow"), (1.0, "Normal"), (2.0, "Fast"), (4.0, "Very fast"), (0.0, "None")],
    );
    gui.setting(
        &mut room,
        "Motion",
        &mut new.reduced_motion,
        &[(false, "Full"), (true, "Reduced")],
    );
    gui.setting(
        &mut room,
        "Text size",
        &mut new.text_scale,
        &[(1.0, "Normal"), (1.15, "Large"), (1.3, "Larger")],
    );
    gui.setting(
        &mut room,
        "Screen",
        &mut new.full_screen,
        &[(false, "Window"), (true, "Full screen")],
    );
    gui.setting(
        &mut room,
        "Offer my cards",
        &mut new.ask_for_all,
        &[(false, "When they look useful"), (true, "Whenever they can be played")],
    );
    for (name, volume) in [("Music", &mut new.music), ("Effects", &mut new.effects)] {
        let mut row = room.cut_top(36.0);
        gui.text(row.cut_left(150.0), name, BOLD.color(MUTED));
        *volume = gui.slider(row, name, *volume, 0.1).unwrap_or(*volume);
    }
    if gui.button(foot.cut_right(150.0), "Keys") {
        nav.push(Overlay::Keys);
    }
    if gui.button(
        foot.cut_right(280.0),
        Button::from("Ask about everything again")
            .unless(new.asks.is_empty(), "You have turned no question off."),
    ) {
        new.asks.clear();
    }
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
    settings.set_if_neq(new);
}
