//! The manual's pages: the rules from `docs/manual.md`, and every alien, Edict and moon in the
//! words of its card.

use std::sync::LazyLock;

use serde::Deserialize;
use warpfall_rules::{Alien, AlienSet, Edict, MoonKind, Source};

use super::search::{Entry, Query, Word, words, words_of_name};
use super::{TEXT, about_moon, effect, list, title};

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let mut cards: Vec<_> = Alien::ALL.map(alien_page).into();
    cards.extend(Edict::ALL.map(edict_page));
    cards.extend(MoonKind::ALL.map(moon_page));
    cards.sort_by(|one, other| one.title.cmp(&other.title));
    let rules = |(title, paragraphs)| Page::new(Topic::Rules, title, paragraphs, Vec::new());
    chapters().into_iter().map(rules).chain(cards).collect()
});

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Topic {
    #[default]
    Rules,
    Aliens,
    Edicts,
    Moons,
}

pub struct Page {
    pub topic: Topic,
    pub title: String,
    pub paragraphs: Vec<Paragraph>,
    /// What the page describes that can be used.
    pub sources: Vec<Source>,
    entry: Entry,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
pub struct Paragraph {
    pub is_list_item: bool,
    pub spans: Vec<Span>,
}

#[derive(Debug, PartialEq, Deserialize)]
pub struct Span {
    pub text: String,
    pub is_bold: bool,
}

impl Page {
    fn new(topic: Topic, title: String, paragraphs: Vec<Paragraph>, sources: Vec<Source>) -> Self {
        let spans = paragraphs.iter().flat_map(|paragraph| &paragraph.spans);
        let body = spans.flat_map(|span| words(&span.text)).collect();
        Self { topic, entry: Entry::new(&title, body), title, paragraphs, sources }
    }
}

pub fn query(typed: &str) -> Query {
    Query::new(typed, PAGES.iter().flat_map(|page| page.entry.words()))
}

/// The places in `PAGES` of the pages that have any of the words, the best first.
pub fn search(query: &Query) -> Vec<usize> {
    query.rank(&Vec::from_iter(PAGES.iter().map(|page| &page.entry)))
}

/// The aliens that have all of the words in their name, motto or power.
pub fn aliens_with(typed: &str) -> AlienSet {
    static CARDS: LazyLock<[Vec<Word>; Alien::ALL.len()]> = LazyLock::new(|| {
        Alien::ALL.map(|alien| {
            let about = &TEXT.aliens[&alien];
            [words_of_name(alien.name()), words(&about.motto), words(&about.power)].concat()
        })
    });
    let query = Query::new(typed, CARDS.iter().flatten());
    Alien::ALL.into_iter().filter(|alien| query.is_all_in(&CARDS[alien.index()])).collect()
}

fn chapters() -> Vec<(String, Vec<Paragraph>)> {
    serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/manual.json")))
        .expect("the build writes it")
}

/// A blank line ends a paragraph, and two stars begin and end bold words.
fn paragraphs(text: &str) -> Vec<Paragraph> {
    let span = |(text, is_bold): (&str, bool)| Span { text: text.into(), is_bold };
    let paragraph = |words: &str| {
        let pieces = words.split("**").zip([false, true].into_iter().cycle());
        Paragraph {
            is_list_item: false,
            spans: pieces.filter(|(text, _)| !text.is_empty()).map(span).collect(),
        }
    };
    text.split("\n\n").map(paragraph).collect()
}

/// Whether it is a choice, and its moments as the table calls them.
fn timing(used: Source) -> String {
    let mut moments: Vec<_> = used.moments().map(super::moment).collect();
    moments.dedup();
    let how = if used.is_mandatory() { "It acts by itself" } else { "Yours to use" };
    match moments.is_empty() || used.is_anytime() {
        true => format!("{how}, at any time."),
        false => {
            format!("{how}, at: {}.", list(moments.iter().map(|moment| format!("“{moment}”"))))
        }
    }
}

fn alien_page(alien: Alien) -> Page {
    let text = &TEXT.aliens[&alien];
    let mut body = format!(
        "**{}.**\n\n{}\n\n**Timing:** {}\n\n**Wild Flare:** {}\n\n**Super Flare:** {}",
        text.motto,
        text.power,
        timing(Source::Power(alien)),
        text.wild_flare,
        text.super_flare
    );
    body.extend(alien.needs_setup().then_some("\n\nIt can't be borrowed or copied."));
    body.extend(alien.needs().map(|it| format!("\n\n{}", super::hud::needs(it))));
    let conflicts = list(alien.conflicts().iter().map(|other| title(other.name())));
    body.extend(
        alien
            .conflicts()
            .any()
            .then(|| format!("\n\nNobody can have it together with: {conflicts}.")),
    );
    body += &format!("\n\n**Tip:** {}\n\n**History:** {}", text.tip, text.history);
    let sources = vec![Source::Power(alien), Source::Wild(alien), Source::Super(alien)];
    Page::new(Topic::Aliens, title(alien.name()), paragraphs(&body), sources)
}

fn edict_page(edict: Edict) -> Page {
    let body =
        format!("{}\n\nCopies in the deck: {}.", effect(Source::Edict(edict)), edict.copies());
    Page::new(Topic::Edicts, title(edict.name()), paragraphs(&body), vec![Source::Edict(edict)])
}

fn moon_page(kind: MoonKind) -> Page {
    Page::new(
        Topic::Moons,
        title(kind.name()),
        paragraphs(&about_moon(kind).body),
        vec![Source::Moon(kind)],
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(title: &str) -> &'static Page {
        PAGES.iter().find(|page| page.title == title).unwrap()
    }

    fn words(paragraph: &Paragraph) -> String {
        paragraph.spans.iter().map(|span| &span.text[..]).collect()
    }

    #[test]
    fn a_chapter_keeps_its_lists_and_its_bold_words_and_joins_its_lines() {
        let all = || PAGES.iter().flat_map(|page| &page.paragraphs);
        let rule =
            all().find(|paragraph| words(paragraph).starts_with("N9 In each challenge")).unwrap();
        assert!(rule.is_list_item && rule.spans[0] == Span { text: "N9".into(), is_bold: true });
        assert!(words(rule).contains("even after the reveal") && !rule.spans[1].is_bold);
    }

    #[test]
    fn an_aliens_page_has_its_timing() {
        for (alien, timing) in [
            ("Virus", "Timing: It acts by itself, at: “The cards are revealed”."),
            ("Sorcerer", "Timing: Yours to use, at: “Both cards are face down”."),
        ] {
            assert_eq!(words(&page(alien).paragraphs[2]), timing);
        }
    }
}
