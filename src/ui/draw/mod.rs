//! Painting: panels, text, icons, pictures and cards. Nothing here takes input.

mod cards;
mod icons;
mod names;
mod panels;
mod pictures;
mod portraits;
mod qr_code;
mod text;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use cards::*;
pub use icons::*;
pub use names::explain_names;
pub use panels::*;
pub use pictures::*;
pub use portraits::*;
pub use qr_code::qr_code;
pub use text::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Overflows>();
    let forget = |mut overflows: ResMut<Overflows>| overflows.0.clear();
    app.add_systems(EguiPrimaryContextPass, forget.in_set(super::Layer::Begin));
}

/// Texts of this frame that did not fit their boxes even at the smallest size. Tests want none.
#[derive(Resource, Default)]
pub struct Overflows(pub Vec<String>);
