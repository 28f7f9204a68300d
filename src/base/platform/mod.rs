//! What differs between the desktop and the browser, apart from storage and sockets.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod backend;

pub use backend::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Whether the host of the page has tables.
#[derive(Debug, Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageServer {
    Present,
    Absent,
    Unreachable,
}
