//! Finds text by its words, in any of their forms: "ally" finds "allies".

use std::ops::Range;

use rust_stemmers::{Algorithm, Stemmer};

/// A question has them, and they say nothing of what it is about.
const FILLERS: [&str; 30] = [
    "a", "an", "and", "are", "can", "do", "does", "for", "get", "happens", "how", "i", "if", "in",
    "is", "it", "many", "much", "my", "no", "of", "on", "or", "the", "to", "what", "when", "where",
    "who", "why",
];
/// A word in a title counts as so many mentions.
const TITLE_WEIGHT: usize = 6;
/// So many mentions earn half of all that one word can.
const HALF_WAY: f32 = 1.2;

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
    words.extend((words.len() > 1).then(|| as_one_word(name)));
    words
}

fn as_one_word(text: &str) -> Word {
    Word::new(&text.replace(|letter: char| !letter.is_alphanumeric(), ""), 0..text.len())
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

/// A text that can be found.
pub struct Entry {
    /// The whole title, as one word.
    name: Word,
    title: Vec<Word>,
    body: Vec<Word>,
}

impl Entry {
    pub fn new(title: &str, body: Vec<Word>) -> Self {
        Self { name: as_one_word(title), title: words_of_name(title), body }
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.title.iter().chain(&self.body)
    }

    fn mentions(&self, wanted: &Wanted) -> f32 {
        let count_in = |words: &[Word]| words.iter().filter(|word| wanted.finds(word)).count();
        (TITLE_WEIGHT * count_in(&self.title) + count_in(&self.body)) as f32
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Query {
    wanted: Vec<Wanted>,
    /// All that was typed, taken as the name of an entry.
    name: Option<Wanted>,
}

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
        let name = (!words.is_empty()).then(|| wanted(as_one_word(typed)));
        Self { wanted: words.into_iter().map(wanted).collect(), name }
    }

    fn finds(&self, word: &Word) -> bool {
        self.wanted.iter().any(|wanted| wanted.finds(word))
    }

    pub fn is_all_in(&self, text: &[Word]) -> bool {
        self.wanted.iter().all(|wanted| text.iter().any(|word| wanted.finds(word)))
    }

    /// The places of the entries that have any of the words, the best first: one that is named so, and
    /// then by mentions, of which those of a rare word count most.
    pub fn rank(&self, entries: &[&Entry]) -> Vec<usize> {
        let mut scores = vec![0.0; entries.len()];
        for wanted in &self.wanted {
            let mentions: Vec<_> = entries.iter().map(|entry| entry.mentions(wanted)).collect();
            let having_it = mentions.iter().filter(|&&count| count > 0.0).count().max(1);
            let rarity = (1.0 + entries.len() as f32 / having_it as f32).ln();
            for (score, count) in scores.iter_mut().zip(mentions) {
                *score += rarity * count / (count + HALF_WAY);
            }
        }
        let is_named =
            |place: usize| self.name.as_ref().is_some_and(|name| name.finds(&entries[place].name));
        let mut found: Vec<_> = (0..entries.len()).filter(|&place| scores[place] > 0.0).collect();
        found.sort_by(|&one, &other| {
            is_named(other).cmp(&is_named(one)).then(scores[other].total_cmp(&scores[one]))
        });
        found
    }

    /// The bytes of each word of `text` that is searched for.
    pub fn hits(&self, text: &str) -> Vec<Range<usize>> {
        let words = if self.wanted.is_empty() { Vec::new() } else { words(text) };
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
