//! Writes each alien's groups as Rust, so that a word which names no group does not compile.

use std::fs;
use std::path::Path;

use warpfall_rules::Alien;

use crate::Outcome;

const FILE: &str = "assets/text/alien_kinds.toml";

pub fn build(out: &Path) -> Outcome {
    let mut entries: toml::Table = fs::read_to_string(FILE)?.parse()?;
    let mut rows = String::new();
    for alien in Alien::ALL {
        let entry = entries.remove(alien.name()).ok_or(format!("{FILE} has no {alien}"))?;
        let mut groups = Vec::new();
        for (part, may_be_empty) in [("does", false), ("when", false), ("sets", true)] {
            let words = entry.get(part).and_then(toml::Value::as_array);
            let words = words.filter(|words| may_be_empty || !words.is_empty());
            let words = words.ok_or(format!("{FILE} has no '{part}' for {alien}"))?;
            groups.extend(words.iter().map(|word| variant(word.as_str().unwrap_or_default())));
        }
        rows += &format!("/* {alien} */ &[{}],\n", groups.join(", "));
    }
    if let Some(stranger) = entries.keys().next() {
        return Err(format!("{FILE} has {stranger}, which is no alien").into());
    }
    Ok(fs::write(out.join("alien_kinds.rs"), format!("[\n{rows}]"))?)
}

fn variant(word: &str) -> String {
    let (first, rest) = word.split_at_checked(1).unwrap_or_default();
    format!("Group::{}{rest}", first.to_uppercase())
}
