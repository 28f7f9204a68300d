//! The table follows the engine.

use bevy::prelude::*;
use warpfall::probe::{FanSection, InZone, Token, Viewport};
use warpfall_rules::{self as rules, Level, Warp};

use crate::harness::{Device, Harness};

#[test]
fn each_entitys_zone_is_the_engines_whenever_the_table_has_caught_up() {
    for warp in Warp::ALL {
        let mut checks = 0;
        let mut game = Harness::new(&format!(
            "--quick --seed 11 --speed 30 --warp {warp} --novas 1 --flares --moons"
        ));
        game.finish(Level::Normal, |game| {
            if game.seen().prompt.as_ref().is_some() {
                game.frames(1);
                let tokens: Vec<_> = game
                    .app
                    .world_mut()
                    .query::<(&Token, &InZone)>()
                    .iter(game.app.world())
                    .map(|(token, zone)| (token.0, zone.0))
                    .collect();
                assert!(tokens.iter().all(|&(id, zone)| game.game().token(id).zone == zone));
                checks += tokens.len();
            }
        });
        assert!(checks > 1000 && game.game().winners().any());
    }
}

#[test]
fn dumped_tokens_travel_to_the_praw_without_a_jump() {
    let mut game = Harness::at(
        "warp eon-praw; red has 1 in praw; blue has 11 in warp; until red retrieve",
        "--speed 0.2",
    );
    let places = |game: &mut Harness| -> Vec<_> {
        let mut query = game.app.world_mut().query::<(&Token, &InZone, &Transform)>();
        let mut tokens: Vec<_> = query.iter(game.app.world()).collect();
        tokens.sort_by_key(|(token, ..)| token.0);
        tokens.into_iter().map(|(_, zone, at)| (zone.0, at.translation.xy())).collect()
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
        game.game().fingerprint()
    };
    assert_eq!(end(0), end(40));
}

fn places_of_tokens(game: &mut Harness, zone: rules::Zone) -> Vec<(Entity, Vec2)> {
    let mut tokens = game.app.world_mut().query::<(Entity, &InZone, &Transform)>();
    tokens
        .iter(game.app.world())
        .filter(|(_, at, _)| at.0 == zone)
        .map(|(token, _, at)| (token, at.translation.xy()))
        .collect()
}

#[test]
fn a_section_slides_and_its_tokens_ride_it() {
    let mut game = Harness::at(
        "warp mayfair-fan; blue has 3 in fan:yellow; destiny wild; until red name-defense",
        "",
    );
    game.frames(30);
    let (rider, start) = places_of_tokens(&mut game, rules::Zone::Fan(rules::Seat::Yellow))[0];
    let mut sections = game.app.world_mut().query::<(Entity, &FanSection)>();
    let section =
        sections.iter(game.app.world()).find(|(_, one)| one.0 == rules::Seat::Yellow).unwrap().0;
    let at = |game: &Harness, entity| {
        game.app.world().get::<Transform>(entity).unwrap().translation.xy()
    };
    let home = at(&game, section);
    game.choose("choose yellow");
    while at(&game, section).distance(home) < 40.0 {
        assert!(game.app.world().resource::<Time>().elapsed_secs() < 30.0, "it never slid");
        game.frames(1);
    }
    assert!((at(&game, rider) - start).distance(at(&game, section) - home) < 1.0);
    game.frames(40);
    assert_eq!(
        (at(&game, section), places_of_tokens(&mut game, rules::Zone::Warp).len()),
        (home, 3)
    );
}

#[test]
fn on_redas_fan_a_token_flies_straight_to_the_warp() {
    let mut game = Harness::at(
        "warp reda-fan; offense blue; destiny yellow; blue holds a40; red has 1 in fan:red
        yellow: invite red; red: join defense; until red spare",
        "",
    );
    game.frames(30);
    let fan = rules::Zone::Fan(rules::Seat::Red);
    let (token, start) = places_of_tokens(&mut game, fan)[0];
    game.answer(rules::Action::Token(rules::Zone::Cone, rules::Pick::Plain));
    while !places_of_tokens(&mut game, fan).is_empty() {
        game.step(Level::Easy);
    }
    // In a slide it would still be on its section.
    game.frames(8);
    let at = game.app.world().get::<Transform>(token).unwrap().translation.xy();
    let warp = game.spot("warp").unwrap().rect;
    assert!(at != start && warp.contains(bevy_egui::egui::pos2(at.x, -at.y)));
    let mut sections = game.app.world_mut().query_filtered::<&Transform, With<FanSection>>();
    assert!(
        sections
            .iter(game.app.world())
            .any(|section| section.translation.xy().distance(start) < 1.0)
    );
}

#[test]
fn the_camera_cuts_nothing_off_in_a_duel() {
    let mut game = Harness::at("red is sorcerer; until red face-down", "");
    game.frames(20);
    assert_eq!(*game.app.world().resource::<Viewport>(), Viewport::default());
}

#[test]
fn the_wheel_and_keys_zoom_and_a_planet_is_still_where_it_is_drawn() {
    let mut game = Harness::at("until red aim", "");
    game.device = Device::Mouse;
    game.go_to("planet:blue:2");
    let before = game.spot("planet:blue:2").unwrap().rect;
    game.turn_wheel(1.0);
    game.key(KeyCode::Equal);
    game.key(KeyCode::Minus);
    assert!(game.spot("planet:blue:2").unwrap().rect.width() > before.width() * 1.1);
    game.choose("planet:blue:2");
    assert_eq!(game.game().public_view().target(), "blue:2".parse().ok());
}

#[test]
fn a_touchpad_zooms_by_as_much_as_it_is_moved() {
    use bevy::input::mouse::MouseScrollUnit::{Line, Pixel};
    let zoom_after = |unit, amount| {
        let mut game = Harness::at("until red aim", "");
        game.device = Device::Mouse;
        game.go_to("planet:blue:2");
        game.scroll(unit, amount);
        game.app.world().resource::<Viewport>().zoom
    };
    assert!((1.001..1.01).contains(&zoom_after(Pixel, 1.0)));
    assert_eq!(zoom_after(Pixel, 100.0), zoom_after(Line, 1.0));
}
