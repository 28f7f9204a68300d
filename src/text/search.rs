//! Finds text by its words, in any of their forms: "ally" finds "allies".

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

/// A question has them, and they say nothing of what it is about.
const FILLERS: [&str; 24] = [
    "a", "an", "and", "are", "can", "do", "does", "for", "how", "i", "in", "is", "it", "my", "of",
    "on", "or", "the", "to", "what", "when", "where", "who", "why",
];

/// A word of a text, as a search compares it.
#[derive(Debug, Clone, PartialEq)]
pub struct Word {
    letters: String,
    stem: String,
    /// Its bytes in the text.
    place: Range<usize>,
}

impl Word {
    fn new(written: &str, place: Range<usize>) -> Self {
        let letters = written.to_lowercase();
        Self { stem: Stemmer::create(Algorithm::English).stem(&letters).into(), letters, place }
    }
}

pub fn words(text: &str) -> Vec<Word> {
    let (mut words, mut start) = (Vec::new(), 0);
    let is_a_break = |letter: char| !letter.is_alphanumeric();
    for piece in text.split_inclusive(is_a_break) {
        let written = piece.trim_end_matches(is_a_break);
        words.extend(
            (!written.is_empty()).then(|| Word::new(written, start..start + written.len())),
        );
        start += piece.len();
    }
    words
}

/// A name's words, and all of them as one, so that "antimatter" finds the Anti-Matter.
pub fn words_of_name(name: &str) -> Vec<Word> {
    let mut words = words(name);
    let joined: String = words.iter().map(|word| word.letters.as_str()).collect();
    words.extend((words.len() > 1).then(|| Word::new(&joined, 0..name.len())));
    words
}

/// A word that is searched for.
#[derive(Debug, Clone, PartialEq)]
struct Wanted {
    word: Word,
    /// It is taken as the start of a longer one.
    is_unfinished: bool,
}

impl Wanted {
    fn finds(&self, word: &Word) -> bool {
        word.stem == self.word.stem
            || (self.is_unfinished && word.letters.starts_with(&self.word.letters))
    }
}

/// How well a text answers a search. The earlier field counts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    words_found: usize,
    words_in_title: usize,
    is_the_title: bool,
    mentions: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Query(Vec<Wanted>);

impl Query {
    /// A word that is not among the `known` ones may still be being typed.
    pub fn new<'a>(typed: &str, known: impl Iterator<Item = &'a Word> + Clone) -> Self {
        let is_filler = |word: &Word| FILLERS.contains(&word.letters.as_str());
        let mut words = words(typed);
        let has_only_fillers = words.iter().all(is_filler);
        words.retain(|word| has_only_fillers || !is_filler(word));
        let wanted = |word: Word| Wanted {
            is_unfinished: has_only_fillers || known.clone().all(|other| other.stem != word.stem),
            word,
        };
        Self(words.into_iter().map(wanted).collect())
    }

    fn finds(&self, word: &Word) -> bool {
        self.0.iter().any(|wanted| wanted.finds(word))
    }

    fn count_found_in(&self, texts: &[&[Word]]) -> usize {
        let is_found =
            |wanted: &&Wanted| texts.iter().copied().flatten().any(|word| wanted.finds(word));
        self.0.iter().filter(is_found).count()
    }

    pub fn is_all_in(&self, text: &[Word]) -> bool {
        self.count_found_in(&[text]) == self.0.len()
    }

    /// Nothing, for a text that has none of the words.
    pub fn rank(&self, title: &[Word], body: &[Word]) -> Option<Rank> {
        let words_found = self.count_found_in(&[title, body]);
        (words_found > 0).then(|| Rank {
            words_found,
            words_in_title: self.count_found_in(&[title]),
            is_the_title: title.iter().all(|word| self.finds(word)),
            mentions: body.iter().filter(|word| self.finds(word)).count(),
        })
    }

    /// The bytes of each word of `text` that is searched for.
    pub fn hits(&self, text: &str) -> Vec<Range<usize>> {
        let words = if self.0.is_empty() { Vec::new() } else { words(text) };
        words.into_iter().filter(|word| self.finds(word)).map(|word| word.place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_found_in_its_forms_and_not_inside_another() {
        let text = "“Allies” really win—in a window.";
        let found = |typed| {
            let hits = Query::new(typed, words(text).iter()).hits(text);
            hits.into_iter().map(|place| &text[place]).collect::<Vec<_>>()
        };
        assert_eq!(found("ally"), ["Allies"]);
        assert_eq!(found("how to win?"), ["win"]);
        assert_eq!(found("wind"), ["window"]);
        assert_eq!(found("?"), [""; 0]);
    }
}
