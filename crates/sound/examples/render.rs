//! Writes every effect and each layer of the music into a folder, to be heard or looked at.

use std::error::Error;
use std::path::PathBuf;

use warpfall_sound::{Layer, Sound, wav};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: render FOLDER")?);
    std::fs::create_dir_all(&folder)?;
    let effects = Sound::ALL.map(|sound| (format!("{sound:?}"), sound.samples()));
    let music = Layer::ALL.map(|layer| (format!("Music{layer:?}"), layer.samples()));
    for (name, samples) in effects.into_iter().chain(music) {
        std::fs::write(folder.join(name).with_extension("wav"), wav(&samples))?;
    }
    Ok(())
}
