//! A table whose people each have a device.

use warpfall_host::{Command, Feed, Hint, Host, Library, Refusal, Update, Viewer, Wish};
use warpfall_rules::{Action, Card, Game, HouseRule, HouseRules, Question, Seat, SeatSet, Setup};

use crate::table::Table;

const HANDS: &str = "red holds a6 a20; blue holds a8 a12";
const MAIN_PLAYERS: [Seat; 2] = [Seat::Red, Seat::Blue];

fn apart_at(scenario: &str, people: usize) -> Table {
    let mut table = Table::at(scenario, people).apart();
    table.wait();
    table
}

fn awaited(table: &Table) -> Vec<Seat> {
    table.seen_by(Viewer::Public).status.awaited.iter().collect()
}

fn answer_for(table: &mut Table, seat: Seat, action: &str) {
    let number = table.status(seat).waiting.expect("it is not asked").number;
    table.send(seat, Command::Answer(number, action.parse().unwrap())).unwrap();
}

fn actions(table: &Table) -> Vec<String> {
    let moves = table.host.save().actions().filter(|&action| action != Action::Done);
    moves.map(|action| action.to_string()).collect()
}

#[test]
fn both_cards_are_chosen_at_once_and_played_in_the_rules_order() {
    let mut table = apart_at(&format!("{HANDS}; until red play"), 3);
    assert_eq!(awaited(&table), MAIN_PLAYERS);
    answer_for(&mut table, Seat::Blue, "play a8");
    assert_eq!(awaited(&table), [Seat::Red]);
    assert_eq!(table.status(Seat::Blue).answers_ahead, [Action::Card(Card::Attack(8))]);
    assert_eq!(table.status(Seat::Red).answers_ahead, []);

    table.reload();
    table.wait();
    assert_eq!(awaited(&table), [Seat::Red]);
    answer_for(&mut table, Seat::Red, "play a20");
    table.wait();
    assert_eq!(actions(&table)[..2], ["play attack-20", "play attack-8"]);
}

#[test]
fn an_early_answer_still_counts_if_the_rules_have_got_to_its_question() {
    let mut table = apart_at(&format!("{HANDS}; until red play"), 2);
    let number = table.status(Seat::Blue).waiting.unwrap().number;
    answer_for(&mut table, Seat::Red, "play a20");
    table.wait();
    let answer = Command::Answer(number, "play a8".parse().unwrap());
    assert_eq!(table.send(Seat::Red, answer.clone()), Err(Refusal::NotAsked));
    assert_eq!(table.send(Seat::Blue, answer), Ok(()));
    assert_eq!(actions(&table), ["play attack-20", "play attack-8"]);
}

#[test]
fn a_card_that_is_chosen_with_an_eye_on_the_other_waits_for_it() {
    let behind_an_oracle = apart_at(&format!("{HANDS}; blue is oracle; until red play"), 2);
    let behind_a_hoard = format!("{HANDS}; red is miser; red hoards a4; until red play");
    for table in [behind_an_oracle, apart_at(&behind_a_hoard, 2)] {
        assert_eq!(awaited(&table), [Seat::Red]);
    }
}

#[test]
fn aliens_and_novas_are_chosen_at_once_whoever_is_first() {
    let setup = Setup {
        players: 3,
        novas: 2,
        house_rules: HouseRules::of(HouseRule::Double),
        ..Setup::default()
    };
    let [forwards, backwards] = [false, true].map(|is_backwards| {
        let mut table = Table::new(Game::new(setup).unwrap(), 3).apart();
        for question in [Question::KeepAlien, Question::PlaceNova] {
            table.wait();
            assert_eq!(awaited(&table).len(), 3, "{question:?}");
            for _ in 0..6 {
                table.wait();
                let turns = table.turns();
                let seat = if is_backwards { turns[turns.len() - 1] } else { turns[0] }.seat;
                let prompt = table.status(seat).questioning.unwrap().prompt;
                assert_eq!(prompt.question, question);
                answer_for(&mut table, seat, &prompt.actions[1].to_string());
            }
        }
        table.wait();
        actions(&table)
    });
    assert_eq!((forwards.len(), &forwards), (12, &backwards));
}

