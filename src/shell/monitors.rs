//! The window and the monitors that it is on.

use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor};

use super::Flags;

/// The rest is for the title bar and the desktop's own bars.
const LARGEST_SHARE_OF_MONITOR: f32 = 0.85;

pub fn plugin(app: &mut App) {
    // Bevy 0.19 closes a window together with the monitor that it is linked to. The link is
    // only complete on insertion, so an earlier removal would leave its other half.
    app.add_observer(|link: On<Insert, OnMonitor>, mut commands: Commands| {
        commands.entity(link.entity).try_remove::<OnMonitor>();
    });
    let flags = app.world().resource::<Flags>();
    if flags.size.is_none() && !flags.is_scripted() {
        app.add_systems(Update, fit_first_window);
    }
}

fn fit_first_window(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut is_done: Local<bool>,
) {
    let main = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let Some((monitor, _)) = main.filter(|_| !*is_done) else { return };
    *is_done = true;
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let shrinking = (room * LARGEST_SHARE_OF_MONITOR / window.size()).min_element();
    if shrinking > 0.0 && shrinking < 1.0 {
        let size = window.size() * shrinking;
        window.resolution.set(size.x, size.y);
    }
}
