//! The flags that a page's address names, as a chat or a typist has left it.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
use percent_encoding::percent_decode_str;
use warpfall_protocol::Link;

use super::Flags;
use crate::text;

/// What is wrong with one of these is said by a library, in a programmer's words.
const NUMBERS: [&str; 4] = ["players", "humans", "novas", "seed"];
const LONGEST_QUOTE: usize = 30;

/// A link that can't be played leads to the menu, which says why.
pub(super) fn flags(query: &str, fragment: &str) -> Flags {
    let playable = parse(query).and_then(|mut flags| {
        if let Some(table) = flags.join.as_mut().filter(|_| fragment.starts_with(Link::KEY)) {
            table.push_str(fragment.trim_end_matches(is_punctuation));
        }
        flags.game().map(|_| flags)
    });
    playable.unwrap_or_else(|cause| {
        let mut flags = Flags::parse_from(["warpfall"]);
        flags.link_trouble = Some(cause);
        flags
    })
}

fn parse(query: &str) -> Result<Flags, String> {
    let parameters = query.trim_start_matches('?').split('&').filter_map(as_flag);
    Flags::try_parse_from(std::iter::once("warpfall".into()).chain(parameters))
        .map_err(|error| in_plain_words(&error))
}

/// The sentence that a link stands in leaves its stop, quote or bracket on it.
fn is_punctuation(letter: char) -> bool {
    !letter.is_alphanumeric()
}

fn as_flag(parameter: &str) -> Option<String> {
    let parameter = percent_decode_str(parameter).decode_utf8_lossy();
    let parameter = parameter.trim_end_matches(is_punctuation);
    let (name, value) = parameter.split_once('=').unwrap_or((parameter, ""));
    // Hosts add parameters of their own.
    let command = Flags::command();
    let flag = command.get_arguments().find(|flag| flag.get_long() == Some(name))?;
    match (flag.get_action().takes_values(), value) {
        (false, "" | "1" | "true") => Some(format!("--{name}")),
        (false, "0" | "false") => None,
        _ => Some(format!("--{name}={value}")),
    }
}

fn in_plain_words(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = context(ContextKind::InvalidArg);
    let name = flag.trim_start_matches('-').split(' ').next().unwrap_or_default();
    let value = text::clipped(&context(ContextKind::InvalidValue), LONGEST_QUOTE);
    match (error.kind(), error.source()) {
        (ErrorKind::ArgumentConflict, _) => format!("“{name}” clashes with another part of it"),
        _ if value.is_empty() => format!("it stops short after “{name}”"),
        (_, Some(cause)) if !NUMBERS.contains(&name) => cause.to_string(),
        _ => format!("“{name}” can't be “{value}”"),
    }
}

#[cfg(test)]
mod tests {
    use warpfall_campaign::Recipe;

    use super::*;

    fn opens_a_game(query: &str) -> bool {
        let flags = flags(query, "");
        assert_eq!(flags.link_trouble, None, "{query}");
        flags.game().unwrap().is_some()
    }

    #[test]
    fn a_switch_may_have_a_value() {
        for query in ["?quick", "?quick=1", "?host=x&quick=true"] {
            assert!(opens_a_game(query), "{query}");
        }
        assert!(!opens_a_game("?quick=0"));
    }

    #[test]
    fn what_a_sentence_leaves_on_a_link_is_forgiven() {
        let code = Recipe::daily(1);
        for end in [".", ")", "%22", "%E2%80%9D.", ",", "%20"] {
            for query in [format!("?code={code}"), "?quick".into(), "?quick&seed=7".into()] {
                assert!(opens_a_game(&format!("{query}{end}")), "{query}{end}");
            }
        }
    }

    #[test]
    fn only_a_seats_key_is_taken_from_the_fragment() {
        let table =
            |fragment: &str| flags("?join=http://a.example/?join%3DBCDF-GHJK", fragment).join;
        let key = format!("#key={}", "7".repeat(32));
        assert!(table(&format!("{key}).")).unwrap().ends_with(&key));
        assert!(table("#top").unwrap().ends_with("GHJK"));
        assert_eq!(flags("?quick&seed=7", &key).link_trouble, None);
    }

    #[test]
    fn a_link_that_cannot_be_played_says_why_in_a_players_words() {
        let code = Recipe::daily(1).to_string();
        for (query, why) in [
            (format!("?code={}", &code[..9]).as_str(), "the end of the game's code is missing"),
            ("?code=", "it stops short after “code”"),
            ("?quick&warp=void", "the choices are"),
            ("?quick&seed=many", "“seed” can't be “many”"),
            ("?quick&humans=9", "“humans” can't be “9”"),
            ("?quick=perhaps", "“quick” can't be “perhaps”"),
            ("?quick&quick", "“quick” clashes"),
            ("?quick&players=9", "3 to 6 players"),
            ("?quick&teams&players=5", "“Teams” needs four or six seats"),
        ] {
            let flags = flags(query, "");
            let trouble = flags.link_trouble.clone().unwrap();
            assert!(trouble.contains(why) && !trouble.contains("--"), "{query}: {trouble}");
            assert!(flags.game().unwrap().is_none());
        }
    }
}
