//! Sizes, in points.

use bevy_egui::egui::{Vec2, vec2};

/// Multiplied by a size, each makes it count in one direction only.
pub const ONLY_ACROSS: Vec2 = Vec2::X;
pub const ONLY_DOWN: Vec2 = Vec2::Y;

// Lines.
pub const HAIRLINE: f32 = 1.0;
pub const LINE: f32 = 2.0;
pub const HEAVY_LINE: f32 = 3.0;
pub const BAND: f32 = 5.0;
pub const ROUNDING: f32 = 8.0;
pub const PICTURE_ROUNDING: f32 = 5.0;
pub const BLUR: f32 = 14.0;

// Space.
pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const PADDING: f32 = 12.0;
pub const MARGIN: f32 = 20.0;

// The radii of icons.
pub const SMALL_ICON: f32 = 6.0;
pub const ICON: f32 = 8.0;
pub const LARGE_ICON: f32 = 16.0;

// The heights of rows.
pub const TAG: f32 = 16.0;
pub const TEXT_ROW: f32 = 22.0;
pub const SMALL_CONTROL: f32 = 34.0;
pub const CONTROL: f32 = 42.0;
pub const LARGE_CONTROL: f32 = 48.0;

/// The least that a finger can be expected to hit, each way.
pub const FINGER: f32 = 44.0;

// Widths.
pub const NARROW_BUTTON: f32 = 84.0;
pub const BUTTON: f32 = 140.0;
pub const WIDE_BUTTON: f32 = 200.0;
/// The column of captions beside rows of choices.
pub const CAPTION: f32 = 150.0;
pub const FIELD: f32 = 260.0;
pub const SIDEBAR: f32 = 290.0;

pub const CARD: Vec2 = vec2(74.0, 94.0);
pub const LARGE_CARD: Vec2 = vec2(112.0, 142.0);
pub const PORTRAIT: f32 = 74.0;
pub const LARGE_PORTRAIT: f32 = 170.0;
pub const TOKEN: f32 = 24.0;

// The table's frame.
pub const TOP_BAR: f32 = 64.0;
pub const DOCK: f32 = 116.0;

// Dialogs.
pub const SMALL_DIALOG: Vec2 = vec2(620.0, 290.0);
pub const MEDIUM_DIALOG: Vec2 = vec2(920.0, 600.0);
pub const LARGE_DIALOG: Vec2 = vec2(1180.0, 690.0);

/// How far a pointer can slip and still be where it was.
pub const POINTER_SLOP: f32 = 12.0;