#[test]
fn each_of_two_who_choose_at_once_gets_a_hint_of_its_own() {
    let mut table = apart_at(&format!("{HANDS}; until red play"), 2);
    for turn in table.turns() {
        table.send(turn.seat, Command::Hint(turn.number)).unwrap();
    }
    for seat in MAIN_PLAYERS {
        let asked = table.status(seat).questioning.unwrap();
        let Some(Hint::Ready(advice)) = asked.hint else { panic!("{seat} has no hint") };
        assert!(asked.prompt.actions.contains(&advice.answer.steps[0]), "{seat}");
    }
}

#[test]
fn a_hint_marks_the_record_of_its_own_seat_alone() {
    let mut table = apart_at(&format!("{HANDS}; until red aim"), 2);
    table.send(Seat::Red, Command::Hint(table.waiting().unwrap().number)).unwrap();
    table.answer_plainly_to_the_end();
    let was_aided = |seat| {
        let mut saved = table.host.saved().unwrap();
        saved.notes.own_seat = Some(seat);
        Host::open(saved, Library::default()).result().unwrap().was_aided
    };
    assert_eq!(MAIN_PLAYERS.map(was_aided), [true, false]);
}

/// Blue is no main player, and could use its Edict once the cards are revealed.
fn in_the_pause_after_the_reveal() -> Table {
    let hands = "red holds a6; yellow holds a8; blue holds a4 emotion-control";
    let mut table =
        apart_at(&format!("destiny yellow; {hands}; red: play a6; until yellow play"), 3);
    answer_for(&mut table, Seat::Yellow, "play a8");
    while table.seen_by(Viewer::Public).pause.is_none() {
        table.pass(table.host.seconds_until_due(1.0).unwrap() + 0.001);
    }
    table
}

#[test]
fn what_can_be_used_is_told_to_its_seat_alone_as_the_pause_begins() {
    let table = in_the_pause_after_the_reveal();
    let usable = [Seat::Blue, Seat::Red].map(|seat| table.status(seat).usable);
    assert_eq!(usable, [vec!["use emotion-control".parse().unwrap()], Vec::new()]);
}

#[test]
fn nobody_is_told_whose_wish_has_stopped_the_table() {
    let mut table = in_the_pause_after_the_reveal();
    let wish = Wish::Card("emotion-control".parse().unwrap());
    table.send(Seat::Blue, Command::Wish(wish)).unwrap();
    table.wait();
    assert_eq!(table.turns()[0].seat, Seat::Blue);
    for viewer in [Viewer::Public, Viewer::Seat(Seat::Red)] {
        let status = table.seen_by(viewer).status;
        assert_eq!((status.waiting, status.awaited), (None, SeatSet::EMPTY));
    }
}

#[test]
fn a_pause_is_told_as_it_begins_and_ends_and_not_between() {
    let (mut table, mut feed) = (in_the_pause_after_the_reveal(), Feed::new(Viewer::Public));
    feed.updates(&table.host);
    let mut pauses = Vec::new();
    while table.seen_by(Viewer::Public).pause.is_some() {
        table.pass(0.1);
        let updates = feed.updates(&table.host).into_iter();
        pauses.extend(updates.filter(|update| matches!(update, Update::Pause(_))));
    }
    assert_eq!(pauses, [Update::Pause(None)]);
}

#[test]
fn a_stand_in_plays_a_seat_until_it_is_given_back() {
    let mut table = apart_at(&format!("{HANDS}; until red aim"), 2);
    let number = table.waiting().unwrap().number;
    table.host.seat_stand_ins(SeatSet::of(Seat::Red));
    let aim = Command::Answer(number, "aim blue:0".parse().unwrap());
    assert_eq!(table.send(Seat::Red, aim), Err(Refusal::NotAPerson));
    table.wait();
    assert!(awaited(&table) == [Seat::Blue] && actions(&table)[0].starts_with("aim"));

    table.host.seat_stand_ins(SeatSet::EMPTY);
    table.answer_plainly_until(|prompt| prompt.question == Question::Play);
    assert_eq!(awaited(&table), MAIN_PLAYERS);
}

#[test]
fn nobody_can_make_the_others_stand_still() {
    let mut table = apart_at("until red aim", 2);
    for command in [Command::Halt(true), Command::Look] {
        assert_eq!(table.send(Seat::Blue, command), Err(Refusal::NotPossible));
    }
}
