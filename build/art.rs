//! Reads the SVG art into drawings, which the game paints.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use warpfall_art::{BadSvg, Drawing, Packed, Portrait};
use warpfall_rules::{Alien, Edict, Warp};

use crate::Outcome;

pub fn build(out: &Path) -> Outcome {
    let kit = fs::read_to_string("assets/portraits/kit.svg")?;
    let portraits = Alien::ALL.map(|alien| PathBuf::from(format!("assets/portraits/{alien}.svg")));
    embed(&portraits, |text| Portrait::from_svg(text, &kit), &out.join("portraits.rs"))?;
    embed(&pictures()?, Drawing::from_svg, &out.join("art.rs"))
}

/// Those that are there, and those that must be.
fn pictures() -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let emblems = Edict::ALL.map(Edict::name).into_iter().chain(Warp::ALL.map(Warp::name));
    let mut sources: Vec<_> =
        emblems.map(|name| PathBuf::from(format!("assets/art/{name}.svg"))).collect();
    for entry in fs::read_dir("assets/art")? {
        sources.push(entry?.path());
    }
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "svg"));
    sources.sort();
    sources.dedup();
    Ok(sources)
}

/// Writes a table of each file's name and its packed drawing, as Rust.
fn embed<T: Packed>(
    sources: &[PathBuf],
    read: impl Fn(&str) -> Result<T, BadSvg>,
    table: &Path,
) -> Outcome {
    let mut rows = String::new();
    for source in sources {
        let named = |error: &dyn Error| format!("{}: {error}", source.display());
        let text = fs::read_to_string(source).map_err(|error| named(&error))?;
        let name = source.file_stem().unwrap_or_default().to_string_lossy();
        let packed = table.with_file_name(format!("{name}.drawing"));
        fs::write(&packed, read(&text).map_err(|error| named(&error))?.pack()?)?;
        rows += &format!("({name:?}, include_bytes!({packed:?})),\n");
    }
    Ok(fs::write(table, format!("&[{rows}]"))?)
}
