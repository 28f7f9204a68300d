//! The Warpfall game. The library exists for the binary and its tests; it is no interface for other
//! programs.

mod art;
mod audio;
mod automation;
mod cli;
mod gui;
mod hud;
mod input;
mod platform;
mod saves;
mod screens;
mod session;
mod settings;
mod store;
mod table;
mod theme;
mod words;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

/// What the tests of the app look at.
#[doc(hidden)]
pub mod probe {
    pub use crate::cli::Cli;
    pub use crate::gui::Gui;
    pub use crate::platform::engine;
    pub use crate::session::Session;
    pub use crate::table::{NovaStar, Token, Zone};
}

/// The order of a frame. The menus and the HUD are drawn after it, and their answers are played in
/// the next.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Input,
    Ai,
    Playback,
    Ask,
    Layout,
    Animate,
}

/// The game on top of Bevy's own plugins, which a test gives it without a window or a renderer.
#[doc(hidden)]
pub fn app(cli: cli::Cli, engine: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(store::Store::open(cli.data_dir.clone()))
        .insert_resource(cli);
    app.configure_sets(
        Update,
        (Step::Input, Step::Ai, Step::Playback, Step::Ask, Step::Layout, Step::Animate).chain(),
    );
    // These systems are short and mostly in a chain, so handing them to other threads only adds
    // waiting.
    app.edit_schedule(Update, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.add_plugins((
        gui::plugin,
        settings::plugin,
        art::plugin,
        input::plugin,
        session::plugin,
        table::plugin,
        hud::plugin,
        screens::plugin,
        audio::plugin,
        saves::plugin,
        automation::plugin,
    ));
    app
}

pub fn run() -> ExitCode {
    match platform::arguments() {
        Ok(cli) => {
            let engine = platform::engine(&cli);
            if app(cli, engine).run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(message) => {
            platform::fail(&message);
            ExitCode::FAILURE
        }
    }
}
