//! Paints each portrait when it is first shown, at about the size that it is shown. That takes longer
//! than a frame, so its place is blank until it is done.

use std::collections::{HashMap, VecDeque};

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Plane {
    World,
    Figure(Mood),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

struct Painting {
    texture: TextureHandle,
    /// The number of the frame.
    last_shown: u64,
}

#[derive(Default)]
pub struct Easel(Mutex<Studio>);

#[derive(Default)]
struct Studio {
    paintings: HashMap<Order, Painting>,
    /// Those that are still blank, the most urgent first.
    waiting: VecDeque<Order>,
    in_hand: Option<Task<Vec<(Order, ColorImage)>>>,
}

impl Easel {
    /// With `all_moods` the other faces are painted ahead, so that none is blank as it changes.
    pub fn texture(
        &self,
        context: &Context,
        alien: Alien,
        plane: Plane,
        pixels: f32,
        all_moods: bool,
    ) -> Option<TextureId> {
        let mut studio = self.0.lock();
        let mut fitting = fitting_widths(pixels).iter().map(|&width| Order { alien, plane, width });
        let least = fitting.clone().next()?;
        let order = fitting.find(|order| studio.paintings.contains_key(order)).unwrap_or(least);
        if studio.make_room_for(order, context) {
            studio.waiting.push_front(order);
        }
        for mood in Mood::ALL.into_iter().filter(|_| all_moods) {
            let face = Order { plane: Plane::Figure(mood), ..order };
            if studio.make_room_for(face, context) {
                studio.waiting.push_back(face);
            }
        }
        let painting = studio.paintings.get_mut(&order)?;
        painting.last_shown = context.cumulative_frame_nr();
        Some(painting.texture.id())
    }

    /// Hangs up what has been painted since the last frame, and begins the next.
    pub fn work(&self) {
        let studio = &mut *self.0.lock();
        if let Some(task) = &mut studio.in_hand {
            let Some(finished) = check_ready(task) else { return };
            for (order, image) in finished {
                if let Some(painting) = studio.paintings.get_mut(&order) {
                    painting.texture.set(image, TextureOptions::LINEAR);
                }
            }
        }
        let mut pixels = 0;
        let has_room = |order: &&Order| {
            pixels += order.pixels();
            pixels - order.pixels() < PIXELS_AT_ONCE
        };
        let count = studio.waiting.iter().take_while(has_room).count();
        let batch: Vec<_> = studio.waiting.drain(..count).collect();
        let painted = |order: Order| Some((order, paint(order.alien, order.plane, order.width)?));
        let task = async move { batch.into_iter().filter_map(painted).collect() };
        studio.in_hand = (count > 0).then(|| AsyncComputeTaskPool::get().spawn(task));
    }
}

impl Studio {
    /// Returns whether the order is new.
    fn make_room_for(&mut self, order: Order, context: &Context) -> bool {
        if self.paintings.contains_key(&order) {
            return false;
        }
        let now = context.cumulative_frame_nr();
        if self.paintings.keys().map(Order::pixels).sum::<usize>() > MOST_PIXELS {
            let on_screen =
                self.paintings.iter().filter(|(_, painting)| painting.last_shown + 1 >= now);
            let kept: Vec<_> = on_screen.map(|(order, _)| (order.alien, order.width)).collect();
            self.paintings.retain(|order, _| kept.contains(&(order.alien, order.width)));
        }
        let blank = ColorImage::filled([1, 1], Color32::TRANSPARENT);
        let texture = context.load_texture(
            format!("{} {:?}", order.alien, order.plane),
            blank,
            TextureOptions::LINEAR,
        );
        self.paintings.insert(order, Painting { texture, last_shown: now });
        true
    }
}

/// The least that needs no stretching, and the next, which shrinks to it without sparkling.
fn fitting_widths(pixels: f32) -> &'static [u16] {
    let too_small = WIDTHS.partition_point(|&width| f32::from(width) < pixels);
    &WIDTHS[too_small.min(WIDTHS.len() - 1)..(too_small + 2).min(WIDTHS.len())]
}

fn paint(alien: Alien, plane: Plane, width: u16) -> Option<ColorImage> {
    let &(_, packed) = PORTRAITS.iter().find(|&&(name, _)| name == alien.name())?;
    let portrait = Portrait::unpack(packed).ok()?;
    let picture = match plane {
        Plane::World => portrait.world.paint(width),
        Plane::Figure(mood) => portrait.figure(mood).paint(width),
    };
    let size = [picture.width, picture.height];
    Some(ColorImage::from_rgba_premultiplied(size, picture.pixels.as_flattened()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_alien_has_a_whole_world_and_a_different_face_for_each_mood() {
        for alien in Alien::ALL {
            let world = paint(alien, Plane::World, 64).unwrap();
            // Blending in eight bits loses a little alpha with each layer.
            assert!(world.pixels.iter().all(|pixel| pixel.a() >= 245), "{alien}");
            let faces = Mood::ALL.map(|mood| paint(alien, Plane::Figure(mood), 64).unwrap());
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
