//! Type.

use bevy_egui::egui::{Align, Color32};

use super::color::{GOLD, MUTED, TEXT};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Face {
    Regular,
    Bold,
    /// Capitals and digits in the wordmark's style.
    Display,
}

#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub face: Face,
    pub color: Color32,
    pub align: Align,
}

pub const BODY: Style = Style { size: 16.0, face: Face::Regular, color: TEXT, align: Align::Min };
pub const LARGE: Style = BODY.size(18.0);
pub const SMALL: Style = BODY.size(14.0).color(MUTED);
pub const TINY: Style = SMALL.size(11.0);
pub const BOLD: Style = Style { face: Face::Bold, ..BODY };
pub const LARGE_BOLD: Style = BOLD.size(18.0);
pub const SMALL_BOLD: Style = BOLD.size(13.0);
pub const HEADING: Style = Style { size: 26.0, face: Face::Display, color: GOLD, ..BODY };
pub const SUBHEADING: Style = HEADING.size(19.0);
pub const TOTAL: Style = HEADING.size(40.0).color(TEXT);

/// Text shrinks to fit its box, but no further than this.
pub const SMALLEST_SIZE: f32 = 10.0;
pub const SMALLEST_HANDHELD_SIZE: f32 = 12.0;
pub const LINE_SPACING: f32 = 1.28;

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
}
