//! Whole games, round a public screen.

use bevy::prelude::*;
use serde_json::Value;
use warpfall_rules::Question;

use super::party::Party;
use crate::handheld::assert_fit_for_fingers;
use crate::harness::Harness;

fn read_json(path: std::path::PathBuf) -> Value {
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn title(device: &mut Harness) -> String {
    let window = device.window();
    device.app.world().get::<Window>(window).unwrap().title.clone()
}

fn is_aiming(phone: &Harness) -> bool {
    phone.seen().prompt.as_ref().is_some_and(|asked| asked.question == Question::Aim)
}

#[test]
fn a_game_ends_on_each_persons_shelf_and_the_next_keeps_the_seats() {
    let mut party = Party::at_play();
    let is_over = |party: &Party| party.television.seen().is_over && party.ada.seen().is_over;
    party.play_until(is_over, |phone| {
        assert_fit_for_fingers(phone);
        assert!(phone.seen().curtain.is_none() && !phone.shows("eyes only"));
    });
    party.until(|party| party.ada.game_files().len() + party.bo.game_files().len() == 2);
    assert!(party.television.game_files().is_empty());

    for (phone, seat) in [(&party.ada, "red"), (&party.bo, "blue")] {
        let save = read_json(phone.game_files().remove(0));
        let progress = read_json(phone.data().join("progress.json"));
        let results: Vec<_> = progress["record"].as_object().unwrap().values().collect();
        let has_won = save["state"]["winners"].as_array().unwrap().contains(&seat.into());
        assert_eq!((results.len(), &results[0]["is_won"]), (1, &has_won.into()), "{seat}");
        assert_eq!(results[0]["aliens"].as_array().unwrap().len(), 1);
    }

    party.ada.choose("Costly decisions");
    assert!(party.ada.is_at_table() && party.ada.has("Back"));
    party.ada.choose_all(&["Back", "Watch the replay"]);
    assert!(party.ada.has("Position"));
    party.bo = party.bo.restart(&format!("--speed 0 --join {}", party.link));
    party.bo.until(|device| device.has("Play again"));
    assert_eq!(party.bo.game_files().len(), 1);
    party.bo.choose("Play again");
    party.until(|party| party.ada.shows("Ada (you)") || party.ada.shows("Choose your alien"));
    assert!(!party.ada.is_at_table() && !party.television.seen().is_over);
    assert_eq!(
        [party.ada.seen().viewer, party.bo.seen().viewer].map(|seat| seat.unwrap().name()),
        ["red", "blue"]
    );
}

#[test]
fn aliens_are_chosen_at_once_and_everyone_sees_who_is_still_choosing() {
    let mut party = Party::at_play();
    assert!(party.television.shows("The table waits for Ada and Bo."));
    assert_eq!(
        [title(&mut party.bo), title(&mut party.television)],
        ["Your turn · Warpfall", "Warpfall"]
    );
    while party.bo.seen().prompt.is_some() {
        party.bo.play_by_sight();
    }
    party.television.until(|screen| screen.shows("The table waits for Ada."));
    assert!(party.bo.shows("The table waits for Ada.") && party.bo.shows("You have chosen."));
    assert_eq!(title(&mut party.bo), "Warpfall");
    assert!(party.television.spots().iter().all(|spot| spot.action.is_none()));
}

#[test]
fn round_a_public_screen_a_phone_has_its_hand_first_and_the_board_on_request() {
    let mut party = Party::at_play();
    party.play_until(|party| is_aiming(&party.ada), |_| {});
    party.bo.until(|phone| phone.shows("The table waits for Ada."));
    assert!(
        party.bo.has("Hand drawer") && party.bo.has("Own alien") && !party.ada.has("Hand drawer")
    );
    party.television.until(|screen| screen.shows("Ada is asked: Aim the cone"));

    party.bo.choose("Show the hand");
    party.ada.play_by_sight();
    party.until(|party| !is_aiming(&party.ada));
    assert!(!party.bo.has("Hand drawer"));
    party.bo.choose("Show the hand");
    assert!(party.bo.has("Hand drawer") && party.bo.shows("Board"));
}

#[test]
fn an_aim_is_taken_back_on_every_screen() {
    let mut party = Party::at_play();
    party.play_until(|party| is_aiming(&party.ada), |_| {});
    party.ada.play_by_sight();
    party.until(|party| party.television.shows("attacks planet") && party.ada.seen().can_undo);
    party.ada.choose("Undo");
    party.until(|party| is_aiming(&party.ada) && !party.television.shows("attacks planet"));
}

#[test]
fn a_line_of_chat_reaches_everyone_as_it_was_typed_and_once() {
    let (mut party, line) = (Party::at_play(), "<b>**hi**</b> {0} %s");
    party.bo.choose_all(&["Talk", "A line for everyone"]);
    party.bo.paste(line);
    party.bo.key(KeyCode::Enter);
    let said = format!("Bo: {line}");
    party.until(|party| party.ada.shows(&said) && party.television.shows(&said));

    party.venue.crash();
    party.bo.until(|phone| phone.shows("Reconnecting"));
    party.venue.start();
    party.bo.until(|phone| !phone.shows("Reconnecting"));
    assert_eq!(party.bo.texts().iter().filter(|text| text.contains(line)).count(), 1);
}

#[test]
fn a_hint_comes_only_where_the_table_allows_it() {
    for are_allowed in [false, true] {
        let mut party = Party::gather();
        party.television.choose_all(&[if are_allowed { "Hints On" } else { "Hints Off" }, "Start"]);
        party.ada.until(|phone| phone.seen().prompt.is_some());
        party.ada.choose("Hint");
        let answer = if are_allowed { "Hint: " } else { "This table allows no hints." };
        party.ada.until(|phone| phone.shows(answer));
    }
}
