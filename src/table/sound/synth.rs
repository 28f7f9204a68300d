//! Every sound and the music, worked out from sines and noise at start-up.

use std::f32::consts::{PI, TAU};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

const RATE: u32 = 22_050;

#[derive(Debug, Clone, Copy)]
pub enum Sound {
    Click,
    Card,
    Fly,
    Land,
    Loss,
    Dump,
    Slide,
    Lock,
    Reveal,
    Nova,
    Power,
    Zap,
    Coin,
    Win,
    YourTurn,
}

/// Hertz of a note, in semitones from the A below middle C.
fn note(semitones: i32) -> f32 {
    220.0 * (semitones as f32 / 12.0).exp2()
}

fn bell(time: f32, hertz: f32, decay: f32) -> f32 {
    if time < 0.0 {
        0.0
    } else {
        ((TAU * hertz * time).sin() + 0.3 * (TAU * 2.0 * hertz * time).sin())
            * (-decay * time).exp()
            * (time * 300.0).min(1.0)
    }
}

fn chime(time: f32, notes: &[i32], gap: f32, decay: f32) -> f32 {
    notes
        .iter()
        .zip(0u8..)
        .map(|(&pitch, index)| bell(time - gap * f32::from(index), note(pitch), decay))
        .sum()
}

/// A tone that glides from one pitch to another.
fn glide(time: f32, from: f32, to: f32, seconds: f32) -> f32 {
    let rate = (to / from).ln() / seconds;
    (TAU * from * ((rate * time).exp() - 1.0) / rate).sin()
}

impl Sound {
    pub const ALL: [Sound; 15] = {
        use Sound::*;
        [
            Click, Card, Fly, Land, Loss, Dump, Slide, Lock, Reveal, Nova, Power, Zap, Coin, Win,
            YourTurn,
        ]
    };

    fn samples(self) -> Vec<f32> {
        // Seconds, and the wave at a time with a swell over its length and a sample of soft noise.
        let (seconds, wave): (f32, fn(f32, f32, f32) -> f32) = match self {
            Sound::Click => (0.08, |time, _, _| 0.25 * bell(time, 880.0, 70.0)),
            Sound::Card => (0.14, |time, swell, hiss| 0.8 * hiss * swell * (-14.0 * time).exp()),
            Sound::Fly => (0.3, |time, swell, hiss| {
                swell * (0.12 * glide(time, 300.0, 720.0, 0.3) + 0.15 * hiss)
            }),
            Sound::Land => (0.9, |time, _, _| 0.2 * chime(time, &[-9, 3, 10], 0.09, 6.0)),
            Sound::Loss => (0.8, |time, swell, _| 0.25 * swell * glide(time, 520.0, 90.0, 0.8)),
            Sound::Dump => (2.7, |time, swell, hiss| {
                swell
                    * (0.3
                        * glide(time, 640.0, 36.0, 2.7)
                        * (0.7 + 0.3 * glide(time, 5.0, 24.0, 2.7))
                        + 0.45 * hiss)
                    + 0.4 * bell(time - 1.9, 55.0, 4.0)
            }),
            Sound::Slide => (1.8, |time, swell, hiss| {
                0.3 * hiss * swell + 0.14 * chime(time - 0.5, &[27, 24, 22, 19, 15, 12], 0.09, 6.0)
            }),
            Sound::Lock => (0.4, |time, _, hiss| {
                0.4 * bell(time, 110.0, 18.0)
                    + 0.25 * bell(time - 0.1, 165.0, 25.0)
                    + 0.5 * hiss * (-50.0 * time).exp()
            }),
            Sound::Reveal => (1.3, |time, _, _| {
                0.3 * bell(time, 82.0, 6.0)
                    + 0.1 * chime(time - 0.4, &[12, 14, 15, 17, 19, 22, 24], 0.09, 22.0)
            }),
            Sound::Nova => (2.0, |time, _, hiss| {
                0.13 * chime(time, &[3, 10, 15, 19, 22, 27, 34], 0.05, 2.5)
                    + 0.5 * hiss * (-4.0 * time).exp()
            }),
            Sound::Power => (0.8, |time, _, _| 0.18 * chime(time, &[12, 19], 0.1, 7.0)),
            Sound::Zap => (0.35, |time, swell, hiss| {
                swell * (0.14 * glide(time, 1800.0, 120.0, 0.35).signum() + 0.3 * hiss)
            }),
            Sound::Coin => (0.4, |time, _, _| 0.14 * chime(time, &[26, 31], 0.06, 14.0)),
            Sound::YourTurn => (1.2, |time, _, _| 0.24 * chime(time, &[22, 15, 27], 0.14, 5.0)),
            Sound::Win => {
                (2.8, |time, _, _| 0.16 * chime(time, &[3, 7, 10, 15, 10, 15, 19], 0.17, 2.2))
            }
        };
        let (mut chance, mut hiss) = (StdRng::seed_from_u64(1), 0.0);
        let sample = |index| {
            let time = index as f32 / RATE as f32;
            hiss += 0.3 * (chance.random_range(-1.0..1.0) - hiss);
            wave(time, (PI * time / seconds).sin(), hiss) * ((seconds - time) * 40.0).min(1.0)
        };
        (0..(seconds * RATE as f32) as usize).map(sample).collect()
    }

    pub fn wav(self) -> Vec<u8> {
        wav(&self.samples())
    }
}

/// Slow chords under a few far-off bells. Notes wrap round the end, so the loop has no seam.
fn music_samples() -> Vec<f32> {
    const BAR: f32 = 8.0;
    const CHORDS: [[i32; 3]; 6] =
        [[-12, -5, 3], [-16, -4, 3], [-9, -2, 7], [-14, -2, 5], [-7, 0, 8], [-17, -2, 2]];
    let mut samples = vec![0.0; (BAR * RATE as f32) as usize * CHORDS.len()];
    let mut add = |start: f32, seconds: f32, wave: &dyn Fn(f32) -> f32| {
        let (first, length) = ((start * RATE as f32) as usize, samples.len());
        (0..(seconds * RATE as f32) as usize).for_each(|index| {
            samples[(first + index) % length] += wave(index as f32 / RATE as f32)
        });
    };
    let mut chance = StdRng::seed_from_u64(4);
    for (chord, bar) in CHORDS.iter().zip(0u8..) {
        let (start, pitches) = (BAR * f32::from(bar), chord.map(note));
        add(start, BAR * 1.5, &|time| {
            0.08 * (PI * time / (BAR * 1.5)).sin().powi(2)
                * pitches.iter().map(|hertz| (TAU * hertz * time).sin()).sum::<f32>()
        });
        for beat in [2.0, 3.0, 4.5, 7.0] {
            let hertz = note(chord[chance.random_range(0..chord.len())] + 24);
            add(start + beat, 2.5, &|time| 0.05 * bell(time, hertz, 2.6));
        }
    }
    samples
}

pub fn music() -> Vec<u8> {
    wav(&music_samples())
}

fn wav(samples: &[f32]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        samples
            .iter()
            .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()
    });
    written.expect("memory takes any write");
    bytes.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_can_be_heard_and_none_clips() {
        for samples in Sound::ALL.map(Sound::samples).into_iter().chain([music_samples()]) {
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak), "peak {peak}");
            assert_eq!(
                hound::WavReader::new(&wav(&samples)[..]).unwrap().len() as usize,
                samples.len()
            );
        }
    }
}
