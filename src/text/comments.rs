//! What the cast say.

use warpfall_host::Comment;

use super::{Names, TEXT};

/// What one of the cast says, in its own voice.
pub fn comment(Comment { voice, occasion, about, line, .. }: Comment, names: Names) -> String {
    let lines = &TEXT.rivals[&voice].lines[&occasion];
    let name = about.map(|other| names.of(other)).unwrap_or_default();
    lines[usize::from(line) % lines.len()].replace('#', &name)
}
