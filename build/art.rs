//! Rasterises the SVG art.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use resvg::{tiny_skia, usvg};
use warpfall_rules::{Alien, Edict, Warp};

use crate::Outcome;

/// `scripts/web` takes the icon from `OUT_DIR`.
const SITE_ICON_WIDTH: f32 = 512.0;

fn save(pixmap: &tiny_skia::Pixmap, path: &Path) -> Outcome {
    let mut encoder = png::Encoder::new(fs::File::create(path)?, pixmap.width(), pixmap.height());
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let mut bytes: Vec<_> = pixels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        .collect();
    encoder.set_color(png::ColorType::Rgba);
    // A palette looks nearly the same, and takes a megabyte off the web version's download.
    if std::env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        let (palette, indexes) = palette(&bytes);
        encoder.set_color(png::ColorType::Indexed);
        encoder
            .set_palette(palette.iter().flat_map(|color| &color[..3]).copied().collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|color| color[3]).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::Best);
        encoder.set_filter(png::FilterType::NoFilter);
        bytes = indexes;
    }
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}

/// 128 colours, of which the first is clear, and each pixel's place among them.
fn palette(rgba: &[u8]) -> (Vec<[u8; 4]>, Vec<u8>) {
    let pixels = rgba.as_chunks::<4>().0;
    let visible: Vec<_> = pixels.iter().filter(|pixel| pixel[3] > 0).flatten().copied().collect();
    let colors = color_quant::NeuQuant::new(1, 127, &visible);
    let index = |pixel: &[u8; 4]| if pixel[3] == 0 { 0 } else { 1 + colors.index_of(pixel) as u8 };
    (
        [&[[0; 4]], colors.color_map_rgba().as_chunks().0].concat(),
        pixels.iter().map(index).collect(),
    )
}

/// At its own size, unless a width is given.
fn render(source: &Path, width: Option<f32>) -> Result<tiny_skia::Pixmap, Box<dyn Error>> {
    let named = |error: &dyn Error| format!("{}: {error}", source.display());
    let svg = fs::read(source).map_err(|error| named(&error))?;
    let tree =
        usvg::Tree::from_data(&svg, &usvg::Options::default()).map_err(|error| named(&error))?;
    let scale = width.map_or(1.0, |width| width / tree.size().width());
    let size = tree.size().to_int_size().scale_by(scale);
    let pixmap = size.and_then(|size| tiny_skia::Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.ok_or("an image has no size")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub fn build(out: &Path) -> Outcome {
    let mut sources =
        Alien::ALL.map(|alien| PathBuf::from(format!("assets/portraits/{alien}.svg"))).to_vec();
    let emblems = Edict::ALL.map(Edict::name).into_iter().chain(Warp::ALL.map(Warp::name));
    sources.extend(emblems.map(|name| PathBuf::from(format!("assets/art/{name}.svg"))));
    for entry in fs::read_dir("assets/art")? {
        sources.push(entry?.path());
    }
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "svg"));
    sources.sort();
    sources.dedup();
    let mut table = String::new();
    for source in sources {
        let name = source.file_stem().unwrap_or_default().to_string_lossy();
        let png = out.join(format!("{name}.png"));
        save(&render(&source, None)?, &png)?;
        table += &format!("({name:?}, include_bytes!({png:?})),\n");
    }
    let icon = render(Path::new("assets/portraits/warpish.svg"), Some(SITE_ICON_WIDTH))?;
    save(&icon, &out.join("site-icon.png"))?;
    Ok(fs::write(out.join("art.rs"), format!("&[{table}]"))?)
}
