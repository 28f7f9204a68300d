//! The table follows the engine.

use bevy::prelude::*;
use warpfall::probe::{Token, Zone};
use warpfall_rules::{self as rules, Level, Warp};

use crate::harness::Harness;

#[test]
fn each_entitys_zone_is_the_engines_whenever_the_table_has_caught_up() {
    for warp in Warp::ALL {
        let mut checks = 0;
        let mut game = Harness::new(&format!(
            "--quick --seed 11 --speed 30 --warp {warp} --novas 1 --flares --moons"
        ));
        game.finish(Level::Normal, |game| {
            if game.session().asked().is_some() {
                game.frames(1);
                let tokens: Vec<_> = game
                    .app
                    .world_mut()
                    .query::<(&Token, &Zone)>()
                    .iter(game.app.world())
                    .map(|(token, zone)| (token.0, zone.0))
                    .collect();
                assert!(
                    tokens.iter().all(|&(id, zone)| game.session().game().token(id).zone == zone)
                );
                checks += tokens.len();
            }
        });
        assert!(checks > 1000 && game.session().game().winners().any());
    }
}

#[test]
fn dumped_tokens_travel_to_the_praw_without_a_jump() {
    let mut game = Harness::at(
        "warp eon-praw; red has 1 in praw; blue has 11 in warp; until red retrieve",
        "--speed 0.2",
    );
    let places = |game: &mut Harness| -> Vec<_> {
        let mut query = game.app.world_mut().query::<(&Zone, &Transform)>();
        query.iter(game.app.world()).map(|(zone, at)| (zone.0, at.translation.xy())).collect()
    };
    game.frames(80);
    game.choose("praw");
    let mut last = places(&mut game);
    let first = last.clone();
    for _ in 0..220 {
        game.frames(1);
        let now = places(&mut game);
        assert!(now.iter().zip(&last).all(|(now, last)| now.1.distance(last.1) < 40.0));
        last = now;
    }
    let fell = |(first, last): &(&(rules::Zone, Vec2), &(rules::Zone, Vec2))| {
        last.0 == rules::Zone::Praw && first.1.y - last.1.y > 40.0
    };
    assert!(first.iter().zip(&last).filter(fell).count() >= 11);
}

#[test]
fn nothing_is_spawned_while_nothing_changes() {
    let mut game = Harness::at("until red aim", "");
    game.frames(60);
    let before = game.app.world().entities().count_spawned();
    game.frames(60);
    assert_eq!(game.app.world().entities().count_spawned(), before);
}

#[test]
fn a_seed_gives_the_same_game_at_any_speed() {
    let end = |speed| {
        let mut game =
            Harness::new(&format!("--autoplay --seed 7 --warp eon-praw --speed {speed}"));
        game.finish(Level::Normal, |_| {});
        game.session().game().fingerprint()
    };
    assert_eq!(end(0), end(40));
}
