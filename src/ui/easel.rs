//! Paints each portrait when it is first shown, at about the size that it is shown.

use std::collections::HashMap;

use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use warpfall_art::{Mood, Packed, Portrait};
use warpfall_rules::Alien;

const PORTRAITS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/portraits.rs"));
/// In pixels.
const WIDTHS: [u16; 11] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024];
/// Beyond this many, the paintings that are not on screen are thrown away.
const MOST_PIXELS: usize = 12_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Plane {
    World,
    Figure(Mood),
}

struct Painting {
    texture: TextureHandle,
    /// The number of the frame.
    last_shown: u64,
}

#[derive(Default)]
pub struct Easel(Mutex<HashMap<(Alien, Plane, u16), Painting>>);

impl Easel {
    pub fn texture(
        &self,
        context: &Context,
        alien: Alien,
        plane: Plane,
        pixels: f32,
    ) -> Option<TextureId> {
        let (mut paintings, now) = (self.0.lock(), context.cumulative_frame_nr());
        let fitting = fitting_widths(pixels);
        let at_hand = fitting.iter().find(|&&width| paintings.contains_key(&(alien, plane, width)));
        let key = (alien, plane, *at_hand.unwrap_or(&fitting[0]));
        if at_hand.is_none() {
            let kept: usize = paintings.keys().map(|&(.., width)| usize::from(width).pow(2)).sum();
            if kept > MOST_PIXELS {
                paintings.retain(|_, painting| painting.last_shown + 1 >= now);
            }
            let image = paint(alien, plane, key.2)?;
            let texture =
                context.load_texture(format!("{alien} {plane:?}"), image, TextureOptions::LINEAR);
            paintings.insert(key, Painting { texture, last_shown: now });
        }
        let painting = paintings.get_mut(&key)?;
        painting.last_shown = now;
        Some(painting.texture.id())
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
