//! What holds the centre of the table, and what it says.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, pos2};
use warpfall::probe::{Centre, InZone, Layout, Music, Token, Viewport};
use warpfall_rules::{Level, Seat, SeatSet, Zone};
use warpfall_sound::Layer;

use crate::handheld::{PHONE, SCREENS, on};
use crate::harness::Harness;

fn layout(game: &Harness) -> &Layout {
    game.app.world().resource()
}

/// Each token's colour, zone and square.
fn tokens(game: &mut Harness) -> Vec<(Seat, Zone, Rect)> {
    let mut query = game.app.world_mut().query::<(&Token, &InZone, &Transform)>();
    let token = |(token, zone, at): (&Token, &InZone, &Transform)| {
        let square = Rect::from_center_size(
            pos2(at.translation.x, -at.translation.y),
            [at.scale.x; 2].into(),
        );
        (game.game().token(token.0).holder, zone.0, square)
    };
    query.iter(game.app.world()).map(token).collect()
}

/// Plays until the screen shows these words.
#[track_caller]
fn play_until(game: &mut Harness, words: &str) {
    for _ in 0..600 {
        if game.shows(words) {
            return;
        }
        game.step(Level::Easy);
    }
    panic!("it never says '{words}': {:?}", game.log());
}

#[test]
fn from_the_aim_on_the_stage_has_the_target_and_both_fleets_and_the_gauges_stay() {
    let position =
        "warp eon-praw; purple has 2 in praw; yellow has 3 in warp; purple has 1 on blue:2";
    let mut game = Harness::at(&format!("{position}; until red aim"), "--speed 0");
    assert_eq!(layout(&game).centre, Centre::Warp);
    game.choose_all(&["planet:blue:2", "Send 3"]);
    let (target, stage) = ("blue:2".parse().unwrap(), layout(&game).stage);
    assert_eq!(layout(&game).centre, Centre::Duel(target));
    assert!(
        game.shows("Red attacks Blue's planet C")
            && game.shows("3 of 12")
            && game.shows("2 tokens")
    );
    for (seat, zone, square) in
        tokens(&mut game).into_iter().filter(|(_, zone, _)| [target, Zone::Cone].contains(zone))
    {
        assert_eq!(stage.contains_rect(square), seat != Seat::Purple, "{seat} in {zone}");
    }
}

#[test]
fn a_dump_a_slide_and_a_nova_take_the_centre_and_give_it_back() {
    for (position, headline) in [
        (
            "warp eon-praw; yellow has 9 in warp; red holds a40; until red play",
            "The Praw swallows 13 tokens.",
        ),
        (
            "warp mayfair-fan; blue has 3 in fan:yellow; destiny yellow; red has 1 in warp; until red retrieve",
            "It tips 3 tokens",
        ),
    ] {
        let mut game = Harness::at(position, "");
        while layout(&game).centre != Centre::Warp
            || !game.painted().iter().any(|(words, _)| words.starts_with(headline))
        {
            assert!(game.game().challenges() < 3, "{position}");
            game.step(Level::Easy);
        }
        game.frames(35);
        assert!(game.painted().iter().all(|&(words, _)| !words.starts_with(headline)));
    }
    let mut game = Harness::asking_about_everything_at(
        "novas 1; red has 2 in warp; red nova in warp; until red planning",
        "",
    );
    game.answer("use nova reveal".parse().unwrap());
    assert!(game.shows("Nova!") && layout(&game).centre == Centre::Warp);
    game.frames(25);
    assert!(matches!(layout(&game).centre, Centre::Duel(_)));
}

#[test]
fn a_challenge_ends_with_a_recap_and_the_log_has_the_causes() {
    let position = "red is bully; red holds a40 a8; blue has 1 on yellow:0; blue has 3 on blue:1; red: use bully";
    let mut game = Harness::at(position, "--speed 0");
    game.choose_all(&["planet:yellow:0", "planet:blue:1", "planet:blue:1", "planet:blue:1"]);
    let bully = "Blue loses bases on Blue's planet B and Yellow's planet A through Red's Bully.";
    for sentence in [bully, "Red gains a base on Blue's planet A by winning."] {
        assert!(game.shows(sentence) && game.logs(sentence), "{:?}", game.log());
    }
}

