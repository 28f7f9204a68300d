//! Plays the music, and a sound for what happens. With no audio device Bevy plays nothing, and the
//! game goes on.

use bevy::audio::Volume;
use bevy::prelude::*;
use warpfall_host::Scene;
use warpfall_rules::{CardSight, Cause, Event, Outcome, Side, Source};
use warpfall_sound::{Layer, Sound, wav};

use crate::base::{Settings, Stage};
use crate::play::{Shown, Sight};

/// Longer than any sound.
const LIFETIME_SECONDS: f32 = 4.0;
/// For a layer of the music to come in, or to go.
const FADING_SECONDS: f32 = 1.2;

pub fn plugin(app: &mut App) {
    app.add_message::<Clicked>()
        .add_message::<Called>()
        .add_systems(Startup, compose)
        .add_systems(Update, (play_sounds, end_sounds, mix_music).in_set(Stage::Animate));
}

/// A widget was chosen.
#[derive(Message)]
pub struct Clicked;

/// The table has turned to the person at this device.
#[derive(Message)]
pub struct Called;

#[derive(Resource)]
struct Sounds(Vec<Handle<AudioSource>>);

#[derive(Component)]
pub struct Music {
    pub layer: Layer,
    /// How far it has faded in, from 0 to 1.
    pub presence: f32,
}

/// Without a device a sound never ends by itself.
#[derive(Component)]
struct Lifetime(Timer);

fn compose(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let mut add = |samples: Vec<f32>| sources.add(AudioSource { bytes: wav(&samples).into() });
    for layer in Layer::ALL {
        commands.spawn((
            Music { layer, presence: 0.0 },
            AudioPlayer(add(layer.samples())),
            PlaybackSettings::LOOP.with_volume(Volume::SILENT),
        ));
    }
    commands.insert_resource(Sounds(Sound::ALL.map(|sound| add(sound.samples())).into()));
}

/// A slider's position, as the ear expects it.
fn volume(setting: f32) -> Volume {
    Volume::Linear(setting * setting)
}

fn sound_of(shown: &Shown) -> Option<Sound> {
    Some(match shown.event {
        _ if shown.match_point.any() => Sound::MatchPoint,
        Event::TokensMoved { cause: Cause::Dump, .. } => Sound::Dump,
        Event::TokensMoved { cause: Cause::Slide, .. } => Sound::Slide,
        Event::TokensMoved { cause: Cause::Loss | Cause::Void | Cause::Captured, .. } => {
            Sound::Loss
        }
        Event::TokensMoved { cause: Cause::Landing, .. } => Sound::Land,
        Event::TokensMoved { .. } => Sound::Fly,
        Event::DestinyFlipped { reverse: true, .. } | Event::ConeFlipped { .. } => Sound::Lock,
        Event::DestinyDrawn { .. }
        | Event::CardPlayed { .. }
        | Event::CardTurnedUp { .. }
        | Event::CardLaidBeside { .. }
        | Event::CardsMoved { .. } => Sound::Card,
        Event::CardsRevealed { .. } => Sound::Rise,
        Event::Decided { outcome: Outcome::Dealt | Outcome::Bargaining, .. } => Sound::Deal,
        Event::Decided { .. } => Sound::Hit,
        Event::NovaRevealed { .. } | Event::ExpansionSwitched { .. } => Sound::Nova,
        Event::LucreChanged { .. } | Event::Used { source: Source::Lucre(_), .. } => Sound::Coin,
        Event::Used { .. } | Event::MoonRead { .. } | Event::OmenDrawn { .. } => Sound::Power,
        Event::Zapped { .. } | Event::Overruled { .. } | Event::PowerLost { .. } => Sound::Zap,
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
    let last = shown.read().filter_map(sound_of).last();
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

/// Everyone hears the music, so it rests on public facts alone.
fn is_called_for(layer: Layer, scene: &Scene) -> bool {
    let is_fought = scene.duel().is_some() && scene.outcome().is_none();
    let are_played = Side::ALL.iter().all(|&side| scene.card(side) != CardSight::NotPlayed);
    let is_match_point = scene.seats().iter().any(|seat| scene.bases_missing(seat) == 1);
    match layer {
        Layer::Calm => true,
        Layer::Pulse => is_fought,
        Layer::Peril => scene.winners().is_empty() && (is_match_point || is_fought && are_played),
    }
}

/// The sink is made from the playback settings, at some time after the player's have been read.
fn mix_music(
    mut layers: Query<(&mut Music, &mut PlaybackSettings, Option<&mut AudioSink>)>,
    sight: Option<Sight>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (mut music, mut playback, sink) in &mut layers {
        let is_on = match &sight {
            Some(sight) => is_called_for(music.layer, sight.scene()),
            None => music.layer == Layer::Calm,
        };
        let change = time.delta_secs() / if is_on { FADING_SECONDS } else { -FADING_SECONDS };
        music.presence = (music.presence + change).clamp(0.0, 1.0);
        playback.volume = volume(settings.music * music.presence);
        if let Some(mut sink) = sink.filter(|sink| sink.volume() != playback.volume) {
            sink.set_volume(playback.volume);
        }
    }
}
