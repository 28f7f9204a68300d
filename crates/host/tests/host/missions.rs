//! The host judges a mission as it is played.

use std::sync::LazyLock;

use warpfall_campaign::{Defeat, Measure, Mission, Trial};
use warpfall_host::{
    Command, Hint, Host, Library, SavedMatch, Summary, Viewer, ending_by_the_hints,
    ending_by_the_solution,
};
use warpfall_rules::{Action, Card, Question, Seat, Side};

use crate::review::findings;
use crate::table::Table;

static CAMPAIGN: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/missions");
    warpfall_campaign::read_proved_missions(folder.as_ref()).unwrap()
});

fn puzzles() -> impl Iterator<Item = &'static Mission> {
    CAMPAIGN.iter().filter(|mission| mission.is_puzzle())
}

fn open(saved: SavedMatch) -> Table {
    Table { host: Host::open(saved, library()), speed: 1.0 }
}

fn library() -> Library {
    Library { missions: &CAMPAIGN, lessons: &[] }
}

fn puzzle(id: &str) -> &'static Mission {
    puzzles().find(|mission| mission.id == id).unwrap()
}

fn first_try(mission: &Mission) -> SavedMatch {
    SavedMatch::of_mission(mission, mission.seed(0)).unwrap()
}

fn begin(mission: &Mission) -> Table {
    open(first_try(mission))
}

fn summary(table: &Table) -> Summary {
    table.seen_by(Viewer::Public).status.summary.expect("the mission goes on")
}

#[test]
fn each_puzzles_proof_earns_at_the_table_what_it_earns_in_the_lab() {
    for mission in puzzles() {
        let proof = Trial::by_the_proof(mission).unwrap();
        let solution: Vec<_> = proof.moves.iter().map(|&(_, action)| action).collect();
        let ending = ending_by_the_solution(first_try(mission), library(), &solution);
        assert_eq!(ending, proof.ending(), "{}", mission.id);
    }
}

#[test]
fn a_mission_ends_once_its_goal_is_out_of_reach_and_opens_again_as_lost() {
    let mut table = begin(puzzle("cuckoo"));
    table.answer_plainly_to_the_end();
    let ended = summary(&table);
    assert!(matches!(ended.mission_defeat, Some(Defeat::GoalOutOfReach(_))));
    assert!(table.host.game().winners().is_empty() && !table.host.result().unwrap().is_won);

    let mut again = open(table.host.saved().unwrap());
    again.wait();
    assert_eq!(summary(&again), ended);
}

#[test]
fn following_the_hints_wins_every_puzzle() {
    for mission in puzzles() {
        assert!(ending_by_the_hints(first_try(mission), library()).is_won, "{}", mission.id);
    }
}

/// The 4 has gone where it cost nothing. Now Red's tokens are at stake, and only the 20 holds.
fn at_the_crux_of_the_long_wait() -> Table {
    let mut table = begin(puzzle("long-wait"));
    loop {
        table.answer_plainly_until(|prompt| prompt.question == Question::Play);
        let view = table.host.game().view(Seat::Red);
        if view.main(Side::Defense) == Some(Seat::Red)
            && view.count(Seat::Red, view.target().unwrap()) > 0
        {
            return table;
        }
        table.answer("play a4");
    }
}

#[test]
fn in_the_long_wait_the_coach_is_for_the_card_that_meets_the_goal() {
    let twenty = Action::Card(Card::Attack(20));
    let mut table = at_the_crux_of_the_long_wait();
    table.reply(Command::Hint);
    let Some(Hint::Ready(advice)) = table.questioning().unwrap().hint else { panic!("no hint") };
    assert_eq!(advice.answer, twenty.into());

    let lapses_after = |card| {
        let mut table = at_the_crux_of_the_long_wait();
        table.answer(card);
        findings(&mut table).lapses
    };
    assert!(lapses_after("play a20").iter().all(|lapse| lapse.given != twenty.into()));
    assert!(lapses_after("play a12").iter().any(|lapse| lapse.better.answer == twenty.into()));
}

#[test]
fn the_tally_is_of_what_the_table_has_shown() {
    let mut table = begin(puzzle("last-base"));
    let counts = |table: &Table| {
        let tally = table.status(Seat::Red).tally.unwrap();
        [Measure::Bases, Measure::ChallengesWon].map(|measure| tally.of(measure))
    };
    let proof = Trial::by_the_proof(puzzle("last-base")).unwrap();
    while !table.host.is_decided() {
        table.wait();
        assert_eq!(counts(&table), [4, 0]);
        let (_, action) = proof.moves[table.host.save().decisions()];
        table.reply(|number| Command::Answer(number, action));
    }
    assert_eq!(counts(&table), [4, 0], "the engine is ahead");
    table.wait();
    assert_eq!(counts(&table), [5, 1]);
}
