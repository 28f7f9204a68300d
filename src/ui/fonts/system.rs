//! A name in a script that Noto Sans lacks borrows a font from the system.

use std::collections::HashSet;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::Shape;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};

use super::{FACES, family};
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::FontData;

fn draws(font: &[u8], index: u32, letter: char) -> bool {
    let outline = |face: ttf_parser::Face| face.glyph_bounding_box(face.glyph_index(letter)?);
    ttf_parser::Face::parse(font, index).ok().and_then(outline).is_some()
}

fn find(letter: char) -> Option<FontInsert> {
    let mut fonts = fontdb::Database::new();
    fonts.load_system_fonts();
    let mut faces: Vec<_> = fonts.faces().collect();
    faces.sort_by_key(|face| {
        (!face.post_script_name.contains("Sans"), face.style != default(), face.weight != default())
    });
    let families =
        FACES.map(|face| InsertFontFamily { family: family(face), priority: FontPriority::Lowest });
    faces.into_iter().find_map(|face| {
        let read = |font: &[u8], index| {
            draws(font, index, letter)
                .then(|| FontData { index, ..FontData::from_owned(font.into()) })
        };
        Some(FontInsert::new(
            &face.post_script_name,
            fonts.with_face_data(face.id, read)??,
            families.to_vec(),
        ))
    })
}

/// Looks for one painted letter at a time, so that a font which was just found can cover the
/// rest.
pub fn borrow(
    mut contexts: EguiContexts,
    output: Single<&EguiFullOutput>,
    mut tried: Local<HashSet<char>>,
    mut borrowed: Local<Vec<FontData>>,
    mut search: Local<Option<Task<Option<FontInsert>>>>,
) {
    if let Some(task) = &mut *search {
        let Some(found) = check_ready(task) else { return };
        *search = None;
        if let Some((font, context)) = found.zip(contexts.ctx_mut().ok()) {
            borrowed.push(font.data.clone());
            context.add_font(font);
        }
    }
    let shapes = output.0.iter().flat_map(|output| &output.shapes);
    let texts = shapes.filter_map(|clipped| {
        if let Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None }
    });
    let lacking = |&letter: &char| {
        letter.is_alphabetic()
            && tried.insert(letter)
            && !draws(super::REGULAR, 0, letter)
            && !borrowed.iter().any(|font| draws(&font.font, font.index, letter))
    };
    if let Some(letter) = texts.filter(|text| !text.is_ascii()).flat_map(str::chars).find(lacking) {
        *search = Some(IoTaskPool::get().spawn(async move { find(letter) }));
    }
}
