//! Every effect and the music, worked out from sines and noise.
//!
//! It exists for the game, and is no interface for other programs.

mod effects;
mod music;
mod waves;

pub use effects::Sound;
pub use music::Layer;

/// Samples in a second.
pub const RATE: u32 = 22_050;

/// As the bytes of a file.
pub fn wav(samples: &[f32]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut writer| {
        let mut batch = writer.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|sample| batch.write_sample((sample * f32::from(i16::MAX)) as i16));
        batch.flush()?;
        writer.finalize()
    });
    written.expect("memory takes any write");
    bytes.into_inner()
}
