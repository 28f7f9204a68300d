//! Starts the engine, and opens what the flags ask for.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::window::WindowResolution;
use warpfall_rules::Setup;

use super::Flags;
use crate::base::{Notice, SpeedFlag, Stage, platform};
use crate::play::{Go, NeverSaved, Reach, ShelfIntent, Visit, Whereabouts};
use crate::text;
use crate::ui::{Draft, NamedByFlags};

pub(super) const TITLE: &str = "Warpfall";
const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);

pub fn plugin(app: &mut App) {
    let flags = app.world().resource::<Flags>().clone();
    if let Some(speed) = flags.speed {
        app.insert_resource(SpeedFlag(speed));
    }
    if let Some(run) = flags.unattended() {
        app.insert_resource(run);
    }
    app.insert_resource(Draft {
        setup: flags.setup().unwrap_or_else(Setup::first_game),
        players: flags.unnamed_players(),

        open_hands: false,
        first_seed: flags.seed,
        flags_name: NamedByFlags {
            options: flags.setup().is_some(),
            seats: flags.name_the_seats(),
        },
    });
    app.add_systems(Startup, open_first_game);
    app.add_systems(
        Update,
        deal_the_linked_game.run_if(on_message::<NeverSaved>).after(Stage::Save),
    );
    if flags.is_scripted() {
        app.add_systems(Last, (give_up_without_a_game, give_up_without_a_table));
    }
}

/// The flags, if they name a game that can be played.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_flags() -> Result<Flags, String> {
    let flags: Flags = clap::Parser::parse();
    flags.game()?;
    turn_panics_into_advice(if flags.is_scripted() {
        platform::fail
    } else {
        platform::fail_visibly
    });
    Ok(flags)
}

#[cfg(target_arch = "wasm32")]
pub fn read_flags() -> Result<Flags, String> {
    let location = web_sys::window().map(|window| window.location());
    let parts = location.and_then(|location| location.search().ok().zip(location.hash().ok()));
    let (query, fragment) = parts.unwrap_or_default();
    Ok(super::link::flags(&query, &fragment))
}

/// Bevy panics where it can't start.
#[cfg(not(target_arch = "wasm32"))]
fn turn_panics_into_advice(tell: fn(&str)) {
    use text::trouble::{NO_DISPLAY, NO_GRAPHICS, NO_LIBRARY};
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let causes = [
            ("event loop", NO_DISPLAY),
            ("find a GPU", NO_GRAPHICS),
            ("wgpu surface", NO_GRAPHICS),
            ("could not be loaded", NO_LIBRARY),
        ];
        match causes.iter().find(|(sign, _)| panic.to_string().contains(sign)) {
            Some((_, advice)) => {
                tell(advice);
                std::process::exit(1);
            }
            None => usual(panic),
        }
    }));
}

/// Bevy's own plugins, with the game's window.
pub fn engine(flags: &Flags) -> PluginGroupBuilder {
    let window = Window {
        title: TITLE.into(),
        resolution: WindowResolution::from(flags.size.unwrap_or(USUAL_SIZE)),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    let plugins = DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() });
    #[cfg(not(target_arch = "wasm32"))]
    let plugins = plugins.set(bevy::log::LogPlugin { level: bevy::log::Level::ERROR, ..default() });
    plugins
}

fn open_first_game(
    flags: Res<Flags>,
    mut go: MessageWriter<Go>,
    mut shelf: MessageWriter<ShelfIntent>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(flags.link_trouble.clone().map(Notice::BadLink));
    // A page that is reloaded goes back to where it was, whatever its address asks for.
    match Whereabouts::remembered() {
        Whereabouts::AtMenu => {}
        Whereabouts::InGame(slot) => _ = shelf.write(ShelfIntent::Open(slot)),
        Whereabouts::InLinkedGame(slot) => _ = shelf.write(ShelfIntent::OpenIfSaved(slot)),
        Whereabouts::InReplay(slot) => _ = shelf.write(ShelfIntent::Replay(slot)),
        Whereabouts::InNewLesson(title) => {
            let lesson = text::TEXT.lessons.iter().find(|lesson| lesson.title == title);
            go.write_batch(lesson.map(Go::Lesson));
        }
        Whereabouts::Unknown if flags.resume => _ = shelf.write(ShelfIntent::Continue),
        Whereabouts::Unknown => deal_the_linked_game(flags, go, notices),
    }
}

fn deal_the_linked_game(
    flags: Res<Flags>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    match flags.game() {
        Ok(game) => _ = go.write_batch(game),
        Err(cause) => _ = notices.write(Notice::CannotOpen(cause)),
    }
}

/// A script would wait for a server that is not there, or that has turned it away.
fn give_up_without_a_table(visit: If<Res<Visit>>, mut exit: MessageWriter<AppExit>) {
    platform::fail(&match (visit.reach(), visit.lobby()) {
        (&Reach::TurnedAway(farewell), _) => text::friends::turned_away(farewell),
        (Reach::Lost(cause), None) => text::friends::unreachable(visit.site(), cause.as_deref()),
        _ => return,
    });
    exit.write(AppExit::error());
}

/// A script would wait at the menu for ever.
fn give_up_without_a_game(mut notices: MessageReader<Notice>, mut exit: MessageWriter<AppExit>) {
    for notice in notices.read().filter(|notice| {
        matches!(
            notice,
            Notice::NothingToContinue | Notice::CannotOpen(_) | Notice::OpenElsewhere(_)
        )
    }) {
        platform::fail(&text::trouble::notice(notice, text::Names(&[])));
        exit.write(AppExit::error());
    }
}
