//! Puts `common.wgsl` before each shader, and validates the result.

use std::fs;
use std::path::Path;

use crate::Outcome;

pub fn build(out: &Path) -> Outcome {
    for file in ["stars.wgsl", "vortex.wgsl", "planet.wgsl", "light.wgsl"] {
        let source = fs::read_to_string("shaders/common.wgsl")?
            + &fs::read_to_string(Path::new("shaders").join(file))?;
        let plain = source.replace("#{MATERIAL_BIND_GROUP}", "2");
        let module = naga::front::wgsl::parse_str(&plain)
            .map_err(|error| error.emit_to_string_with_path(&plain, file))?;
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
        validator
            .validate(&module)
            .map_err(|error| error.emit_to_string_with_path(&plain, file))?;
        fs::write(out.join(file), source)?;
    }
    Ok(())
}
