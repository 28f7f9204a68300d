//! The numbered rules stand once in the manual, and each has a test that carries its id.

use std::fs;
use std::path::Path;

const MANUAL: &str = include_str!("../../../docs/manual.md");
/// The letter of each group of rules, and how many it has.
const GROUPS: [(char, usize); 7] =
    [('W', 2), ('E', 5), ('C', 4), ('R', 7), ('M', 9), ('J', 7), ('N', 24)];

fn all_ids() -> Vec<String> {
    let ids_of = |(letter, count)| (1..=count).map(move |number| format!("{letter}{number}"));
    GROUPS.into_iter().flat_map(ids_of).collect()
}

fn sources_in(folder: &Path) -> String {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        if path.is_dir() { sources_in(&path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn the_manual_defines_each_rule_once_and_in_order() {
    let bold_heads =
        MANUAL.lines().filter_map(|line| line.strip_prefix("- **")?.split("**").next());
    let defined: Vec<_> =
        bold_heads.filter(|head| head.ends_with(|last: char| last.is_ascii_digit())).collect();
    assert_eq!(defined, all_ids());
}

#[test]
fn each_rule_has_a_test() {
    let sources = sources_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for id in all_ids() {
        assert!(sources.contains(&format!(" {}_", id.to_lowercase())), "{id} has no test");
    }
}
