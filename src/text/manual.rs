//! The manual's pages: the rules from `docs/manual.md`, and every alien, Edict and moon in the
//! words of its card.

use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use warpfall_rules::{Alien, AlienSet, Edict, MoonKind, Source};

use super::search::{Entry, Query, Word, words, words_of_name};
use super::{TEXT, about_moon, effect, list, title};

pub static PAGES: LazyLock<Vec<Page>> = LazyLock::new(|| {
    let mut cards: Vec<_> = Alien::ALL.map(alien_page).into();
    cards.extend(Edict::ALL.map(edict_page));
    cards.extend(MoonKind::ALL.map(moon_page));
    cards.sort_by(|one, other| one.title.cmp(&other.title));
    chapters(include_str!("../../docs/manual.md")).into_iter().chain(cards).collect()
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

#[derive(Debug, Default, PartialEq)]
pub struct Paragraph {
    pub is_list_item: bool,
    pub spans: Vec<Span>,
}

#[derive(Debug, PartialEq)]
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

/// The paragraphs of some Markdown under each second-level heading, and those before the first.
fn sections(markdown: &str) -> Vec<(String, Vec<Paragraph>)> {
    let mut sections = vec![(String::new(), Vec::<Paragraph>::new())];
    let (mut is_bold, mut is_title) = (false, false);
    for event in Parser::new(markdown) {
        let Some((title, paragraphs)) = sections.last_mut() else { break };
        let mut write = |text: &str| {
            if let Some(paragraph) = paragraphs.last_mut() {
                paragraph.spans.push(Span { text: text.into(), is_bold });
            }
        };
        match event {
            Event::Text(text) if is_title => *title += &text,
            Event::Text(text) | Event::Code(text) => write(&text),
            Event::SoftBreak => write(" "),
            Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }) => {
                sections.push(Default::default());
                is_title = true;
            }
            Event::End(TagEnd::Heading(_)) => is_title = false,
            Event::Start(Tag::Item) => {
                paragraphs.push(Paragraph { is_list_item: true, spans: Vec::new() })
            }
            // An item of a loose list begins with a paragraph.
            Event::Start(Tag::Paragraph)
                if paragraphs.last().is_none_or(|last| !last.spans.is_empty()) =>
            {
                paragraphs.push(Paragraph::default())
            }
            Event::Start(Tag::Strong) => is_bold = true,
            Event::End(TagEnd::Strong) => is_bold = false,
            _ => {}
        }
    }
    sections
}

fn chapters(markdown: &str) -> Vec<Page> {
    let chapters = sections(markdown).into_iter().skip(1);
    chapters
        .map(|(title, paragraphs)| Page::new(Topic::Rules, title, paragraphs, Vec::new()))
        .collect()
}

fn paragraphs(markdown: &str) -> Vec<Paragraph> {
    sections(markdown).into_iter().flat_map(|(_, paragraphs)| paragraphs).collect()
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

    #[test]
    fn a_chapter_keeps_its_lists_and_its_bold_words() {
        let pages = chapters("# Manual\nPreface\n\n## One\nTwo\nlines\n\n- **E1** Item\n");
        let words = |paragraph: &Paragraph| {
            paragraph.spans.iter().map(|span| span.text.clone()).collect::<String>()
        };
        let [page] = &pages[..] else { panic!("one chapter") };
        assert_eq!(
            (&page.title[..], page.paragraphs.iter().map(words).collect::<Vec<_>>()),
            ("One", vec!["Two lines".into(), "E1 Item".into()])
        );
        assert!(page.paragraphs[1].is_list_item && page.paragraphs[1].spans[0].is_bold);
    }

    #[test]
    fn every_page_is_the_first_that_its_title_finds() {
        for page in PAGES.iter() {
            assert_eq!(PAGES[search(&query(&page.title))[0]].title, page.title);
        }
    }

    #[test]
    fn a_search_ignores_case_spaces_and_hyphens() {
        for words in ["antimatter", "Anti Matter", " ANTI-MATTER "] {
            assert_eq!(PAGES[search(&query(words))[0]].title, "Anti-Matter");
        }
    }
}
