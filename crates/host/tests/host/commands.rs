//! Who may give which command, and when.

use warpfall_host::{Command, Hint, Refusal, ShortcutKind, Viewer};
use warpfall_rules::{
    Action, Dealing, Event, Game, HouseRule, HouseRules, Question, Seat, Setup, Zone,
};

use crate::table::Table;

fn at_the_launch() -> Table {
    let mut table = Table::at("until red send", 2);
    table.wait();
    table
}

#[test]
fn only_the_seat_that_is_asked_can_answer_and_only_once() {
    let mut table = at_the_launch();
    let (before, number) = (table.host.game().clone(), table.waiting().unwrap().number);
    let answer = Command::Answer(number, "token red:0".parse().unwrap());
    assert_eq!(table.send(Seat::Blue, answer.clone()), Err(Refusal::NotAsked));
    assert_eq!(table.send(Seat::Yellow, answer.clone()), Err(Refusal::NotAPerson));
    assert_eq!(table.host.obey(Viewer::Public, answer.clone()), Err(Refusal::NotAPerson));
    assert_eq!(
        table.send(Seat::Red, Command::Answer(number, Action::Propose)),
        Err(Refusal::NotPossible)
    );
    assert_eq!(table.host.game(), &before);

    assert_eq!(table.send(Seat::Red, answer.clone()), Ok(()));
    assert_eq!(table.send(Seat::Red, answer), Err(Refusal::NotAsked));
    assert_eq!(table.host.game().public_view().total(Zone::Cone), 1);
}

#[test]
fn nobody_speaks_for_another_seat() {
    let mut table = Table::at("until red invite", 2);
    table.wait();
    let sayable = table.status(Seat::Red).sayable;
    let blues = *sayable.iter().find(|remark| remark.seat == Seat::Blue).unwrap();
    assert_eq!(table.send(Seat::Red, Command::Say(blues)), Err(Refusal::NotPossible));
    assert_eq!(table.send(Seat::Blue, Command::Say(blues)), Ok(()));
}

#[test]
fn one_undo_takes_a_whole_shortcut_back_and_counts_as_aid() {
    let mut table = at_the_launch();
    let before = table.host.game().clone();
    table.reply(|number| Command::Shortcut(number, ShortcutKind::Send(3)));
    table.wait();
    assert_eq!(table.host.game().public_view().total(Zone::Cone), 3);
    table.reply(Command::Undo);
    assert!(table.host.game() == &before && table.host.saved().unwrap().notes.was_aided);
}

#[test]
fn a_hint_goes_to_its_seat_alone() {
    let mut table = at_the_launch();
    table.reply(Command::Hint);
    assert!(matches!(table.questioning().unwrap().hint, Some(Hint::Ready(_))));
    assert_eq!(table.seen_by(Viewer::Public).status.questioning.unwrap().hint, None);
    assert_eq!(table.status(Seat::Blue).questioning, None);
}

#[test]
fn a_conclusion_about_an_earlier_position_changes_nothing() {
    let mut table = at_the_launch();
    let number = table.waiting().unwrap().number;
    table.host.obey(Viewer::Seat(Seat::Red), Command::Hint(number)).unwrap();
    let thought = table.host.next_thought().unwrap();
    table.answer("token red:0");
    assert!(!table.host.awaits(thought.ticket()));
    table.host.conclude(thought.finish());
    assert_eq!(table.questioning().unwrap().hint, None);
}

#[test]
fn two_aliens_are_chosen_in_one_look_and_are_those_that_were_chosen() {
    for seed in 0..20 {
        let setup = Setup {
            seed,
            players: 3,
            dealing: Dealing::Draft,
            house_rules: HouseRules::of(HouseRule::Double),
            ..Setup::default()
        };
        let (mut table, mut chosen, mut looks) =
            (Table::new(Game::new(setup).unwrap(), 3), Vec::new(), Vec::new());
        table.wait();
        while let (seat, Question::KeepAlien) = table.question() {
            if table.status(seat).looking.is_none() {
                table.send(seat, Command::Look).unwrap();
                looks.push(seat);
            }
            let Some(&Action::Alien(alien)) = table.questioning().unwrap().prompt.actions.last()
            else {
                panic!()
            };
            table.answer(&format!("choose {alien}"));
            chosen.push((seat, alien));
            table.wait();
        }
        assert_eq!(looks, [Seat::Red, Seat::Blue, Seat::Yellow], "seed {seed}");
        for (seat, alien) in chosen {
            let gained = Event::AlienGained { seat, alien };
            assert!(table.host.story().any(|told| told.event == gained), "seed {seed}");
        }
    }
}
