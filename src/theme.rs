//! Colours and type.

use bevy::color::Color;
use bevy_egui::egui::{Align, Color32};
use warpfall_rules::Seat;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const INK: Color32 = rgb(0x0b0918);
pub const PANEL: Color32 = rgb(0x191535);
pub const RAISED: Color32 = rgb(0x2e2859);
pub const EDGE: Color32 = rgb(0x4c4288);
pub const TEXT: Color32 = rgb(0xf0edff);
pub const MUTED: Color32 = rgb(0xaaa3d2);
pub const GOLD: Color32 = rgb(0xffd66b);
pub const GLOW: Color32 = rgb(0x8dffc8);
pub const DANGER: Color32 = rgb(0xff7a8a);
pub const WARP: Color32 = rgb(0x9a7bff);
pub const PRAW: Color32 = rgb(0xff6a3d);
pub const ATTACK: Color32 = rgb(0xff7059);
pub const COMPROMISE: Color32 = rgb(0x5fdc9a);
pub const EDICT: Color32 = rgb(0x6fb6ff);

pub fn seat(seat: Seat) -> Color32 {
    [rgb(0xff5a5f), rgb(0x5b9bff), rgb(0xffdf4a), rgb(0xc587ff), rgb(0x45e6d6), rgb(0xff9a3c)][seat]
}

pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}

/// The same colour, for a sprite.
pub fn paint(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Face {
    Regular,
    Bold,
    Display,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub face: Face,
    pub color: Color32,
    pub align: Align,
    pub top: bool,
}

pub const BODY: Style =
    Style { size: 16.0, face: Face::Regular, color: TEXT, align: Align::Min, top: false };
pub const SMALL: Style = Style { size: 14.0, color: MUTED, ..BODY };
pub const BOLD: Style = Style { face: Face::Bold, ..BODY };
pub const HEADING: Style = Style { size: 26.0, face: Face::Display, color: GOLD, ..BODY };

impl Style {
    pub const fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub const fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub const fn center(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub const fn top(self) -> Self {
        Self { top: true, ..self }
    }
}
