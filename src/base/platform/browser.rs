//! The page around the game, which `web/page/` provides.

use wasm_bindgen::prelude::wasm_bindgen;

/// Makes sure that what is printed can be read.
pub fn attach_console() {}

/// Prints to the console.
pub fn print(line: &str) {
    web_sys::console::log_1(&line.into());
}

#[wasm_bindgen(js_namespace = warpfallPage)]
extern "C" {
    /// Says why the game can't go on.
    pub fn fail(message: &str);

    /// Notes the stored game that this tab has open, for after a reload.
    #[wasm_bindgen(js_name = rememberGame)]
    pub fn remember_game(name: Option<&str>);

    #[wasm_bindgen(js_name = rememberedGame)]
    pub fn remembered_game() -> Option<String>;

    /// Whether fingers are the main way to point, if that is known.
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub fn is_touch_first() -> Option<bool>;

    /// The real state, which on the desktop is the `wanted` one. Nothing, where it can't be had.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen(wanted: bool) -> Option<bool>;

    /// A browser grants it only just after a click. The desktop's window follows the settings.
    #[wasm_bindgen(js_name = askForFullScreen)]
    pub fn ask_for_full_screen(is_on: bool);

    /// Has the browser ask before the tab is closed or reloaded.
    #[wasm_bindgen(js_name = warnBeforeClosing)]
    pub fn warn_before_closing(is_on: bool);
}

/// Without its parameters.
pub fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}
