//! Plays the music, and a sound for what happens. With no audio device Bevy plays nothing, and the
//! game goes on.

mod synth;

use bevy::audio::Volume;
use bevy::prelude::*;
use warpfall_rules::{Cause, Event, Source};

use crate::base::{Settings, Stage};
use crate::play::Shown;
use synth::Sound;

pub fn plugin(app: &mut App) {
    app.add_message::<Clicked>()
        .add_message::<Called>()
        .add_systems(Startup, compose)
        .add_systems(Update, (play_sounds, end_sounds).in_set(Stage::Animate))
        .add_systems(Update, set_music_volume.run_if(resource_changed::<Settings>));
}

/// Longer than any sound.
const LIFETIME_SECONDS: f32 = 4.0;

/// A widget was chosen.
#[derive(Message)]
pub struct Clicked;

/// The table has turned to the person at this device.
#[derive(Message)]
pub struct Called;

#[derive(Resource)]
struct Sounds(Vec<Handle<AudioSource>>);

#[derive(Component)]
struct Music;

/// Without a device a sound never ends by itself.
#[derive(Component)]
struct Lifetime(Timer);

fn compose(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let mut add = |wav: Vec<u8>| sources.add(AudioSource { bytes: wav.into() });
    commands.spawn((
        Music,
        AudioPlayer(add(synth::music())),
        PlaybackSettings::LOOP.with_volume(Volume::SILENT),
    ));
    commands.insert_resource(Sounds(Sound::ALL.map(|sound| add(sound.wav())).into()));
}

/// A slider's position, as the ear expects it.
fn volume(setting: f32) -> Volume {
    Volume::Linear(setting * setting)
}

fn sound_of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::TokensMoved { cause: Cause::Dump, .. } => Sound::Dump,
        Event::TokensMoved { cause: Cause::Slide, .. } => Sound::Slide,
        Event::TokensMoved { cause: Cause::Loss | Cause::Void | Cause::Captured, .. } => {
            Sound::Loss
        }
        Event::TokensMoved { cause: Cause::Landing, .. } => Sound::Land,
        Event::TokensMoved { .. } => Sound::Fly,
        Event::DestinyFlipped { reverse: true, .. } | Event::ConeFlipped { .. } => Sound::Lock,
        Event::DestinyDrawn { .. } | Event::CardPlayed { .. } | Event::CardsMoved { .. } => {
            Sound::Card
        }
        Event::CardsRevealed { .. } => Sound::Reveal,
        Event::NovaRevealed { .. } | Event::ExpansionSwitched { .. } => Sound::Nova,
        Event::LucreChanged { .. } | Event::Used { source: Source::Lucre(_), .. } => Sound::Coin,
        Event::Used { .. } | Event::MoonRead { .. } => Sound::Power,
        Event::Zapped { .. } | Event::PowerLost { .. } => Sound::Zap,
        Event::MarkerMoved { .. } => Sound::Click,
        Event::GameEnded { .. } => Sound::Win,
        _ => return None,
    })
}

fn play_sounds(
    mut commands: Commands,
    mut shown: MessageReader<Shown>,
    mut clicks: MessageReader<Clicked>,
    mut calls: MessageReader<Called>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
) {
    // Of events that are skipped in one frame, only the last is heard.
    let last = shown.read().filter_map(|shown| sound_of(&shown.event)).last();
    let click = clicks.read().last().map(|_| Sound::Click);
    let call = calls.read().last().map(|_| Sound::YourTurn);
    if let Some(sound) = call.or(last).or(click).filter(|_| settings.effects > 0.0) {
        let playback = PlaybackSettings::ONCE.with_volume(volume(settings.effects));
        commands.spawn((
            AudioPlayer(sounds.0[sound as usize].clone()),
            playback,
            Lifetime(Timer::from_seconds(LIFETIME_SECONDS, TimerMode::Once)),
        ));
    }
}

fn end_sounds(mut commands: Commands, mut sounds: Query<(Entity, &mut Lifetime)>, time: Res<Time>) {
    for (entity, mut lifetime) in &mut sounds {
        if lifetime.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// The sink is made from the playback settings, at some time after the player's have been read.
fn set_music_volume(
    settings: Res<Settings>,
    music: Single<(&mut PlaybackSettings, Option<&mut AudioSink>), With<Music>>,
) {
    let (mut playback, sink) = music.into_inner();
    playback.volume = volume(settings.music);
    if let Some(mut sink) = sink {
        sink.set_volume(playback.volume);
    }
}
