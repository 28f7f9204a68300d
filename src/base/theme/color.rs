//! Colours, and the shares in which they are mixed.

use bevy::color::Color;
use bevy_egui::egui::Color32;
use warpfall_rules::Seat;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const INK: Color32 = rgb(0x0b0918);
pub const PANEL: Color32 = rgb(0x191535);
pub const RAISED: Color32 = rgb(0x2e2859);
pub const EDGE: Color32 = rgb(0x4c4288);
pub const TEXT: Color32 = rgb(0xf0edff);
pub const MUTED: Color32 = rgb(0xaaa3d2);
pub const GOLD: Color32 = rgb(0xffd66b);
/// What can be chosen.
pub const GLOW: Color32 = rgb(0x8dffc8);
pub const DANGER: Color32 = rgb(0xff7a8a);
pub const WARP: Color32 = rgb(0x9a7bff);
pub const PRAW: Color32 = rgb(0xff6a3d);
pub const ATTACK: Color32 = rgb(0xff7059);
pub const COMPROMISE: Color32 = rgb(0x5fdc9a);
pub const REINFORCEMENT: Color32 = rgb(0xffa45c);
pub const KICKER: Color32 = rgb(0xb8e04a);
pub const EDICT: Color32 = rgb(0x6fb6ff);
pub const SILVER: Color32 = rgb(0xb8b8cc);
/// The tint that leaves a picture as it is, and the one that greys it out.
pub const UNTINTED: Color32 = Color32::WHITE;
pub const GREYED: Color32 = rgb(0x555555);
pub const SHADOW: Color32 = Color32::from_black_alpha(190);

pub const TRACE: f32 = 0.06;
pub const FAINT: f32 = 0.14;
pub const SOFT: f32 = 0.25;
pub const MILD: f32 = 0.36;
pub const HALF: f32 = 0.5;
pub const STRONG: f32 = 0.72;
pub const NEARLY_ALL: f32 = 0.86;

pub fn of_seat(seat: Seat) -> Color32 {
    match seat {
        Seat::Red => rgb(0xff5a5f),
        Seat::Blue => rgb(0x5b9bff),
        Seat::Yellow => rgb(0xffdf4a),
        Seat::Purple => rgb(0xc587ff),
        Seat::Cyan => rgb(0x45e6d6),
        Seat::Orange => rgb(0xff9a3c),
    }
}

pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}

/// The same colour, as Bevy takes it.
pub fn for_sprite(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}
