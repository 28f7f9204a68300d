//! Makes a font of the strokes in `assets/art/lettering.toml`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use kurbo::{Affine, BezPath, Cap, Join, Shape, Stroke, StrokeOpts};
use write_fonts::FontBuilder;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{GlyfLocaBuilder, Glyph, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::types::GlyphId;

use crate::Outcome;

// In the units of the strokes.
const HEIGHT: f64 = 60.0;
const THICKNESS: f64 = 12.0;
const LETTER_GAP: f64 = 9.0;
const SPACE: f64 = 30.0;
/// As far forward as the wordmark leans.
const SLANT: f64 = 0.21;

// In the units of the font.
const UNITS_PER_STROKE_UNIT: f64 = 9.5;
const UNITS_PER_EM: u16 = 1000;
const ASCENDER: i16 = 980;
const DESCENDER: i16 = -300;

/// A letter's outline, and how far the pen moves on.
fn outline(strokes: &str) -> Result<(BezPath, f64), kurbo::SvgParseError> {
    let path = BezPath::from_svg(strokes)?;
    let pen = Stroke::new(THICKNESS).with_join(Join::Bevel).with_caps(Cap::Square);
    let upright = Affine::translate((0.0, HEIGHT + THICKNESS / 2.0))
        * Affine::FLIP_Y
        * kurbo::stroke(&path, &pen, &StrokeOpts::default(), 1.0);
    let slanted = Affine::skew(SLANT, 0.0) * Affine::translate((THICKNESS / 2.0, 0.0)) * upright;
    let advance = path.bounding_box().max_x() + THICKNESS + LETTER_GAP;
    Ok((Affine::scale(UNITS_PER_STROKE_UNIT) * slanted, advance * UNITS_PER_STROKE_UNIT))
}

pub fn build(out: &Path) -> Outcome {
    let letters: BTreeMap<char, String> =
        toml::from_str(&fs::read_to_string("assets/art/lettering.toml")?)?;
    let mut glyphs = GlyfLocaBuilder::new();
    // The first glyph stands for a missing one, and the second is the space.
    glyphs.add_glyph(&Glyph::Empty)?.add_glyph(&Glyph::Empty)?;
    let mut metrics = vec![LongMetric::new((SPACE * UNITS_PER_STROKE_UNIT) as u16, 0); 2];
    let mut mappings = BTreeMap::from([(' ', GlyphId::new(1))]);
    for (letter, strokes) in letters {
        let (outline, advance) = outline(&strokes)?;
        let glyph = SimpleGlyph::from_bezpath(&outline)
            .map_err(|error| format!("'{letter}': {error:?}"))?;
        let id = GlyphId::new(metrics.len() as u32);
        mappings.extend([(letter, id), (letter.to_ascii_lowercase(), id)]);
        metrics.push(LongMetric::new(advance as u16, glyph.bbox.x_min));
        glyphs.add_glyph(&glyph)?;
    }
    let ((glyf, loca, format), count) = (glyphs.build(), metrics.len() as u16);
    let mut font = FontBuilder::new();
    font.add_table(&Head {
        units_per_em: UNITS_PER_EM,
        index_to_loc_format: format as i16,
        ..Head::default()
    })?;
    font.add_table(&Hhea {
        ascender: ASCENDER.into(),
        descender: DESCENDER.into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    })?;
    font.add_table(&Maxp::new(count))?.add_table(&Hmtx::new(metrics, Vec::new()))?;
    font.add_table(&Cmap::from_mappings(mappings)?)?.add_table(&glyf)?.add_table(&loca)?;
    Ok(fs::write(out.join("lettering.ttf"), font.build())?)
}
