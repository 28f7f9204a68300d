//! The tale of a game, for the end screen.

use warpfall_host::Lapse;
use warpfall_rules::SeatSet;

use super::{Names, answer, count, question, reason};

const PERCENT: f32 = 100.0;

pub const REVIEW: &str = "Costly decisions";
pub const ABOUT_REVIEW: &str =
    "The coach sees only what you could see at the time. Its figures are estimates.";
pub const REVIEW_OF_A_MISSION: &str =
    "The coach weighs the chance of winning the game, and knows nothing of the mission's goal.";
pub const NO_LAPSES: &str =
    "The coach found no decision that cost as much as one chance in a hundred.";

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

pub fn reviewing(share: f32) -> String {
    format!("Going through the game: {:.0}%", share * PERCENT)
}

pub fn cost(challenge: u32, name: &str, cost: f32) -> String {
    format!(
        "Challenge {challenge}: {name}'s chance of winning fell by {}",
        count((cost * PERCENT).round() as u32, "point")
    )
}

pub fn lapse(Lapse { scene, prompt, given, better, .. }: &Lapse, names: Names) -> String {
    let [given, best] = [*given, better.action].map(|action| answer(prompt, action, scene, names));
    let (asked, why) = (question(prompt, scene, names), reason(better.reason, names));
    format!("{asked}\nChosen: {given}. Better: {best}, as {why}.")
}
