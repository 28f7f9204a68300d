//! A real window that another one covers, on a display of its own.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const SCREEN: (usize, usize) = (1000, 560);
const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
const MOST_LOOKS: usize = 240;
/// A hidden window runs a frame every two seconds.
const COVERED_FOR: Duration = Duration::from_secs(5);

/// Ends with the test, however that ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Returns the display's name too. Its picture is a file in `folder`.
fn start_display(folder: &Path) -> (Running, String) {
    let screen = format!("{}x{}x24", SCREEN.0, SCREEN.1);
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", &screen, "-fbdir"]).arg(folder);
    let mut server = Running(server.stdout(Stdio::piped()).spawn().unwrap());
    let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next();
    (server, format!(":{}", number.unwrap().unwrap()))
}

/// The share of the screen that is not black. The sky is nowhere quite black.
fn lit_share(folder: &Path) -> f32 {
    let (file, count) = (std::fs::read(folder.join("Xvfb_screen0")).unwrap(), SCREEN.0 * SCREEN.1);
    let pixels = file.as_rchunks::<4>().1.iter().rev().take(count);
    pixels.filter(|pixel| pixel[..3] != [0; 3]).count() as f32 / count as f32
}

fn comes_to(folder: &Path, is_wanted: impl Fn(f32) -> bool) -> bool {
    (0..MOST_LOOKS).any(|_| {
        std::thread::sleep(BETWEEN_LOOKS);
        is_wanted(lit_share(folder))
    })
}

#[test]
#[ignore = "needs Xvfb"]
fn the_sky_and_the_planets_come_back_when_the_window_is_uncovered() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, (_server, display)) = (folder.path(), start_display(folder.path()));
    let open = |flags: &str| {
        let mut game = Command::new(env!("CARGO_BIN_EXE_warpfall"));
        game.args(flags.split(' ')).arg("--data-dir").arg(folder);
        game.current_dir(folder).env_remove("WAYLAND_DISPLAY");
        Running(game.env("DISPLAY", &display).spawn().unwrap())
    };
    // The game takes 33.93% of the screen, and its cover all of it.
    let has_a_sky = |share| (0.339..0.34).contains(&share);
    std::fs::write(folder.join("board-in-view"), "until red aim").unwrap();
    let _game = open("--scenario board-in-view --size 500x380");
    assert!(comes_to(folder, has_a_sky), "{} of the screen is lit", lit_share(folder));
    let cover = open("--size 1000x560");
    assert!(comes_to(folder, |share| share > 0.9));
    std::thread::sleep(COVERED_FOR);
    drop(cover);
    std::thread::sleep(COVERED_FOR);
    assert!(comes_to(folder, has_a_sky), "{} of the screen is lit", lit_share(folder));
}
