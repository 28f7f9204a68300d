//! The binary itself joins a table. `scripts/test` runs these under Xvfb.

use std::process::Stdio;

use super::party::{Party, Venue};
use crate::harness::Harness;
use crate::window::{refusal, warpfall};

#[test]
#[ignore = "needs a display"]
fn a_real_window_takes_a_seat_by_its_link_and_has_the_game_on_its_shelf_at_the_end() {
    let mut party = Party::at_play();
    party.bo.choose_all(&["Menu", "The table", "Move my seat to another device", "Copy the link"]);
    let flags =
        format!("--exit-on-end --speed 0 --size 640x360 --join {}", party.bo.copied().unwrap());
    party.bo = party.bo.restart("");
    party.television.until(|screen| screen.shows("Bo (away)"));

    let desktop = Harness::new("");
    let window = warpfall(&flags, desktop.data()).stdout(Stdio::piped()).spawn().unwrap();
    party.television.until(|screen| !screen.shows("Bo (away)"));
    // Nobody sits at the window.
    party.television.choose_all(&["The table", "Seat an AI blue", "Back"]);
    party.play_until(|party| party.ada.seen().is_over, |_| {});

    let output = window.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"winners: "), "{output:?}");
    assert_eq!(desktop.game_files().len(), 1);
}

#[test]
#[ignore = "needs a display"]
fn a_script_is_told_of_a_table_that_is_not_there() {
    let (mut venue, folder) = (Venue::open(), tempfile::tempdir().unwrap());
    let flags = format!("--exit-on-end --join {}?join=BCDF-GHJK", venue.address);
    assert!(refusal(&mut warpfall(&flags, folder.path())).contains("no table with that code"));
    venue.crash();
    assert!(refusal(&mut warpfall(&flags, folder.path())).contains("can't be reached"));
}
