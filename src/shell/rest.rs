//! Frames are drawn only as often as something changes, which leaves the battery alone.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};
use warpfall_host::{Hint, ReviewStatus};

use super::Flags;
use crate::base::input::{InputContext, Pointer, Presses};
use crate::base::{Notice, Settings, Store};
use crate::play::{Reach, Shelf, Sight, TableState, Visit};
use crate::table::Viewport;

/// After a change, tokens land and the pointer's note comes up; later, banners and notices go.
const SETTLING: Duration = Duration::from_millis(1500);
const LINGERING: Duration = Duration::from_secs(6);

// The time between frames.
const SCRIPTED: Duration = Duration::from_millis(1);
const IN_THE_BACKGROUND: Duration = Duration::from_millis(33);
/// A gamepad can't wake the window, so it has to be asked.
const WITH_A_GAMEPAD: Duration = Duration::from_millis(50);
const SWIRLING: Duration = Duration::from_millis(125);
/// Often enough to hand the game over to another window, and to try a failed save again.
const STILL: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, set_frame_rate.run_if(resource_exists::<WinitSettings>));
}

/// Whatever may change the picture.
#[derive(SystemParam)]
struct Stirrings<'w, 's> {
    events: MessageReader<'w, 's, WindowEvent>,
    notices: MessageReader<'w, 's, Notice>,
    sight: Option<Sight<'w>>,
    visit: Option<Res<'w, Visit>>,
    state: Option<Res<'w, State<TableState>>>,
    viewport: Res<'w, Viewport>,
    presses: Res<'w, Presses>,
    pointer: Res<'w, Pointer>,
    store: Res<'w, Store>,
    shelf: Res<'w, Shelf>,
}

impl Stirrings<'_, '_> {
    fn any(&mut self) -> bool {
        // The mouse's raw motion is reported wherever on the desktop it is.
        let events =
            self.events.read().filter(|event| !matches!(event, WindowEvent::MouseMotion(_)));
        let has_news = events.count() + self.notices.read().count() > 0;
        let is_held = !self.presses.held.is_empty() || self.pointer.pressed_at.is_some();
        let is_storing = self.store.is_busy() || self.shelf.is_busy();
        let is_told = self.visit.as_ref().is_some_and(DetectChanges::is_changed);
        let is_moving = self.viewport.is_changed() || self.is_table_moving();
        has_news || is_held || is_storing || is_told || is_moving
    }

    fn is_table_moving(&self) -> bool {
        let (Some(sight), Some(state)) = (&self.sight, &self.state) else { return false };
        // A server's table goes on behind a dialog, and wakes the screen whenever it has news.
        if let Some(visit) = self.visit.as_ref().filter(|_| sight.is_apart()) {
            return *visit.reach() == Reach::Connected && !sight.has_caught_up();
        }
        let is_replay_held = sight.replay().is_some_and(|replay| {
            sight.has_caught_up() && (replay.is_paused || replay.played == replay.recorded)
        });
        let is_waiting =
            sight.waiting_for().is_some() || sight.tip_is_waiting() || sight.is_private();
        let goes_on = **state == TableState::Playing && !is_waiting && !is_replay_held;
        let is_reviewing =
            sight.summary().is_some_and(|end| matches!(end.review, ReviewStatus::Thinking(_)));
        goes_on || is_reviewing || matches!(sight.hint(), Some(Hint::Thinking))
    }
}

#[derive(Debug, Default)]
struct Circumstances {
    /// Since something last stirred.
    quiet_for: Duration,
    is_hidden: bool,
    has_gamepad: bool,
    /// The Warp swirls, or the page's text field has to be read.
    is_ambient: bool,
}

impl Circumstances {
    /// The time until the next frame, unless frames are to follow each other at once.
    fn pause(&self) -> Option<Duration> {
        match self {
            Self { is_hidden: true, .. } => Some(STILL),
            _ if self.quiet_for < SETTLING => None,
            Self { has_gamepad: true, .. } => Some(WITH_A_GAMEPAD),
            _ if self.is_ambient || self.quiet_for < LINGERING => Some(SWIRLING),
            _ => Some(STILL),
        }
    }
}

/// What keeps frames coming although nothing stirs.
#[derive(SystemParam)]
struct Ambience<'w, 's> {
    settings: Res<'w, Settings>,
    context: Res<'w, InputContext>,
    pads: Query<'w, 's, &'static Gamepad>,
}

fn set_frame_rate(
    mut stirrings: Stirrings,
    mut occlusions: MessageReader<WindowOccluded>,
    flags: Res<Flags>,
    Ambience { settings, context, pads }: Ambience,
    time: Res<Time<Real>>,
    mut camera: Single<&mut Camera>,
    mut winit: ResMut<WinitSettings>,
    mut now: Local<Circumstances>,
) {
    if flags.is_scripted() {
        return winit.unfocused_mode = UpdateMode::reactive_low_power(SCRIPTED);
    }
    *now = Circumstances {
        quiet_for: if stirrings.any() { Duration::ZERO } else { now.quiet_for + time.delta() },
        is_hidden: occlusions.read().last().map_or(now.is_hidden, |window| window.occluded),
        has_gamepad: !pads.is_empty(),
        is_ambient: !settings.reduced_motion || *context == InputContext::Typing,
    };
    if camera.is_active == now.is_hidden {
        camera.is_active = !now.is_hidden;
    }
    winit.focused_mode = now.pause().map_or(UpdateMode::Continuous, UpdateMode::reactive_low_power);
    winit.unfocused_mode = UpdateMode::reactive_low_power(now.pause().unwrap_or(IN_THE_BACKGROUND));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_table_slows_down_and_a_hidden_one_never_hurries() {
        let quiet_for = Duration::from_secs(60);
        let pause = |circumstances: Circumstances| circumstances.pause();
        assert_eq!(pause(default()), None);
        assert_eq!(pause(Circumstances { is_hidden: true, ..default() }), Some(STILL));
        assert_eq!(pause(Circumstances { quiet_for, ..default() }), Some(STILL));
        assert_eq!(
            pause(Circumstances { quiet_for, is_ambient: true, ..default() }),
            Some(SWIRLING)
        );
        assert_eq!(
            pause(Circumstances { quiet_for, has_gamepad: true, ..default() }),
            Some(WITH_A_GAMEPAD)
        );
    }
}
