//! What differs between the desktop and the browser, apart from storage.

use std::hash::{BuildHasher, RandomState};

use bevy::app::PluginGroupBuilder;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::WindowResolution;

use crate::cli::Cli;
pub use host::{fail, print};

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

pub fn arguments() -> Result<Cli, String> {
    let cli = host::parse()?;
    cli.game()?;
    host::prepare()?;
    Ok(cli)
}

pub fn engine(cli: &Cli) -> PluginGroupBuilder {
    let window = Window {
        title: "Warpfall".into(),
        resolution: WindowResolution::new(cli.size.x, cli.size.y),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let log = LogPlugin { level: bevy::log::Level::ERROR, ..default() };
    DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }).set(log)
}

pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(host::entropy())
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    use std::io::Write;

    use super::Cli;

    const NO_DISPLAY: &str = "Warpfall could not open a window. Run it from a desktop session, where DISPLAY or \
        WAYLAND_DISPLAY names a working display. For games without a window, there is warpfall-lab.";
    const NO_GRAPHICS: &str = "Warpfall found no usable graphics. It needs Vulkan, Metal or DirectX 12: update your \
        graphics driver, or on Debian and Ubuntu install mesa-vulkan-drivers and libvulkan1.";
    const NO_LIBRARY: &str = "Warpfall could not load a system library. On Debian and Ubuntu, install \
        libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.";

    pub fn parse() -> Result<Cli, String> {
        Ok(clap::Parser::parse())
    }

    /// Bevy panics where it can't start; those panics become advice.
    pub fn prepare() -> Result<(), String> {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            let causes = [
                ("event loop", NO_DISPLAY),
                ("find a GPU", NO_GRAPHICS),
                ("wgpu surface", NO_GRAPHICS),
                ("could not be loaded", NO_LIBRARY),
            ];
            match causes.iter().find(|cause| panic.to_string().contains(cause.0)) {
                Some((_, advice)) => {
                    fail(advice);
                    std::process::exit(1);
                }
                None => usual(panic),
            }
        }));
        Ok(())
    }

    pub fn print(line: &str) {
        // A closed pipe is no reason to stop a game.
        writeln!(std::io::stdout(), "{line}").ok();
    }

    pub fn fail(message: &str) {
        eprintln!("error: {message}");
    }

    pub fn entropy() -> u32 {
        std::process::id()
    }
}

#[cfg(target_arch = "wasm32")]
mod host {
    use super::Cli;

    pub fn parse() -> Result<Cli, String> {
        let query = web_sys::window()
            .and_then(|window| window.location().search().ok())
            .unwrap_or_default();
        let command = <Cli as clap::CommandFactory>::command();
        // Hosts add parameters of their own.
        let is_flag = |part: &&str| {
            command.get_arguments().any(|flag| flag.get_long() == part.split('=').next())
        };
        let flags = query
            .trim_start_matches('?')
            .split('&')
            .filter(is_flag)
            .map(|part| format!("--{part}"));
        clap::Parser::try_parse_from(std::iter::once("warpfall".into()).chain(flags))
            .map_err(|error| error.to_string())
    }

    pub fn prepare() -> Result<(), String> {
        Ok(())
    }

    pub fn print(line: &str) {
        web_sys::console::log_1(&line.into());
    }

    /// The page shows the message.
    pub fn fail(message: &str) {
        js_sys::Reflect::set(&js_sys::global(), &"warpfallFailure".into(), &message.into()).ok();
    }

    pub fn entropy() -> u64 {
        js_sys::Math::random().to_bits()
    }
}
