//! Paints portraits side by side, as the game would: `contact-sheet OUT.png SIZE [--moods] FILE...`

use std::error::Error;
use std::fs;
use std::path::Path;

use warpfall_art::{Mood, Picture, Portrait};

const USAGE: &str = "usage: contact-sheet OUT.png SIZE [--moods] FILE...";
const WIDEST_SHEET: usize = 1640;
const GUTTER: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [out, size, files @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let (moods, files) = match files {
        [flag, files @ ..] if flag == "--moods" => (&Mood::ALL[..], files),
        _ => (&[Mood::Calm][..], files),
    };
    let (size, mut pictures) = (size.parse()?, Vec::new());
    for file in files.iter().map(Path::new).filter(|file| !file.ends_with("kit.svg")) {
        let kit = fs::read_to_string(file.with_file_name("kit.svg"))?;
        let portrait = Portrait::from_svg(&fs::read_to_string(file)?, &kit)
            .map_err(|error| format!("{}: {error}", file.display()))?;
        for &mood in moods {
            let mut picture = portrait.world.paint(size);
            picture.lay_over(&portrait.figure(mood).paint(size), [0, 0]);
            pictures.push(picture);
        }
    }
    save(&side_by_side(&pictures, usize::from(size) + GUTTER), out)
}

fn side_by_side(pictures: &[Picture], cell: usize) -> Picture {
    let columns = (WIDEST_SHEET / cell).min(pictures.len()).max(1);
    let (width, height) = (columns * cell, pictures.len().div_ceil(columns) * cell);
    let mut sheet = Picture { width, height, pixels: vec![[0, 0, 0, u8::MAX]; width * height] };
    for (index, picture) in pictures.iter().enumerate() {
        let corner = [index % columns, index / columns].map(|place| place * cell + GUTTER / 2);
        sheet.lay_over(picture, corner.map(|pixels| pixels as isize));
    }
    sheet
}

fn save(sheet: &Picture, path: &str) -> Result<(), Box<dyn Error>> {
    let file = fs::File::create(path)?;
    let mut encoder = png::Encoder::new(file, sheet.width as u32, sheet.height as u32);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(sheet.pixels.as_flattened())?)
}
