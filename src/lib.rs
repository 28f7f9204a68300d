//! The Warpfall game. The library exists for the binary and its tests; it is no interface for other
//! programs.
//!
//! Each folder imports only from those before it: `base`, `text`, `play`, `table`, `ui`, `shell`.

mod base;
mod play;
mod shell;
mod table;
mod text;
mod ui;

use std::process::ExitCode;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use base::Stage;

/// The game on top of Bevy's own plugins, which a test gives it without a window or a renderer.
#[doc(hidden)]
pub fn app(flags: shell::Flags, engine: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins(engine);
    app.insert_resource(base::Store::open(flags.data_dir.clone())).insert_resource(flags);

    // A frame. Before it, states change: a game opens, pauses or is left.
    // After it, `ui` draws and sends intents, which the next frame's `Stage::Play` reads.
    let frame = (
        Stage::Input,   // Devices become controls.
        Stage::Play,    // Intents and AIs make moves, and the shown game catches up.
        Stage::Arrange, // The table's components follow the shown game.
        Stage::React,   // A changed component starts a flight, a dump or a slide.
        Stage::Animate, // Everything moves on, and sounds play.
        Stage::Save,    // What changed is handed to storage.
    );
    app.configure_sets(Update, frame.chain());

    app.add_plugins((base::plugin, play::plugin, table::plugin, ui::plugin, shell::plugin));
    // The systems are short and mostly in a chain, so other threads would only add waiting.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    // Finding the things that stand still waits for another thread, and few here do.
    app.insert_resource(StaticTransformOptimizations::Disabled);
    app
}

/// Reads the flags, and runs the game until its window is closed.
pub fn run() -> ExitCode {
    base::platform::attach_console();
    match shell::read_flags() {
        Ok(flags) => {
            let engine = shell::engine(&flags);
            if app(flags, engine).run().is_success() {
                ExitCode::SUCCESS
            } else {
                ExitCode::FAILURE
            }
        }
        Err(message) => {
            base::platform::fail(&message);
            ExitCode::FAILURE
        }
    }
}

/// What the tests of the app look at.
#[doc(hidden)]
pub mod probe {
    pub use crate::base::Store;
    pub use crate::play::{
        Autosave, Intent, Received, Screen, Shelf, Sight, TableState, awaits_server, host_of,
        whole_log,
    };
    pub use crate::shell::{Flags, engine};
    pub use crate::table::{
        Called, Centre, FanSection, InZone, Layout, Music, NovaStar, Token, Viewport,
    };
    pub use crate::ui::{Focus, Look, Overflows, Spot};
}
