//! The sounds as a meter hears them, by EBU R 128.

use ebur128::{EbuR128, Mode};
use warpfall_sound::{Layer, RATE, Sound, wav};

/// The greatest momentary loudness, in LUFS.
fn loudness(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(1, RATE, Mode::M).unwrap();
    let listen = |piece: &[f32]| {
        meter.add_frames_f32(piece).unwrap();
        meter.loudness_momentary().unwrap()
    };
    samples.chunks(RATE as usize / 50).map(listen).fold(f64::MIN, f64::max)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// A small speaker plays little below 300 hertz.
fn on_a_phone(samples: &[f32]) -> Vec<f32> {
    let cut_the_bass = |samples: Vec<f32>| {
        let (mut bass, following) = (0.0, std::f32::consts::TAU * 200.0 / RATE as f32);
        let cut = |sample: f32| {
            bass += following * (sample - bass);
            sample - bass
        };
        samples.into_iter().map(cut).collect()
    };
    cut_the_bass(cut_the_bass(samples.to_vec()))
}

fn all_the_music() -> Vec<f32> {
    let [calm, pulse, peril] = Layer::ALL.map(Layer::samples);
    assert!(calm.len() == pulse.len() && calm.len() == peril.len());
    (0..calm.len()).map(|index| calm[index] + pulse[index] + peril[index]).collect()
}

#[test]
fn no_effect_clips_on_top_of_all_the_music() {
    let music = peak(&all_the_music());
    for sound in Sound::ALL {
        let sum = peak(&sound.samples()) + music;
        assert!(sum < 1.0, "{sound:?}: {sum}");
    }
}

#[test]
fn nothing_starts_or_ends_with_a_click() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        assert!(samples[0].abs() < 0.002 && samples[samples.len() - 1].abs() < 0.002, "{sound:?}");
    }
    let music = all_the_music();
    assert!((music[0] - music[music.len() - 1]).abs() < 0.02);
}

#[test]
fn a_phone_plays_them_all() {
    let music = Layer::ALL.map(Layer::samples);
    for (place, samples) in Sound::ALL.map(Sound::samples).into_iter().chain(music).enumerate() {
        let (whole, small) = (loudness(&samples), loudness(&on_a_phone(&samples)));
        assert!(whole > -35.0 && small > whole - 9.0, "number {place}: {whole} and {small}");
    }
}

#[test]
fn the_great_moments_stand_out_and_the_dump_is_the_heaviest() {
    let [of_music, of_a_loss, of_the_dump] =
        [all_the_music(), Sound::Loss.samples(), Sound::Dump.samples()].map(|it| loudness(&it));
    for sound in [Sound::Hit, Sound::Nova, Sound::MatchPoint, Sound::Win] {
        let own = loudness(&sound.samples());
        assert!(own > of_music.max(of_a_loss) + 3.0 && own < of_the_dump, "{sound:?}: {own}");
    }
}

#[test]
fn the_rise_rises() {
    let samples = Sound::Rise.samples();
    let (early, late) = samples.split_at(samples.len() / 2);
    assert!(loudness(late) > loudness(early) + 6.0);
}

#[test]
fn a_file_has_every_sample() {
    let samples = Sound::Click.samples();
    assert_eq!(hound::WavReader::new(&wav(&samples)[..]).unwrap().len() as usize, samples.len());
}
