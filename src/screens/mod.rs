//! The menu, and the dialogs that open over it or over the table.

mod keys;
mod library;
mod manual;
mod menu;
mod options;
mod pause;
mod presets;
mod seat;
mod settings;
mod setup;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use warpfall_rules::{Save, Seat};

use crate::cli::Cli;
use crate::gui::{Layer, Notices};
use crate::session::Session;
use crate::store::Store;

pub fn plugin(app: &mut App) {
    app.init_resource::<Nav>().add_systems(Startup, launch).add_systems(PreUpdate, travel);
    app.add_plugins((
        menu::plugin,
        setup::plugin,
        options::plugin,
        library::plugin,
        manual::plugin,
        pause::plugin,
        seat::plugin,
        settings::plugin,
        keys::plugin,
    ));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlay {
    Setup,
    Options,
    AlienFor(Seat),
    Lessons,
    Library,
    Manual,
    Settings,
    Keys,
    Pause,
    SaveAs,
    Seat(Seat),
    BreakIn,
}

#[derive(Resource, Default)]
pub struct Nav {
    overlays: Vec<Overlay>,
    /// The top dialog as the frame began, so that one press can't pass through two.
    showing: Option<Overlay>,
    /// The screen has changed since the last frame.
    fresh: bool,
    /// The game to change to, or none for the menu.
    going: Option<Option<Session>>,
}

impl Nav {
    pub fn push(&mut self, overlay: Overlay) {
        self.overlays.push(overlay);
    }

    fn pop(&mut self) {
        self.overlays.pop();
    }

    fn start(&mut self, session: Option<Session>) {
        self.overlays.clear();
        self.going = Some(session);
    }

    pub fn open(&mut self, save: Save) {
        self.start(Some(Session::new(save)));
    }

    pub fn watch(&mut self, save: Save, notices: &mut Notices) {
        match Session::replay(save) {
            Ok(session) => self.start(Some(session)),
            Err(error) => notices.warn(format!("This game can't be replayed: {error}.")),
        }
    }

    pub fn leave(&mut self) {
        self.start(None);
    }
}

/// Draws a dialog with `system` while it is the top one.
fn overlay<M>(
    app: &mut App,
    is_it: fn(Overlay) -> bool,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(
        EguiPrimaryContextPass,
        system.in_set(Layer::Overlay).run_if(move |nav: Res<Nav>| nav.showing.is_some_and(is_it)),
    );
}

fn launch(
    cli: Res<Cli>,
    store: Res<Store>,
    mut nav: ResMut<Nav>,
    mut notices: ResMut<Notices>,
    mut exit: MessageWriter<AppExit>,
) {
    let game = if cli.resume {
        crate::saves::latest(&store, &mut notices)
            .ok_or("There is no game to continue.".into())
            .map(Some)
    } else {
        cli.game()
    };
    nav.leave();
    match game {
        Ok(game) => game.into_iter().for_each(|save| nav.open(save)),
        Err(cause) if cli.exit_on_end || cli.screenshot.is_some() => {
            crate::platform::fail(&cause);
            exit.write(AppExit::error());
        }
        Err(cause) => notices.warn(cause),
    }
}

fn travel(mut commands: Commands, mut nav: ResMut<Nav>, session: Option<ResMut<Session>>) {
    let top = nav.overlays.last().copied();
    (nav.fresh, nav.showing) = (top != nav.showing || nav.going.is_some(), top);
    session.into_iter().for_each(|mut session| session.paused = top.is_some());
    match nav.going.take() {
        Some(Some(session)) => commands.insert_resource(session),
        Some(None) => commands.remove_resource::<Session>(),
        None => {}
    }
}
