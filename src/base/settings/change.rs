//! The one place where settings change.

use bevy::prelude::*;
use warpfall_rules::Source;

use super::{Ask, Preset, Settings};
use crate::base::Notice;
use crate::base::input::Control;
use crate::base::store::{Slot, Store};

pub fn plugin(app: &mut App) {
    app.add_message::<SettingsChange>();
    app.add_systems(First, change_settings.run_if(on_message::<SettingsChange>));
}

#[derive(Message, Debug, Clone)]
pub enum SettingsChange {
    Speed(f32),
    ReactionTime(f32),
    TextScale(f32),
    ReducedMotion(bool),
    FullScreen(bool),
    Music(f32),
    Effects(f32),
    AskForAll(bool),
    Ask(Source, Ask),
    AskAboutEverything,
    Key(Control, KeyCode),
    DefaultKeys,
    SavePreset(Preset),
    /// By its name.
    RemovePreset(String),
    FirstMeetingTips(bool),
    MechanicMet(String),
    LessonFinished(String),
}

impl SettingsChange {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Speed(speed) => settings.speed = speed,
            Self::ReactionTime(seconds) => settings.reaction_time = seconds,
            Self::TextScale(scale) => settings.text_scale = scale,
            Self::ReducedMotion(on) => settings.reduced_motion = on,
            Self::FullScreen(on) => settings.full_screen = on,
            Self::Music(volume) => settings.music = volume,
            Self::Effects(volume) => settings.effects = volume,
            Self::AskForAll(on) => settings.ask_for_all = on,
            Self::Ask(source, ask) => _ = settings.asks.insert(source, ask),
            Self::AskAboutEverything => settings.asks.clear(),
            Self::Key(control, key) => {
                // The control that had the key takes the old one, so that none is left without.
                let other = Control::all().find(|&other| settings.key(other) == Some(key));
                settings.keys.retain(|_, taken| *taken != key || other == Some(control));
                settings.keys.extend(other.zip(settings.key(control)));
                settings.keys.insert(control, key);
            }
            Self::DefaultKeys => settings.keys.clear(),
            Self::SavePreset(preset) => {
                settings.presets.retain(|other| other.name != preset.name);
                settings.presets.push(preset);
            }
            Self::RemovePreset(name) => settings.presets.retain(|preset| preset.name != name),
            Self::FirstMeetingTips(on) => {
                settings.first_meeting_tips = on;
                settings.mechanics_met.clear();
            }
            Self::MechanicMet(name) => _ = settings.mechanics_met.insert(name),
            Self::LessonFinished(title) => _ = settings.finished_lessons.insert(title),
        }
    }
}

fn change_settings(
    mut changes: MessageReader<SettingsChange>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
    mut notices: MessageWriter<Notice>,
    mut is_unsaved: Local<bool>,
) {
    // The change is made to what is stored now, so that another window's changes survive. What
    // can't be read is not written over.
    let stored = store.read(Slot::Settings);
    if !*is_unsaved
        && let Ok(Some(bytes)) = &stored
        && let Ok(latest) = Settings::from_json(bytes)
    {
        *settings = latest;
    }
    for change in changes.read() {
        change.clone().apply(&mut settings);
    }
    let json = serde_json::to_string_pretty(&*settings).unwrap_or_default();
    let written = stored.and_then(|_| store.write(Slot::Settings, &json, None));
    *is_unsaved = written.is_err();
    if let Err(error) = written {
        notices.write(Notice::SettingsNotSaved(error.to_string()));
    }
}
