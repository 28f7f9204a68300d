//! Timings. Unless one says otherwise, it shrinks as the animation speed grows.

pub use warpfall_host::seconds::*;

// Movements.
pub const CARD_FLIGHT: f32 = 0.5;
pub const FADE: f32 = 0.18;
/// The aliens come on to the stage.
pub const ENTRANCE: f32 = 0.35;
/// Between two things that set off in a row.
pub const STAGGER: f32 = 0.08;
/// One token's fall in a dump.
pub const DUMP_FALL: f32 = 1.25;
pub const MOON_LAP: f32 = 2.4;

// What stays up to be read.
pub const BANNER: f32 = 2.2;
pub const SPEECH: f32 = 3.0;

// Real seconds.
pub const TIP_DELAY: f32 = 0.35;
pub const NOTICE: f32 = 4.0;
pub const CHAT: f32 = 6.0;
pub const FIRST_MEETING: f32 = 8.0;
pub const WARNING: f32 = 10.0;
/// Two presses this close together are one double press.
pub const DOUBLE_PRESS: f32 = 0.5;
/// A finger that is held for this long reads, and does not choose.
pub const LONG_PRESS: f32 = 0.45;
/// An alien breathes in and out.
pub const BREATH: f32 = 4.0;
/// One beat of what glows or twinkles.
pub const PULSE: f32 = 1.5;
