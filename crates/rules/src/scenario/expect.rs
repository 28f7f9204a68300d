//! What a scenario can expect.

use super::run::{Record, meant_by};
use super::{Fault, keyword_hint, number, quoted};
use crate::model::{
    Action, Alien, Card, Cause, Event, Outcome, Pile, Seat, SeatSet, Side, UnknownName, Zone,
};
use crate::state::Game;

#[derive(Debug, Clone)]
pub(super) struct Expectation {
    /// About this very decision, and not the end of the challenge.
    pub now: bool,
    probe: Probe,
    wanted: String,
}

#[derive(Debug, Clone, Copy)]
enum Probe {
    Tokens(Seat, Zone),
    Holds(Seat, Card),
    Size(Pile),
    Alien(Seat),
    Powers(Seat),
    Lucre(Seat),
    Kept(Seat),
    Broken(Seat),
    Nova(Seat, Zone),
    Knows(Seat, Seat),
    Can(Seat, Action),
    Options(Seat),
    Totals,
    Outcome,
    Winners,
    Moves(Cause),
    Events(usize),
}

const OF_THE_GAME: [&str; 5] = ["totals", "outcome", "winners", "moves", "events"];
const OF_A_PLAYER: [&str; 14] = [
    "kept", "broke", "has", "holds", "cards", "hoard", "is", "powers", "lucre", "options", "nova",
    "knows", "can", "cannot",
];

fn list(seats: SeatSet) -> String {
    seats.iter().map(Seat::name).collect::<Vec<_>>().join(" ")
}

impl Expectation {
    pub fn read(words: &[&str]) -> Result<Self, Fault> {
        let (now, words) = words.strip_suffix(&["now"]).map_or((false, words), |rest| (true, rest));
        let count = |word| number::<i32>(word).map(|count| count.to_string());
        let (yes, no) = (true.to_string(), false.to_string());
        let (probe, wanted) = match *words {
            ["totals", offense, defense] => {
                (Probe::Totals, format!("{} {}", count(offense)?, count(defense)?))
            }
            ["outcome", outcome] => (Probe::Outcome, outcome.chars().take(40).collect()),
            ["winners", ref seats @ ..] => (
                Probe::Winners,
                list(seats.iter().map(|seat| seat.parse()).collect::<Result<_, _>>()?),
            ),
            ["moves", cause, wanted] => (Probe::Moves(cause.parse()?), count(wanted)?),
            ["events", kind, wanted] => {
                let unknown = || UnknownName::new("event", kind, Event::KINDS.join(", "));
                (
                    Probe::Events(
                        Event::KINDS.iter().position(|&known| known == kind).ok_or_else(unknown)?,
                    ),
                    count(wanted)?,
                )
            }
            [seat, "has", wanted, "on" | "in", zone] => {
                (Probe::Tokens(seat.parse()?, zone.parse()?), count(wanted)?)
            }
            [seat, "holds", card] => (Probe::Holds(seat.parse()?, card.parse()?), yes),
            [seat, "cards", wanted] => (Probe::Size(Pile::Hand(seat.parse()?)), count(wanted)?),
            [seat, "hoard", wanted] => (Probe::Size(Pile::Hoard(seat.parse()?)), count(wanted)?),
            [seat, "is", alien] => {
                (Probe::Alien(seat.parse()?), alien.parse::<Alien>()?.to_string())
            }
            [seat, "powers", wanted] => (Probe::Powers(seat.parse()?), count(wanted)?),
            [seat, "lucre", wanted] => (Probe::Lucre(seat.parse()?), count(wanted)?),
            [seat, "kept", wanted] => (Probe::Kept(seat.parse()?), count(wanted)?),
            [seat, "broke", wanted] => (Probe::Broken(seat.parse()?), count(wanted)?),
            [seat, "options", wanted] => (Probe::Options(seat.parse()?), count(wanted)?),
            [seat, "nova", "on" | "in", zone] => (Probe::Nova(seat.parse()?, zone.parse()?), yes),
            [seat, "knows", other] => (Probe::Knows(seat.parse()?, other.parse()?), yes),
            [seat, "can", ref action @ ..] => {
                (Probe::Can(seat.parse()?, action.join(" ").parse()?), yes)
            }
            [seat, "cannot", ref action @ ..] => {
                (Probe::Can(seat.parse()?, action.join(" ").parse()?), no)
            }
            _ => {
                return Err(Fault(format!(
                    "{} is nothing to expect{}; the choices are: {}, or a colour and {}",
                    quoted(words),
                    keyword_hint(words, &[&OF_THE_GAME[..], &OF_A_PLAYER].concat()),
                    OF_THE_GAME.join(", "),
                    OF_A_PLAYER.join(", "),
                )));
            }
        };
        Ok(Self { now, probe, wanted })
    }

