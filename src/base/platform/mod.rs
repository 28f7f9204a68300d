//! What differs between the desktop and the browser, apart from storage.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod backend;

pub use backend::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");
