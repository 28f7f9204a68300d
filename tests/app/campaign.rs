//! The star map, a mission's course, and what is kept of it.

use warpfall_campaign::{Campaign, Mission};
use warpfall_rules::Level;

use crate::harness::Harness;

pub fn whole_campaign() -> Campaign {
    Campaign::read(concat!(env!("CARGO_MANIFEST_DIR"), "/assets").as_ref()).unwrap()
}

fn campaign() -> Vec<Mission> {
    whole_campaign().missions
}

pub fn stars(earned: usize) -> String {
    format!("{earned} of {} stars", 3 * campaign().len())
}

fn in_the_first_mission() -> Harness {
    let mut game = Harness::new("--speed 0");
    game.choose_all(&["Campaign", &campaign()[0].title, "Begin"]);
    game
}

/// Plays the recorded solution. Its passes at windows where the table does not stop are left out.
fn solve(game: &mut Harness, mission: &Mission) {
    let solution = warpfall_campaign::Trial::by_the_proof(mission).unwrap().moves;
    while !game.seen().is_over {
        game.wait();
        if let Some(&(_, answer)) = solution.get(game.host().save().decisions()) {
            game.answer(answer);
        }
    }
    game.frames(2);
}

fn lose(game: &mut Harness) {
    while !game.seen().is_over {
        game.wait();
        if let Some(prompt) = game.seen().prompt.clone() {
            game.answer(prompt.default_action());
        }
    }
    game.frames(2);
    assert!(game.shows("Mission lost"));
}

#[test]
fn only_the_first_stage_is_open_at_first() {
    let mut game = Harness::new("");
    game.choose("Campaign");
    assert_eq!(open_missions(&game), ["last-base", "olive-branch"]);
    assert!(game.shows(&stars(0)));
}

fn open_missions(game: &Harness) -> Vec<String> {
    let is_open = |mission: &Mission| game.spot(&mission.title).unwrap().is_target();
    campaign().into_iter().filter(is_open).map(|mission| mission.id).collect()
}

fn on_the_map_with(file: &str, text: &str) -> Harness {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(file), text).unwrap();
    let mut game = Harness::in_folder("--speed 0", folder);
    game.choose("Campaign");
    game
}

#[test]
fn one_mission_of_a_stage_opens_the_next_and_a_finale_blocks_nothing() {
    let progress = r#"{ "version": 2, "missions": {
        "olive-branch": { "earned": { "is_won": true } }, "outbreak": { "is_skipped": true } } }"#;
    let open = open_missions(&on_the_map_with("progress.json", progress));
    assert_eq!(
        open[2..],
        ["outbreak", "friend-in-need", "common-cause", "two-steps-home", "sacrifice"]
    );
}

