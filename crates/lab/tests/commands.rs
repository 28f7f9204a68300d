//! The lab as outside tools use it, and quick slices of the long runs in `scripts/soak`.

use std::collections::HashMap;
use std::process::{Command, Output};

use serde_json::Value;
use warpfall_rules::{Alien, HouseRule, NovaEffect, Warp};

fn lab(line: &str, more: &[&std::path::Path]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_warpfall-lab"))
        .args(line.split_whitespace())
        .args(more)
        .output()
        .unwrap()
}

fn json(line: &str) -> Value {
    let output = lab(&format!("{line} --json"), &[]);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(output: Output) -> String {
    assert!(!output.status.success() && output.status.code() != Some(101));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn every_warp_plays_soundly_at_every_table_size() {
    for (warp, players) in
        Warp::ALL.into_iter().flat_map(|warp| [3, 4, 6].map(|players| (warp, players)))
    {
        let flags = format!("--warp {warp} --players {players}");
        assert_eq!(json(&format!("sim --games 15 {flags}"))["violations"], 0);
        assert_eq!(json(&format!("sim --games 40 --ai normal {flags}"))["finished"], 40, "{flags}");
    }
}

#[test]
fn every_nova_effect_plays_soundly_on_every_warp() {
    for (warp, effect) in
        Warp::ALL.into_iter().flat_map(|warp| NovaEffect::ALL.map(|effect| (warp, effect)))
    {
        let extras = if effect == NovaEffect::Invoke { "" } else { "--lucre --moons --flares" };
        let flags = format!("--warp {warp} --nova-effect {effect} {extras} --thorough");
        assert_eq!(json(&format!("sim --games 3 {flags}"))["violations"], 0);
        assert_eq!(json(&format!("sim --games 6 --ai normal {flags}"))["finished"], 6, "{flags}");
    }
}

#[test]
fn every_house_rule_plays_soundly_on_every_warp_alone_and_with_the_others() {
    let alone = HouseRule::ALL.map(|rule| format!("--{rule}"));
    for (warp, rules) in Warp::ALL.into_iter().flat_map(|warp| {
        alone.iter().cloned().chain([alone.join(" ")]).map(move |rules| (warp, rules))
    }) {
        let flags = format!("--warp {warp} --novas 1 --flares {rules} --thorough");
        assert_eq!(json(&format!("sim --games 2 {flags}"))["violations"], 0);
        assert_eq!(json(&format!("sim --games 6 --ai normal {flags}"))["finished"], 6, "{flags}");
    }
    assert!(refusal(lab("sim --teams --players 5", &[])).contains("four or six"));
}

#[test]
fn a_short_game_of_the_first_roster_is_at_least_a_fifth_shorter() {
    let [full, short] = ["", "--short"].map(|flag| {
        json(&format!("sim --games 4000 --ai normal --roster first {flag}"))["challenges"]
            .as_f64()
            .unwrap()
    });
    assert!(short <= 0.8 * full, "{short} against {full}");
}

#[test]
fn a_trace_has_remarks_and_promises_both_kept_and_broken() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(lab("sim --games 30 --ai normal --trace", &[file.path()]).status.success());
    let trace = std::fs::read_to_string(file.path()).unwrap();
    for wanted in [r#""event":"said""#, r#""kept":true"#, r#""kept":false"#] {
        assert!(trace.contains(wanted), "{wanted}");
    }
}

#[test]
fn lying_every_time_does_not_pay() {
    let share = json("duel --cheese liar --field normal --games 2000")["win_share"].as_f64();
    assert!(share < Some(0.25), "{share:?}");
}

#[test]
fn hard_neither_invites_a_winner_nor_lets_one_through() {
    let report = json("duel --hero normal --field hard --games 16");
    for blunder in ["invited_a_winner", "let_a_winner_through"] {
        let rate = &report["field_blunders"][blunder];
        assert!(rate["made"] == 0 && rate["chances"].as_u64() > Some(5), "{blunder}: {rate}");
    }
}

#[test]
fn few_stops_are_missed_and_few_are_needless() {
    let report = json("stops --games 4 --flares --novas 1");
    let count = |name: &str| report[name].as_u64().unwrap();
    assert!(count("decisive") > 20, "{report}");
    assert!(5 * count("missed") < count("decisive"), "{report}");
    assert!(5 * count("needless") < count("stops"), "{report}");
}

#[test]
fn a_hints_high_odds_come_true_more_often_than_its_low_ones() {
    let report = json("odds --games 20");
    let won = |band: &str| report[band]["won"].as_f64().unwrap();
    assert!(won("from_0_percent") < 0.3 && won("from_80_percent") > 0.7, "{report}");
    assert!(won("hand_from_0_percent") < 0.3 && won("hand_from_80_percent") > 0.7, "{report}");
}

#[test]
fn most_of_what_a_review_names_is_named_again_on_other_deals() {
    let report = json("reviews --games 3");
    let count = |field: &str| report[field].as_u64().unwrap();
    assert!(count("games") == 3 && 2 * count("named_again") > count("named"), "{report}");
}

#[test]
fn a_mission_is_measured_proved_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let (mission, file) =
        (include_str!("../../../assets/missions/last-base.toml"), folder.path().join("mine.toml"));
    let run = |flags: &str| lab(&format!("missions --json --tries 20 {flags}"), &[folder.path()]);
    std::fs::write(&file, mission).unwrap();
    let report: Value = serde_json::from_slice(&run("--write").stdout).unwrap();
    let proved = &warpfall_campaign::read_proved_missions(folder.path()).unwrap()[0];
    assert_eq!(report["mine"]["win_share"], proved.proof.win_share());
    assert_eq!(warpfall_campaign::Trial::by_the_proof(proved).unwrap().stars(), 3);
    assert!(report["mine"]["won_by_hints"] == true && report["mine"]["won_by_ignoring"] == 0);
    assert!(run("--check").status.success());

    let (needed, _) = mission.split_once("ignored_by").unwrap();
    std::fs::write(&file, format!("{needed}ignored_by = {{ never = ['stash'] }}")).unwrap();
    assert!(refusal(run("--check")).contains("mine is won without its idea"));

    std::fs::write(&file, mission.replace("victory = 1", "victory = 2")).unwrap();
    assert!(refusal(run("--check")).contains("no try earned every star of mine"));
}

