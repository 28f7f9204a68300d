//! Reads `docs/manual.md` into chapters, so that the game needs no reader of Markdown.

use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use serde_json::{Value, json};

use crate::Outcome;

const SOURCE: &str = "docs/manual.md";

#[derive(Default)]
struct Paragraph {
    is_list_item: bool,
    spans: Vec<Value>,
}

pub fn build(out: &Path) -> Outcome {
    println!("cargo::rerun-if-changed={SOURCE}");
    let written =
        |Paragraph { is_list_item, spans }| json!({ "is_list_item": is_list_item, "spans": spans });
    let chapter = |(title, paragraphs): (_, Vec<_>)| {
        json!([title, Value::from_iter(paragraphs.into_iter().map(written))])
    };
    let chapters = sections(&fs::read_to_string(SOURCE)?).into_iter().skip(1).map(chapter);
    Ok(fs::write(out.join("manual.json"), Value::from_iter(chapters).to_string())?)
}

/// The paragraphs of some Markdown under each second-level heading, and those before the first.
fn sections(markdown: &str) -> Vec<(String, Vec<Paragraph>)> {
    let mut sections = vec![(String::new(), Vec::<Paragraph>::new())];
    let (mut is_bold, mut is_title) = (false, false);
    for event in Parser::new(markdown) {
        let Some((title, paragraphs)) = sections.last_mut() else { break };
        let mut write = |text: &str| {
            if let Some(paragraph) = paragraphs.last_mut() {
                paragraph.spans.push(json!({ "text": text, "is_bold": is_bold }));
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
