//! Choosing and dealing the cast, and naming terms to it.

use bevy::prelude::KeyCode;
use warpfall_rules::{Character, Promise, Seat, Temperament};

use crate::harness::Harness;

const SIZES: [&str; 3] = ["1280x720", "390x844", "844x390"];

fn names(game: &Harness) -> Vec<&str> {
    game.host().save().players.iter().map(|player| player.name.as_str()).collect()
}

#[test]
fn a_chosen_rival_takes_its_seat_now_and_after_a_restart_and_the_others_are_dealt() {
    for size in SIZES {
        let mut game = Harness::new(&format!("--speed 0 --size {size}"));
        game.choose_all(&["New game", "Rival for yellow", "Moth"]);
        game.assert_text_fits();
        game.choose_all(&["Back", "Start"]);
        for _ in 0..2 {
            let players = &game.host().save().players;
            assert_eq!((names(&game)[2], players[2].temperament), ("Moth", Temperament::Wary));
            assert!(
                players[1..]
                    .iter()
                    .all(|rival| rival.character.map(Character::title) == Some(rival.name.clone()))
            );
            game = game.restart(&format!("--speed 0 --size {size}"));
            game.choose_all(&["New game", "Start"]);
        }
    }
}

#[test]
fn a_rival_can_go_by_another_name_and_has_only_one_seat() {
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["New game", "Rival for blue", "Vex", "Name"]);
    game.paste("Doom");
    game.key(KeyCode::Enter);
    game.choose_all(&["Back", "Rival for yellow", "Vex", "Back", "Start"]);
    let players = &game.host().save().players;
    assert_eq!((names(&game)[1], players[1].character), ("Doom", Some(Character::Vex)));
    assert_ne!(players[2].character, Some(Character::Vex));
}

#[test]
fn a_flag_names_the_rivals_and_without_it_they_go_by_their_colours() {
    let game = Harness::new("--quick --speed 0 --rivals nyx,dealt,Ora");
    assert_eq!([names(&game)[1], names(&game)[3]], ["Nyx", "Ora"]);
    assert!(game.host().save().players[2].character.is_some());
    assert_eq!(names(&Harness::new("--quick --speed 0"))[1], "Blue");
}

#[test]
fn each_of_the_terms_takes_two_presses_on_every_screen() {
    let on_four =
        |seat| (0..4).map(|planet| format!("{seat} has 1 on purple:{planet};")).collect::<String>();
    let position = format!("{} {} until red invite", on_four("red"), on_four("yellow"));
    for size in SIZES {
        for (topic, words) in [
            ("base-for-base", "Both Compromise, base for base."),
            ("join-with-four", "Join me with four, and I'll invite you next time."),
            ("win-together", "Let us win together."),
            ("stay-out", "Stay out, or you are next."),
        ] {
            let mut game = Harness::at(&position, &format!("--speed 0 --size {size}"));
            game.choose("Talk");
            game.assert_text_fits();
            game.choose(&format!("red ask {topic}"));
            assert!(game.logs(&format!("Red: “{words}”")), "{topic} at {size}");
            assert_eq!(game.presses, 2, "{topic} at {size}");
        }
    }
}

#[test]
fn a_promise_from_an_earlier_challenge_is_recalled_at_its_question() {
    let position = "destiny blue; destiny blue; red holds a40 a30; red: say join-with-four
        yellow: agree join-with-four; red: invite yellow; yellow: join offense; yellow: send 4
        red: yes; until red invite";
    let game = Harness::at(position, "--speed 0");
    let promises: Vec<_> = game.game().public_view().promises(Seat::Red).collect();
    assert_eq!(promises, [Promise::InviteNextTime(Seat::Yellow)]);
    assert!(game.shows("You gave the promise to invite Yellow again."));
}
