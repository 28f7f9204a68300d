//! Paints each portrait when it is first shown, at about the size that it is shown. That takes longer
//! than a frame, so its place is blank until it is done.

use std::collections::{BTreeMap, VecDeque};

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::ImageSampler;
use bevy::prelude::{Assets, Handle, Image, ResMut};
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::TextureId;
use bevy_egui::egui::mutex::Mutex;
use bevy_egui::{EguiTextureHandle, EguiUserTextures};
use warpfall_art::{Mood, Packed, Portrait};
use warpfall_rules::Alien;

use crate::base::platform;

const PORTRAITS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/portraits.rs"));
/// In pixels.
const WIDTHS: [u16; 11] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024];
/// As many paintings are begun at once as have this many pixels. In a browser a frame waits for them.
const PIXELS_AT_ONCE: usize = if platform::IS_WEB { 50_000 } else { 300_000 };
/// Beyond this many, the paintings that are not on screen are thrown away.
const MOST_PIXELS: usize = 12_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plane {
    World,
    Figure(Mood),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Order {
    alien: Alien,
    plane: Plane,
    width: u16,
}

impl Order {
    fn pixels(&self) -> usize {
        usize::from(self.width).pow(2)
    }
}

/// It is hung up as soon as it is ordered, and shows nothing until its image is there.
struct Painting {
    image: Handle<Image>,
    texture: TextureId,
    is_on_screen: bool,
}

#[derive(Default)]
pub struct Easel(Mutex<Studio>);

#[derive(Default)]
struct Studio {
    paintings: BTreeMap<Order, Painting>,
    /// Those that are still blank, the most urgent first.
    waiting: VecDeque<Order>,
    in_hand: Option<Task<Vec<(Order, Image)>>>,
}

/// Paintings are Bevy's images. A texture of egui's own is copied three times on the main thread.
#[derive(SystemParam)]
pub struct Wall<'w> {
    images: ResMut<'w, Assets<Image>>,
    textures: ResMut<'w, EguiUserTextures>,
}

impl Easel {
    /// With `all_moods` the other faces are painted ahead, so that none is blank as it changes.
    pub fn texture(
        &self,
        alien: Alien,
        plane: Plane,
        pixels: f32,
        all_moods: bool,
    ) -> Option<TextureId> {
        let mut studio = self.0.lock();
        let mut fitting = fitting_widths(pixels).iter().map(|&width| Order { alien, plane, width });
        let least = fitting.clone().next()?;
        let order = fitting.find(|order| studio.paintings.contains_key(order)).unwrap_or(least);
        if studio.is_new(order) {
            studio.waiting.push_front(order);
        }
        for mood in Mood::ALL.into_iter().filter(|_| all_moods) {
            let face = Order { plane: Plane::Figure(mood), ..order };
            if studio.is_new(face) {
                studio.waiting.push_back(face);
            }
        }
        let painting = studio.paintings.get_mut(&order)?;
        painting.is_on_screen = true;
        Some(painting.texture)
    }

    /// What a texture shows, if it is a portrait.
    pub fn subject(&self, texture: TextureId) -> Option<(Alien, Plane)> {
        let studio = self.0.lock();
        let (order, _) = studio.paintings.iter().find(|(_, it)| it.texture == texture)?;
        Some((order.alien, order.plane))
    }

    /// Once a frame, before anything is drawn.
    pub fn work(&self, wall: &mut Wall) {
        let studio = &mut *self.0.lock();
        studio.clear_out(wall);
        studio.hang_up_blanks(wall);
        if let Some(task) = &mut studio.in_hand {
            let Some(finished) = check_ready(task) else { return };
            for (order, image) in finished {
                if let Some(painting) = studio.paintings.get(&order) {
                    wall.images.insert(&painting.image, image).ok();
                }
            }
        }
        studio.begin_the_next();
    }
}

