//! What is said of a table on a server.

use warpfall_protocol::{Chair, ChatLine, Farewell, Link, Lobby, Phase, Site};
use warpfall_rules::{Action, Character, Player, Seat, SeatSet};

use super::{Names, clipped, count, list, menus, sentence, shelf, source, title, warp};
use crate::base::known_tables::KnownTable;
use crate::base::platform;

// On the way there.
pub const ABOUT_TABLES: &str =
    "Everyone plays on a phone or a computer of their own. Open a table, or join a friend's.";
pub const ABOUT_SERVERS: &str = "Paste a friend's link to join. To open a table, type the address of a server, which the program warpfall-server prints as it starts.";
pub const NO_SERVER: &str = "This page has no server for tables: run warpfall-server to get one.";
pub const SERVER_IS_DOWN: &str = "This page's server can't be reached just now.";
pub const LOOKING_FOR_SERVER: &str = "Looking for this page's server…";
pub const NAME_A_SERVER: &str = "Type a server's address first.";
pub const NAME_A_TABLE: &str = "Type a table's code, or paste its link, first.";
pub const LINK_NAMES_NO_TABLE: &str = "that address names a server, but none of its tables";
pub const FORGET_A_SEAT: &str =
    "This device will lose its key to the table. If it has a seat there, it can't come back to it.";

// In the lobby.
pub const TYPE_A_NAME: &str = "Type your name first.";
pub const NOBODY_SITS: &str = "Somebody must take a seat first.";
pub const ONLY_THIS_MACHINE: &str =
    "Only this machine can use the link. For friends in the room, start the server with --lan.";
pub const SCAN_TO_JOIN: &str = "Scan it to take a seat, or to watch.";
pub const SCAN_TO_WATCH: &str = "Scan it to watch.";
pub const SEAT_LINK: &str = "Scan this on your other device. Whoever has it sees your cards and plays your seat, so show it to nobody else.";
pub const WATCH_INSTEAD: &str = "This device then shows only what all may see. The seat stays among its tables under Play with friends.";
pub const GIVE_UP_THE_SEAT: &str =
    "An AI will play your seat, and anyone with the table's link can take it.";
pub const NEEDS_A_PERSON: &str = "At least one person must go on playing.";
pub const ONLY_THOSE_SEATED: &str =
    "Only someone with a seat, or whoever opened the table, can do that.";
pub const CHAT_NEEDS_A_SEAT: &str = "Only those with a seat can write here.";
pub const TYPE_A_LINE: &str = "Type something first.";

// At the table.
pub const YOUR_TURN: &str = "Your turn · Warpfall";
pub const WATCHING: &str = "Everyone may look: this screen shows no secrets.";
pub const NO_HINTS: &str = "This table allows no hints.";
pub const SKIP_NEEDS_ALL: &str = "The table hurries once everyone has pressed this.";
pub const STAND_IN_PLAYS: &str = "An AI plays your seat.";
pub const STAND_IN_GIVES_WAY: &str = "It gives the seat back as soon as its person returns.";
pub const CHOICE_IS_IN: &str = "You have chosen.";
pub const GAME_GOES_ON: &str =
    "The table does not pause. If you leave, Play with friends brings you back.";
pub const REPLAY_IS_ELSEWHERE: &str = "Those who played have this game under Saved games.";
pub const TABLE_IS_STOPPED: &str = "The server can't save just now, so the table stands still. Nothing is lost, and it goes on by itself.";

pub fn destination(link: &Link) -> String {
    format!("Table {}, at {}", link.code, link.site)
}

pub fn opens_at(site: &Site) -> String {
    format!("A new table opens at {site}")
}

/// Such as "Ada, with Bo and Cy".
pub fn known_people(table: &KnownTable) -> String {
    let name = |name: &String| clipped(name, Player::LONGEST_NAME);
    let own = table.own_name.as_ref().map_or("Without a seat".into(), name);
    match list(table.other_names.iter().map(name)) {
        others if others.is_empty() => own,
        others => format!("{own}, with {others}"),
    }
}

pub fn known_place(table: &KnownTable) -> String {
    format!("{} · {}", table.code, shelf::date(table.last_visit))
}

/// Its person's name, or its rival's, or else its colour.
pub fn chair_name(lobby: &Lobby, seat: Seat) -> String {
    let name = lobby.chair(seat).and_then(Chair::name);
    let rival = lobby.plan.rivals[seat].character.map(Character::title);
    name.map(|name| clipped(name, Player::LONGEST_NAME))
        .or(rival)
        .unwrap_or_else(|| title(seat.name()))
}

