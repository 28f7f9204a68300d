//! The binary itself. `scripts/test` runs the ignored tests too, under Xvfb.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::harness::Harness;

pub fn warpfall(flags: &str, folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warpfall"));
    command.args(flags.split_whitespace()).arg("--data-dir").arg(folder).current_dir(folder);
    // Keeps the system's own dialogs, which would wait for a person, out of reach.
    command.env("PATH", folder);
    command
}

pub fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_bad_flag_or_file_names_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("junk"), "junk").unwrap();
    for (flags, cause) in [
        ("--warp void", "the choices are: classic, eon-praw"),
        ("--players 9", "3 to 6 players"),
        ("--speed fast", "a speed is a number"),
        ("--nova-effect lucre", "needs Lucre"),
        ("--load junk", "not a Warpfall save"),
        ("--scenario junk", "line 1"),
        ("--join BCDF-GHJK", "the whole link is needed"),
        ("--join http://127.0.0.1:1/", "none of its tables"),
        ("--join http://127.0.0.1:1/?join=BCDF", "eight letters"),
    ] {
        assert!(refusal(&mut warpfall(flags, folder.path())).contains(cause), "{flags}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_there_is_advice() {
    let folder = tempfile::tempdir().unwrap();
    let message =
        refusal(warpfall("", folder.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));
    assert!(message.contains("could not open a window") && !message.contains("panicked"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a display"]
fn without_graphics_there_is_advice() {
    let folder = tempfile::tempdir().unwrap();
    let message = refusal(warpfall("", folder.path()).env("WGPU_BACKEND", "metal"));
    assert!(message.contains("no usable graphics") && !message.contains("panicked"));
}

#[test]
#[ignore = "needs a display"]
fn an_autoplayed_game_ends_with_a_winner_in_a_real_window() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        warpfall("--autoplay --exit-on-end --speed 0 --seed 7", folder.path()).output().unwrap();
    let mut headless = Harness::new("--autoplay --speed 0 --seed 7");
    headless.finish(warpfall_rules::Level::Normal, |_| {});
    let game = headless.game();
    let winners: Vec<_> = game.winners().iter().map(|seat| seat.name()).collect();
    assert!(output.status.success());
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        format!("state: {}\nwinners: {}\n", game.fingerprint(), winners.join(","))
    );
}

#[test]
#[ignore = "needs a display"]
fn a_screenshot_is_a_picture_of_the_window() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        warpfall("--quick --seed 1 --screenshot table.png", folder.path())
            .status()
            .unwrap()
            .success()
    );
    let png = std::fs::read(folder.path().join("table.png")).unwrap();
    assert!(png.starts_with(b"\x89PNG") && png.len() > 200_000);
}

#[test]
#[ignore = "needs a display"]
fn a_game_that_a_killed_window_had_open_can_be_continued() {
    let mut menu = Harness::new("");
    let mut window =
        warpfall("--quick --seed 1", menu.data()).stderr(Stdio::null()).spawn().unwrap();
    while !menu.game_files().iter().any(|path| path.extension().is_some_and(|end| end == "json")) {
        assert_eq!(window.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(1));
    }
    menu = menu.restart("--continue");
    let is_held = menu.shows("open in another window");
    window.kill().unwrap();
    window.wait().unwrap();
    assert!(is_held);
    menu.choose("Take over");
    assert_eq!(menu.game().check_thoroughly(), Ok(()));
}

/// Started from an icon, the game has no console to say it in.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a display"]
fn without_graphics_or_a_console_the_advice_comes_in_a_dialog() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let dialog = folder.path().join("zenity");
    std::fs::write(&dialog, "#!/bin/sh\necho \"$@\" >shown\n").unwrap();
    std::fs::set_permissions(&dialog, PermissionsExt::from_mode(0o755)).unwrap();
    for (flags, is_shown) in [("--exit-on-end", false), ("", true)] {
        refusal(warpfall(flags, folder.path()).env("WGPU_BACKEND", "metal"));
        let shown = std::fs::read_to_string(folder.path().join("shown")).unwrap_or_default();
        assert_eq!(shown.contains("no usable graphics"), is_shown, "{flags}");
    }
}
