//! Who sits where, and what they have typed. It is stored as it is.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};
use warpfall_host::Tick;
use warpfall_protocol::{ChatLine, Key, Plan, Refusal, Rival};
use warpfall_rules::{Dice, Player, Seat, SeatSet, Setup};

use crate::limits::CHAT_LINES_KEPT;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub plan: Plan,
    pub organiser: Key,
    pub people: BTreeMap<Seat, Person>,
    /// The latest lines, of so many in all.
    pub chat: VecDeque<ChatLine>,
    pub lines_said: usize,
    pub games_begun: u32,
    pub games_finished: u32,
    /// Who has yet to shelve the last finished game, by the seat that they had in it.
    pub replays_due: BTreeMap<Seat, Key>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub key: Key,
    pub has_stand_in: bool,
}

impl Room {
    pub fn new(plan: Plan, organiser: Key) -> Result<Self, Refusal> {
        Ok(Self {
            plan: playable(plan)?,
            organiser,
            people: BTreeMap::new(),
            chat: VecDeque::new(),
            lines_said: 0,
            games_begun: 0,
            games_finished: 0,
            replays_due: BTreeMap::new(),
        })
    }

    pub fn seat_of(&self, key: Option<Key>) -> Option<Seat> {
        self.people.iter().find(|(_, person)| Some(person.key) == key).map(|(&seat, _)| seat)
    }

    pub fn taken(&self) -> SeatSet {
        self.people.keys().copied().collect()
    }

    /// The seats whose people play them themselves.
    pub fn at_play(&self) -> SeatSet {
        let playing = self.people.iter().filter(|(_, person)| !person.has_stand_in);
        playing.map(|(&seat, _)| seat).collect()
    }

    /// Seats a person, or renames the one who is there.
    pub fn seat(&mut self, seat: Seat, key: Key, name: &str) -> Result<String, Refusal> {
        let name = one_line(name, Player::LONGEST_NAME).ok_or(Refusal::NameLength)?;
        let has_it = |person: &Person| person.name.to_lowercase() == name.to_lowercase();
        if self.people.values().any(|person| person.key != key && has_it(person)) {
            return Err(Refusal::NameTaken);
        }
        self.people.insert(seat, Person { name: name.clone(), key, has_stand_in: false });
        Ok(name)
    }

    pub fn swap(&mut self, one: Seat, other: Seat) -> Result<(), Refusal> {
        if ![one, other].iter().all(|&seat| self.plan.setup.seats().contains(seat)) {
            return Err(Refusal::NobodyThere);
        }
        let moving = [(other, self.people.remove(&one)), (one, self.people.remove(&other))];
        self.people.extend(moving.into_iter().filter_map(|(to, person)| Some((to, person?))));
        Ok(())
    }

    /// People whose seats are no more move to free ones.
    pub fn replan(&mut self, plan: Plan) -> Result<(), Refusal> {
        let plan = playable(plan)?;
        let (seats, taken) = (plan.setup.seats(), self.taken());
        if taken.len() > seats.len() {
            return Err(Refusal::TooFewSeats);
        }
        for (from, to) in (taken - seats).iter().zip(seats - taken) {
            self.swap(from, to)?;
        }
        self.plan = plan;
        Ok(())
    }

    pub fn say(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let text = one_line(text, ChatLine::LONGEST).ok_or(Refusal::LineLength)?;
        let name = self.people.get(&seat).ok_or(Refusal::NoSeat)?.name.clone();
        self.chat.push_back(ChatLine { seat, name, text });
        self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES_KEPT));
        self.lines_said += 1;
        Ok(())
    }

    /// A rival that has none, or whose name is taken, is dealt a character.
    pub fn players(&self, dice: &mut Dice) -> Vec<Player> {
        let player = |seat: Seat| match self.people.get(&seat) {
            Some(person) => Player::at(seat, person.name.clone(), None),
            None => {
                let Rival { level, character } = self.plan.rivals[seat];
                Player { character, ..Player::at(seat, String::new(), Some(level)) }
            }
        };
        let mut players: Vec<_> = self.plan.setup.seats().iter().map(player).collect();
        Player::deal_characters(&mut players, dice);
        players
    }

    /// They stay for the next game, unless the organiser chooses others.
    pub fn keep_the_rivals_of(&mut self, players: &[Player]) {
        for (rival, player) in self.plan.rivals.iter_mut().zip(players) {
            rival.character = player.character;
        }
    }
}

fn playable(plan: Plan) -> Result<Plan, Refusal> {
    plan.setup.validate().map_err(|error| Refusal::Unplayable(error.to_string()))?;
    let within_range = plan.speed.clamp(*Tick::SPEEDS.start(), *Tick::SPEEDS.end());
    let speed = if plan.speed > 0.0 { within_range } else { 0.0 };
    Ok(Plan { setup: Setup { seed: 0, ..plan.setup }, speed, ..plan })
}

/// Typed text with single spaces, unless it is then empty or too long.
fn one_line(typed: &str, longest: usize) -> Option<String> {
    let words = typed.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (1..=longest).contains(&line.chars().count()).then_some(line)
}
