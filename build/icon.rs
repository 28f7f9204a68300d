//! Rasterises the site's icon, which `scripts/web` takes from `OUT_DIR`.

use std::fs;
use std::path::Path;

use resvg::{tiny_skia, usvg};

use crate::Outcome;

const SOURCE: &str = "web/icon.svg";
const WIDTH: u32 = 512;

pub fn build(out: &Path) -> Outcome {
    println!("cargo::rerun-if-changed={SOURCE}");
    let tree = usvg::Tree::from_data(&fs::read(SOURCE)?, &usvg::Options::default())?;
    let scale = WIDTH as f32 / tree.size().width();
    let mut pixmap = tiny_skia::Pixmap::new(WIDTH, WIDTH).ok_or("the icon has no size")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    save(&pixmap, &out.join("site-icon.png"))
}

/// With a palette it looks nearly the same, and is a smaller download. It has no clear pixels.
fn save(pixmap: &tiny_skia::Pixmap, path: &Path) -> Outcome {
    let palette = color_quant::NeuQuant::new(10, 128, pixmap.data());
    let pixels = pixmap.data().as_chunks::<4>().0;
    let indexes: Vec<_> = pixels.iter().map(|pixel| palette.index_of(pixel) as u8).collect();
    let mut encoder = png::Encoder::new(fs::File::create(path)?, WIDTH, WIDTH);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(png::Compression::Best);
    encoder.set_filter(png::FilterType::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&indexes)?)
}
