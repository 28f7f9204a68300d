//! The pictures in `assets/art`, painted at start-up.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy_egui::egui::Color32;
use warpfall_art::{Drawing, Packed};
use warpfall_rules::Seat;

const PICTURES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/art.rs"));
const NARROWEST_MIPMAP: usize = 16;

pub fn plugin(app: &mut App) {
    app.init_resource::<Art>();
}

pub fn ship_picture(seat: Seat) -> String {
    format!("ship-{seat}")
}

/// Each picture, by the name of its file.
#[derive(Resource)]
pub struct Art(HashMap<&'static str, Handle<Image>>);

impl Art {
    pub fn get(&self, name: &str) -> Handle<Image> {
        self.0.get(name).cloned().unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = (&'static str, &Handle<Image>)> {
        self.0.iter().map(|(&name, handle)| (name, handle))
    }
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let load = |&(name, packed): &(&'static str, &[u8])| {
            Some((name, images.add(with_mipmaps(painted(&Drawing::unpack(packed).ok()?)))))
        };
        Self(PICTURES.iter().filter_map(load).collect())
    }
}

fn painted(drawing: &Drawing) -> Image {
    let [width, height] = drawing.size;
    let for_a_sprite = |[red, green, blue, alpha]: Pixel| {
        Color32::from_rgba_premultiplied(red, green, blue, alpha).to_srgba_unmultiplied()
    };
    Image::new(
        Extent3d { width: width.into(), height: height.into(), ..default() },
        TextureDimension::D2,
        drawing.paint(width).pixels.into_iter().flat_map(for_a_sprite).collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

type Pixel = [u8; 4];

/// Pictures are drawn far smaller than they are, and would sparkle without these.
fn with_mipmaps(mut image: Image) -> Image {
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let Some(data) = &mut image.data else { return image };
    let mut level: Vec<Pixel> = data.as_chunks().0.to_vec();
    while width % 2 == 0 && height % 2 == 0 && width > NARROWEST_MIPMAP {
        let corners = (0..height)
            .step_by(2)
            .flat_map(|row| (0..width).step_by(2).map(move |column| row * width + column));
        level = corners
            .map(|corner| blend([0, 1, width, width + 1].map(|offset| level[corner + offset])))
            .collect();
        data.extend(level.as_flattened());
        (width, height) = (width / 2, height / 2);
        image.texture_descriptor.mip_level_count += 1;
    }
    image
}

/// The mean of some pixels, in which a clear one has no say about the colour.
fn blend(pixels: [Pixel; 4]) -> Pixel {
    let alpha_of = |[.., alpha]: Pixel| u32::from(alpha);
    let alpha: u32 = pixels.map(alpha_of).iter().sum();
    let channel = |index: usize| {
        pixels.map(|pixel| u32::from(pixel[index]) * alpha_of(pixel)).iter().sum::<u32>()
            / alpha.max(1)
    };
    [channel(0), channel(1), channel(2), alpha / pixels.len() as u32].map(|value| value as u8)
}
