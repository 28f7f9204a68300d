//! The campaign as a journey: its order, its roads and its words.

use std::collections::BTreeSet;

use warpfall_campaign::{Campaign, Mission};
use warpfall_rules::{HouseRule, NovaEffect, Seat, Warp};

fn campaign() -> Campaign {
    Campaign::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets").as_ref()).unwrap()
}

fn mission<'a>(campaign: &'a Campaign, id: &str) -> &'a Mission {
    &campaign.missions[campaign.place_of(id).unwrap()]
}

/// What a mission has that the first lesson has not.
fn options(mission: &Mission) -> BTreeSet<String> {
    let game = mission.game(0).unwrap();
    let setup = game.setup();
    let options = [
        (setup.warp != Warp::Classic, setup.warp.to_string()),
        (setup.novas > 0, format!("nova {}", setup.nova_effect)),
        (setup.lucre, "lucre".into()),
        (setup.moons, "moons".into()),
        (setup.flares, "flares".into()),
        (setup.kickers, "kickers".into()),
        (setup.reinforcements, "reinforcements".into()),
        (setup.comets, "comets".into()),
    ];
    let options = options.into_iter().filter_map(|(is_on, name)| is_on.then_some(name));
    options.chain(setup.house_rules.iter().map(|rule| rule.to_string())).collect()
}

#[test]
fn the_missions_add_one_option_at_a_time_until_all_have_been_met() {
    const EXPANSIONS: usize = 6;
    let (campaign, mut met) = (campaign(), BTreeSet::new());
    assert!(
        campaign.chapters[0].mission_ids().all(|id| options(mission(&campaign, id)).is_empty())
    );
    for mission in &campaign.missions {
        let new = &options(mission) - &met;
        assert!(new.len() <= 1, "{} brings {new:?}", mission.id);
        met.extend(new);
    }
    let warps = Warp::ALL.len() - 1;
    assert_eq!(met.len(), warps + NovaEffect::ALL.len() + EXPANSIONS + HouseRule::ALL.len());
}

#[test]
fn each_chapter_grows_harder_and_ends_in_a_whole_game_against_its_rival() {
    let campaign = campaign();
    for chapter in &campaign.chapters {
        for id in chapter.mission_ids().skip(chapter.stages[0].len()) {
            let share = |id| mission(&campaign, id).proof.win_share();
            assert!(campaign.roads_to(id).iter().all(|earlier| share(earlier) > share(id)), "{id}");
        }
        let (finale, rival) = (mission(&campaign, &chapter.finale), chapter.rival.title());
        assert!(finale.challenges.is_none() && finale.brief.contains(&rival), "{}", finale.id);
        assert!(finale.opponents.iter().any(|opponent| opponent.name == rival), "{}", finale.id);
    }
}

#[test]
fn no_one_mission_blocks_another() {
    let campaign = campaign();
    for blocked in &campaign.missions {
        let mut won: Vec<&String> = Vec::new();
        for id in campaign.missions.iter().map(|other| &other.id).filter(|&id| *id != blocked.id) {
            let roads = campaign.roads_to(id);
            assert!(roads.is_empty() || roads.iter().any(|id| won.contains(&id)), "{}", blocked.id);
            won.push(id);
        }
    }
}

#[test]
fn no_mission_calls_a_seat_by_its_colour() {
    for mission in campaign().missions {
        let aims = mission.aims().map(|aim| &aim.text);
        let texts = aims.chain([&mission.brief]).chain(mission.idea.iter().map(|idea| &idea.text));
        for word in texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic())) {
            assert!(word.to_lowercase().parse::<Seat>().is_err(), "{}: {word}", mission.id);
        }
    }
}

#[test]
fn a_term_is_explained_until_another_mission_that_uses_it_is_won() {
    let campaign = campaign();
    let explains_the_fan = |id, won: &str| {
        let mut terms = campaign.new_terms(mission(&campaign, id), |other| other.id == won);
        terms.any(|term| term.name == "Fan")
    };
    assert!(
        explains_the_fan("long-wait", "last-base") && explains_the_fan("long-wait", "long-wait")
    );
    assert!(explains_the_fan("stand-ins", "") && !explains_the_fan("stand-ins", "long-wait"));
    assert!(!explains_the_fan("last-base", ""));
    let explained = |mission| campaign.new_terms(mission, |_| false).map(|term| &term.name);
    let used: BTreeSet<_> = campaign.missions.iter().flat_map(explained).collect();
    assert_eq!(used, campaign.terms.iter().map(|term| &term.name).collect());
}

#[test]
fn a_mission_that_no_chapter_lists_joins_the_last_and_an_unknown_one_is_refused() {
    let (assets, folder) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets"), tempfile::tempdir().unwrap());
    let missions = folder.path().join("missions");
    std::fs::create_dir(&missions).unwrap();
    for file in ["last-base.toml", "outbreak.toml", "warpfall.toml", "proofs.toml"] {
        std::fs::copy(format!("{assets}/missions/{file}"), missions.join(file)).unwrap();
    }
    let read = |stage: &str| {
        let chapter =
            "place = 'P'\ntopic = 'T'\nlesson = 'L'\nrival = 'nyx'\nstory = 'S'\nending = 'E'";
        let text = format!(
            "terms = []\n[[chapters]]\n{chapter}\nstages = [['{stage}']]\nfinale = 'warpfall'"
        );
        std::fs::write(folder.path().join("campaign.toml"), text).unwrap();
        Campaign::read(folder.path())
    };
    assert_eq!(read("outbreak").unwrap().chapters[0].stages, [["outbreak", "last-base"]]);
    assert!(
        read("outbrake")
            .unwrap_err()
            .to_string()
            .ends_with("'outbrake' is no mission, or is listed twice")
    );
}
