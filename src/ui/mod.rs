//! Widgets, the HUD and the menus, in egui. They read the `Sight` and send intents. Every control
//! is a named spot that mouse, touch, keyboard and gamepad can reach.

mod clipboard;
mod dialogs;
mod draw;
mod easel;
mod exits;
mod focus;
mod fonts;
mod friends;
mod gui;
mod hud;
mod look;
mod menus;
mod notices;
mod reader;
mod tooltip;
mod unsaved;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

pub use draw::Overflows;
pub use focus::{Focus, Spot};
pub use look::Look;
pub use menus::{Draft, NamedByFlags};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    let layers =
        (Layer::Begin, Layer::Screen, Layer::Dialog, Layer::Marks, Layer::Notices, Layer::End);
    app.configure_sets(EguiPrimaryContextPass, layers.chain());
    // Otherwise a new font atlas reaches the renderer a frame late, and all that egui draws blinks.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(EguiPrimaryContextPass, widgets::sweep_fields.in_set(Layer::End));
    app.add_plugins((fonts::plugin, look::plugin, draw::plugin, focus::plugin, tooltip::plugin));
    app.add_plugins((
        dialogs::plugin,
        clipboard::plugin,
        notices::plugin,
        unsaved::plugin,
        reader::plugin,
        hud::plugin,
        menus::plugin,
        friends::plugin,
    ));
}

/// What is drawn over what, from the bottom up.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Layer {
    /// Input is matched against the spots of the frame before.
    Begin,
    /// The main menu, the set-up, the lobby or the HUD.
    Screen,
    Dialog,
    /// What stays in reach over any dialog.
    Marks,
    Notices,
    /// The focus settles, and the tooltip is drawn.
    End,
}
