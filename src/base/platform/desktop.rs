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
