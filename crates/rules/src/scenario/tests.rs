use crate::model::{Setup, Warp};
use crate::scenario::{Scenario, ScenarioError};

fn error(text: &str) -> String {
    text.parse::<Scenario>().and_then(|scenario| scenario.play()).unwrap_err().to_string()
}

#[test]
fn takes_files_as_people_type_them() {
    let text = "Red IS Virus\r\n\r\n  # a note\r\nRED : Send 3\t\r\nexpect Totals 24, 12";
    assert_eq!(text.parse::<Scenario>().unwrap().play().unwrap().expectations, 1);
}

#[test]
fn names_the_line_and_the_cause() {
    assert!(
        error("players 4\n\nred is wizard")
            .starts_with("line 3: unknown alien 'wizard'; the choices are: amoeba")
    );
    assert_eq!(error("\nred holds a40 a40"), "line 2: the deck has no more of attack-40");
    assert_eq!(error("red has 21 in warp"), "line 1: red has only 20 tokens");
    assert_eq!(error("cyan holds a8"), "line 1: cyan is not one of the 4 players");
    assert_eq!(error("red has 1 in praw"), "line 1: this game has no praw");
    assert_eq!(error("\n\nexpect totals 1 2"), "line 3: expected 1 2, but found 9 12");
    assert!(error("red: use virus").starts_with("line 1: red never gets to 'use virus'"));
}

#[test]
fn refuses_a_file_over_a_megabyte() {
    assert_eq!(
        "\n".repeat(Scenario::MAX_BYTES + 1).parse::<Scenario>().unwrap_err(),
        ScenarioError::TooLarge
    );
}

#[test]
fn takes_names_as_the_game_shows_them() {
    let text = "Players: 5; Warp: Eon's Praw; Option Flares, Moons; Novas = 1; Nova effect: Power
        Red is Anti Matter; Blue: is Virus; Blue has 2 on red:A; Blue has 1 on Red B
        Red holds Attack 10, Cosmic Zap, Virus Flare, Anti-Matter Flare, Flare Zap, Flare: Mind
        Red:use Mind Flare; red:aim Blue:C; red:send 3; Red: play Attack 10; expect red can use Cosmic Zap
        expect totals 7 32; expect red has 3 on blue:2; expect blue has 1 on red:1
        expect red holds Virus Flare; expect red holds flare-zap; expect events hand_shown 1
        expect red cannot use Wild Virus Flare";
    let played = text.parse::<Scenario>().unwrap().play().unwrap();
    let Setup { players, warp, moons, .. } = *played.game.setup();
    assert_eq!((played.expectations, players, warp, moons), (8, 5, Warp::EonPraw, true));
}

#[test]
fn suggests_the_nearest_name() {
    let typos = [
        ("red is Viruss", "virus"),
        ("red holds plage", "plague"),
        ("red: use zombi", "zombie"),
        ("red: chose blue", "choose"),
        ("red: choose yelow", "yellow"),
        ("red has 2 on blu:1", "blue:1"),
        ("option flairs", "flares"),
        ("playres 5", "players"),
        ("red hold a8", "holds"),
        ("expect total 9 12", "totals"),
        ("warp eon-prow", "eon-praw"),
    ];
    for (text, meant) in typos {
        assert!(error(text).contains(&format!("(did you mean '{meant}'?)")), "{}", error(text));
    }
}

#[test]
fn blames_the_line_that_made_a_position_illegal() {
    let line_of = |text| error(text).split(':').next().unwrap().to_string();
    let nova_in_the_fan =
        "warp reda-fan\nnovas 1\nred has 2 in fan:red\nred nova in fan:red\nblue is mind";
    assert_eq!(line_of(nova_in_the_fan), "line 4");
    assert_eq!(line_of("players 7\nwarp eon-praw\nred is mind"), "line 1");
    assert_eq!(line_of("novas 1\nnova-effect moon\noption lucre\nseed 2"), "line 2");
    let crowded_moon = "option moons\nred has 1 on moon:red:0\nblue has 1 on moon:red:0\nseed 2";
    assert_eq!(line_of(crowded_moon), "line 3");
}
