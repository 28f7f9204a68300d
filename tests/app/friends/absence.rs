//! Devices and servers that go, and come back.

use warpfall_rules::Seat;

use super::party::{Party, phone_at};
use crate::harness::Harness;

#[test]
fn a_crash_of_the_server_is_owned_up_to_and_leads_back_to_the_same_question() {
    let mut party = Party::at_play();
    let asked = party.ada.seen().prompt.clone();
    party.venue.crash();
    party.until(|party| party.ada.shows("Reconnecting") && party.television.shows("Reconnecting"));
    assert!(party.ada.shows("Your seat is kept.") && !party.television.shows("Your seat"));
    assert!(party.ada.spots().iter().all(|spot| spot.action.is_none()));

    party.venue.start();
    party.ada.until(|phone| !phone.shows("Reconnecting"));
    assert_eq!(party.ada.seen().prompt, asked);
    party.play_until(
        |party| party.television.shows("challenges") || party.television.shows("attacks"),
        |_| {},
    );
}

#[test]
fn a_table_that_was_left_is_taken_up_from_the_menu_with_the_same_seat() {
    let mut party = Party::at_play();
    let asked = party.bo.seen().prompt.clone();
    party.bo.choose_all(&["Menu", "Leave the game"]);
    party.television.until(|screen| screen.shows("Bo is away."));

    let mut later = party.bo.restart("--speed 0");
    later.choose("Play with friends");
    assert!(later.shows("Bo, with Ada"));
    later.choose("Go to table 1");
    later.until(|device| device.seen().prompt == asked);
}

#[test]
fn an_ai_stands_in_for_someone_who_is_gone_and_gives_the_seat_back() {
    let mut party = Party::at_play();
    party.bo = party.bo.restart("");
    party.play_until(
        |party| party.ada.shows("Bo is away.") && party.ada.seen().prompt.is_none(),
        |_| {},
    );
    party.ada.choose("Seat an AI blue");
    party.television.until(|screen| screen.shows("Bo (AI)"));

    party.bo = party.bo.restart(&format!("--speed 0 --join {}", party.link));
    party.until(|party| party.bo.shows("Bo (you)") && !party.television.shows("Bo (AI)"));

    party.bo.choose_all(&["Menu", "The table", "Seat an AI blue", "Back", "Resume"]);
    assert!(party.bo.shows("An AI plays your seat."));
    party.bo.choose("Take the seat back");
    assert!(party.bo.shows("Bo (you)"));
}

fn seat_link(phone: &mut Harness) -> String {
    phone.choose_all(&["Menu", "The table", "Move my seat to another device", "Copy the link"]);
    phone.copied().unwrap()
}

#[test]
fn a_seat_moves_by_its_link_and_a_link_without_it_only_watches() {
    let mut party = Party::at_play();
    let (asked, link) = (party.bo.seen().prompt.clone(), seat_link(&mut party.bo));
    let mut laptop = Harness::new(&format!("--speed 0 --join {link}"));
    laptop.until(|laptop| laptop.seen().prompt == asked);
    laptop = laptop.restart(&format!("--speed 0 --join {}", party.link));
    laptop.until(|laptop| laptop.seen().viewer == Some(Seat::Blue));

    let wrong_key = format!("{}#key={}", party.link, "0".repeat(32));
    laptop = laptop.restart(&format!("--speed 0 --join {wrong_key}"));
    laptop
        .until(|laptop| laptop.shows("no longer at this table") && laptop.shows("The table waits"));
    assert_eq!(laptop.seen().viewer, None);
    laptop = laptop.restart(&format!("--speed 0 --join {}", party.link));
    laptop.until(|laptop| laptop.seen().viewer == Some(Seat::Blue));
}

#[test]
fn a_device_that_has_handed_its_seat_on_can_be_the_public_screen_and_take_it_up_again() {
    let mut party = Party::at_play();
    party.bo.choose_all(&[
        "Menu",
        "The table",
        "Move my seat to another device",
        "Only watch here",
    ]);
    let is_watching =
        |device: &Harness| device.shows("The table waits") && device.seen().viewer.is_none();
    party.bo.until(is_watching);
    let mut again = party.bo.restart(&format!("--speed 0 --join {}", party.link));
    again.until(is_watching);
    again.choose_all(&["Menu", "Leave the game", "Play with friends", "Go to table 2"]);
    again.until(|device| device.seen().viewer == Some(Seat::Blue));
}

#[test]
fn someone_who_is_removed_sees_no_more_than_the_public_and_a_newcomer_takes_the_seat() {
    let mut party = Party::at_play();
    party.television.choose_all(&["The table", "Remove blue", "Remove"]);
    party.bo.until(|phone| phone.seen().viewer.is_none());
    assert!(party.bo.shows("You no longer have a seat") && party.bo.seen().prompt.is_none());

    let mut newcomer = phone_at(&party.link);
    newcomer.choose("The table");
    newcomer.sit_down_as("Cy");
    newcomer.until(|phone| phone.seen().viewer == Some(Seat::Blue) && !phone.has("Copy the link"));
    party.television.choose("Back");
    party.television.until(|screen| screen.texts().contains(&"Cy"));
}
