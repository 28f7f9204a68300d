//! Seeded games, played through the input layer, against a record of their questions, actions and
//! log lines. `REPIN=1` writes the record anew, for a change that is meant.

use warpfall_rules::Level;

use crate::harness::Harness;

fn assert_pinned(name: &str, level: Level, flags: &str) {
    let mut game = Harness::new(&format!("--quick --roster first --speed 0 {flags}"));
    game.finish(level, |_| {});
    let record = format!("{}\n", game.transcript().join("\n"));
    let path = format!("{}/tests/fixtures/pinned/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("REPIN").is_some() {
        std::fs::write(&path, &record).unwrap();
    }
    let pinned = std::fs::read_to_string(path).unwrap();
    for (number, (line, pinned)) in (1..).zip(record.lines().zip(pinned.lines())) {
        assert_eq!(line, pinned, "line {number} of {name}");
    }
    assert_eq!(record.lines().count(), pinned.lines().count());
}

#[test]
fn alone_on_the_praw() {
    assert_pinned("praw", Level::Normal, "--seed 21 --warp eon-praw --flares");
}

#[test]
fn alone_on_the_fan_with_novas() {
    assert_pinned("fan", Level::Normal, "--seed 22 --warp mayfair-fan --novas 1 --players 5");
}

#[test]
fn alone_with_lucre_and_moons() {
    assert_pinned("moons", Level::Easy, "--seed 23 --warp reda-fan --lucre --moons --players 3");
}

#[test]
fn two_people() {
    assert_pinned("two-people", Level::Normal, "--seed 24 --humans 2");
}
