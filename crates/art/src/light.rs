//! The one light of all portraits: warm from the upper right, cool in the shade, and a rim from the
//! world behind. Each body also gets a line, and casts a shadow on those under it.

use std::array::from_fn;

use crate::drawing::{Material, Rgba};
use crate::paint::Picture;
use crate::relief::Relief;

/// To the right, down, and out of the picture.
type Direction = [f32; 3];
type Color = [f32; 3];

const TO_THE_LAMP: Direction = [0.46, -0.42, 0.78];
/// Half way between the lamp and the eye.
const MIRRORING: Direction = [0.3, -0.42, 0.857];
const TO_THE_WORLD: Direction = [-0.92, -0.39, 0.0];

// What a colour is multiplied by.
const LIT: Color = [1.14, 1.08, 0.98];
const SHADED: Color = [0.4, 0.33, 0.56];
const LINE: Color = [0.05, 0.03, 0.11];

// As shares of the picture's width.
const LINE_WIDTH: f32 = 0.004;
const BEVEL: f32 = 0.007;
const LONGEST_SHADOW: f32 = 0.035;

/// How far the roundness reaches in, against the body's thickness.
const ROUNDNESS: f32 = 0.55;
const STEEPEST: f32 = 0.98;
const SHADOW_STRENGTH: f32 = 0.8;
/// How far a shadow's soft edge spreads, against the body's breadth.
const PENUMBRA: f32 = 0.2;

struct Finish {
    /// How much of the tilt is the whole body's, and how much is at its edge alone.
    swell: f32,
    bevel: f32,
    shine: f32,
    /// The nearer to 1, the smaller the highlight.
    polish: f32,
    rim: f32,
}

impl Material {
    fn finish(self) -> Finish {
        match self {
            Self::Skin => Finish { swell: 1.0, bevel: 0.22, shine: 0.16, polish: 0.9, rim: 0.7 },
            Self::Cloth => Finish { swell: 0.9, bevel: 0.2, shine: 0.04, polish: 0.8, rim: 0.5 },
            Self::Wet => Finish { swell: 1.0, bevel: 0.22, shine: 0.6, polish: 0.975, rim: 0.8 },
            Self::Metal => Finish { swell: 0.75, bevel: 0.55, shine: 0.4, polish: 0.93, rim: 0.8 },
        }
    }
}

pub struct Lamp {
    rim_light: Color,
    /// The picture's, in pixels.
    width: f32,
}

impl Lamp {
    pub fn new(rim_light: Rgba, width: usize) -> Self {
        Self { rim_light: from_fn(|channel| share(rim_light[channel])), width: width as f32 }
    }

    /// How far the line and the shadow of a body of this breadth go beyond it, in pixels.
    pub fn reach(&self, breadth: f32) -> f32 {
        let shadow = (ROUNDNESS * breadth / 2.0).min(LONGEST_SHADOW * self.width);
        shadow + PENUMBRA * breadth + 2.0 * (BEVEL * self.width + 1.0)
    }

    /// Lays a body in flat colours on the picture, with its top left at the corner.
    pub fn light(
        &self,
        body: &Picture,
        material: Material,
        picture: &mut Picture,
        corner: [isize; 2],
    ) {
        let (silhouette, finish) = (Relief::silhouette(body), material.finish());
        let roundness = silhouette.thickness() * ROUNDNESS;
        let (swell, bevel) =
            (silhouette.blurred(roundness), silhouette.blurred(BEVEL * self.width));
        let shadow_length = roundness.min(LONGEST_SHADOW * self.width);
        let up_the_light = [0, 1].map(|axis| (TO_THE_LAMP[axis] * shadow_length) as isize);
        // A line of less than a pixel is a fainter one.
        let line_strength = (LINE_WIDTH * self.width).min(1.0);
        picture.each_under(body, corner, |pixel, place| {
            let flat = body.pixels[place[1] * body.width + place[0]].map(share);
            let shadow = ramp(swell.at(place, up_the_light), 0.2, 0.8) * SHADOW_STRENGTH;
            let line = ramp(bevel.at(place, [0, 0]), 0.16, 0.3) * line_strength;
            let mut result = pixel.map(share);
            for channel in 0..3 {
                result[channel] *= mix(1.0, SHADED[channel], shadow);
            }
            result = covered(result, LINE, line);
            if flat[3] > 0.0 {
                let (broad, fine) = (swell.facing(place), bevel.facing(place));
                let tilt = from_fn(|axis| broad[axis] * finish.swell + fine[axis] * finish.bevel);
                let color = from_fn(|channel| flat[channel] / flat[3]);
                result = covered(result, self.shade(color, normal(tilt), &finish), flat[3]);
            }
            *pixel = result.map(|value| (value * 255.0 + 0.5) as u8);
        });
    }

    fn shade(&self, color: Color, normal: Direction, finish: &Finish) -> Color {
        let facing = dot(normal, TO_THE_LAMP);
        // A soft fall with one firm step in it looks painted, and not rendered.
        let lit = ramp(facing, -0.1, 1.1) * 0.72 + ramp(facing, 0.24, 0.36) * 0.28;
        let highlight = ramp(dot(normal, MIRRORING), finish.polish, finish.polish.midpoint(1.0));
        let rim = ramp(dot(normal, TO_THE_WORLD), 0.62, 0.88) * finish.rim;
        from_fn(|channel| {
            let shaded = color[channel] * mix(SHADED[channel], LIT[channel], lit);
            let shining = mix(shaded.min(1.0), 1.0, highlight * finish.shine);
            mix(shining, self.rim_light[channel], rim)
        })
    }
}

fn normal([across, down]: [f32; 2]) -> Direction {
    let tilt = (across * across + down * down).sqrt();
    let eased = STEEPEST / tilt.max(STEEPEST);
    [across * eased, down * eased, (1.0 - (tilt * eased).powi(2)).sqrt()]
}

fn covered(below: [f32; 4], color: Color, alpha: f32) -> [f32; 4] {
    from_fn(|channel| mix(below[channel], *color.get(channel).unwrap_or(&1.0), alpha))
}

fn dot(one: Direction, other: Direction) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Smoothly from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    let share = ((value - low) / (high - low)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

fn share(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}
