//! A sound for each thing that happens.

use std::f32::consts::PI;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::RATE;
use crate::waves::{bell, chime, drum, glide, horn, reedy, run, sampled, struck};

// How loud an effect is over its loudest 0.4 seconds, in decibels.
const FAINT: f32 = -31.0;
const SMALL: f32 = -26.0;
const PLAIN: f32 = -21.0;
const GREAT: f32 = -16.0;
const HEAVIEST: f32 = -13.0;
const LOUDNESS_WINDOW: usize = RATE as usize * 2 / 5;
/// Peaks are bent to stay under this, which leaves room for the music.
const CEILING: f32 = 0.6;
const FADE_OUT: f32 = 0.04;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sound {
    Click,
    Card,
    Fly,
    Land,
    Loss,
    Dump,
    Slide,
    Lock,
    /// While the totals are counted.
    Rise,
    /// The verdict.
    Hit,
    Deal,
    Nova,
    Power,
    Zap,
    Coin,
    MatchPoint,
    Win,
    YourTurn,
}

/// A moment of an effect.
#[derive(Clone, Copy)]
struct Now {
    time: f32,
    /// From 0 at its start to 1 at its end.
    part: f32,
    /// From 0 up to 1, and down again.
    swell: f32,
    hiss: f32,
    rumble: f32,
}

impl Sound {
    pub const ALL: [Sound; 18] = {
        use Sound::*;
        [
            Click, Card, Fly, Land, Loss, Dump, Slide, Lock, Rise, Hit, Deal, Nova, Power, Zap,
            Coin, MatchPoint, Win, YourTurn,
        ]
    };

    /// Its seconds, its loudness and its wave.
    fn recipe(self) -> (f32, f32, fn(Now) -> f32) {
        match self {
            Sound::Click => (0.08, FAINT, |now| bell(now.time, 880.0, 70.0)),
            Sound::Card => (0.14, FAINT, |now| now.hiss * now.swell * struck(now.time, 14.0)),
            Sound::Fly => (0.3, SMALL, |now| {
                now.swell * (glide(now.time, 300.0, 720.0, 0.3).sin() + now.hiss)
            }),
            Sound::Land => (0.9, PLAIN, |now| chime(now.time, &[3, 10, 15], 0.09, 6.0)),
            Sound::Loss => {
                (0.8, PLAIN, |now| now.swell * reedy(glide(now.time, 440.0, 110.0, 0.8)))
            }
            Sound::Dump => (3.6, HEAVIEST, dump),
            Sound::Slide => (1.8, GREAT - 2.0, |now| {
                let scrape = now.swell * (now.hiss + 2.0 * now.rumble);
                scrape + chime(now.time - 0.5, &[27, 24, 22, 19, 15, 12], 0.09, 6.0)
            }),
            Sound::Lock => (0.4, PLAIN - 2.0, |Now { time, hiss, .. }| {
                horn(time, 165.0, 18.0)
                    + 0.7 * horn(time - 0.1, 247.0, 22.0)
                    + hiss * struck(time, 50.0)
            }),
            Sound::Rise => (2.25, GREAT - 2.0, rise),
            Sound::Hit => (1.4, GREAT + 1.0, |Now { time, hiss, .. }| {
                let chord = run(time, &[0, 7, 12], 0.0, |time, hertz| horn(time, hertz, 4.0));
                drum(time, 73.0, 7.0) + 0.35 * chord + 0.8 * hiss * struck(time, 9.0)
            }),
            Sound::Deal => (1.1, PLAIN, |now| chime(now.time, &[10, 15, 19, 22], 0.11, 5.0)),
            Sound::Nova => (2.0, GREAT, |Now { time, hiss, .. }| {
                chime(time, &[3, 10, 15, 19, 22, 27, 34], 0.05, 2.5)
                    + 2.5 * hiss * struck(time, 4.0)
            }),
            Sound::Power => (0.8, PLAIN - 2.0, |now| chime(now.time, &[12, 19], 0.1, 7.0)),
            Sound::Zap => (0.35, PLAIN, |now| {
                now.swell * (reedy(glide(now.time, 1800.0, 120.0, 0.35)) + now.hiss)
            }),
            Sound::Coin => (0.4, SMALL, |now| chime(now.time, &[26, 31], 0.06, 14.0)),
            Sound::MatchPoint => (2.4, GREAT, |Now { time, .. }| {
                let call = run(time, &[0, 0, 7, 8], 0.22, |time, hertz| horn(time, hertz, 2.4));
                call + 0.7 * (drum(time, 82.0, 9.0) + drum(time - 0.66, 82.0, 6.0))
            }),
            Sound::Win => (3.4, GREAT + 1.0, |Now { time, .. }| {
                let call = run(time, &[-2, 3, 7, 10, 7, 10, 15], 0.17, |time, hertz| {
                    horn(time, hertz, 1.9)
                });
                call + 0.5 * chime(time - 1.02, &[19, 22, 27], 0.06, 1.8)
                    + drum(time - 1.02, 65.0, 5.0)
            }),
            Sound::YourTurn => (1.2, GREAT - 2.0, |now| chime(now.time, &[22, 15, 27], 0.14, 5.0)),
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let (seconds, decibels, wave) = self.recipe();
        let (mut chance, mut hiss, mut rumble) = (StdRng::seed_from_u64(1), 0.0, 0.0);
        let samples = sampled(seconds, |time| {
            hiss += 0.3 * (chance.random_range(-1.0..1.0) - hiss);
            rumble += 0.1 * (hiss - rumble);
            let part = time / seconds;
            let now = Now { time, part, swell: (PI * part).sin(), hiss, rumble };
            wave(now) * ((seconds - time) / FADE_OUT).min(1.0)
        });
        levelled(samples, decibels)
    }
}

/// The Warp drains with a falling howl, and then the Praw shuts.
fn dump(Now { time, hiss, rumble, .. }: Now) -> f32 {
    const DRAINING: f32 = 2.0;
    let suction = (PI * (time / (DRAINING + 0.2)).min(1.0).powf(1.5)).sin();
    let churn = 0.7 + 0.3 * glide(time, 5.0, 24.0, DRAINING).sin();
    let howl = reedy(glide(time, 520.0, 60.0, DRAINING)) * churn;
    let after = time - DRAINING;
    let crash = drum(after, 49.0, 2.6) + (1.5 * rumble + 0.5 * hiss) * struck(after, 3.5);
    suction * (0.45 * howl + 1.2 * rumble) + crash
}

/// The cards slap down, and a quickening roll climbs an octave.
fn rise(Now { time, part, hiss, .. }: Now) -> f32 {
    let roll = 0.65 + 0.35 * glide(time, 7.0, 22.0, 2.25).sin();
    let fifth =
        reedy(glide(time, 220.0, 440.0, 2.25)) + 0.6 * reedy(glide(time, 330.0, 660.0, 2.25));
    1.2 * hiss * struck(time, 22.0) + part.powf(1.4) * roll * (fifth + hiss)
}

fn levelled(samples: Vec<f32>, decibels: f32) -> Vec<f32> {
    let power = |start| {
        let window = samples.iter().skip(start).take(LOUDNESS_WINDOW);
        window.map(|sample| sample * sample).sum::<f32>() / LOUDNESS_WINDOW as f32
    };
    let loudest = (0..samples.len()).step_by(LOUDNESS_WINDOW / 8).map(power).fold(0.0, f32::max);
    let gain = 10f32.powf(decibels / 20.0) / loudest.sqrt();
    samples.into_iter().map(|sample| CEILING * (sample * gain / CEILING).tanh()).collect()
}
