//! The host judges a mission as it is played.

use std::sync::LazyLock;

use warpfall_campaign::{Defeat, Mission, Trial};
use warpfall_host::{Command, Host, Library, SavedMatch, Summary, TableNotes, Viewer};
use warpfall_rules::Seat;
use warpfall_saves::Save;

use crate::table::Table;

static CAMPAIGN: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/missions");
    warpfall_campaign::read_campaign(folder.as_ref()).unwrap()
});

fn puzzles() -> impl Iterator<Item = &'static Mission> {
    CAMPAIGN.iter().filter(|mission| mission.is_puzzle())
}

fn open(saved: SavedMatch) -> Table {
    Table { host: Host::open(saved, Library { missions: &CAMPAIGN, lessons: &[] }), speed: 1.0 }
}

fn begin(mission: &Mission) -> Table {
    let save = Save::new(mission.game(mission.seed(0)).unwrap(), mission.players());
    open(SavedMatch {
        save,
        notes: TableNotes { mission: Some(mission.id.clone()), ..Default::default() },
    })
}

fn summary(table: &Table) -> Summary {
    table.seen_by(Viewer::Public).status.summary.expect("the mission goes on")
}

#[test]
fn each_puzzles_proof_earns_at_the_table_what_it_earns_in_the_lab() {
    for mission in puzzles() {
        let (mut table, proof) = (begin(mission), Trial::by_the_proof(mission).unwrap());
        // A proof may use a window at which the table would not stop by itself.
        table.ask_about_everything(Seat::Red);
        table.wait();
        while !table.host.is_over() {
            let (_, action) = proof.moves[table.host.save().decisions()];
            table.reply(|number| Command::Answer(number, action));
            table.wait();
        }
        assert_eq!(summary(&table).mission_ending, Some(proof.ending()), "{}", mission.id);
    }
}

#[test]
fn a_mission_ends_once_its_goal_is_out_of_reach_and_opens_again_as_lost() {
    let mut table = begin(puzzles().find(|mission| mission.id == "cuckoo").unwrap());
    table.answer_plainly_to_the_end();
    let ended = summary(&table);
    assert!(matches!(ended.mission_defeat, Some(Defeat::GoalOutOfReach(_))));
    assert!(table.host.game().winners().is_empty() && !table.host.result().unwrap().is_won);

    let mut again = open(table.host.saved().unwrap());
    again.wait();
    assert_eq!(summary(&again), ended);
}
