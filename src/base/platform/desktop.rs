//! The desktop. Each function has its twin, and its description, in `browser.rs`.

use std::io::{IsTerminal, Write};

use super::PageServer;

pub fn print(line: &str) {
    // A closed pipe is no reason to stop a game.
    writeln!(std::io::stdout(), "{line}").ok();
}

pub fn fail(message: &str) {
    writeln!(std::io::stderr(), "error: {message}").ok();
}

/// As `fail`, for someone who may have started the game from its icon and has no console.
pub fn fail_visibly(message: &str) {
    fail(message);
    if !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Warpfall").set_description(message).show();
    }
}

pub fn remember_place(_place: Option<&str>) {}

pub fn remembered_place() -> Option<String> {
    None
}

pub fn was_reloaded() -> bool {
    false
}

pub fn has_focus(window_has_it: bool) -> bool {
    window_has_it
}

pub fn begin_copy(_text: &str) -> bool {
    false
}

pub fn has_copied() -> Option<bool> {
    None
}

pub fn hold_unsaved(_name: Option<&str>, _bytes: &[u8]) {}

/// The window library has no drag and drop on Wayland, which it prefers wherever one of these is set.
pub fn takes_dropped_files() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

pub fn is_touch_first() -> Option<bool> {
    None
}

pub fn is_full_screen(wanted: bool) -> Option<bool> {
    Some(wanted)
}

pub fn ask_for_full_screen(_is_on: bool) {}

pub fn attach_console() {
    // This fails where the game was not started from a console, and then nobody is reading.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
}

pub fn look_for_server() {}

pub fn page_server() -> Option<PageServer> {
    None
}

pub fn stay_at_table(_parameter: Option<&str>) {}

pub fn has_woken() -> bool {
    false
}

pub fn open_page(_address: &str) {}

pub fn reload_as_newest() {}

pub fn set_title(_title: &str) {}

pub fn buzz() {}

pub fn page_address() -> Option<String> {
    None
}
