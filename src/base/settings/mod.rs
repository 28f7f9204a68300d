//! The player's settings, kept between runs.
//! Whoever wants one changed sends a [`SettingsChange`].

mod change;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};
use serde::{Deserialize, Serialize};
use warpfall_host::{Ask, Preferences, Tick};
use warpfall_rules::{Player, Seat, Setup, Source};

use super::input::Control;
use super::kept::{self, Kept, KeptFile};
use super::platform;
pub use change::SettingsChange;

const TEXT_SCALES: RangeInclusive<f32> = 1.0..=1.3;
const VOLUMES: RangeInclusive<f32> = 0.0..=1.0;
const PLAYERS: RangeInclusive<u8> = 3..=6;

pub fn plugin(app: &mut App) {
    app.add_plugins(kept::plugin::<Settings>);
    if platform::IS_WEB {
        app.add_systems(Last, ask_page_for_full_screen);
    } else {
        app.add_systems(PreUpdate, set_window_mode.run_if(resource_changed::<Settings>));
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Preset {
    pub name: String,
    pub setup: Setup,
}

/// The set-up screen, as it was left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LastSetUp {
    pub setup: Setup,

    pub players: [Player; Seat::ALL.len()],
    pub open_hands: bool,
}

#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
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
    /// Where the set-up screen begins.
    pub last_set_up: Option<LastSetUp>,
}

fn clamp<T: PartialOrd + Copy>(value: &mut T, range: RangeInclusive<T>) {
    if !range.contains(value) {
        *value = if *value < *range.start() { *range.start() } else { *range.end() };
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: 1.0,
            reaction_time: Preferences::USUAL_REACTION_TIME,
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
            last_set_up: None,
        }
    }
}

impl Kept for Settings {
    type Change = SettingsChange;
    const FILE: KeptFile = KeptFile::Settings;
    const VERSION: u64 = 2;

    fn upgrade(fields: &mut kept::entries::Fields) {
        warpfall_saves::format_1::upgrade_settings(fields);
    }

    fn apply(&mut self, change: SettingsChange) {
        change.apply(self);
    }

    fn within_limits(mut self) -> Self {
        self.speed = self.speed.max(0.0);
        if self.speed > 0.0 {
            clamp(&mut self.speed, Tick::SPEEDS);
        }
        clamp(&mut self.reaction_time, Preferences::REACTION_TIMES);
        clamp(&mut self.text_scale, TEXT_SCALES);
        clamp(&mut self.music, VOLUMES);
        clamp(&mut self.effects, VOLUMES);
        let presets = self.presets.iter_mut().map(|preset| &mut preset.setup);
        for setup in presets.chain(self.last_set_up.as_mut().map(|last| &mut last.setup)) {
            clamp(&mut setup.players, PLAYERS);
        }
        self
    }
}

impl Settings {
    pub fn ask(&self, source: Source) -> Ask {
        self.asks.get(&source).copied().unwrap_or_default()
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            reaction_time: self.reaction_time,
            ask_for_all: self.ask_for_all,
            asks: self.asks.clone(),
        }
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

    fn read(bytes: &[u8]) -> Result<Settings, String> {
        let mut fields = kept::entries::parse(bytes)?;
        Settings::upgrade(&mut fields);
        Ok(kept::entries::read::<Settings>(&fields).0.within_limits())
    }

    #[test]
    fn version_1_opens_whole() {
        let settings = read(VERSION_1).unwrap();
        assert_eq!(
            (settings.speed, settings.text_scale, settings.music, settings.effects),
            (2.0, 1.15, 0.1, 0.9)
        );
        assert!(settings.reduced_motion && settings.full_screen && settings.ask_for_all);
        assert_eq!(settings.ask(Source::Wild(Alien::Mind)), Ask::Never);
        assert_eq!(settings.key(Control::Hint), Some(KeyCode::KeyJ));
        assert_eq!(settings.key(Control::PanLeft), None, "its default is taken");
        assert_eq!(settings.presets[0].setup.warp, Warp::RedaFan);
        assert_eq!(read(&serde_json::to_vec(&settings).unwrap()), Ok(settings));
    }

    #[test]
    fn version_2_opens_whole() {
        let fields =
            kept::entries::parse(include_bytes!("../../../tests/fixtures/settings-2.json"))
                .unwrap();
        let (settings, unread) = kept::entries::read::<Settings>(&fields);
        assert_eq!((settings.presets[0].setup.house_rules.len(), unread), (2, vec![]));
        assert_eq!(
            settings.last_set_up.unwrap().players[1].temperament,
            warpfall_rules::Temperament::Bold
        );
    }

    #[test]
    fn mangled_settings_are_refused_or_usable() {
        let (mut dice, mut usable) = (Dice::new(1), 0);
        for _ in 0..5000 {
            let mut bytes = VERSION_1.to_vec();
            bytes[dice.below(VERSION_1.len())] = dice.pick(b"-09e.\"{[ \xff").unwrap();
            if let Ok(settings) = read(&bytes) {
                usable += 1;
                assert!(
                    (0.0..=4.0).contains(&settings.speed)
                        && (1.0..=1.3).contains(&settings.text_scale)
                );
                assert!(
                    settings.presets.iter().all(|preset| (3..=6).contains(&preset.setup.players))
                );
            }
        }
        assert!((100..4900).contains(&usable));
    }
}
