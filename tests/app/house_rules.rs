//! House rules, from the set-up screen to the end of a game.

use warpfall_rules::{HouseRule, HouseRules, Level, Seat};

use crate::harness::Harness;

#[test]
fn they_are_chosen_in_the_set_up_and_kept_in_presets_and_saves() {
    let chosen = HouseRules::from_iter([HouseRule::Short, HouseRule::Teams]);
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["New game", "More options", "Short game", "Teams", "Save as a preset"]);
    let mut game = game.restart("--speed 0");
    game.choose_all(&["New game", "Preset 0", "Start"]);
    game.wait();
    game.step(Level::Normal);
    assert_eq!(game.game().setup().house_rules, chosen);
    assert_eq!(game.restart("--continue").game().setup().house_rules, chosen);
}

#[test]
fn a_combination_that_cannot_work_says_why() {
    let mut game = Harness::new("");
    game.choose_all(&["New game", "Players 5", "More options", "Teams", "Back", "Start"]);
    assert!(game.shows("four or six") && !game.is_at_table());
}

#[test]
fn a_game_with_all_of_them_is_played_to_its_end_and_every_text_fits() {
    let all = "--short --double --hidden --early-novas --teams";
    let mut game = Harness::new(&format!("--quick --seed 3 --speed 0 --flares {all}"));
    game.finish(Level::Normal, |game| game.assert_text_fits());
    let winners = game.game().winners();
    let partner = |seat| game.game().public_view().partner(seat).unwrap();
    assert!(winners.any() && winners.iter().all(|seat| winners.contains(partner(seat))));
}

#[test]
fn two_partners_need_no_curtain() {
    let mut game = Harness::new("--quick --seed 4 --speed 0 --teams --short --humans 2");
    let mut asked = warpfall_rules::SeatSet::EMPTY;
    game.finish(Level::Normal, |game| {
        assert_eq!(game.seen().curtain, None);
        asked = game.seen().waiting_for.map_or(asked, |seat| asked.with(seat));
    });
    assert_eq!(Vec::from(asked), [Seat::Red, Seat::Yellow]);
}

#[test]
fn a_face_down_alien_is_named_only_to_its_owner() {
    let position = "option hidden; red hides clone; blue hides virus; until red aim";
    let game = Harness::at(position, "--speed 0");
    assert!(game.shows("(Clone)") && game.shows("Face down") && !game.shows("Virus"));
}
