//! Where a JSON file is damaged, in words for someone who has never seen the code.

use std::fmt;

/// As much of a name as is repeated.
const LONGEST_NAME: usize = 40;

/// The place at which a JSON file could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Damage {
    line: Option<usize>,
    /// The last entry that begins before the place.
    entry: Option<String>,
}

impl Damage {
    /// `line` and `column` are a parser's, and count from 1.
    pub fn at(text: &str, line: usize, column: usize) -> Self {
        // A line's break is given as the place before the next line.
        let (line, column) =
            if column == 0 && line > 1 { (line - 1, usize::MAX) } else { (line, column) };
        let words = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let before = &words[..words.floor_char_boundary(column)];
        let entry = before.rsplit_once("\":").and_then(|(start, _)| start.rsplit('"').next());
        Self {
            line: Some(line),
            entry: entry.map(|name| name.chars().take(LONGEST_NAME).collect()),
        }
    }

    /// For a text that was made from the file, and has other lines.
    #[must_use]
    pub fn without_line(self) -> Self {
        Self { line: None, ..self }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the file is damaged")?;
        self.entry.iter().try_for_each(|entry| write!(f, " near “{entry}”"))?;
        self.line.iter().try_for_each(|line| write!(f, " in line {line}"))
    }
}
