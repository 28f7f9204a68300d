//! Validates the shaders, the players' text and the missions, rasterises the art, makes the display
//! font, and leaves the lot in `OUT_DIR` to be embedded.

mod art;
mod lettering;
mod missions;
mod shaders;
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
    missions::build(&out)?;
    lettering::build(&out)?;
    art::build(&out)
}
