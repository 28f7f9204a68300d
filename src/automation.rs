//! What the flags for scripts do: report the winners, take pictures, and time the frames.

use std::path::PathBuf;
use std::time::Duration;

use bevy::image::ImageFormat;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use bevy::time::TimeUpdateStrategy;
use bevy::winit::{UpdateMode, WinitSettings};
use warpfall_rules::{Seat, Zone};

use crate::cli::Cli;
use crate::session::{Session, Stamp};
use crate::{Step, platform};

/// Frames in which shaders compile and the pieces settle.
const WARM_UP: u32 = 30;
const RECORDED: u32 = 90;

pub fn plugin(app: &mut App) {
    let cli = app.world().resource::<Cli>().clone();
    let playing = resource_exists::<Session>;
    app.init_resource::<FrameTimes>().add_systems(Last, (rest, report.run_if(playing)));
    if cli.frame_times {
        app.add_systems(RunFixedMainLoop, start_clock).add_systems(SpawnScene, stop_clock);
    }
    if cli.screenshot.is_some() || cli.record.is_some() {
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 15));
        app.add_systems(
            Update,
            (photograph, record).run_if(playing).after(Step::Input).before(Step::Ai),
        );
    }
}

/// A window in the background wakes only a few times a second, unless a game goes on in it.
fn rest(session: Option<Res<Session>>, cli: Res<Cli>, settings: Option<ResMut<WinitSettings>>) {
    let busy = session
        .is_some_and(|session| !session.paused && session.asked().is_none() && !session.is_over());
    let scripted = cli.screenshot.is_some() || cli.record.is_some() || cli.exit_on_end;
    let mode = UpdateMode::reactive_low_power(Duration::from_millis(if scripted {
        1
    } else if busy {
        33
    } else {
        250
    }));
    if let Some(mut settings) = settings.filter(|settings| settings.unfocused_mode != mode) {
        settings.unfocused_mode = mode;
    }
}

#[derive(Resource, Default)]
struct FrameTimes(Option<Instant>, Vec<Duration>);

fn start_clock(mut times: ResMut<FrameTimes>) {
    times.0 = Some(Instant::now());
}

fn stop_clock(mut times: ResMut<FrameTimes>) {
    let elapsed = times.0.map(|start| start.elapsed());
    times.1.extend(elapsed);
}

fn report(
    session: Res<Session>,
    cli: Res<Cli>,
    mut times: ResMut<FrameTimes>,
    mut exit: MessageWriter<AppExit>,
    mut reported: Local<Stamp>,
) {
    let winners = session.game().winners();
    if !session.is_over()
        || winners.is_empty()
        || std::mem::replace(&mut *reported, session.id) == session.id
    {
        return;
    }
    times.1.sort();
    let percentile = |share| times.1.get(times.1.len() * share / 100);
    if let Some((median, slow)) = percentile(50).zip(percentile(99)) {
        platform::print(&format!(
            "update: {} frames, median {median:.2?}, 99th percentile {slow:.2?}",
            times.1.len()
        ));
    }
    if cli.exit_on_end || platform::IS_WEB {
        platform::print(&format!("state: {}", session.game().fingerprint()));
        platform::print(&format!(
            "winners: {}",
            winners.iter().map(Seat::name).collect::<Vec<_>>().join(",")
        ));
    }
    if cli.exit_on_end && !platform::IS_WEB {
        exit.write(AppExit::Success);
    }
}

fn capture(commands: &mut Commands, path: PathBuf, last: bool) {
    commands.spawn(Screenshot::primary_window()).observe(
        move |shot: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            let saved = (|| -> Result {
                let format =
                    ImageFormat::Png.as_image_crate_format().ok_or("PNG is not built in")?;
                shot.image.clone().try_into_dynamic()?.to_rgb8().save_with_format(&path, format)?;
                Ok(())
            })();
            if let Err(error) = saved {
                platform::fail(&format!(
                    "{}: {}",
                    path.display(),
                    error.to_string().lines().next().unwrap_or_default()
                ));
                exit.write(AppExit::error());
            } else if last {
                exit.write(AppExit::Success);
            }
        },
    );
}

fn photograph(
    mut commands: Commands,
    mut session: ResMut<Session>,
    cli: Res<Cli>,
    mut frames: Local<u32>,
) {
    let Some(path) = &cli.screenshot else { return };
    let view = session.view();
    if *frames > 0
        || session.is_over()
        || (view.challenges() > 0 && (view.total(Zone::Cone) > 0 || session.asked().is_some()))
    {
        (session.paused, *frames) = (true, *frames + 1);
    }
    if *frames == WARM_UP {
        capture(&mut commands, path.clone(), true);
    }
}

fn record(
    mut commands: Commands,
    mut session: ResMut<Session>,
    cli: Res<Cli>,
    mut frames: Local<u32>,
) {
    let Some(folder) = &cli.record else { return };
    *frames += 1;
    session.paused = *frames < WARM_UP + 8;
    if let Some(number) = frames.checked_sub(WARM_UP).filter(|&number| number < RECORDED) {
        capture(&mut commands, folder.join(format!("{number:03}.png")), number + 1 == RECORDED);
    }
}
