//! The places where a token can be.

use std::fmt;
use std::str::FromStr;

use crate::model::{Seat, UnknownName};

bounded! {
    /// One of the five planets of a system.
    pub struct Planet < 30
}

bounded! {
    /// One of the two moons of a system.
    pub struct Moon < 12
}

macro_rules! in_system {
    ($ty:ident, $each:literal) => {
        impl $ty {
            /// The one with this number, from 0, if the system has it.
            pub fn new(system: Seat, number: usize) -> Option<Self> {
                (number < $each).then(|| Self((system.index() * $each + number) as u8))
            }

            /// The system that it is in.
            pub fn system(self) -> Seat {
                Seat::ALL[self.index() / $each]
            }

            /// Its place in the system, from 0.
            pub fn number(self) -> usize {
                self.index() % $each
            }
        }
    };
}

in_system!(Planet, 5);
in_system!(Moon, 2);

/// Every token is in exactly one zone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Zone {
    /// A planet.
    Planet(Planet),
    /// A moon.
    Moon(Moon) = FIRST_MOON as u8,
    /// A section of the Fan.
    Fan(Seat) = FIRST_FAN as u8,
    /// The offense's tokens and the allies of both sides.
    Cone = CONE as u8,
    /// Where lost tokens wait, one step from a base.
    Warp,
    /// Below the Warp, two steps from a base.
    Praw,
    /// Out of the game.
    Void,
    /// Not yet set up.
    Box,
}

const FIRST_MOON: usize = Planet::COUNT;
const FIRST_FAN: usize = FIRST_MOON + Moon::COUNT;
const CONE: usize = FIRST_FAN + 6;

static ZONES: [Zone; 64] = {
    let mut zones = [Zone::Box; 64];
    let mut index = 0;
    while index < Zone::COUNT {
        zones[index] = match index {
            ..FIRST_MOON => Zone::Planet(Planet(index as u8)),
            FIRST_MOON..FIRST_FAN => Zone::Moon(Moon((index - FIRST_MOON) as u8)),
            FIRST_FAN..CONE => Zone::Fan(Seat::ALL[index - FIRST_FAN]),
            _ => [Zone::Cone, Zone::Warp, Zone::Praw, Zone::Void, Zone::Box][index - CONE],
        };
        index += 1;
    }
    zones
};

impl Zone {
    /// How many zones there are.
    pub const COUNT: usize = CONE + 5;

    /// Its number, below [`Zone::COUNT`].
    pub const fn index(self) -> usize {
        // This match compiles to the tag itself and the next to a select: one would be a jump that
        // is hard to predict.
        let first = match self {
            Zone::Planet(_) => 0,
            Zone::Moon(_) => FIRST_MOON,
            Zone::Fan(_) => FIRST_FAN,
            Zone::Cone => CONE,
            Zone::Warp => CONE + 1,
            Zone::Praw => CONE + 2,
            Zone::Void => CONE + 3,
            Zone::Box => CONE + 4,
        };
        let offset = match self {
            Zone::Planet(Planet(index)) | Zone::Moon(Moon(index)) => index,
            Zone::Fan(seat) => seat as u8,
            _ => 0,
        };
        first + offset as usize
    }

    /// The system of a planet or a moon.
    pub fn system(self) -> Option<Seat> {
        match self {
            Zone::Planet(planet) => Some(planet.system()),
            Zone::Moon(moon) => Some(moon.system()),
            _ => None,
        }
    }

    /// Whether it is a moon.
    pub fn is_moon(self) -> bool {
        matches!(self, Zone::Moon(_))
    }
}

bit_set! {
    /// A set of zones.
    pub struct ZoneSet(u64) of Zone::COUNT, Zone, |index: usize| ZONES[index % 64]
}

impl ZoneSet {
    /// Every planet.
    pub const PLANETS: Self = Self::first_few(FIRST_MOON);
    /// Planets and moons: where tokens leave from and return to.
    pub const SITES: Self = Self::first_few(FIRST_FAN);
    /// Every moon.
    pub const MOONS: Self = Self::range(FIRST_MOON, FIRST_FAN);
    /// Every section of the Fan.
    pub const FAN: Self = Self::range(FIRST_FAN, CONE);
    /// Where lost tokens wait.
    pub const LOST: Self = Self::FAN.with(Zone::Warp).with(Zone::Praw);

    /// The five planets of a system.
    pub const fn planets_of(system: Seat) -> Self {
        Self([0b1_1111 << (5 * system.index())])
    }

    /// How many planets of a system are in the set.
    pub(crate) fn planets_in(self, system: Seat) -> usize {
        // A table, because there may be no instruction that counts bits.
        let planets = self.0[0] >> (5 * system.index()) & 0b1_1111;
        super::sets::MEMBERS[planets as usize].into()
    }

    pub(crate) fn without_last(self) -> Self {
        self.iter().last().map_or(self, |last| self.without(last))
    }

    /// The two moons of a system.
    pub const fn moons_of(system: Seat) -> Self {
        Self([0b11 << (FIRST_MOON + 2 * system.index())])
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Zone::Planet(planet) => write!(f, "planet:{}:{}", planet.system(), planet.number()),
            Zone::Moon(moon) => write!(f, "moon:{}:{}", moon.system(), moon.number()),
            Zone::Fan(seat) => write!(f, "fan:{seat}"),
            Zone::Cone => f.write_str("cone"),
            Zone::Warp => f.write_str("warp"),
            Zone::Praw => f.write_str("praw"),
            Zone::Void => f.write_str("void"),
            Zone::Box => f.write_str("box"),
        }
    }
}

/// A place in a system: a number from 0, or the letter that the game shows.
fn number_of(text: &str) -> Option<usize> {
    let letter = ["a", "b", "c", "d", "e"].iter().position(|&letter| letter == text);
    letter.or_else(|| text.parse().ok())
}

impl FromStr for Zone {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let lower = text.trim().to_ascii_lowercase();
        let spot = |seat: &str, number: &str| Some((seat.parse().ok()?, number_of(number)?));
        let zone = match lower.split(':').collect::<Vec<_>>()[..] {
            ["cone"] => Some(Zone::Cone),
            ["warp"] => Some(Zone::Warp),
            ["praw"] => Some(Zone::Praw),
            ["void"] => Some(Zone::Void),
            ["box"] => Some(Zone::Box),
            ["fan", seat] => seat.parse().ok().map(Zone::Fan),
            ["moon", seat, number] => {
                spot(seat, number).and_then(|(s, n)| Moon::new(s, n)).map(Zone::Moon)
            }
            ["planet", seat, number] | [seat, number] => {
                spot(seat, number).and_then(|(s, n)| Planet::new(s, n)).map(Zone::Planet)
            }
            _ => None,
        };
        let choices = "COLOUR:A to COLOUR:E (or 0 to 4), moon:COLOUR:0, moon:COLOUR:1, fan:COLOUR, \
                       cone, warp, praw, void";
        zone.ok_or_else(|| {
            let all = ZONES.map(|zone| zone.to_string());
            let names = all.iter().map(|name| name.trim_start_matches("planet:"));
            let unknown = UnknownName::new("place", text, choices);
            // A number that is out of range is no typo.
            let has_a_colour = lower.split(':').any(|part| part.parse::<Seat>().is_ok());
            if has_a_colour { unknown.among([]) } else { unknown.among(names) }
        })
    }
}

serde_as_text!(Zone);