pub fn chair_state(lobby: &Lobby, seat: Seat) -> String {
    let rival = format!("{} AI", title(lobby.plan.rivals[seat].level.name()));
    let state = match lobby.chair(seat) {
        Some(Chair::Person { has_stand_in: true, .. }) => "An AI stands in".into(),
        Some(Chair::Person { is_present: false, .. }) => "Away".into(),
        Some(Chair::Person { .. }) if lobby.own_seat == Some(seat) => "You".into(),
        Some(Chair::Person { .. }) => "Here".into(),
        Some(Chair::Vacant) => "Free, and played by an AI".into(),
        _ if lobby.phase == Phase::Playing => rival,
        _ => format!("{rival}, until someone sits here"),
    };
    match lobby.plan.setup.partner(seat) {
        Some(partner) => format!("{state}, {}", menus::partner(&chair_name(lobby, partner))),
        None => state,
    }
}

/// What this device can do, or waits for.
pub fn standing(lobby: &Lobby) -> String {
    let next_step = match (lobby.phase, lobby.own_seat) {
        (_, None) if lobby.free_seats().is_empty() => {
            "No seat is free, so this screen shows what all may see."
        }
        (_, None) => "Without a seat this screen shows what all may see, as on a television.",
        (Phase::Gathering, _) if lobby.is_organiser => "Start when everyone has a seat.",
        (Phase::Gathering, _) => "Whoever opened the table starts the game.",
        (Phase::Playing, _) => "Your seat is kept while you are away.",
        (Phase::Over, _) => "The next game has the seats as they are here.",
    };
    match lobby.watchers.saturating_sub(lobby.own_seat.is_none().into()) {
        0 => next_step.into(),
        others => format!("{next_step} Also watching: {}.", count(others, "screen")),
    }
}

pub fn plan(lobby: &Lobby) -> String {
    let setup = &lobby.plan.setup;
    let hints = if lobby.plan.allows_hints { "Hints are allowed." } else { "No hints." };
    format!("{}: {}. {hints}", warp(setup.warp), menus::summary(setup).trim_end_matches('.'))
}

pub fn remove(name: &str) -> String {
    format!(
        "{name} will lose the seat. An AI plays it until someone with the table's link takes it."
    )
}

pub fn chat(line: &ChatLine) -> String {
    format!(
        "{}: {}",
        clipped(&line.name, Player::LONGEST_NAME),
        clipped(&line.text, ChatLine::LONGEST)
    )
}

pub fn away(seats: SeatSet, names: Names) -> String {
    format!("{} {} away.", names.all(seats), if seats.len() == 1 { "is" } else { "are" })
}

/// On a plaque, after the name.
pub fn absence(lobby: &Lobby, seat: Seat) -> Option<&'static str> {
    match lobby.chair(seat)? {
        Chair::Person { has_stand_in: true, .. } | Chair::Vacant => Some("AI"),
        Chair::Person { is_present: false, .. } => Some("away"),
        Chair::Person { .. } | Chair::Rival => None,
    }
}

pub fn is_asked(name: &str, question: &str) -> String {
    format!("{name} is asked: {question}")
}

/// Nothing, if there is nothing to use.
pub fn could_use(actions: &[Action]) -> Option<String> {
    let name = |action: &Action| match *action {
        Action::Use(used) => Some(source(used)),
        Action::TurnUp(alien) => Some(title(alien.name())),
        _ => None,
    };
    let mut names: Vec<_> = actions.iter().filter_map(name).collect();
    names.dedup();
    (!names.is_empty()).then(|| format!("You could break in with {}.", list(names)))
}

pub fn connecting(site: &Site) -> String {
    format!("To {site}")
}

pub fn unreachable(site: &Site, cause: Option<&str>) -> String {
    format!("{site} can't be reached{}.", because(cause))
}

pub fn lost(cause: Option<&str>, has_a_seat: bool) -> String {
    let seat = if has_a_seat { " Your seat is kept." } else { "" };
    format!("The connection to the table is lost{}.{seat}", because(cause))
}

fn because(cause: Option<&str>) -> String {
    // The system's own number for an error means nothing to a player.
    let words = cause.and_then(|cause| cause.split(" (os error").next());
    words.map(|words| format!(" ({words})")).unwrap_or_default()
}

pub fn turned_away(farewell: Farewell) -> String {
    match farewell {
        Farewell::OtherVersion if platform::IS_WEB => {
            "The server has another version of the game. Close any other tab of it, and reload.".into()
        }
        Farewell::OtherVersion => {
            "The server has another version of the game. Get that version, or open the link in a browser.".into()
        }
        other => sentence(other),
    }
}
