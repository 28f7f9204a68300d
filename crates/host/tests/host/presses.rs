//! One press for several answers.

use warpfall_host::{Command, ShortcutKind};
use warpfall_rules::{Question, Seat, Terms};

use crate::table::Table;

/// Blue has offered a base and an Attack 6 for a base of Red's.
fn offered() -> Table {
    let mut table = Table::at(
        "offense blue; destiny red; red holds c a4; blue holds c a6; blue: play c; red: play c
        blue: give base blue:1; blue: give a6; blue: ask base red:2; blue: propose",
        1,
    );
    table.wait();
    table
}

fn base(planet: &str) -> Terms {
    Terms { base: planet.parse().ok(), ..Terms::default() }
}

fn with_the_card(terms: Terms) -> Terms {
    Terms { cards: vec!["a6".parse().unwrap()], ..terms }
}

#[test]
fn a_counter_offer_starts_from_their_offer() {
    let add = |term: &str| {
        let mut table = offered();
        table.answer(term);
        table.questioning().unwrap().draft.offer
    };
    let more = Terms { random_cards: 1, ..base("red:2") };
    assert_eq!(add("give random"), [with_the_card(base("blue:1")), more]);
    assert_eq!(add("give base red:4"), [with_the_card(base("blue:1")), base("red:4")]);

    let mut table = offered();
    table.reply(|number| Command::Retract(number, "ask a6".parse().unwrap()));
    assert_eq!(table.questioning().unwrap().draft.offer, [base("blue:1"), base("red:2")]);
    table.reply(Command::Undo);
    assert!(table.questioning().unwrap().prompt.actions.contains(&"accept".parse().unwrap()));
}

#[test]
fn one_press_reveals_a_nova_and_asks_for_its_power_if_it_gives_one() {
    let position = "novas 1; red has 2 in warp; red nova in warp; until red planning";
    for (effect, is_offered) in [("power", true), ("exchange", false)] {
        let mut table = Table::at(&format!("nova-effect {effect}; {position}"), 1);
        table.ask_about_everything(Seat::Red);
        table.wait();
        let shortcuts = table.questioning().unwrap().shortcuts;
        assert_eq!(shortcuts.iter().any(|it| it.kind == ShortcutKind::RevealAndPick), is_offered);
        if is_offered {
            table.reply(|number| Command::Shortcut(number, ShortcutKind::RevealAndPick));
            table.wait();
            assert_eq!(table.question().1, Question::Power);
        }
    }
}
