//! The desktop. Each function has its twin, and its description, in `browser.rs`.

use std::io::Write;

pub fn print(line: &str) {
    // A closed pipe is no reason to stop a game.
    writeln!(std::io::stdout(), "{line}").ok();
}

pub fn fail(message: &str) {
    writeln!(std::io::stderr(), "error: {message}").ok();
}

pub fn remember_game(_name: Option<&str>) {}

pub fn remembered_game() -> Option<String> {
    None
}

pub fn warn_before_closing(_is_on: bool) {}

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

pub fn page_address() -> Option<String> {
    None
}
