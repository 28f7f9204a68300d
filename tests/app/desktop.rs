//! Monitors, rest and screen readers.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor};
use bevy_egui::{EguiContext, EguiOutput};

use crate::harness::Harness;

fn plug_in_monitor(game: &mut Harness, scale_factor: f64) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    };
    let (monitor, window) = (game.app.world_mut().spawn(monitor).id(), game.window());
    game.app.world_mut().entity_mut(window).insert(OnMonitor(monitor));
    game.frames(2);
    monitor
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Harness::new("");
    let (monitor, window) = (plug_in_monitor(&mut game, 1.0), game.window());
    game.app.world_mut().despawn(monitor);
    assert!(game.app.world().get::<Window>(window).is_some());
}

#[test]
fn the_first_window_fits_its_monitor_unless_a_size_is_asked_for() {
    for (flags, scale, width) in
        [("", 1.0, 1280.0), ("", 1.5, 1088.0), ("--size 1280x720", 1.5, 1280.0)]
    {
        let mut game = Harness::new(flags);
        plug_in_monitor(&mut game, scale);
        let window = game.window();
        assert_eq!(game.app.world().get::<Window>(window).unwrap().width(), width);
    }
}

#[test]
fn a_table_that_waits_asks_for_no_more_frames() {
    let mut game = Harness::at("until red play", "");
    game.frames(60);
    let world = game.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    assert!(!context.get_mut().has_requested_repaint());
}

#[test]
fn a_screen_reader_gets_the_question_the_log_and_the_focused_choice() {
    let mut game = Harness::new("--quick --seed 5 --speed 0");
    game.app.world().resource::<AccessibilityRequested>().set(true);
    while !game.shows("Choose your challenge card") {
        game.step(warpfall_rules::Level::Normal);
    }
    let world = game.app.world_mut();
    let output = world.query::<&EguiOutput>().single(world).unwrap();
    let tree = output.platform_output.accesskit_update.as_ref().unwrap();
    let spoken = || tree.nodes.iter().filter_map(|(_, node)| node.live().and(node.value()));
    assert!(spoken().any(|words| words.starts_with("Choose your challenge card")));
    assert!(spoken().any(|words| words.starts_with("Destiny")));
    let (_, focus) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    assert!(focus.label().unwrap().contains("Attack"), "{focus:?}");
}
