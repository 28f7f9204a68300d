//! Text fits its box and keeps off other text, on the most crowded table and in every dialog.

use crate::harness::Harness;

#[track_caller]
fn assert_tidy(game: &Harness) {
    game.assert_text_fits();
    let painted = game.painted_in_view();
    for (index, (text, rect)) in painted.iter().enumerate() {
        let clash =
            painted[..index].iter().find(|other| other.1.shrink(1.5).intersects(rect.shrink(1.5)));
        assert_eq!(clash, None, "'{text}' at {rect:?} overlaps");
    }
}

#[test]
fn the_most_crowded_table_fits_every_window() {
    for size in ["1280x720", "1920x1080", "1024x768"] {
        for scale in [1.0, 1.3] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(
                folder.path().join("position"),
                include_str!("../fixtures/crowded.scenario"),
            )
            .unwrap();
            std::fs::write(
                folder.path().join("settings.json"),
                format!("{{\"text_scale\": {scale}}}"),
            )
            .unwrap();
            let game = Harness::in_folder(&format!("--scenario position --size {size}"), folder);
            assert!(game.shows("Choose your challenge card"));
            assert_tidy(&game);
        }
    }
}

#[test]
fn every_dialog_fits_with_the_largest_text() {
    let mut game = Harness::new("");
    for spot in [
        "Settings",
        "Text size Larger",
        "Keys",
        "Back",
        "Back",
        "Learn to play",
        "Back",
        "Campaign",
        "The last base",
        "Back",
        "Back",
        "Daily game",
        "Back",
        "Record",
        "Back",
        "Saved games",
        "Back",
        "Manual",
        "Topic Aliens",
        "Topic Moons",
        "Back",
        "New game",
        "Players 6",
        "More options",
        "Back",
        "Alien for red",
        "Back",
    ] {
        game.choose(spot);
        game.assert_text_fits();
    }
}

#[test]
fn the_notes_under_the_options_keep_clear_of_the_buttons() {
    let mut game = Harness::new("--size 1280x720");
    game.choose_all(&["New game", "Players 5", "More options", "Novas each One", "Teams"]);
    let footer = game.spot("Back").unwrap().rect.top();
    for words in ["With Early Novas", "four or six"] {
        let (_, note) = game.painted().into_iter().find(|(text, _)| text.contains(words)).unwrap();
        assert!(note.bottom() < footer, "'{words}' ends at {}, below {footer}", note.bottom());
    }
}

#[test]
fn a_set_up_that_cannot_work_says_why() {
    let mut game = Harness::new("");
    for spot in ["New game", "More options", "Novas each One", "A Nova gives Moon", "Back", "Start"]
    {
        game.choose(spot);
    }
    assert!(game.shows("needs Moons") && game.has("Start"));
}

#[test]
fn every_brief_fits() {
    let (folder, missions) =
        (tempfile::tempdir().unwrap(), crate::campaign::whole_campaign().missions);
    let ids: Vec<_> = missions.iter().map(|mission| &mission.id).collect();
    let settings = serde_json::json!({ "text_scale": 1.3, "opened_missions": ids });
    std::fs::write(folder.path().join("settings.json"), settings.to_string()).unwrap();
    let mut game = Harness::in_folder("", folder);
    game.choose("Campaign");
    for mission in missions {
        game.choose(&mission.title);
        assert!(game.shows(&mission.brief));
        assert_tidy(&game);
        game.choose("Back");
    }
}