#[test]
fn pairs_of_aliens_meet_soundly() {
    const ROUNDS: usize = 4;
    let (report, pairs) = (json("pairs --every 53"), Alien::ALL.len() * (Alien::ALL.len() - 1) / 2);
    let games = (pairs * Warp::ALL.len() * ROUNDS).div_ceil(53);
    assert_eq!((&report["games"], &report["violations"]), (&games.into(), &0.into()));
}

#[test]
fn every_power_and_flare_gets_used() {
    let (report, catalog) = (
        json(
            "sim --games 600 --flares --novas 1 --lucre --moons --reinforcements --kickers --comets",
        ),
        json("catalog"),
    );
    let unused = |names: &str, uses: &str| {
        let names = catalog[names].as_array().unwrap().iter().filter_map(Value::as_str);
        names.filter(|&name| report[uses][name].is_null()).collect::<Vec<_>>()
    };
    assert_eq!(unused("aliens", "powers_used"), [""; 0]);
    // N16 keeps the Zombie's Flare out of games with Novas.
    assert_eq!(unused("flares", "flares_used"), ["zombie"]);
    assert!(
        json("sim --games 50 --flares --aliens zombie")["flares_used"]["zombie"].as_u64() > Some(0)
    );
}

#[test]
fn each_level_beats_the_one_below() {
    let share = |hero, field| {
        json(&format!("duel --hero {hero} --field {field} --games 1200"))["win_share"]
            .as_f64()
            .unwrap()
    };
    assert!(
        share("easy", "random") >= 0.4
            && share("normal", "random") >= 0.6
            && share("normal", "easy") >= 0.35
    );
}

#[test]
fn hard_beats_normal() {
    let share = json("duel --hero hard --field normal --games 48")["win_share"].as_f64().unwrap();
    assert!(share >= 0.45, "an equal player would win a quarter, and `hard` won {share}");
}

#[test]
fn threads_do_not_change_the_results() {
    let run = |threads| {
        let mut report = json(&format!("sim --games 40 --ai normal --seed 3 --threads {threads}"));
        report["seconds"].take();
        report
    };
    assert_eq!(run(1), run(2));
}

#[test]
fn watching_closely_does_not_change_the_results() {
    let [quick, close] =
        ["", "--thorough"].map(|flag| json(&format!("sim --games 10 --flares --novas 1 {flag}")));
    assert_eq!((&quick["decisions"], &quick["events"]), (&close["decisions"], &close["events"]));
}

#[test]
fn a_trace_follows_every_token() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(
        lab("sim --games 3 --ai normal --warp EON-Praw --trace", &[file.path()]).status.success()
    );
    let (mut zones, mut ends) = (HashMap::new(), 0);
    for line in std::fs::read_to_string(file.path()).unwrap().lines() {
        let event: Value = serde_json::from_str(line).unwrap();
        if event["event"] == "game_ended" {
            (zones, ends) = (HashMap::new(), ends + 1);
        }
        for step in event["moves"].as_array().into_iter().flatten() {
            assert_eq!(
                zones
                    .insert(step["token"].as_u64().unwrap(), step["to"].clone())
                    .unwrap_or("box".into()),
                step["from"]
            );
        }
    }
    assert_eq!(ends, 3);
}