impl Studio {
    fn is_new(&self, order: Order) -> bool {
        !self.paintings.contains_key(&order) && !self.waiting.contains(&order)
    }

    fn clear_out(&mut self, wall: &mut Wall) {
        if self.paintings.keys().map(Order::pixels).sum::<usize>() > MOST_PIXELS {
            let on_screen = self.paintings.iter().filter(|(_, painting)| painting.is_on_screen);
            let kept: Vec<_> = on_screen.map(|(order, _)| (order.alien, order.width)).collect();
            let is_unused = |order: &Order| !kept.contains(&(order.alien, order.width));
            self.waiting.retain(|order| !is_unused(order) || !self.paintings.contains_key(order));
            for (_, painting) in self.paintings.extract_if(.., |order, _| is_unused(order)) {
                wall.textures.remove_image(&painting.image);
            }
        }
        self.paintings.values_mut().for_each(|painting| painting.is_on_screen = false);
    }

    fn hang_up_blanks(&mut self, wall: &mut Wall) {
        for &order in &self.waiting {
            self.paintings.entry(order).or_insert_with(|| {
                let image = wall.images.reserve_handle();
                let texture = wall.textures.add_image(EguiTextureHandle::Weak(image.id()));
                Painting { image, texture, is_on_screen: false }
            });
        }
    }

    fn begin_the_next(&mut self) {
        let mut pixels = 0;
        let has_room = |order: &&Order| {
            pixels += order.pixels();
            pixels - order.pixels() < PIXELS_AT_ONCE
        };
        let count = self.waiting.iter().take_while(has_room).count();
        let batch: Vec<_> = self.waiting.drain(..count).collect();
        let painted = |order: Order| Some((order, paint(order.alien, order.plane, order.width)?));
        let task = async move { batch.into_iter().filter_map(painted).collect() };
        self.in_hand = (count > 0).then(|| AsyncComputeTaskPool::get().spawn(task));
    }
}

/// The least that needs no stretching, and the next, which shrinks to it without sparkling.
fn fitting_widths(pixels: f32) -> &'static [u16] {
    let too_small = WIDTHS.partition_point(|&width| f32::from(width) < pixels);
    &WIDTHS[too_small.min(WIDTHS.len() - 1)..(too_small + 2).min(WIDTHS.len())]
}

fn paint(alien: Alien, plane: Plane, width: u16) -> Option<Image> {
    let &(_, packed) = PORTRAITS.iter().find(|&&(name, _)| name == alien.name())?;
    let portrait = Portrait::unpack(packed).ok()?;
    let picture = match plane {
        Plane::World => portrait.world.paint(width),
        Plane::Figure(mood) => portrait.figure(mood).paint(width),
    };
    let image = Image::new(
        Extent3d {
            width: picture.width as u32,
            height: picture.height as u32,
            ..Default::default()
        },
        TextureDimension::D2,
        picture.pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    Some(Image { sampler: ImageSampler::linear(), ..image })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_alien_has_a_whole_world_and_a_different_face_for_each_mood() {
        for alien in Alien::ALL {
            let bytes = |plane| paint(alien, plane, 64).unwrap().data.unwrap();
            // Blending in eight bits loses a little alpha with each layer.
            assert!(bytes(Plane::World).chunks(4).all(|pixel| pixel[3] >= 245), "{alien}");
            let faces = Mood::ALL.map(|mood| bytes(Plane::Figure(mood)));
            for (place, face) in faces.iter().enumerate() {
                assert!(!faces[..place].contains(face), "{alien}, {:?}", Mood::ALL[place]);
            }
        }
    }

    #[test]
    fn a_portrait_is_stretched_only_beyond_the_greatest_width() {
        assert_eq!(fitting_widths(1.0), [32, 48]);
        assert_eq!(fitting_widths(256.0), [256, 384]);
        assert_eq!(fitting_widths(256.5), [384, 512]);
        assert_eq!(fitting_widths(5000.0), [1024]);
    }
}
