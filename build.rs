//! Validates the shaders, the players' text and the missions, reads the art and the manual, makes the fonts and
//! the icon, and leaves the lot in `OUT_DIR` to be embedded.

#[path = "build/alien_kinds.rs"]
mod alien_kinds;
#[path = "build/art.rs"]
mod art;
#[path = "build/fonts.rs"]
mod fonts;
#[path = "build/icon.rs"]
mod icon;
#[path = "build/lettering.rs"]
mod lettering;
#[path = "build/manual.rs"]
mod manual;
#[path = "build/missions.rs"]
mod missions;
#[path = "build/shaders.rs"]
mod shaders;
#[path = "build/text.rs"]
mod text;

use std::error::Error;
use std::path::PathBuf;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=shaders");
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    shaders::build(&out)?;
    text::build(&out)?;
    alien_kinds::build(&out)?;
    manual::build(&out)?;
    missions::build(&out)?;
    fonts::build(&out)?;
    lettering::build(&out)?;
    icon::build(&out)?;
    art::build(&out)
}
