//! The player's settings and progress, kept between runs.
//! Whoever wants one changed sends a [`SettingsChange`].

mod change;
mod progress;
mod storing;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use serde::{Deserialize, Serialize};
use warpfall_rules::{HouseRules, SaveError, Setup, Source};

use super::input::Control;
use super::platform;
pub use change::SettingsChange;
pub use progress::{GameResult, MissionProgress};

const VERSION: u32 = 1;
const SPEEDS: RangeInclusive<f32> = 0.5..=4.0;
const TEXT_SCALES: RangeInclusive<f32> = 1.0..=1.3;
const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
const REACTION_TIMES: RangeInclusive<f32> = 0.5..=5.0;
const PLAYERS: RangeInclusive<u8> = 3..=6;
/// A parser's message can quote the whole file.
const LONGEST_CAUSE: usize = 80;

pub fn plugin(app: &mut App) {
    app.add_plugins(storing::plugin);
    if platform::IS_WEB {
        app.add_systems(Last, ask_page_for_full_screen);
    } else {
        app.add_systems(PreUpdate, set_window_mode.run_if(resource_changed::<Settings>));
    }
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
    #[serde(default)]
    pub house_rules: HouseRules,
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// Of animation; 0 is none.
    pub speed: f32,
    /// Real seconds in which people who share a screen can break in.
    pub reaction_time: f32,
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
    /// Explain each mechanic when it is first met.
    pub first_meeting_tips: bool,
    pub mechanics_met: BTreeSet<String>,
    /// By title.
    pub finished_lessons: BTreeSet<String>,
    /// By id: those that have been played to an end.
    pub missions: BTreeMap<String, MissionProgress>,
    /// Every finished game, by the fingerprint of its end, so that none counts twice.
    pub record: BTreeMap<String, GameResult>,
}

fn clamp<T: PartialOrd + Copy>(value: &mut T, range: RangeInclusive<T>) {
    if !range.contains(value) {
        *value = if *value < *range.start() { *range.start() } else { *range.end() };
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            speed: 1.0,
            reaction_time: 1.0,
            text_scale: 1.0,
            reduced_motion: false,
            full_screen: false,
            music: 0.4,
            effects: 0.7,
            ask_for_all: false,
            asks: default(),
            keys: default(),
            presets: default(),
            first_meeting_tips: true,
            mechanics_met: default(),
            finished_lessons: default(),
            missions: default(),
            record: default(),
        }
    }
}

impl Settings {
    pub fn from_json(bytes: &[u8]) -> Result<Self, String> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if bytes.trim_ascii().is_empty() {
            return Err(SaveError::Empty.to_string());
        }
        let mut settings: Self = serde_json::from_slice(bytes)
            .map_err(|error| error.to_string().chars().take(LONGEST_CAUSE).collect::<String>())?;
        if settings.version > VERSION {
            return Err("a newer Warpfall wrote them".into());
        }
        settings.speed = settings.speed.max(0.0);
        if settings.speed > 0.0 {
            clamp(&mut settings.speed, SPEEDS);
        }
        clamp(&mut settings.reaction_time, REACTION_TIMES);
        clamp(&mut settings.text_scale, TEXT_SCALES);
        clamp(&mut settings.music, VOLUMES);
        clamp(&mut settings.effects, VOLUMES);
        for preset in &mut settings.presets {
            clamp(&mut preset.setup.players, PLAYERS);
        }
        Ok(settings)
    }

    pub fn ask(&self, source: Source) -> Ask {
        self.asks.get(&source).copied().unwrap_or_default()
    }

    /// A control has no key if the player had given its default to another before it existed.
    pub fn key(&self, control: Control) -> Option<KeyCode> {
        let is_free = |key: &KeyCode| !self.keys.values().any(|taken| taken == key);
        self.keys.get(&control).copied().or(Some(control.binding().key).filter(is_free))
    }
}

fn set_window_mode(
    settings: Res<Settings>,
    mut window: Single<&mut Window>,
    mut last: Local<bool>,
) {
    if std::mem::replace(&mut *last, settings.full_screen) != settings.full_screen {
        window.mode = if settings.full_screen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

fn ask_page_for_full_screen(mut changes: MessageReader<SettingsChange>) {
    for change in changes.read() {
        if let &SettingsChange::FullScreen(is_on) = change {
            platform::ask_for_full_screen(is_on);
        }
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Alien, Dice, Warp};

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/settings-1.json");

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
        assert_eq!(settings.key(Control::PanLeft), None, "its default is taken");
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
