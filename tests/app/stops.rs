//! The table stops for a person where a use would matter, and nowhere else.

use warpfall_rules::{Action, Question};

use crate::harness::Harness;

/// The uses that Red is offered at the first stop, if that is a window.
fn first_stop(position: &str) -> (Harness, Vec<String>) {
    let mut game = Harness::at(position, "--speed 0");
    game.wait();
    let prompt = game.seen().prompt.iter().find(|it| matches!(it.question, Question::Window(_)));
    let uses = prompt.into_iter().flat_map(|prompt| &prompt.actions).map(Action::to_string);
    let uses = uses.filter(|answer| answer != "done").collect();
    (game, uses)
}

#[test]
fn it_stops_for_a_nova_that_can_borrow_the_parasite_for_a_fifth_base() {
    let (mut game, uses) = first_stop(
        "novas 1; offense blue; destiny yellow; blue holds a30; red has 2 in warp; red nova in warp
        red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3
        red: use nova reveal; blue: send 4; until red invited",
    );
    assert_eq!(uses, ["use nova power"]);
    game.choose("use nova power");
    game.go_to("Alien parasite");
    game.frames(2);
    assert!(game.shows("Useful now"));
}

#[test]
fn the_nova_picker_previews_the_totals_and_marks_a_flare_in_the_hand() {
    let (mut game, _) = first_stop(
        "novas 1; red has 2 in warp; red nova in warp; red holds a10 flare:virus; blue holds a20
        red: use nova reveal; red: send 4; until red revealed",
    );
    game.choose("use nova power");
    game.go_to("Alien virus");
    game.frames(2);
    assert!(game.shows("With it: 40 to 24, and Red wins.") && game.shows("You hold its Flare"));
}
