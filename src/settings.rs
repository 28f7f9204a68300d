//! The player's settings, kept between runs.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use serde::{Deserialize, Serialize};
use warpfall_rules::{Setup, Source};

use crate::cli::Cli;
use crate::gui::Notices;
use crate::input::Control;
use crate::store::{Slot, Store};

const VERSION: u32 = 1;

pub fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>();
    // Storage that can't be read is reported at the first write.
    let read = store.read(Slot::Settings).ok().flatten().map(|bytes| Settings::from_json(&bytes));
    let settings = match read {
        Some(Err(cause)) => {
            store.rename(Slot::Settings, Slot::BrokenSettings).ok();
            let notice =
                format!("Your settings could not be read ({cause}), so the defaults are in use.");
            app.world_mut().resource_mut::<Notices>().warn(notice);
            Settings::default()
        }
        other => other.and_then(Result::ok).unwrap_or_default(),
    };
    app.insert_resource(settings).init_resource::<Pace>();
    app.add_systems(First, (apply, keep).run_if(resource_changed::<Settings>));
}

/// When a window stops for an optional power or card.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    Always,
    #[default]
    WhenUseful,
    Never,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub setup: Setup,
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub speed: f32,
    pub text_scale: f32,
    pub reduced_motion: bool,
    pub full_screen: bool,
    pub music: f32,
    pub effects: f32,
    /// Stop at the moment of every card, useful or not.
    pub ask_for_all: bool,
    pub asks: BTreeMap<Source, Ask>,
    /// The keys that differ from the defaults.
    pub keys: BTreeMap<Control, KeyCode>,
    pub presets: Vec<Preset>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            speed: 1.0,
            text_scale: 1.0,
            reduced_motion: false,
            full_screen: false,
            music: 0.4,
            effects: 0.7,
            ask_for_all: false,
            asks: default(),
            keys: default(),
            presets: default(),
        }
    }
}

impl Settings {
    fn from_json(bytes: &[u8]) -> Result<Self, String> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let mut settings: Self = serde_json::from_slice(bytes)
            .map_err(|error| error.to_string().chars().take(80).collect::<String>())?;
        if settings.version > VERSION {
            return Err("a newer Warpfall wrote them".into());
        }
        settings.speed = if settings.speed > 0.0 { settings.speed.clamp(0.5, 4.0) } else { 0.0 };
        settings.text_scale = settings.text_scale.clamp(1.0, 1.3);
        settings.music = settings.music.clamp(0.0, 1.0);
        settings.effects = settings.effects.clamp(0.0, 1.0);
        settings
            .presets
            .iter_mut()
            .for_each(|preset| preset.setup.players = preset.setup.players.clamp(3, 6));
        Ok(settings)
    }

    pub fn ask(&self, source: Source) -> Ask {
        self.asks.get(&source).copied().unwrap_or_default()
    }

    pub fn key(&self, control: Control) -> Option<KeyCode> {
        self.keys.get(&control).copied().or(control.default_key())
    }
}

/// How fast the table plays.
#[derive(Resource, Default)]
pub struct Pace {
    /// 0 is no animation.
    pub speed: f32,
    pub calm: bool,
}

impl Pace {
    /// How much of an animation's time passes in this frame.
    pub fn step(&self, time: &Time) -> f32 {
        if self.speed > 0.0 { time.delta_secs() * self.speed } else { 1000.0 }
    }
}

fn apply(
    settings: Res<Settings>,
    mut cli: ResMut<Cli>,
    mut pace: ResMut<Pace>,
    mut windows: Query<&mut Window>,
    mut last: Local<Option<f32>>,
) {
    // The flag holds until the player chooses a speed.
    if last.replace(settings.speed).is_some_and(|speed| speed != settings.speed) {
        cli.speed = None;
    }
    *pace = Pace { speed: cli.speed.unwrap_or(settings.speed), calm: settings.reduced_motion };
    // A browser grants full screen only in answer to a click.
    let full = settings.full_screen && !(crate::platform::IS_WEB && settings.is_added());
    let mode = if full {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    windows
        .iter_mut()
        .filter(|window| window.mode != mode)
        .for_each(|mut window| window.mode = mode);
}

fn keep(settings: Res<Settings>, store: Res<Store>, mut notices: ResMut<Notices>) {
    if !settings.is_added()
        && let Err(error) = store.write(
            Slot::Settings,
            &serde_json::to_string_pretty(&*settings).unwrap_or_default(),
            None,
        )
    {
        notices.warn(format!("Your settings could not be saved: {error}."));
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Alien, Dice, Warp};

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../tests/fixtures/settings-1.json");

    #[test]
    fn version_1_opens_whole() {
        let settings = Settings::from_json(VERSION_1).unwrap();
        assert_eq!(
            (settings.speed, settings.text_scale, settings.music, settings.effects),
            (2.0, 1.15, 0.1, 0.9)
        );
        assert!(settings.reduced_motion && settings.full_screen && settings.ask_for_all);
        assert_eq!(settings.ask(Source::Wild(Alien::Mind)), Ask::Never);
        assert_eq!(settings.key(Control::Hint), Some(KeyCode::KeyJ));
        assert_eq!(settings.presets[0].setup.warp, Warp::RedaFan);
        assert_eq!(Settings::from_json(&serde_json::to_vec(&settings).unwrap()), Ok(settings));
    }

    #[test]
    fn mangled_settings_are_refused_or_usable() {
        let (mut dice, mut read) = (Dice::new(1), 0);
        for _ in 0..5000 {
            let mut bytes = VERSION_1.to_vec();
            bytes[dice.below(VERSION_1.len())] = dice.pick(b"-09e.\"{[ \xff").unwrap();
            if let Ok(settings) = Settings::from_json(&bytes) {
                read += 1;
                assert!(
                    (0.0..=4.0).contains(&settings.speed)
                        && (1.0..=1.3).contains(&settings.text_scale)
                );
                assert!(
                    settings.presets.iter().all(|preset| (3..=6).contains(&preset.setup.players))
                );
            }
        }
        assert!((100..4900).contains(&read));
    }
}
