//! The aliens show how they feel.

use warpfall::probe::Look;

use crate::harness::Harness;

const RIVALS: &str = "red is grudge; blue is aura; yellow is void; red holds a20 c; blue holds c c";

/// Each figure on the screen, with its mood.
fn figures(game: &mut Harness) -> Vec<String> {
    let textures: Vec<_> = game.seen().shapes.iter().map(|it| it.shape.texture_id()).collect();
    let easel = &game.app.world().resource::<Look>().easel;
    let subjects = textures.into_iter().filter_map(|texture| easel.subject(texture));
    let names = subjects.map(|(alien, plane)| format!("{alien} {plane:?}"));
    let mut figures: Vec<_> = names.filter(|name| name.contains("Figure")).collect();
    figures.sort();
    figures.dedup();
    figures
}

fn figures_once_it_logs(game: &mut Harness, words: &str) -> Vec<String> {
    for _ in 0..600 {
        game.frames(1);
        if game.logs(words) {
            return figures(game);
        }
    }
    panic!("it never logged: {words}");
}

#[test]
fn the_winner_is_glad_the_loser_sad_and_the_betrayed_angry() {
    let mut game = Harness::at(&format!("{RIVALS}; red: send 4; until red play"), "");
    game.choose_all(&["Talk", "red ask both-compromise"]);
    game.wait();
    let before = ["aura Figure(Calm)", "grudge Figure(Calm)", "void Figure(Calm)"];
    assert_eq!(figures(&mut game), before);

    game.answer("play a20".parse().unwrap());
    let decided = ["aura Figure(Sad)", "grudge Figure(Glad)", "void Figure(Calm)"];
    assert_eq!(figures_once_it_logs(&mut game, "Red wins"), decided);
    let afterwards = figures_once_it_logs(&mut game, "Red breaks the promise");
    let angry: Vec<_> = afterwards.iter().filter(|name| name.contains("Angry")).collect();
    assert_eq!(angry, ["aura Figure(Angry)"]);
}