#[test]
fn a_judges_prize_is_not_put_down_to_a_power_of_the_player_who_takes_it() {
    let ruling = "blue: use judge; blue: choose a-base; blue: choose the-loser";
    let position = format!("blue is judge; blue holds a40; red holds a4 a4; {ruling}");
    let mut game = Harness::at(&format!("{position}; red: play a4"), "--speed 0");
    game.finish(warpfall_rules::Level::Normal, |_| {});
    let prize = game.log().into_iter().find(|line| line.starts_with("Red gains a base")).unwrap();
    assert!(prize.ends_with(" through the Judge."), "{prize}");
}

#[test]
fn a_call_off_is_told_with_its_cause() {
    let position = "red is oracle; red holds a8 flare:oracle; until red first-card";
    let mut game = Harness::asking_about_everything_at(position, "--speed 0");
    game.answer("use super oracle".parse().unwrap());
    assert!(game.logs("The challenge is called off: Red plays Super Oracle."), "{:?}", game.log());
}

fn with_bases(bases: usize) -> String {
    (0..bases).map(|planet| format!("red has 1 on yellow:{planet};")).collect()
}

#[test]
fn match_point_and_the_win_have_the_stage_to_themselves() {
    for (bases, words) in [(3, "Red needs one more base."), (4, "Red wins!")] {
        let mut game = on(
            PHONE,
            Harness::at(&format!("{} red holds a40; until red play", with_bases(bases)), ""),
        );
        play_until(&mut game, words);
        game.frames(20);
        assert_eq!(layout(&game).centre, Centre::Heroes(SeatSet::of(Seat::Red)));
        assert!(game.shows(words) && !game.has("Watch the replay"));
    }
}

#[test]
fn tokens_ring_their_planet_with_each_colour_together() {
    let crowd =
        "red has 3 on blue:1; yellow has 2 on blue:1; purple has 4 on blue:1; until red aim";
    let mut game = Harness::at(crowd, "--speed 0");
    let planet: Zone = "blue:1".parse().unwrap();
    let (globe, orbit) = (layout(&game).disc(planet), layout(&game).orbit(planet));
    let mut ring: Vec<_> =
        tokens(&mut game).into_iter().filter(|&(_, zone, _)| zone == planet).collect();
    for (_, _, square) in &ring {
        let distance = square.center().distance(globe.center);
        assert!(distance - square.width() / 2.0 >= globe.radius - 0.5 && distance < orbit.radius);
    }
    let from_below = |square: Rect| {
        (square.center() - globe.center).rot90().angle().rem_euclid(std::f32::consts::TAU)
    };
    ring.sort_by(|one, other| from_below(one.2).total_cmp(&from_below(other.2)));
    assert_eq!((ring.len(), ring.chunk_by(|one, other| one.0 == other.0).count()), (13, 4));
}

