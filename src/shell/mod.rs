//! Flags, start-up and automation.

mod attention;
mod flags;
mod frame_times;
mod launch;
#[cfg(any(test, target_arch = "wasm32"))]
mod link;
mod monitors;
mod pictures;
mod report;
mod rest;

use bevy::prelude::*;

pub use flags::Flags;
pub use launch::{engine, read_flags};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        launch::plugin,
        attention::plugin,
        report::plugin,
        frame_times::plugin,
        rest::plugin,
    ));
    if !crate::base::platform::IS_WEB {
        app.add_plugins((monitors::plugin, pictures::plugin));
    }
}
