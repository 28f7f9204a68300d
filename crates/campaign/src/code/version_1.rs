//! Reads the codes of version 1, which people still have: bytes in hexadecimal, with the version,
//! the fields in the order of `from_fields`, and a check byte.

use warpfall_rules::{Roster, Seat, Setup};

use super::{CodeError, Recipe};
use crate::first_choices::{DEALINGS, HOUSE_RULES, LEVELS, NOVA_EFFECTS, WARPS};

pub(super) const VERSION: u8 = 1;
/// The bytes of a code, apart from two for each seat.
const BYTES_WITHOUT_SEATS: usize = 23;
/// A bit for each alien of the first roster.
const BYTES_OF_ALIENS: usize = 6;
/// Odd, so that any one wrong byte changes the check byte.
const CHECK_FACTOR: u8 = 31;
const HEXADECIMAL: u8 = 16;

pub(super) fn read(digits: &[u8]) -> Result<Recipe, CodeError> {
    if digits.iter().any(|&digit| digit >= HEXADECIMAL) {
        return Err(CodeError::Mistyped);
    }
    let (pairs, odd_one) = digits.as_chunks();
    let bytes: Vec<_> = pairs.iter().map(|[high, low]| high * HEXADECIMAL + low).collect();
    match bytes[..] {
        [VERSION, players @ 3..=6, ..]
            if bytes.len() < BYTES_WITHOUT_SEATS + 2 * usize::from(players) =>
        {
            Err(CodeError::CutShort)
        }
        [VERSION, ref fields @ .., check] if odd_one.is_empty() && check == check_byte(fields) => {
            from_fields(Fields(fields)).ok_or(CodeError::Mistyped)
        }
        _ => Err(CodeError::Mistyped),
    }
}

fn check_byte(fields: &[u8]) -> u8 {
    fields.iter().fold(VERSION, |check, &byte| check.wrapping_mul(CHECK_FACTOR).wrapping_add(byte))
}

fn unpack(byte: u8) -> [bool; u8::BITS as usize] {
    std::array::from_fn(|bit| (byte >> bit) & 1 == 1)
}

fn from_fields(mut fields: Fields) -> Option<Recipe> {
    let all_aliens = Vec::from(Roster::First.aliens());
    let [players, novas] = fields.take()?;
    let (warp, dealing) = (fields.one_of(&WARPS)?, fields.one_of(&DEALINGS)?);
    let nova_effect = fields.one_of(&NOVA_EFFECTS)?;
    let [options, rules] = fields.take()?.map(unpack);
    let [reverse_cones, flares, kept_flares, nova_pool, praw_curse, lucre, moons, _] = options;
    let seed = u64::from_be_bytes(fields.take()?);
    let is_dealt = fields.take::<BYTES_OF_ALIENS>()?.map(unpack);
    let aliens = Roster::First.aliens().filter(|alien| is_dealt.as_flattened()[alien.index()]);
    let (mut levels, mut assigned) = ([None; Seat::ALL.len()], [None; Seat::ALL.len()]);
    for seat in Seat::ALL.into_iter().take(players.into()) {
        levels[seat] = fields.perhaps_one_of(&LEVELS)?;
        assigned[seat] = fields.perhaps_one_of(&all_aliens)?;
    }
    let house_rules = HOUSE_RULES
        .into_iter()
        .zip(rules)
        .filter_map(|(rule, is_on)| is_on.then_some(rule))
        .collect();
    let setup = Setup {
        roster: Roster::First,
        reinforcements: false,
        kickers: false,
        comets: false,
        players,
        seed,
        warp,
        aliens,
        dealing,
        assigned,
        reverse_cones,
        flares,
        kept_flares,
        novas,
        nova_effect,
        nova_pool,
        praw_curse,
        lucre,
        moons,
        house_rules,
    };
    fields.0.is_empty().then_some(Recipe { setup, levels })
}

/// The bytes that are still to be read.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        let [index] = self.take()?;
        all.get(usize::from(index)).copied()
    }

    /// Nothing is 0, and the rest count from 1.
    fn perhaps_one_of<T: Copy>(&mut self, all: &[T]) -> Option<Option<T>> {
        match self.take()? {
            [0] => Some(None),
            [number] => all.get(usize::from(number) - 1).copied().map(Some),
        }
    }
}