    pub fn verify(&self, game: &Game, record: &Record) -> Result<(), Fault> {
        let found = self.measure(game, record);
        if found == self.wanted {
            Ok(())
        } else {
            Err(Fault(format!("expected {}, but found {found}{}", self.wanted, self.topic())))
        }
    }

    /// Several expectations can share a line.
    fn topic(&self) -> String {
        match self.probe {
            Probe::Tokens(seat, zone) => format!(" (tokens of {seat} in {zone})"),
            Probe::Holds(seat, card) => format!(" (whether {seat} holds {card})"),
            Probe::Can(seat, action) => format!(" (whether {seat} can '{action}')"),
            _ => String::new(),
        }
    }

    fn measure(&self, game: &Game, record: &Record) -> String {
        let asked = |seat| {
            game.pending()
                .filter(|prompt| prompt.seat == seat)
                .map_or(&[][..], |prompt| &prompt.actions)
        };
        let decided = record.events.iter().rev().find_map(|event| match event {
            Event::Decided { outcome, totals } => Some((*outcome, *totals)),
            _ => None,
        });
        let none = || "none".to_string();
        match self.probe {
            Probe::Tokens(seat, zone) => game.count(seat, zone).to_string(),
            Probe::Holds(seat, card) => game.find(game.hand(seat), card).is_some().to_string(),
            Probe::Size(pile) => game.piles[pile].len().to_string(),
            Probe::Alien(seat) => {
                game.held_aliens[seat].first().map_or_else(none, |alien| alien.to_string())
            }
            Probe::Powers(seat) => game.powers(seat).len().to_string(),
            Probe::Kept(seat) => game.talk.words[seat].kept.to_string(),
            Probe::Broken(seat) => game.talk.words[seat].broken.to_string(),
            Probe::Lucre(seat) => game.lucre[seat].to_string(),
            Probe::Nova(seat, zone) => {
                game.novas_of(seat).any(|nova| game.token(nova.token).zone == zone).to_string()
            }
            Probe::Knows(seat, other) => {
                (game.piles.holding(other) - game.known_to(seat)).is_empty().to_string()
            }
            Probe::Can(seat, action) if self.now => {
                meant_by(action, asked(seat)).is_some().to_string()
            }
            Probe::Can(seat, action) => {
                meant_by(action, &record.offered[seat]).is_some().to_string()
            }
            Probe::Options(seat) => asked(seat).len().to_string(),
            Probe::Totals => {
                decided.and_then(|decided| decided.1).map_or_else(none, |[a, b]| format!("{a} {b}"))
            }
            Probe::Outcome => decided.map_or("none", |decided| outcome_name(decided.0)).into(),
            Probe::Winners => list(game.winners()),
            Probe::Moves(wanted) => {
                let moved = |event: &Event| match event {
                    Event::TokensMoved { cause, moves } if *cause == wanted => moves.len(),
                    _ => 0,
                };
                record.events.iter().map(moved).sum::<usize>().to_string()
            }
            Probe::Events(kind) => {
                record.events.iter().filter(|event| event.kind() == kind).count().to_string()
            }
        }
    }
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(Side::Offense) => "offense",
        Outcome::Won(Side::Defense) => "defense",
        Outcome::BothLost => "both-lost",
        Outcome::Bargaining => "bargaining",
        Outcome::Dealt => "deal",
        Outcome::NoDeal => "no-deal",
    }
}
