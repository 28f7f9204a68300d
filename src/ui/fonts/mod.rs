//! The type: Noto Sans, which has Latin, Greek and Cyrillic, and the game's own display lettering.

#[cfg(not(target_arch = "wasm32"))]
mod system;

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use bevy_egui::{EguiContexts, PrimaryEguiContext};

use crate::base::theme::style::Face;

const FACES: [Face; 3] = [Face::Regular, Face::Bold, Face::Display];
pub const REGULAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"));
const BOLD: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"));
const LETTERING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/lettering.ttf"));

pub fn plugin(app: &mut App) {
    app.add_systems(Update, install_fonts.run_if(any_match_filter::<Added<PrimaryEguiContext>>));
    #[cfg(not(target_arch = "wasm32"))]
    {
        use bevy_egui::EguiPostUpdateSet::{EndPass, ProcessOutput};
        app.add_systems(PostUpdate, system::borrow.after(EndPass).before(ProcessOutput));
    }
}

pub fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        Face::Bold => FontFamily::Name("bold".into()),
        Face::Display => FontFamily::Name("display".into()),
    }
}

fn install_fonts(mut contexts: EguiContexts) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let mut fonts = FontDefinitions::empty();
    for (name, data) in [("regular", REGULAR), ("bold", BOLD), ("lettering", LETTERING)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
    }
    for face in FACES {
        let names = match face {
            Face::Regular => vec!["regular".into()],
            Face::Bold => vec!["bold".into()],
            Face::Display => vec!["lettering".into(), "bold".into()],
        };
        fonts.families.insert(family(face), names);
    }
    context.set_fonts(fonts);
}
