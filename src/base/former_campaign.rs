//! Progress 1 was of a campaign without chapters: one row of missions, open up to the one after the
//! last that was won or skipped.

use std::collections::BTreeSet;

/// The row was ordered by how often `normal` won, so releases differ in it.
const ROWS: [&str; 2] = [
    "last-base moonrise long-wait gilded cuckoo second-wind outbreak mint sacrifice reserves \
     skirmish stowaway borrowed-light carousel comrades summoner two-heads fair-warning \
     ace-in-the-hole from-the-deep warpfall",
    "last-base long-wait moonrise cuckoo gilded second-wind outbreak mint sacrifice reserves \
     skirmish stowaway borrowed-light carousel comrades summoner two-heads fair-warning \
     ace-in-the-hole from-the-deep warpfall",
];

/// Those that a player had opened in either row, by their ids.
pub(super) fn opened_missions(is_behind: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let opened_in = |row: &'static str| {
        let ids: Vec<_> = row.split_whitespace().collect();
        let last = ids.iter().rposition(|id| is_behind(id));
        ids.into_iter().take(last.map_or(0, |last| last + 2))
    };
    ROWS.into_iter().flat_map(opened_in).map(String::from).collect()
}
