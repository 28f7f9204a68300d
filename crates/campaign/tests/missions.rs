//! The missions that the game ships with.

use std::collections::BTreeSet;
use std::path::Path;

use warpfall_campaign::{Attempt, Mission, Trial, read_campaign, read_missions};
use warpfall_rules::{HouseRule, NovaEffect, Warp};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/missions");

fn campaign() -> Vec<Mission> {
    read_campaign(FOLDER.as_ref()).unwrap()
}

/// What a mission has that the first lesson has not.
fn ideas(mission: &Mission) -> BTreeSet<String> {
    let game = mission.game(0).unwrap();
    let setup = game.setup();
    let options = [
        (setup.warp != Warp::Classic, setup.warp.to_string()),
        (setup.novas > 0, format!("nova {}", setup.nova_effect)),
        (setup.lucre, "lucre".into()),
        (setup.moons, "moons".into()),
        (setup.flares, "flares".into()),
    ];
    let options = options.into_iter().filter_map(|(is_on, name)| is_on.then_some(name));
    options.chain(game.house_rules().iter().map(|rule| rule.to_string())).collect()
}

#[test]
fn each_recorded_solution_earns_the_goal_and_both_feats() {
    for mission in campaign() {
        let trial = Trial::by_the_solution(&mission).unwrap();
        assert_eq!(trial.ending.stars(), 3, "{}", mission.id);
        assert_eq!(trial.solution(), mission.proof.solution, "{}", mission.id);
        assert_eq!(Attempt::of(&mission, &trial.save).ending(), Some(trial.ending));
        trial.save.replay().unwrap();
    }
}

#[test]
fn none_is_won_by_passing() {
    for mission in campaign() {
        for fresh in [mission.proof.seed.into(), 1, 2, 3] {
            let trial = Trial::by_passing(&mission, mission.seed(fresh)).unwrap();
            assert!(!trial.ending.is_won, "{} with seed {fresh}", mission.id);
        }
    }
}

#[test]
fn they_add_one_idea_at_a_time_until_all_have_been_met() {
    let (missions, mut met) = (campaign(), BTreeSet::new());
    assert_eq!(ideas(&missions[0]), met);
    for mission in &missions {
        let new = &ideas(mission) - &met;
        assert!(new.len() <= 1, "{} brings {new:?}", mission.id);
        met.extend(new);
    }
    let (warps, expansions) = (Warp::ALL.len() - 1, ["lucre", "moons", "flares"].len());
    assert_eq!(met.len(), warps + NovaEffect::ALL.len() + expansions + HouseRule::ALL.len());
    let puzzles = missions.iter().filter(|mission| mission.is_puzzle()).count();
    assert_eq!(puzzles, missions.len() / 3);
}

#[test]
fn a_wrong_file_is_refused_with_its_name_and_cause() {
    let good = std::fs::read_to_string(Path::new(FOLDER).join("last-base.toml")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let refusal = |right: &str, wrong: &str| {
        std::fs::write(folder.path().join("mine.toml"), good.replace(right, wrong)).unwrap();
        read_campaign(folder.path()).unwrap_err().to_string()
    };
    assert!(refusal("victory", "glory").contains("unknown variant `glory`"));
    assert!(
        refusal("players 3", "players 4")
            .ends_with("mine.toml: it has 4 seats, and so needs 3 opponents")
    );
    assert!(refusal("red holds", "red hols").contains("did you mean 'holds'"));
    assert!(refusal("\n", "\r\n").contains("'mine' has no proof"));
    assert_eq!(read_missions(folder.path()).unwrap().len(), 1);
}