#[test]
fn all_that_was_open_before_there_were_chapters_stays_open() {
    let missions = r#""missions": { "gilded": { "earned": { "is_won": true, "feats": [false, true] } },
        "outbreak": { "is_skipped": true } }"#;
    let were_open = "last-base moonrise long-wait gilded cuckoo second-wind outbreak mint";
    for file in ["progress.json", "settings.json"] {
        let mut game = on_the_map_with(file, &format!(r#"{{ "version": 1, {missions} }}"#));
        // Playing writes the file anew.
        game.choose_all(&["The last base", "Begin"]);
        lose(&mut game);
        let mut game = game.restart("");
        game.choose("Campaign");
        let open = open_missions(&game);
        assert!(were_open.split(' ').all(|id| open.iter().any(|open| open == id)), "{open:?}");
        assert!(game.shows(&stars(2)) && !open.contains(&"reserves".into()));
    }
}

#[test]
fn a_mission_that_is_skipped_now_opens_nothing_by_the_former_order() {
    let game = on_the_map_with("progress.json", include_str!("../fixtures/progress-2.json"));
    let open = open_missions(&game);
    assert!(open.contains(&"moonrise".into()) && !open.contains(&"cuckoo".into()), "{open:?}");
}

#[test]
fn each_chapter_tells_its_story_and_leads_to_its_lesson() {
    for chapter in whole_campaign().chapters {
        let progress = serde_json::json!({ "version": 2, "opened_missions": [chapter.finale] });
        let mut game = on_the_map_with("progress.json", &progress.to_string());
        game.choose(&chapter.place);
        assert!(game.shows(&chapter.story) && !game.shows(&chapter.ending));
        game.assert_text_fits();
        game.choose("Take the lesson");
        assert_eq!(game.host().notes().lesson, Some(chapter.lesson));
    }
}

#[test]
fn the_goal_and_the_feats_show_how_far_they_are() {
    let mut game = in_the_first_mission();
    game.wait();
    assert!(game.shows("(foreign bases 4 of 5)") && game.shows("Win without an ally. (not yet)"));
}

#[test]
fn an_unfinished_try_is_offered_again() {
    for (way_in, begin) in
        [(&["Campaign", "The last base"][..], "Begin"), (&["Daily game"], "Play")]
    {
        let mut game = Harness::new("--speed 0");
        game.choose_all(way_in);
        game.frames(5);
        assert!(!game.has("Go on"));
        game.choose(begin);
        game.step(Level::Normal);
        game.wait();
        let state = game.game().clone();
        game.choose_all(&["Menu", "Leave the game"]);
        game.choose_all(way_in);
        game.frames(5);
        game.choose("Go on");
        assert_eq!((game.game(), game.game_files().len()), (&state, 1));
    }
}

#[test]
fn a_win_earns_stars_that_are_kept_and_opens_the_next_brief() {
    let (mut game, missions) = (in_the_first_mission(), campaign());
    assert!(game.shows(&missions[0].goal.text));
    solve(&mut game, &missions[0]);
    assert!(game.shows("Mission won"));
    game.choose("Go on");
    game.frames(2);
    assert!(game.shows(&missions[1].brief));
    let mut game = game.restart("");
    game.choose("Campaign");
    assert!(game.shows(&stars(3)));
}

#[test]
fn a_lost_mission_is_retried_with_one_press_or_skipped() {
    let mut game = in_the_first_mission();
    let start = game.host().save().start().clone();
    lose(&mut game);
    assert!(game.shows("The idea: Every token on a planet"));
    game.choose("Try again");
    assert!(!game.seen().is_over && game.host().save().start() == &start);
    lose(&mut game);
    game.choose("Skip it");
    game.frames(2);
    assert!(game.shows(&campaign()[1].brief));
    let mut game = game.restart("");
    assert!(!game.has("Continue"));
    game.choose_all(&["Campaign", &campaign()[2].title]);
    assert!(game.has("Begin"));
}

#[test]
fn a_mission_in_play_is_saved_like_any_game() {
    let mut game = in_the_first_mission();
    game.wait();
    game.step(Level::Normal);
    game.wait();
    let state = game.game().clone();
    let mut game = game.restart("--continue --speed 0");
    assert!(game.game() == &state && game.shows(&campaign()[0].goal.text));
    game.finish(Level::Normal, |_| {});
    assert!(game.has("Try again"));
}

#[test]
fn every_puzzle_is_solved_on_the_screen_as_it_was_recorded() {
    for mission in campaign().iter().filter(|mission| mission.is_puzzle()) {
        let folder = tempfile::tempdir().unwrap();
        // A solution may use a window at which the table would not stop by itself.
        let settings = serde_json::json!({ "ask_for_all": true, "missions": { &mission.id: {} } });
        std::fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
        let mut game = Harness::in_folder("--speed 0", folder);
        game.choose_all(&["Campaign", &mission.title, "Begin"]);
        solve(&mut game, mission);
        assert!(game.shows("Mission won"), "{}", mission.id);
    }
}

fn begun(id: &str, settings: serde_json::Value) -> (Harness, Mission) {
    let mission = campaign().into_iter().find(|mission| mission.id == id).unwrap();
    let (folder, mut settings) = (tempfile::tempdir().unwrap(), settings);
    settings["missions"] = serde_json::json!({ id: {} });
    std::fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
    let mut game = Harness::in_folder("--speed 0", folder);
    game.choose_all(&["Campaign", &mission.title, "Begin"]);
    (game, mission)
}

#[test]
fn a_mission_ends_as_soon_as_it_is_lost_and_says_why() {
    for (id, why) in [
        ("cuckoo", "Your Nova's moment has passed"),
        ("sacrifice", "The moment for a sacrifice has passed"),
        ("outbreak", "Vex wins"),
        ("last-base", "You have not won the game"),
    ] {
        let (mut game, _) = begun(id, serde_json::json!({}));
        lose(&mut game);
        assert!(game.shows(why) && !game.shows("Red wins!"), "{id}");
        game.assert_text_fits();
    }
}

#[test]
fn the_cuckoo_offers_its_swap_unasked() {
    let (mut game, mission) = begun("cuckoo", serde_json::json!({}));
    solve(&mut game, &mission);
    assert!(game.shows("Mission won"));
}

#[test]
fn a_finished_puzzle_is_listed_as_finished_and_stays_a_puzzle_when_it_is_played_on_from() {
    let mut game = in_the_first_mission();
    lose(&mut game);
    let mut game = game.restart("--speed 0");
    game.choose("Saved games");
    assert!(game.shows("mission lost"));
    game.choose_all(&["Replay 1", "Play", "Position"]);
    (0..60).for_each(|_| game.key(bevy::prelude::KeyCode::ArrowLeft));
    game.choose("Play on from here");
    assert!(game.shows(&campaign()[0].goal.text));
    solve(&mut game, &campaign()[0]);
    assert!(game.shows("Mission won"));
    let mut game = game.restart("");
    game.choose("Record");
    assert!(game.shows("Finish a game, and it is entered here"));
}

#[test]
fn a_save_keeps_its_mission_in_any_encoding_and_beside_a_note_that_cannot_be_read() {
    let mut game = in_the_first_mission();
    game.wait();
    let (path, goal) = (game.game_files().remove(0), campaign().remove(0).goal.text);
    let text = std::fs::read_to_string(&path).unwrap();
    let marked = format!("\u{feff}{text}");
    let wide =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let odd = text.replace("\"was_aided\":false", "\"was_aided\":\"perhaps\"");
    for bytes in [marked.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), odd.into()]
    {
        game = game.restart("");
        std::fs::write(&path, bytes).unwrap();
        game.choose("Continue");
        assert!(game.shows(&goal));
    }
    assert!(game.shows("“was_aided”"));
}

#[test]
fn a_lost_puzzle_is_told_in_the_same_way_when_it_is_opened_again() {
    let mut game = in_the_first_mission();
    lose(&mut game);
    let log = game.log();
    let mut game = game.restart("--speed 0");
    game.choose("Saved games");
    assert!(game.shows("mission lost in 1 challenge"));
    game.choose("Open 1");
    assert!(game.shows("It took 1 challenge.") && game.log() == log);
    crate::review::wait_for_review(&mut game);
    game.choose_all(&["See decision 1", "Back to the list", "Back"]);
    assert!(game.shows("It took 1 challenge."));
}
