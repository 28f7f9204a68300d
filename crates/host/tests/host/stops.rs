//! The table stops for a person where a use would matter, and nowhere else.

use warpfall_rules::{Action, Question};

use crate::table::Table;

/// The uses that Red is offered at the first stop, if that is a window.
fn first_stop(position: &str) -> Vec<String> {
    let mut table = Table::at(position, 1);
    table.wait();
    let prompt = table.questioning().map(|asked| asked.prompt);
    let window = prompt.filter(|prompt| matches!(prompt.question, Question::Window(_)));
    let uses = window
        .into_iter()
        .flat_map(|prompt| prompt.actions)
        .filter(|&action| action != Action::Done);
    uses.map(|action| action.to_string()).collect()
}

#[test]
fn it_stops_for_a_zap_when_the_plant_comes_for_the_power() {
    let uses = first_stop(
        "offense blue; destiny red; blue is plant; blue has 2 on red:4; red is clone
        red holds a8 cosmic-zap; blue: use plant; until red using",
    );
    assert_eq!(uses, ["use cosmic-zap"]);
}

#[test]
fn it_stops_to_add_to_an_attack_and_not_to_a_compromise() {
    let uses = |card: &str| {
        first_stop(&format!("red holds {card} flare:macron; red: send 4; red: play {card}"))
    };
    assert_eq!((uses("a6"), uses("c")), (vec!["use wild macron".into()], vec![]));
}
