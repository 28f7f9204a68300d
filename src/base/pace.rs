//! How fast the table plays.

use bevy::prelude::*;

use super::{Settings, SettingsChange, Stage};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>().add_systems(Update, set_pace.in_set(Stage::Input));
}

/// A speed from the command line, which holds until the player chooses one.
#[derive(Resource)]
pub struct SpeedFlag(pub f32);

/// That of a table on a server, whose devices must keep in step with it.
#[derive(Resource)]
pub struct TableSpeed(pub f32);

#[derive(Resource, Default)]
pub struct Pace {
    /// Of animation; 0 is none.
    pub speed: f32,
    /// The seconds of animation that pass in this frame.
    pub step: f32,
    pub reduced_motion: bool,
}

impl Pace {
    /// Longer than any animation.
    pub const AT_ONCE: f32 = 1000.0;

    /// Whether animation is switched off.
    pub fn is_instant(&self) -> bool {
        self.speed <= 0.0
    }

    /// As `step`, for a movement that is only decoration: with reduced motion it is over at once.
    pub fn flourish_step(&self) -> f32 {
        if self.reduced_motion { Self::AT_ONCE } else { self.step }
    }
}

fn set_pace(
    mut pace: ResMut<Pace>,
    settings: Res<Settings>,
    flag: Option<Res<SpeedFlag>>,
    table: Option<Res<TableSpeed>>,
    time: Res<Time>,
    mut changes: MessageReader<SettingsChange>,
    mut player_has_chosen: Local<bool>,
) {
    *player_has_chosen |= changes.read().any(|change| matches!(change, SettingsChange::Speed(_)));
    let own = flag.filter(|_| !*player_has_chosen).map_or(settings.speed, |flag| flag.0);
    // Whoever wants no animation has none, at any table.
    let speed = table.filter(|_| own > 0.0).map_or(own, |table| table.0);
    let step = if speed <= 0.0 { Pace::AT_ONCE } else { time.delta_secs() * speed };
    *pace = Pace { speed, step, reduced_motion: settings.reduced_motion };
}
