//! What differs between the desktop and the browser, apart from storage.

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Prints to the terminal, or to the browser's console.
pub fn print(line: &str) {
    // A closed pipe is no reason to stop a game.
    #[cfg(not(target_arch = "wasm32"))]
    std::io::Write::write_all(&mut std::io::stdout(), format!("{line}\n").as_bytes()).ok();
    #[cfg(target_arch = "wasm32")]
    web_sys::console::log_1(&line.into());
}

/// Says why the game can't go on: in the terminal, or on the page.
pub fn fail(message: &str) {
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("error: {message}");
    #[cfg(target_arch = "wasm32")]
    js_sys::Reflect::set(&js_sys::global(), &"warpfallFailure".into(), &message.into()).ok();
}
