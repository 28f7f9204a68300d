//! Finds the card, alien or moon that a stretch of text names.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use warpfall_rules::{Alien, Card, Comet, Edict, KICKERS, MoonKind, Omen, REINFORCEMENTS, Source};

use super::{Note, about_card, about_moon, about_omen, about_source};

/// Each note's title is the name of what it is about. The longest come first, so that "Wild Mind"
/// is found before "Mind".
static NOTES: LazyLock<Vec<Note>> = LazyLock::new(|| {
    let uses = Alien::ALL
        .into_iter()
        .flat_map(|alien| [Source::Power, Source::Wild, Source::Super].map(|kind| kind(alien)));
    let cards = Alien::ALL
        .map(Card::Flare)
        .into_iter()
        .chain(Edict::ALL.map(Card::Edict))
        .chain(REINFORCEMENTS.map(Card::Reinforcement))
        .chain(KICKERS.map(Card::Kicker))
        .chain([Card::Compromise]);
    let attack = Note { title: "Attack".into(), ..about_card(Card::Attack(1)) };
    let mut notes: Vec<_> = uses
        .map(about_source)
        .chain(cards.map(about_card))
        .chain(MoonKind::ALL.map(about_moon))
        .chain(Comet::ALL.map(|comet| about_omen(Omen::Comet(comet))))
        .chain([attack])
        .collect();
    notes.sort_by_key(|note| Reverse(note.title.len()));
    notes.dedup_by(|one, other| one.title == other.title);
    notes
});

/// The name that has this byte in it, and its note.
pub fn named_at(text: &str, byte: usize) -> Option<(Range<usize>, &'static Note)> {
    let stands_alone = |name: &Range<usize>| {
        let (before, after) = (&text[..name.start], &text[name.end..]);
        // "Will you join?" is not about the alien.
        let is_a_verb = &text[name.clone()] == "Will" && after.starts_with(" you");
        !before.ends_with(char::is_alphabetic)
            && !after.starts_with(char::is_alphabetic)
            && !is_a_verb
    };
    NOTES.iter().find_map(|note| {
        let mut places =
            text.match_indices(&note.title).map(|(start, name)| start..start + name.len());
        Some((places.find(|name| name.contains(&byte) && stands_alone(name))?, note))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn title_at(text: &str, word: &str) -> Option<&'static str> {
        named_at(text, text.find(word).unwrap()).map(|(_, note)| note.title.as_str())
    }

    #[test]
    fn the_longest_whole_name_under_the_pointer_is_found() {
        let line = "Zoë plays Wild Mind, takes the Virus Flare, and finds the Haven moon.";
        let found = ["Mind", "Virus", "moon", "takes"].map(|word| title_at(line, word));
        assert_eq!(found, [Some("Wild Mind"), Some("Virus Flare"), Some("Haven moon"), None]);
        assert_eq!(title_at("Will you join this challenge?", "Will"), None);
        assert_eq!(title_at("Minder is the Will.", "Mind"), None);
    }
}
