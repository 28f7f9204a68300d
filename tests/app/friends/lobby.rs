//! The way to a table, and its lobby.

use warpfall_rules::Seat;

use super::party::{Party, QUICK_GAME, Venue, phone_at};
use crate::handheld::{SCREENS, assert_fit_for_fingers, on};
use crate::harness::Harness;

#[test]
fn the_organiser_moves_people_and_sets_the_game_up_and_nobody_else_can() {
    let mut party = Party::gather();
    assert!(
        ["Start", "Set-up", "Remove red", "Hard yellow"].iter().all(|spot| !party.bo.has(spot))
    );
    party.television.choose_all(&["Move red up", "Hard red", "Set-up", "Warp Eon's Praw"]);
    assert!(party.television.shows("Ada") && !party.television.has("Open hands"));
    party.television.choose("Use this set-up");
    party.bo.until(|phone| phone.shows("Eon's Praw") && phone.shows("Hard AI"));

    party.television.choose("Start");
    party.ada.until(|phone| phone.seen().viewer == Some(Seat::Yellow));
}

#[test]
fn the_link_has_the_address_that_the_room_can_reach_or_says_that_there_is_none() {
    for (room_host, is_for_the_room) in [(Some([127, 0, 0, 2].into()), true), (None, false)] {
        let mut organiser = Harness::new("");
        let link = Venue::in_a_room(room_host).open_table(&mut organiser);
        assert_eq!(link.starts_with("http://127.0.0.2:"), is_for_the_room);
        assert_eq!(organiser.shows("Only this machine can use the link."), !is_for_the_room);
    }
}

#[test]
fn a_name_that_is_taken_and_a_full_table_are_said_in_words() {
    let mut party = Party::gather();
    let mut third = phone_at(&party.link);
    third.sit_down_as(" ada ");
    assert!(third.shows("Someone at the table has that name.") && third.has("Your name"));

    party.television.sit_down_as("Cy");
    third.until(|phone| phone.shows("No seat is free") && !phone.has("Your name"));
    party.television.choose("Players 4");
    third.until(|phone| phone.has("Your name"));
}

#[test]
fn a_link_that_leads_nowhere_says_why_and_is_not_remembered() {
    let mut venue = Venue::open();
    let mut device = Harness::new("");
    for (typed, why) in
        [("BCDF-GHJK", "the whole link is needed"), ("a.example/?join=B", "begins with http")]
    {
        device.choose("Play with friends");
        device.type_into("Code or link", typed);
        assert!(device.shows(why) && device.caption("Join").ends_with("unavailable"), "{typed}");
        device.choose("Back");
    }
    device.choose_all(&["New game", "Enter a code"]);
    device.paste(&format!("Come! {}?join=bcdf-ghjk.", venue.address));
    device.choose("Play");
    device.until(|device| device.shows("The server has no table with that code."));

    venue.crash();
    device.choose("Try again");
    device.until(|device| device.shows("can't be reached"));
    device.choose_all(&["Main menu", "Play with friends"]);
    assert!(!device.shows("Your tables"));
}

#[test]
fn enter_follows_a_link_that_came_in_the_same_frame() {
    let venue = Venue::open();
    let link = venue.open_table(&mut Harness::new(""));
    // The dialog for codes opens with the keyboard in its field.
    for way in [["Play with friends", "Code or link"], ["New game", "Enter a code"]] {
        let mut friend = Harness::new("");
        friend.choose_all(&way);
        friend.paste_and_enter(&link);
        friend.until(|lobby| lobby.has("Your name"));
    }
}

#[test]
fn a_code_alone_leads_to_a_table_on_the_last_server_and_a_table_can_be_forgotten() {
    let (venue, mut organiser, mut friend) = (Venue::open(), Harness::new(""), Harness::new(""));
    let link = venue.open_table(&mut organiser);
    venue.open_table(&mut friend);
    friend.choose_all(&["Back", "Play with friends"]);
    friend.type_into("Code or link", &link.split_once("join=").unwrap().1.to_lowercase());
    friend.choose("Join");
    organiser.until(|lobby| lobby.shows("Also watching: 1 screen."));

    friend.choose_all(&["Back", "Play with friends", "Forget table 2", "Forget"]);
    assert!(friend.has("Go to table 1") && !friend.has("Go to table 2"));
}

#[test]
fn every_screen_of_a_table_fits_every_handheld() {
    let (venue, mut organiser) = (Venue::open(), Harness::new(QUICK_GAME));
    let link = venue.open_table(&mut organiser);
    organiser.sit_down_as("Wolfeschlegels");
    let mut friend = phone_at(&link);
    friend.sit_down_as("Mmmmmmmmmmmmmm");
    let before = "Chat, Back, Move my seat to another device, Back, Set-up, Back, Back, Play with friends, Go to table 1";
    let during = "Menu, The table, Remove blue, Keep, Give the seat up, Keep, Back, Resume";
    for tour in [before, during] {
        for screen in SCREENS {
            organiser = on(screen, organiser);
            for spot in tour.split(", ") {
                organiser.choose(spot);
                organiser.until(|device| !device.shows("Connecting"));
                assert_fit_for_fingers(&organiser);
            }
        }
        if tour == before {
            organiser.choose("Start");
            organiser.until(|device| device.has("Menu"));
        }
    }
}
