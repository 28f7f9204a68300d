//! What a server and a device say to each other. It has no I/O and no clock.
//!
//! ```text
//!            a Hello, and then numbered Requests, as JSON text
//!  device  ─────────────────────────────────────────────────────▶  server
//!          ◀─────────────────────────────────────────────────────
//!            numbered frames of Replies, packed; at last a Farewell
//! ```
//!
//! Nothing is carried over from one connection to the next. A device that comes back is told all
//! anew, and does not repeat what it asked before.
//!
//! It exists for the game, the server and the lab, and is no interface for other programs.

mod farewell;
mod frames;
mod line;
mod link;
mod lobby;
mod mirror;
mod names;
mod reply;
mod request;
mod script;

pub use farewell::Farewell;
pub use frames::{BrokenLine, Packer};
pub use line::Line;
pub use link::{BadLink, Destination, Link, NotASite, Site};
pub use lobby::{Chair, ChatLine, Lobby, Phase, Plan, Rival};
pub use mirror::Mirror;
pub use names::{Key, NotACode, NotAKey, TableCode};
pub use reply::{Refusal, Replay, Reply};
pub use request::{Hello, Numbered, Request, RequestNumber};
pub use script::ScriptedPerson;

/// A device and its server must have the same. It goes up with any change to what they send.
pub const VERSION: u32 = 6;
