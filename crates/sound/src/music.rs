//! The music: three loops of one length and one harmony, which are mixed by how tense the game is.

use std::f32::consts::{PI, TAU};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::RATE;
use crate::waves::{bell, horn, note, reedy, sampled};

const BAR: f32 = 8.0;
const BEATS: u8 = 32;
const CHORDS: [Chord; 6] =
    [[-12, -5, 3], [-16, -4, 3], [-9, -2, 7], [-14, -2, 5], [-7, 0, 8], [-17, -2, 2]];
/// A held chord fades across into the next.
const HELD: f32 = 1.5 * BAR;

type Chord = [i32; 3];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Layer {
    /// Slow chords under a few far-off bells.
    Calm,
    /// A driving bass, for a duel.
    Pulse,
    /// High trembling strings, for when much is at stake.
    Peril,
}

impl Layer {
    pub const ALL: [Layer; 3] = [Layer::Calm, Layer::Pulse, Layer::Peril];

    pub fn samples(self) -> Vec<f32> {
        let mut music = Loop(vec![0.0; (BAR * RATE as f32) as usize * CHORDS.len()]);
        let mut chance = StdRng::seed_from_u64(4);
        for (chord, bar) in CHORDS.into_iter().zip(0u8..) {
            let start = BAR * f32::from(bar);
            match self {
                Layer::Calm => music.add_calm(start, chord, &mut chance),
                Layer::Pulse => music.add_pulse(start, chord),
                Layer::Peril => music.add_peril(start, chord),
            }
        }
        music.0
    }
}

/// Notes wrap round its end, so it has no seam.
struct Loop(Vec<f32>);

impl Loop {
    fn add(&mut self, start: f32, loudness: f32, notes: &[f32]) {
        let (first, length) = ((start * RATE as f32) as usize, self.0.len());
        for (index, sample) in notes.iter().enumerate() {
            self.0[(first + index) % length] += loudness * sample;
        }
    }

    fn add_calm(&mut self, start: f32, chord: Chord, chance: &mut StdRng) {
        let pitches = chord.map(note);
        let held = sampled(HELD, |time| {
            fading(time) * pitches.iter().map(|hertz| reedy(TAU * hertz * time)).sum::<f32>()
        });
        self.add(start, 0.05, &held);
        for beat in [2.0, 3.0, 4.5, 7.0] {
            let hertz = note(chord[chance.random_range(0..chord.len())] + 24);
            self.add(start + beat, 0.035, &sampled(2.5, |time| bell(time, hertz, 2.6)));
        }
    }

    /// Three, three and two beats, from where its chord comes to the fore.
    fn add_pulse(&mut self, start: f32, [root, ..]: Chord) {
        let plucked = sampled(0.6, |time| horn(time, note(root), 11.0));
        for beat in 0..BEATS {
            let loudness = if matches!(beat % 8, 0 | 3 | 6) { 0.2 } else { 0.1 };
            let place = (HELD - BAR) / 2.0 + BAR * f32::from(beat) / f32::from(BEATS);
            self.add(start + place, loudness, &plucked);
        }
    }

    fn add_peril(&mut self, start: f32, [.., top]: Chord) {
        const TREMBLING: f32 = 8.0;
        let pitches = [note(top + 12), note(top + 12) * 1.006];
        let held = sampled(HELD, |time| {
            let bowing = 0.6 + 0.4 * (TAU * TREMBLING * time).sin();
            fading(time)
                * bowing
                * pitches.iter().map(|hertz| reedy(TAU * hertz * time)).sum::<f32>()
        });
        self.add(start, 0.05, &held);
    }
}

fn fading(time: f32) -> f32 {
    (PI * time / HELD).sin().powi(2)
}
