//! The pictures that the build rasterised.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use warpfall_rules::Seat;

use crate::gui::Gui;

const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/art.rs"));

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Startup, lend_to_gui);
}

pub fn ship_picture(seat: Seat) -> String {
    format!("ship-{seat}")
}

#[derive(Resource)]
pub struct Art(HashMap<&'static str, Handle<Image>>);

impl Art {
    pub fn get(&self, name: &str) -> Handle<Image> {
        self.0.get(name).cloned().unwrap_or_default()
    }

    pub fn ship(&self, seat: Seat) -> Handle<Image> {
        self.get(&ship_picture(seat))
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let decode = |png| {
            let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::default());
            Image::from_buffer(
                png,
                kind,
                CompressedImageFormats::NONE,
                true,
                ImageSampler::linear(),
                usage,
            )
            .ok()
        };
        Self(
            PICTURES
                .iter()
                .filter_map(|&(name, png)| Some((name, images.add(with_mipmaps(decode(png)?)))))
                .collect(),
        )
    }
}

/// Pictures are drawn far smaller than they are, and would sparkle without these.
fn with_mipmaps(mut image: Image) -> Image {
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let Some(data) = &mut image.data else { return image };
    while width % 2 == 0 && height % 2 == 0 && width > 16 {
        let start = data.len() - width * height * 4;
        for (y, x) in
            (0..height).step_by(2).flat_map(|y| (0..width).step_by(2).map(move |x| (y, x)))
        {
            let four = [0, 1, width, width + 1].map(|offset| start + (y * width + x + offset) * 4);
            let sum = |term: &dyn Fn(usize) -> u32| four.into_iter().map(term).sum::<u32>();
            let alpha = sum(&|at| data[at + 3].into());
            let color = [0, 1, 2].map(|channel| {
                sum(&|at| u32::from(data[at + channel]) * u32::from(data[at + 3])) / alpha.max(1)
            });
            data.extend(color.into_iter().chain([alpha / 4]).map(|value| value as u8));
        }
        (width, height) = (width / 2, height / 2);
        image.texture_descriptor.mip_level_count += 1;
    }
    image
}

/// egui wants colours multiplied by their alpha, and sprites do not.
fn premultiplied(image: &Image) -> Option<Image> {
    image.data.as_ref()?.as_chunks::<4>().0.iter().find(|pixel| pixel[3] < u8::MAX)?;
    let mut image = image.clone();
    for pixel in image.data.as_mut()?.as_chunks_mut().0 {
        let [red, green, blue, alpha] = *pixel;
        *pixel = Color32::from_rgba_unmultiplied(red, green, blue, alpha).to_array();
    }
    Some(image)
}

fn lend_to_gui(
    art: Res<Art>,
    mut images: ResMut<Assets<Image>>,
    mut textures: ResMut<EguiUserTextures>,
    mut gui: ResMut<Gui>,
) {
    for (&name, handle) in &art.0 {
        let Some(image) = images.get(handle) else { continue };
        let size = image.size_f32().to_array().into();
        let handle = premultiplied(image).map_or(handle.clone(), |image| images.add(image));
        gui.pictures.insert(name, (textures.add_image(EguiTextureHandle::Strong(handle)), size));
    }
}
