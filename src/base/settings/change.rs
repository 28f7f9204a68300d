//! The changes that can be made to the settings.

use bevy::prelude::*;
use warpfall_rules::Source;

use super::{Ask, LastSetUp, Preset, Settings};
use crate::base::input::Control;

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
    SetUp(Box<LastSetUp>),
    /// Takes over exported settings. Presets are added to those that are here.
    Import(Box<Settings>),
}

impl SettingsChange {
    pub(super) fn apply(self, settings: &mut Settings) {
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
            Self::SavePreset(preset) => settings.add_preset(preset),
            Self::RemovePreset(name) => settings.presets.retain(|preset| preset.name != name),
            Self::FirstMeetingTips(on) => {
                settings.first_meeting_tips = on;
                settings.mechanics_met.clear();
            }
            Self::MechanicMet(name) => _ = settings.mechanics_met.insert(name),
            Self::SetUp(last) => settings.last_set_up = Some(*last),
            Self::Import(imported) => {
                let own = std::mem::replace(settings, *imported);
                let presets = std::mem::replace(&mut settings.presets, own.presets);
                presets.into_iter().for_each(|preset| settings.add_preset(preset));
                settings.mechanics_met.extend(own.mechanics_met);
                settings.full_screen = own.full_screen;
            }
        }
    }
}

impl Settings {
    /// A preset never replaces another. If its name is taken, it gets a number.
    fn add_preset(&mut self, mut preset: Preset) {
        let wanted_name = preset.name.clone();
        for number in 2.. {
            match self.presets.iter().find(|other| other.name == preset.name) {
                None => return self.presets.push(preset),
                Some(other) if *other == preset => return,
                Some(_) => preset.name = format!("{wanted_name} {number}"),
            }
        }
    }
}
