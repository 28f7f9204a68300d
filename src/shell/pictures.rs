//! Takes pictures of the table for scripts. A page has no files to put them in.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::image::ImageFormat;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use warpfall_rules::Zone;

use super::Flags;
use crate::base::{Stage, platform};
use crate::play::{Intent, Screen, Sight, StandIn};

const FRAMES_PER_SECOND: u32 = 15;
/// Frames in which shaders compile and the pieces settle.
const WARM_UP: u32 = 30;
/// A recording begins with this many frames of the table at rest.
const LEAD_IN: u32 = 8;
const RECORDED: u32 = 90;

pub fn plugin(app: &mut App) {
    let flags = app.world().resource::<Flags>().clone();
    if flags.screenshot.is_some() {
        app.insert_resource(StandIn);
    }
    if flags.screenshot.is_some() || flags.record.is_some() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(
            Duration::from_secs(1) / FRAMES_PER_SECOND,
        ));
        // A pointer that happens to lie over the window would put a tooltip in the picture.
        app.add_systems(PreUpdate, |mut moves: ResMut<Messages<CursorMoved>>| moves.clear());
        app.add_systems(
            Update,
            (photograph, record)
                .after(Stage::Play)
                .before(Stage::Arrange)
                .run_if(in_state(Screen::Table)),
        );
    }
}

fn save_png(image: &Image, path: &Path) -> Result {
    let format = ImageFormat::from_extension("png")
        .and_then(|png| png.as_image_crate_format())
        .ok_or("PNG is not built in")?;
    Ok(image.clone().try_into_dynamic()?.to_rgb8().save_with_format(path, format)?)
}

fn capture(commands: &mut Commands, path: PathBuf, is_last: bool) {
    let save = move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
        if let Err(error) = save_png(&shot.image, &path) {
            platform::fail(&format!(
                "{}: {}",
                path.display(),
                error.to_string().lines().next().unwrap_or_default()
            ));
            exit.write(AppExit::error());
        } else if is_last {
            exit.write(AppExit::Success);
        }
    };
    commands.spawn(Screenshot::primary_window()).observe(save);
}

fn photograph(
    mut commands: Commands,
    sight: Sight,
    flags: Res<Flags>,
    mut intents: MessageWriter<Intent>,
    mut frames_held: Local<u32>,
) {
    let Some(path) = &flags.screenshot else { return };
    let scene = sight.scene();
    let is_under_way =
        scene.challenges() > 0 && (scene.total(Zone::Cone) > 0 || sight.waiting_for().is_some());
    if *frames_held > 0 || is_under_way || sight.is_over() {
        intents.write(Intent::Pause(true));
        *frames_held += 1;
    }
    if *frames_held == WARM_UP {
        capture(&mut commands, path.clone(), true);
    }
}

fn record(
    mut commands: Commands,
    flags: Res<Flags>,
    mut intents: MessageWriter<Intent>,
    mut frames: Local<u32>,
) {
    let Some(folder) = &flags.record else { return };
    *frames += 1;
    intents.write(Intent::Pause(*frames < WARM_UP + LEAD_IN));
    if let Some(number) = frames.checked_sub(WARM_UP).filter(|&number| number < RECORDED) {
        capture(&mut commands, folder.join(format!("{number:03}.png")), number + 1 == RECORDED);
    }
}
