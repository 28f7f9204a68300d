//! Capitals, plurals and lists.

pub fn capital(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// `anti-matter` as "Anti-Matter", and `cosmic-zap` as "Cosmic Zap".
pub fn title(name: &str) -> String {
    let joint = if name.starts_with("anti-") || name.starts_with("un-") { "-" } else { " " };
    name.split('-').map(capital).collect::<Vec<_>>().join(joint)
}

pub fn count(number: impl TryInto<usize>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(0);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A chance from 0 to 1. Only a certainty is 0% or 100%.
pub fn percent(chance: f32) -> String {
    let rounded = (100.0 * chance).round();
    let is_certain = chance <= 0.0 || chance >= 1.0;
    format!("{}%", if is_certain { rounded } else { rounded.clamp(1.0, 99.0) })
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Text from a file, cut to a length that can be shown.
pub fn clipped(text: &str, longest: usize) -> String {
    text.trim().chars().filter(|c| !c.is_control()).take(longest).collect()
}

/// An error's own words, as a sentence.
pub fn sentence(cause: impl std::fmt::Display) -> String {
    capital(&format!("{cause}."))
}