#[test]
fn no_page_of_a_handheld_cuts_off_a_system() {
    for players in 3..=6 {
        let mut game = Harness::at(&format!("players {players}; until red play"), "--speed 0");
        for screen in SCREENS {
            game = on(screen, game);
            let chips: Vec<_> = game
                .spots()
                .iter()
                .map(|spot| spot.name.clone())
                .filter(|name| name.starts_with("Look at"))
                .collect();
            for chip in chips.iter().map(Some).chain([None]) {
                chip.into_iter().for_each(|chip| game.choose(chip));
                let (layout, viewport) = (layout(&game), game.app.world().resource::<Viewport>());
                for system in
                    Seat::ALL[..players].iter().map(|&seat| viewport.rect(layout.system(seat)))
                {
                    let board = layout.panes.board;
                    assert!(
                        board.contains_rect(system) || !board.intersects(system),
                        "{players} on {screen:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn talk_is_chosen_off_the_board_and_comes_from_the_speakers_portrait() {
    let at_the_cards =
        || Harness::at("red is virus; red holds c a8; blue holds a6; until red play", "--speed 0");
    for mut game in
        SCREENS.map(|screen| on(screen, at_the_cards())).into_iter().chain([at_the_cards()])
    {
        game.choose("Talk");
        assert!(
            !game.spot("Talk tray").unwrap().rect.shrink(1.0).intersects(layout(&game).panes.board)
        );
    }
    let mut game = at_the_cards();
    game.choose_all(&["Talk", "red ask both-compromise"]);
    let portrait = layout(&game).duel().aliens[0];
    assert!(
        game.painted()
            .iter()
            .any(|&(words, at)| words == "Let's both Compromise." && portrait.contains_rect(at))
    );
}

#[test]
fn a_bubble_may_be_larger_than_its_portrait() {
    let mut game = Harness::at("red is virus; red holds c a8; until red play", "--speed 0.01");
    game.choose_all(&["Talk", "red ask both-compromise"]);
    for height in (200..600).step_by(13) {
        game.resize(360.0 + height as f32 / 70.0, height as f32);
        assert!(game.shows("Let's both Compromise."), "{height}");
    }
}

#[test]
fn the_dock_does_not_repeat_the_log() {
    let mut game = Harness::new("--autoplay --seed 1");
    for _ in 0..200 {
        game.frames(1);
        let (pane, log) = (layout(&game).panes.question, game.log());
        let is_repeated = |&(words, at): &(&str, Rect)| {
            pane.intersects(at) && log.iter().any(|line| line == words)
        };
        assert_eq!(game.painted().into_iter().find(is_repeated), None);
    }
    assert!(game.log().len() > 10);
}

#[test]
fn no_sprite_is_larger_than_its_picture_on_a_full_hd_screen() {
    for warp in ["eon-praw", "mayfair-fan"] {
        let mut game = Harness::new(&format!(
            "--autoplay --seed 3 --speed 4 --novas 1 --size 1920x1080 --warp {warp}"
        ));
        for _ in 0..300 {
            game.frames(1);
            let mut sprites = game.app.world_mut().query::<(&Sprite, &GlobalTransform)>();
            let images = game.app.world().resource::<Assets<Image>>();
            for (sprite, at) in sprites.iter(game.app.world()) {
                let shown = sprite.custom_size.unwrap() * at.scale().xy() * 1.5;
                let own = images.get(&sprite.image).unwrap().size_f32();
                assert!(shown.cmple(own).all(), "{shown} of {own}");
            }
        }
    }
}

#[test]
fn the_music_follows_the_tension() {
    for (position, wanted) in [
        ("until red aim".into(), &[Layer::Calm][..]),
        ("until red invite".into(), &[Layer::Calm, Layer::Pulse]),
        ("red is sorcerer; until red face-down".into(), &Layer::ALL),
        (format!("{} until red aim", with_bases(4)), &[Layer::Calm, Layer::Peril]),
    ] {
        let mut game = Harness::asking_about_everything_at(&position, "");
        game.frames(20);
        let mut layers = game.app.world_mut().query::<&Music>();
        let heard: Vec<_> = layers
            .iter(game.app.world())
            .filter(|it| it.presence > 0.5)
            .map(|it| it.layer)
            .collect();
        assert_eq!(heard, wanted, "{position}");
    }
}

#[test]
fn with_reduced_motion_a_duel_that_waits_is_still() {
    let game = Harness::at("red is virus; until red invite", "");
    std::fs::write(game.data().join("settings.json"), r#"{ "reduced_motion": true }"#).unwrap();
    let mut game = game.restart("--scenario position");
    game.frames(5);
    let before = (game.seen().shapes.clone(), tokens(&mut game));
    game.frames(7);
    assert!(before == (game.seen().shapes.clone(), tokens(&mut game)));
}