#[test]
fn the_balance_report_writes_a_table_and_a_chart() {
    let folder = tempfile::tempdir().unwrap();
    let (csv, svg) = (folder.path().join("a.csv"), folder.path().join("a.svg"));
    assert!(lab("balance --games 20 --csv", &[&csv, "--svg".as_ref(), &svg]).status.success());
    let table = std::fs::read_to_string(csv).unwrap();
    assert!(
        table.contains("dumps in a game,classic,0.0000")
            && !table.contains("slides in a game,mayfair-fan,0.0000")
    );
    assert_eq!(
        std::fs::read_to_string(svg).unwrap().matches("<path").count(),
        table.lines().count() - 1
    );
}

#[test]
fn training_writes_the_same_named_weights_on_any_number_of_threads() {
    let [one, two] = [1, 2].map(|threads| {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(
            lab(&format!("train --games 70 --threads {threads} --out"), &[file.path()])
                .status
                .success()
        );
        std::fs::read_to_string(file.path()).unwrap()
    });
    assert!(one == two && one.contains("[Value]\n") && one.contains("\nPower:virus "));
}

#[test]
fn training_further_moves_weights_that_learning_only_new_inputs_keeps() {
    let outputs = |flags: &str| -> Vec<String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(lab(&format!("train {flags} --out"), &[file.path()]).status.success());
        let weights = std::fs::read_to_string(file.path()).unwrap();
        weights.lines().filter(|line| line.starts_with("Output ")).map(String::from).collect()
    };
    let shipped = outputs("--only-new --games 1");
    assert_eq!(outputs("--only-new --games 70"), shipped);
    assert_ne!(outputs("--further --games 70"), shipped);
}

#[test]
fn a_duel_takes_a_cheap_trick_and_counts_the_fields_blunders() {
    let duel = json("duel --cheese invite-all --field random --games 40");
    assert_eq!((&duel["cheese"], &duel["hero"]), (&"invite-all".into(), &"normal".into()));
    assert!(duel["field_blunders"]["let_a_winner_through"]["made"].as_u64() > Some(0));
    let seats = duel["field_aliens"]
        .as_object()
        .unwrap()
        .values()
        .map(|alien| alien["games"].as_u64().unwrap());
    assert_eq!(seats.sum::<u64>(), 3 * 40);
}

#[test]
fn tuning_writes_every_knob() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(lab("tune --games 4 --rounds 1 --out", &[file.path()]).status.success());
    assert_eq!(
        std::fs::read_to_string(file.path()).unwrap().lines().count(),
        warpfall_ai::Knobs::COUNT
    );
}

#[test]
fn the_example_scenario_holds() {
    let output = lab(
        "scenario",
        &[concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/example.scenario").as_ref()],
    );
    assert!(String::from_utf8(output.stdout).unwrap().ends_with("expectations met: 3\n"));
}

#[test]
fn a_scenario_that_fails_tells_its_story_too() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), "red holds a40\nexpect outcome defense").unwrap();
    let output = lab("scenario", &[file.path()]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("cards revealed"));
    assert!(refusal(output).contains("line 2: expected defense, but found offense"));
}

#[test]
fn bad_input_names_its_cause() {
    assert!(refusal(lab("sim --warp void", &[])).contains("the choices are: classic, eon-praw"));
    assert!(refusal(lab("sim --players 7", &[])).contains("3 to 6 players"));
    assert!(refusal(lab("sim --nova-effect moon", &[])).contains("needs Moons"));
    assert!(refusal(lab("replay no-such-file", &[])).contains("no-such-file"));
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(file.path(), vec![b'#'; 2 << 20]).unwrap();
    assert!(refusal(lab("scenario", &[file.path()])).contains("larger than 1 MB"));
    assert!(refusal(lab("replay", &[file.path()])).contains("not a Warpfall save"));
}

#[test]
fn a_warp_that_cannot_be_played_is_skipped_with_its_reason() {
    let output = lab(
        "balance --games 2 --nova-effect invoke --lucre --moons --flares --reinforcements --kickers --comets --json",
        &[],
    );
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["games"], &report["violations"]), (&2.into(), &0.into()));
    assert!(!report["rows"].to_string().contains("eon-praw"));
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.contains("eon-praw is skipped: a Nova that invokes needs"), "{notes}");
    assert_eq!(json("balance --games 2 --praw-curse")["games"], 6);
    assert!(refusal(lab("balance --warp classic --praw-curse", &[])).contains("needs Novas"));
}

#[test]
fn so_is_a_pair_that_cannot_be_dealt() {
    let report = json("pairs --novas 1 --warp classic --rounds 1 --every 14");
    assert!(report["skipped"].as_u64() > Some(0) && report["games"].as_u64() > Some(0));
    assert_eq!(report["violations"], 0);
}

#[test]
fn an_output_file_is_checked_before_the_run() {
    for command in ["balance --csv", "balance --svg", "train --out", "tune --out", "sim --trace"] {
        let endless = format!("{command} no/such/file --games 1000000000");
        assert!(refusal(lab(&endless, &[])).contains("no/such/file"), "{command}");
    }
}
