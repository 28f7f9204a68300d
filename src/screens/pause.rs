//! The pause menu, saving under a name, and choosing who breaks in.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, resource_exists};
use warpfall_rules::Save;

use super::{Nav, Overlay, overlay};
use crate::gui::{Button, Cut, Gui, Icon, Notices, grid};
use crate::saves::Transfers;
use crate::session::{Mode, Session, Wish};
use crate::store::Store;
use crate::theme::{self, BODY, SMALL};

pub fn plugin(app: &mut App) {
    overlay(app, |top| top == Overlay::Pause, pause.run_if(resource_exists::<Session>));
    overlay(app, |top| top == Overlay::SaveAs, save_as.run_if(resource_exists::<Session>));
    overlay(app, |top| top == Overlay::BreakIn, break_in.run_if(resource_exists::<Session>));
}

fn pause(mut gui: ResMut<Gui>, mut nav: ResMut<Nav>, session: Res<Session>) {
    let mut room = gui.dialog("Paused", 380.0, 390.0);
    let live = matches!(session.mode, Mode::Live);
    if gui.button(
        room.cut_top(46.0),
        Button::from("Resume").main().shortcut(crate::input::Control::Menu),
    ) || gui.pressed(crate::input::Control::Back)
    {
        nav.pop();
    }
    let save = Button::from("Save or export").unless(!live, "Lessons and replays are not saved.");
    for (button, door) in [
        (save, Overlay::SaveAs),
        ("Manual".into(), Overlay::Manual),
        ("Settings".into(), Overlay::Settings),
    ] {
        if gui.button(room.cut_top(46.0), button) {
            nav.push(door);
        }
    }
    if gui.button(room.cut_top(46.0), "Leave the game") {
        nav.leave();
    }
    gui.text(
        room,
        if live { "Continue on the main menu brings you back." } else { "" },
        SMALL.center(),
    );
}

fn save_as(
    mut gui: ResMut<Gui>,
    mut nav: ResMut<Nav>,
    session: Res<Session>,
    store: Res<Store>,
    transfers: Res<Transfers>,
    mut notices: ResMut<Notices>,
    mut title: Local<String>,
) {
    let mut room = gui.dialog("Save this game", 620.0, 210.0);
    let mut foot = room.cut_bottom(46.0);
    gui.field(room.cut_top(44.0), "A name for it, if you like", &mut title, 40);
    let save = || Save { title: title.trim().into(), ..session.save.clone() };
    if gui.button(foot.cut_right(150.0), Button::from("Save").main()) {
        match store.write(store.free_slot(), &save().to_json(), None) {
            Ok(()) => {
                notices.tell("Saved.");
                nav.pop();
            }
            Err(error) => notices.warn(format!("The game could not be saved: {error}.")),
        }
    }
    if gui.button(foot.cut_right(190.0), "Export as a file") {
        transfers.export(&save());
    }
    if gui.back(foot.cut_left(140.0)) {
        nav.pop();
    }
}

fn break_in(mut gui: ResMut<Gui>, mut nav: ResMut<Nav>, mut session: ResMut<Session>) {
    let mut room = gui.dialog("Who breaks in?", 620.0, 310.0);
    gui.text(
        room.cut_top(44.0),
        "The game stops at the next moment at which that player can play a card or reveal a Nova.",
        BODY,
    );
    let back = room.cut_bottom(46.0).cut_left(140.0);
    for (cell, seat) in grid(room, 3, 2).zip(session.people()) {
        let button =
            Button { tint: Some(theme::seat(seat)), ..Button::from(session.names().of(seat)) }
                .named(seat.name())
                .icon(Icon::Ship(seat));
        if gui.button(cell, button.main().on(session.wishes[seat].is_some())) {
            session.toggle_wish(seat, Wish::Anything);
            nav.pop();
        }
    }
    if gui.back(back) {
        nav.pop();
    }
}
