//! The page around the game, which `web/start.js` provides.

use wasm_bindgen::prelude::wasm_bindgen;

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

    /// Has the browser ask before the tab is closed or reloaded.
    #[wasm_bindgen(js_name = warnBeforeClosing)]
    pub fn warn_before_closing(is_on: bool);
}
