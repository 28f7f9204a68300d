//! The codes that the game makes: the version, the fields in the order of `fields`, and two check
//! digits. What is usual takes no room, and every list can grow.

use warpfall_rules::{Level, Roster, Seat, Setup, Warp};

use super::bits::{BITS_PER_DIGIT, Reader, Writer};
use super::choices::CHOICES;
use super::{CodeError, Recipe};
use crate::PLAYER;

pub(super) const VERSION: u8 = 2;
const LAST_VERSION: u8 = 9;
const SHORTEST_CODE: usize = 12;
const BASE: usize = 1 << BITS_PER_DIGIT;
/// The largest prime that two digits hold. It finds any one wrong digit, and any two that have
/// changed places.
const CHECK_MODULUS: usize = 1021;
const FEWEST_PLAYERS: u8 = 3;

pub(super) const SHORT_SEED_BITS: u32 = 30;
const ROSTER_BITS: u32 = 2;
const PLAYERS_BITS: u32 = 2;
const WARP_BITS: u32 = 3;
const LEVEL_BITS: u32 = 2;
const SEAT_BITS: u32 = 3;
const COUNT_BITS: u32 = 2;
const CHOICE_BITS: u32 = 5;

/// The levels at which the computer usually fills every other seat.
const USUAL_LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

pub(super) fn check_digits(digits: &[u8]) -> [u8; 2] {
    let check =
        digits.iter().fold(0, |check, &digit| (check + usize::from(digit)) * BASE % CHECK_MODULUS);
    [(check / BASE) as u8, (check % BASE) as u8]
}

pub(super) fn digits(recipe: &Recipe) -> Vec<u8> {
    let mut digits = vec![VERSION];
    digits.extend(fields(recipe).digits());
    digits.extend(check_digits(&digits));
    digits
}

pub(super) fn read(code: &[u8]) -> Result<Recipe, CodeError> {
    let is_sound = |(rest, check): &(&[u8], &[u8; 2])| {
        code.len() >= SHORTEST_CODE && check_digits(rest) == **check
    };
    match code.split_last_chunk().filter(is_sound) {
        Some(([VERSION, fields @ ..], _)) => {
            // Only one code stands for a game, so nothing can be missing or left over.
            Some(from_fields(Reader::of(fields))?)
                .filter(|recipe| digits(recipe) == code)
                .ok_or(CodeError::Mistyped)
        }
        Some(([version, ..], _)) if (VERSION..=LAST_VERSION).contains(version) => {
            Err(CodeError::Newer)
        }
        _ if code.starts_with(&[VERSION]) && code.len() < SHORTEST_CODE => Err(CodeError::CutShort),
        _ => Err(CodeError::Mistyped),
    }
}

fn fields(recipe @ Recipe { setup, levels }: &Recipe) -> Writer {
    let mut code = Writer::default();
    code.number(ROSTER_BITS, setup.roster.index());
    code.exactly(PLAYERS_BITS, setup.players.saturating_sub(FEWEST_PLAYERS).into());
    code.number(WARP_BITS, setup.warp.index());

    let usual = USUAL_LEVELS.iter().position(|&level| Recipe::against(level, *setup) == *recipe);
    code.exactly(LEVEL_BITS, usual.unwrap_or(USUAL_LEVELS.len()) as u64);
    for seat in setup.seats().filter(|_| usual.is_none()) {
        code.number(SEAT_BITS, levels[seat].map_or(0, |level| level.index() + 1));
    }

    let is_short = setup.seed >> SHORT_SEED_BITS == 0;
    code.flag(is_short);
    code.exactly(if is_short { SHORT_SEED_BITS } else { u64::BITS }, setup.seed);

    let made = CHOICES.iter().enumerate().filter(|(_, choice)| choice.is_made_in(*setup));
    code.number(COUNT_BITS, made.clone().count());
    for (number, choice) in made {
        code.number(CHOICE_BITS, number);
        choice.write_details(setup, &mut code);
    }
    code
}

/// The check digits were right, so a number beyond a list is a later release's.
fn one_of<T: Copy>(all: &[T], number: Option<usize>) -> Result<T, CodeError> {
    all.get(whole(number)?).copied().ok_or(CodeError::Newer)
}

fn whole<T>(field: Option<T>) -> Result<T, CodeError> {
    field.ok_or(CodeError::Mistyped)
}

fn from_fields(mut code: Reader) -> Result<Recipe, CodeError> {
    let mut setup = Setup::of(one_of(&Roster::ALL, code.number(ROSTER_BITS))?);
    setup.players = FEWEST_PLAYERS + whole(code.exactly(PLAYERS_BITS))? as u8;
    setup.warp = one_of(&Warp::ALL, code.number(WARP_BITS))?;

    let usual = USUAL_LEVELS.get(whole(code.exactly(LEVEL_BITS))? as usize).copied();
    let mut levels = Seat::ALL.map(|seat| usual.filter(|_| seat != PLAYER));
    for seat in setup.seats().filter(|_| usual.is_none()) {
        let level = whole(code.number(SEAT_BITS))?.checked_sub(1);
        levels[seat] = level.map(|number| one_of(&Level::ALL, Some(number))).transpose()?;
    }

    let seed_bits = if whole(code.flag())? { SHORT_SEED_BITS } else { u64::BITS };
    setup.seed = whole(code.exactly(seed_bits))?;

    for _ in 0..whole(code.number(COUNT_BITS))? {
        one_of(&CHOICES, code.number(CHOICE_BITS))?.make(&mut setup, &mut code)?;
    }
    Ok(Recipe::new(setup, levels))
}
