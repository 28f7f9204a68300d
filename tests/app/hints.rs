//! A hint, at every kind of question and on every kind of screen.

use std::collections::BTreeSet;

use warpfall_rules::Level;

use crate::handheld::{SCREENS, on};
use crate::harness::Harness;

pub fn ask_for_a_hint(game: &mut Harness) -> String {
    game.choose("Hint");
    while game.shows("Thinking") {
        game.frames(1);
    }
    game.frames(2);
    let painted = game.painted();
    painted.iter().find(|(text, _)| text.starts_with("Hint: ")).expect("no hint").0.into()
}

#[test]
fn each_fits_and_gives_figures() {
    let flags = "--quick --seed 5 --speed 0 --warp eon-praw --novas 1 --flares --lucre --kickers";
    for screen in [None, Some(SCREENS[1]), Some(SCREENS[2])] {
        let (mut game, mut kinds) = (Harness::new(flags), BTreeSet::new());
        if let Some(screen) = screen {
            game = on(screen, game);
        }
        while !game.seen().is_over && game.game().challenges() < 10 {
            game.wait();
            let kind = game.seen().prompt.as_ref().map(|prompt| prompt.question.name());
            if game.game().challenges() > 0
                && game.has("Hint")
                && kind.is_some_and(|kind| kinds.insert(kind))
            {
                let hint = ask_for_a_hint(&mut game);

                game.assert_text_fits();
                assert!(hint.contains('%') && hint.ends_with('.'), "{hint}");
            }
            game.step(Level::Normal);
        }
        assert!(kinds.len() >= 8, "{kinds:?}");
    }
}

#[test]
fn one_for_a_force_names_its_button_and_one_for_a_deal_its_terms() {
    let four_bases = "red has 1 on purple:0; red has 1 on purple:1; red has 1 on purple:2; red has 1 on purple:3";
    let mut game = Harness::at(
        &format!("{four_bases}; red is virus; red holds a10; blue draws 7; until red send"),
        "--speed 0",
    );
    game.wait();
    assert!(
        ask_for_a_hint(&mut game)
            .starts_with("Hint: Send 4. You win the game in this challenge more often")
    );
    assert!(game.has("Send 4"));

    let mut game = Harness::at(
        "red holds c a4; blue holds c a8; red: play c; blue: play c; until red deal",
        "--speed 0",
    );
    game.wait();
    let hint = ask_for_a_hint(&mut game);
    assert!(hint.starts_with("Hint: Propose, and in it ask for a base on Blue's planet"), "{hint}");
}
