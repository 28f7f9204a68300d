//! What sounds are made of. Each is a function of the time since it began, and silent before.

use std::f32::consts::TAU;

use crate::RATE;

/// A wave that starts at once would click.
const ONSET: f32 = 0.003;

/// Hertz of a note, in semitones from the A below middle C.
pub fn note(semitones: i32) -> f32 {
    220.0 * (semitones as f32 / 12.0).exp2()
}

pub fn sampled(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..(seconds * RATE as f32) as usize).map(|index| wave(index as f32 / RATE as f32)).collect()
}

/// The loudness of something that is struck, and dies away.
pub fn struck(time: f32, decay: f32) -> f32 {
    if time < 0.0 { 0.0 } else { (-decay * time).exp() * (time / ONSET).min(1.0) }
}

/// A sine at this phase with its next overtones, which a phone's speaker plays when it can't play
/// the sine.
pub fn reedy(phase: f32) -> f32 {
    let (sine, cosine) = phase.sin_cos();
    let second = 2.0 * cosine * sine;
    let third = 2.0 * cosine * second - sine;
    let fourth = 2.0 * cosine * third - second;
    0.45 * sine + 0.4 * second + 0.3 * third + 0.2 * fourth
}

pub fn bell(time: f32, hertz: f32, decay: f32) -> f32 {
    let (sine, cosine) = (TAU * hertz * time).sin_cos();
    sine * (1.0 + 0.6 * cosine) * struck(time, decay)
}

pub fn horn(time: f32, hertz: f32, decay: f32) -> f32 {
    reedy(TAU * hertz * time) * struck(time, decay)
}

/// One note after another.
pub fn run(time: f32, notes: &[i32], gap: f32, voice: impl Fn(f32, f32) -> f32) -> f32 {
    notes
        .iter()
        .zip(0u8..)
        .map(|(&pitch, place)| voice(time - gap * f32::from(place), note(pitch)))
        .sum()
}

pub fn chime(time: f32, notes: &[i32], gap: f32, decay: f32) -> f32 {
    run(time, notes, gap, |time, hertz| bell(time, hertz, decay))
}

/// The phase of a tone that glides from one pitch to another in so many seconds.
pub fn glide(time: f32, from: f32, to: f32, seconds: f32) -> f32 {
    let rate = (to / from).ln() / seconds;
    TAU * from * ((rate * time).exp() - 1.0) / rate
}

/// It falls to its pitch as it is struck, and is driven hard for overtones.
pub fn drum(time: f32, hertz: f32, decay: f32) -> f32 {
    let phase = TAU * hertz * (time + 0.09 * (1.0 - (-28.0 * time.max(0.0)).exp()));
    (2.5 * reedy(phase) * struck(time, decay)).tanh()
}
