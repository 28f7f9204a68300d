//! The page around the game, which `web/page/` provides.

use wasm_bindgen::prelude::wasm_bindgen;

use super::PageServer;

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

    /// Notes where this tab is, for after a reload.
    #[wasm_bindgen(js_name = rememberPlace)]
    pub fn remember_place(place: Option<&str>);

    #[wasm_bindgen(js_name = rememberedPlace)]
    pub fn remembered_place() -> Option<String>;

    /// Whether the page was loaded again, and not opened by a link.
    #[wasm_bindgen(js_name = wasReloaded)]
    pub fn was_reloaded() -> bool;

    /// Whether the player is at the game, which on the desktop is when its window has the focus. A
    /// page's text field takes the focus from the canvas.
    #[wasm_bindgen(js_name = hasFocus)]
    pub fn has_focus(window_has_it: bool) -> bool;

    /// Puts a text on the clipboard, by a way of the platform's own. Returns whether there is one.
    #[wasm_bindgen(js_name = beginCopy)]
    pub fn begin_copy(text: &str) -> bool;

    /// Whether that worked, once it is known.
    #[wasm_bindgen(js_name = hasCopied)]
    pub fn has_copied() -> Option<bool>;

    /// Whether fingers are the main way to point, if that is known.
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub fn is_touch_first() -> Option<bool>;

    /// The real state, which on the desktop is the `wanted` one. Nothing, where it can't be had.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub fn is_full_screen(wanted: bool) -> Option<bool>;

    /// A browser grants it only just after a click. The desktop's window follows the settings.
    #[wasm_bindgen(js_name = askForFullScreen)]
    pub fn ask_for_full_screen(is_on: bool);

    /// Hands the page the file of what can't be saved, or nothing. While it has one, it asks before
    /// the tab is closed, and offers the file if the game fails.
    #[wasm_bindgen(js_name = holdUnsaved)]
    pub fn hold_unsaved(name: Option<&str>, bytes: &[u8]);

    /// A file that was dropped on the page, once.
    #[wasm_bindgen(js_name = takeDroppedFile)]
    pub fn take_dropped_file() -> Option<web_sys::File>;

    /// Asks the page's host whether it has tables.
    #[wasm_bindgen(js_name = lookForServer)]
    pub fn look_for_server();

    #[wasm_bindgen(js_name = serverFound)]
    fn server_found() -> Option<String>;

    /// Puts a table's parameter into the page's address, so that a reload comes back to it, and keeps
    /// the screen on. Without one, the table has been left.
    #[wasm_bindgen(js_name = stayAtTable)]
    pub fn stay_at_table(parameter: Option<&str>);

    /// Whether the page has come back into view, or the network has changed, since the last call.
    #[wasm_bindgen(js_name = hasWoken)]
    pub fn has_woken() -> bool;

    /// Leaves this page for another.
    #[wasm_bindgen(js_name = openPage)]
    pub fn open_page(address: &str);

    /// Loads the page again, in the version that its host has now.
    #[wasm_bindgen(js_name = reloadAsNewest)]
    pub fn reload_as_newest();

    /// That of the tab. The desktop's is the window's own.
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);

    /// Vibrates, where that can be done.
    pub fn buzz();
}

/// The answer to `look_for_server`, once there is one.
pub fn page_server() -> Option<PageServer> {
    serde_json::from_value(server_found()?.into()).ok()
}

/// Without its parameters.
pub fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// Whether a file can be dropped on the game.
pub fn takes_dropped_files() -> bool {
    is_touch_first() != Some(true)
}
