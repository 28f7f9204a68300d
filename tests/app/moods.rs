//! The aliens show how they feel.

use bevy::prelude::With;
use bevy_egui::egui::Shape;
use bevy_egui::{EguiContext, PrimaryEguiContext};

use crate::harness::Harness;

const RIVALS: &str = "red is grudge; blue is aura; yellow is void; red holds a20 c; blue holds c c";

/// Each figure on the screen, by the name of its texture.
fn figures(game: &mut Harness) -> Vec<String> {
    let world = game.app.world_mut();
    let mut contexts = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>();
    let textures = contexts.single_mut(world).unwrap().get_mut().tex_manager();
    let name = |shape: &Shape| Some(textures.read().meta(shape.texture_id())?.name.clone());
    let names = game.seen().shapes.iter().filter_map(|clipped| name(&clipped.shape));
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
