//! How long the table dwells on an event, at the usual speed. A screen fits its movements to these.

pub const STEP: f32 = 0.25;
pub const MOVE: f32 = 0.65;
pub const GLANCE: f32 = 0.8;
pub const LOOK: f32 = 1.0;
pub const READ: f32 = 1.5;

pub const TOKEN_FLIGHT: f32 = 0.55;
pub const CARD_TURN: f32 = 0.5;
/// The sums count up for this long, once the cards have turned.
pub const COUNT_UP: f32 = 1.6;
pub const DUMP: f32 = 2.6;
pub const SLIDE: f32 = 1.8;
pub const NOVA: f32 = 1.5;
pub const MATCH_POINT: f32 = 2.6;
pub const VICTORY: f32 = 3.6;
