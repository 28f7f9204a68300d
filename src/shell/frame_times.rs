//! `--frame-times`: how long the main thread works on a frame, without the renderer.

use std::time::Duration;

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Flags;
use crate::base::platform;
use crate::play::TableState;

const MEDIAN: usize = 50;
const SLOW: usize = 99;
const PERCENT: usize = 100;

pub fn plugin(app: &mut App) {
    if !app.world().resource::<Flags>().frame_times {
        return;
    }
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Clock::FrameBegins);
    order.insert_after(Last, Clock::FrameEnds);
    order.insert_before(Update, Clock::UpdateBegins);
    order.insert_after(Update, Clock::UpdateEnds);
    app.init_resource::<FrameTimes>();
    app.add_systems(Clock::FrameBegins, |mut times: ResMut<FrameTimes>| times.frame.start());
    app.add_systems(Clock::FrameEnds, |mut times: ResMut<FrameTimes>| times.frame.stop());
    app.add_systems(Clock::UpdateBegins, |mut times: ResMut<FrameTimes>| times.update.start());
    app.add_systems(Clock::UpdateEnds, |mut times: ResMut<FrameTimes>| times.update.stop());
    app.add_systems(OnEnter(TableState::Over), report_times.before(super::report::report_winners));
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
enum Clock {
    FrameBegins,
    UpdateBegins,
    UpdateEnds,
    FrameEnds,
}

#[derive(Default)]
struct Stopwatch {
    started: Option<Instant>,
    laps: Vec<Duration>,
}

impl Stopwatch {
    fn start(&mut self) {
        self.started = Some(Instant::now());
    }

    fn stop(&mut self) {
        self.laps.extend(self.started.map(|started| started.elapsed()));
    }

    fn report(&mut self, name: &str) {
        self.laps.sort();
        let percentile = |share| self.laps.get(self.laps.len() * share / PERCENT);
        if let Some((median, slow)) = percentile(MEDIAN).zip(percentile(SLOW)) {
            platform::print(&format!(
                "{name}: {} frames, median {median:.2?}, 99th percentile {slow:.2?}",
                self.laps.len()
            ));
        }
    }
}

#[derive(Resource, Default)]
struct FrameTimes {
    update: Stopwatch,
    frame: Stopwatch,
}

fn report_times(mut times: ResMut<FrameTimes>) {
    times.update.report("update");
    times.frame.report("frame");
}
