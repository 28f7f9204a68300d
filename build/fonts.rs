//! Cuts Noto Sans down to the letters of living languages, and the game's signs.

use std::collections::BTreeSet;
use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use write_fonts::FontBuilder;
use write_fonts::from_obj::ToOwnedTable;
use write_fonts::read::tables::glyf::Glyph as ReadGlyph;
use write_fonts::read::{FontRef, TableProvider};
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{GlyfLocaBuilder, Glyph};
use write_fonts::tables::head::Head;
use write_fonts::types::GlyphId;

use crate::Outcome;

const KEPT: [RangeInclusive<char>; 9] = [
    ' '..='\u{292}',         // Latin, as far as African alphabets use it
    '\u{2b9}'..='\u{328}',   // Apostrophes and accents
    '\u{384}'..='\u{45f}',   // Greek and Cyrillic
    '\u{48a}'..='\u{4f9}',   // More Cyrillic, after that of the old church
    '\u{1e00}'..='\u{1ef9}', // Vietnamese, and more Latin
    '\u{2000}'..='\u{206f}', // Punctuation
    '\u{20a0}'..='\u{20bf}', // Money
    '\u{2190}'..='\u{22ff}', // Arrows and arithmetic
    '\u{fffd}'..='\u{fffd}', // What stands for bytes that are no text
];

pub fn build(out: &Path) -> Outcome {
    fs::write(out.join("regular.ttf"), cut(notosans::REGULAR_TTF)?)?;
    Ok(fs::write(out.join("bold.ttf"), cut(notosans::BOLD_TTF)?)?)
}

/// The glyphs of other letters are emptied, so that the tables which name glyphs stay as they are.
fn cut(file: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(file)?;
    let (letters, places, outlines) = (font.cmap()?, font.loca(None)?, font.glyf()?);
    let mapped = |letter| Some((letter, letters.map_codepoint(letter)?));
    let is_kept = |letter: &char| KEPT.iter().any(|range| range.contains(letter));
    let (kept, dropped): (Vec<_>, Vec<_>) =
        ('\0'..='\u{ffff}').filter_map(mapped).partition(|(letter, _)| is_kept(letter));
    let glyph = |id| places.get_glyf(id, &outlines);

    let mut unneeded: BTreeSet<_> = dropped.into_iter().map(|(_, id)| id).collect();
    let all = (0..u32::from(font.maxp()?.num_glyphs())).map(GlyphId::new);
    let mut needed: Vec<_> = all.clone().filter(|id| !unneeded.contains(id)).collect();
    needed.extend(kept.iter().map(|&(_, id)| id));
    // Of its glyphs that stand for two letters at once, the game meets only these.
    needed.extend(['ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ'].into_iter().filter_map(mapped).map(|(_, id)| id));
    while let Some(id) = needed.pop() {
        unneeded.remove(&id);
        if let Some(ReadGlyph::Composite(whole)) = glyph(id)? {
            needed.extend(whole.components().map(|part| part.glyph));
        }
    }

    let mut glyphs = GlyfLocaBuilder::new();
    for id in all {
        let outline = glyph(id)?.filter(|_| !unneeded.contains(&id));
        glyphs.add_glyph(&outline.map_or(Glyph::Empty, |outline| outline.to_owned_table()))?;
    }
    let (outlines, places, format) = glyphs.build();
    let head = Head { index_to_loc_format: format as i16, ..font.head()?.to_owned_table() };
    let mut builder = FontBuilder::new();
    builder.add_table(&head)?.add_table(&outlines)?.add_table(&places)?;
    Ok(builder.add_table(&Cmap::from_mappings(kept)?)?.copy_missing_tables(font).build())
}
