//! Cuts a statement into words, with each name that the game shows in several as one.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::model::{
    Alien, Card, Choice, Edict, Prize, Seat, SpecialDestiny, Topic, Warp, bare_letters,
};

const LONGEST_NAME: usize = 3;
/// Phrases of the format itself.
const PHRASES: [&str; 9] = [
    "early-novas",
    "best-attack",
    "nova-effect",
    "kept-flares",
    "praw-curse",
    "no-reverse-cones",
    "reverse-cones",
    "no-deal",
    "both-lost",
];
/// After a colour these describe the position, with a colon or without.
const FACTS: [&str; 6] = ["is", "hides", "draws", "holds", "hoards", "has"];

static ALIENS: LazyLock<Names> = LazyLock::new(|| Names::of(&[&Alien::ALL.map(Alien::name)]));
static COLORS: LazyLock<Names> = LazyLock::new(|| Names::of(&[&Seat::ALL.map(Seat::name)]));
static ALL_NAMES: LazyLock<Names> = LazyLock::new(|| {
    Names::of(&[
        &Alien::ALL.map(Alien::name),
        &Edict::ALL.map(Edict::name),
        &Warp::ALL.map(Warp::name),
        &Choice::ALL.map(Choice::name),
        &Topic::ALL.map(Topic::name),
        &SpecialDestiny::ALL.map(SpecialDestiny::name),
        &Prize::ALL.map(Prize::name),
        &PHRASES,
    ])
});

/// Names by their bare letters. Every pair of words in a file is looked up, and nearly all miss.
struct Names(BTreeMap<String, &'static str>);

impl Names {
    fn of(lists: &[&[&'static str]]) -> Self {
        Self(lists.concat().into_iter().map(|name| (bare_letters(name).collect(), name)).collect())
    }

    fn spelt(&self, words: &[&str]) -> Option<&'static str> {
        let letters: String = words.iter().flat_map(|word| bare_letters(word)).collect();
        self.0.get(&letters).copied()
    }
}

/// The words of a statement in lower case. A colon after a colour that acts is a word of its own.
pub(super) fn of(statement: &str) -> Vec<String> {
    let (head, rest) = match statement.split_once([':', '=']) {
        Some((head, rest)) if is_label(head) => (head, Some(rest)),
        _ => (statement, None),
    };
    let (mut words, rest) = (names_in(head), rest.map(names_in));
    let acts = |first: &String| !FACTS.contains(&first.as_str());
    if rest.as_ref().is_some_and(|rest| rest.first().is_none_or(acts)) && !is_keyword(&words) {
        words.push(":".into());
    }
    words.extend(rest.into_iter().flatten());
    words
}

/// Whether a colon after `head` is punctuation, as in `red: send 3` and `players: 5`, and not part
/// of a name.
fn is_label(head: &str) -> bool {
    names_in(head).len() == 1
}

fn is_keyword(words: &[String]) -> bool {
    words.first().is_some_and(|word| super::position::KEYWORDS.contains(&word.as_str()))
}

fn names_in(text: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || letter == ',';
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let (mut rest, mut names) = (&words[..], Vec::<String>::new());
    while let [word, ..] = *rest {
        let joined = |count| Some((count, name_of(rest.get(..count)?)?));
        let (count, name) = (2..=LONGEST_NAME).rev().find_map(joined).unwrap_or((1, word.into()));
        rest = &rest[count..];
        // "Wild Virus Flare" is a use, which names only the alien.
        let is_use = names.last().is_some_and(|last| last == "wild" || last == "super");
        names.push(if is_use { name.trim_start_matches("flare:").into() } else { name });
    }
    names
}

/// The one word for a name that was typed as several.
fn name_of(words: &[&str]) -> Option<String> {
    let flare = |alien: &[&str]| Some(format!("flare:{}", ALIENS.spelt(alien)?));
    let name = match *words {
        ["attack", value] if value.parse::<u8>().is_ok() => Some(format!("attack-{value}")),
        ["reinforcement", value] if value.parse::<u8>().is_ok() => {
            Some(format!("reinforcement-{}", value.trim_start_matches('+')))
        }
        ["kicker", factor]
            if let Ok(factor) = factor.trim_start_matches(['×', 'x']).replace('−', "-").parse() =>
        {
            Some(Card::Kicker(factor).to_string())
        }
        [color, letter @ ("a" | "b" | "c" | "d" | "e")] if COLORS.spelt(&[color]).is_some() => {
            Some(format!("{color}:{letter}"))
        }
        [ref alien @ .., "flare"] | ["flare" | "flare:", ref alien @ ..] => flare(alien),
        ["flare:anti", "matter"] => flare(&["antimatter"]),
        _ => None,
    };
    name.or_else(|| ALL_NAMES.spelt(words).map(String::from))
}
