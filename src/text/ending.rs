//! The tale of a game, for the end screen.

use warpfall_rules::SeatSet;

use super::{Names, count};

pub fn verdict(winners: SeatSet, names: Names) -> String {
    format!("{} {}!", names.all(winners), if winners.len() > 1 { "win together" } else { "wins" })
}

pub fn length(challenges: u32) -> String {
    format!("It took {}.", count(challenges, "challenge"))
}

pub fn comeback(name: &str, bases: u8) -> String {
    format!("{name} came back from {bases} bases behind.")
}

pub fn dumps(times: usize, largest: usize) -> String {
    format!("The Praw fed {}, on up to {largest} tokens.", count(times, "time"))
}

pub fn slides(times: usize, largest: usize) -> String {
    format!("The Fan slid {}, with up to {}.", count(times, "time"), count(largest, "token"))
}

pub fn highest_total(name: &str, total: i32) -> String {
    format!("The highest winning total was {name}'s {total}.")
}

pub fn deals(times: usize) -> String {
    format!("The players struck {}.", count(times, "deal"))
}

pub fn novas(times: usize) -> String {
    format!("Novas flared {}.", count(times, "time"))
}
