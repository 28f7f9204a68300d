//! A game's set-up, seed and seats as a code that can be sent to a friend.
//!
//! The code is bytes in hexadecimal: a version, the fields in the order of `Recipe::bytes`, and a
//! check byte.

use std::fmt;
use std::str::FromStr;

use warpfall_rules::{
    Alien, Dealing, HouseRule, HouseRules, Level, NovaEffect, Seat, Setup, SetupError, Warp,
};

use crate::typed_code;

const VERSION: u8 = 1;
/// The bytes of a code, apart from two for each seat.
const BYTES_WITHOUT_SEATS: usize = 23;
const SHORTEST_NEWER_CODE: usize = 10;
/// Odd, so that any one wrong byte changes the check byte.
const CHECK_FACTOR: u8 = 31;

/// All that decides how a game begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    pub setup: Setup,
    pub house_rules: HouseRules,
    /// A person's seat has none.
    pub levels: [Option<Level>; Seat::ALL.len()],
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    #[error("that is no game code, or a part of it is mistyped")]
    Mistyped,
    #[error("the end of the game's code is missing, so ask for it again")]
    CutShort,
    #[error("that code was made by a newer Warpfall")]
    Newer,
    #[error(transparent)]
    Setup(#[from] SetupError),
}

fn pack(flags: &[bool]) -> u8 {
    flags.iter().rev().fold(0, |byte, &flag| (byte << 1) | u8::from(flag))
}

fn unpack(byte: u8) -> [bool; u8::BITS as usize] {
    std::array::from_fn(|bit| (byte >> bit) & 1 == 1)
}

fn check_byte(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |check, &byte| check.wrapping_mul(CHECK_FACTOR).wrapping_add(byte))
}

/// Nothing is 0, and the rest count from 1.
fn optional(index: Option<usize>) -> u8 {
    index.map_or(0, |index| index as u8 + 1)
}

impl Recipe {
    pub fn new(
        mut setup: Setup,
        house_rules: HouseRules,
        mut levels: [Option<Level>; Seat::ALL.len()],
    ) -> Self {
        for empty in Seat::ALL.into_iter().skip(setup.players.into()) {
            (setup.assigned[empty], levels[empty]) = (None, None);
        }
        Self { setup, house_rules, levels }
    }

    fn bytes(&self) -> Vec<u8> {
        let setup = &self.setup;
        let mut bytes = vec![VERSION, setup.players, setup.novas];
        let choices = [setup.warp.index(), setup.dealing.index(), setup.nova_effect.index()];
        bytes.extend(choices.map(|index| index as u8));
        bytes.push(pack(&[
            setup.reverse_cones,
            setup.flares,
            setup.kept_flares,
            setup.nova_pool,
            setup.praw_curse,
            setup.lucre,
            setup.moons,
        ]));
        bytes.push(pack(&HouseRule::ALL.map(|rule| self.house_rules.contains(rule))));
        bytes.extend(setup.seed.to_be_bytes());
        let is_dealt = Alien::ALL.map(|alien| setup.aliens.contains(alien));
        bytes.extend(is_dealt.chunks(u8::BITS as usize).map(pack));
        for seat in setup.seats() {
            bytes.push(optional(self.levels[seat].map(Level::index)));
            bytes.push(optional(setup.assigned[seat].map(Alien::index)));
        }
        bytes
    }

    fn from_fields(mut fields: Fields) -> Option<Recipe> {
        let [players, novas] = fields.take()?;
        let (warp, dealing) = (fields.one_of(&Warp::ALL)?, fields.one_of(&Dealing::ALL)?);
        let nova_effect = fields.one_of(&NovaEffect::ALL)?;
        let [options, rules] = fields.take()?.map(unpack);
        let [reverse_cones, flares, kept_flares, nova_pool, praw_curse, lucre, moons, _] = options;
        let seed = u64::from_be_bytes(fields.take()?);
        let is_dealt =
            fields.take::<{ Alien::ALL.len().div_ceil(u8::BITS as usize) }>()?.map(unpack);
        let aliens = Alien::ALL.into_iter().filter(|alien| is_dealt.as_flattened()[alien.index()]);
        let (mut levels, mut assigned) = ([None; Seat::ALL.len()], [None; Seat::ALL.len()]);
        for seat in Seat::ALL.into_iter().take(players.into()) {
            levels[seat] = fields.perhaps_one_of(&Level::ALL)?;
            assigned[seat] = fields.perhaps_one_of(&Alien::ALL)?;
        }
        let setup = Setup {
            players,
            seed,
            warp,
            aliens: aliens.collect(),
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
        };
        let house_rules = HouseRule::ALL.into_iter().filter(|rule| rules[rule.index()]).collect();
        fields.0.is_empty().then_some(Recipe { setup, house_rules, levels })
    }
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

    fn perhaps_one_of<T: Copy>(&mut self, all: &[T]) -> Option<Option<T>> {
        match self.take()? {
            [0] => Some(None),
            [number] => all.get(usize::from(number) - 1).copied().map(Some),
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.bytes();
        bytes.iter().chain(&[check_byte(&bytes)]).try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl Recipe {
    fn from_digits(digits: &[u8]) -> Result<Self, CodeError> {
        let (pairs, odd_one) = digits.as_chunks();
        let bytes: Vec<_> = pairs.iter().map(|[high, low]| (high << 4) | low).collect();
        if let [VERSION, players @ 3..=6, ..] = bytes[..]
            && bytes.len() < BYTES_WITHOUT_SEATS + 2 * usize::from(players)
        {
            return Err(CodeError::CutShort);
        }
        let is_sound =
            |(check, rest): &(&u8, &[u8])| odd_one.is_empty() && **check == check_byte(rest);
        let recipe = match bytes.split_last().filter(is_sound) {
            Some((_, [VERSION, fields @ ..])) => Recipe::from_fields(Fields(fields)),
            Some((_, [version, ..])) if *version > VERSION => return Err(CodeError::Newer),
            _ => None,
        };
        let recipe = recipe.ok_or(CodeError::Mistyped)?;
        recipe.house_rules.validate(&recipe.setup)?;
        Ok(recipe)
    }
}

/// Reads a code or a link, among whatever a chat or a typist has put round it.
impl FromStr for Recipe {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut refusal = CodeError::Mistyped;
        for digits in typed_code::readings(text) {
            match Recipe::from_digits(&digits) {
                Err(CodeError::Mistyped) => {}
                // Two or three digits of any sentence can look like a code of another version.
                Err(CodeError::Newer) if digits.len() < SHORTEST_NEWER_CODE => {}
                Err(cause @ (CodeError::CutShort | CodeError::Newer)) => refusal = cause,
                whole => return whole,
            }
        }
        Err(refusal)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn with_aliens_given(day: u32) -> Recipe {
        let Recipe { mut setup, house_rules, levels } = Recipe::daily(day);
        (setup.assigned[Seat::Blue], setup.assigned[Seat::Orange]) =
            (Some(Alien::Zilch), Some(Alien::Mind));
        setup.aliens = setup.aliens.without(Alien::ALL[day as usize % Alien::ALL.len()]);
        Recipe::new(setup, house_rules, levels)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_code_gives_its_game_back_however_it_is_pasted(day: u32) {
            let recipe = with_aliens_given(day);
            let link = format!("https://example.org/play/?from=a&code={recipe}#top");
            for text in [link, format!(" {recipe}\r\n"), recipe.to_string().to_uppercase()] {
                prop_assert_eq!(text.parse(), Ok(recipe));
            }
        }

        #[test]
        fn what_a_chat_or_a_typist_adds_is_forgiven(day: u32) {
            let recipe = with_aliens_given(day);
            let (code, link) = (recipe.to_string(), format!("https://a.example/?code={recipe}"));
            let groups: Vec<_> = code.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
            for text in [
                format!("{link}."),
                format!("Try this (<{link}>), a good deal!"),
                format!("{link}%E2%80%9D%29"),
                format!("A code: “{code}”. Be fed 1 ace"),
                groups.join("-"),
                groups.join(" – "),
                code.replace('0', "O").replace('1', "l"),
            ] {
                prop_assert_eq!(text.parse(), Ok(recipe), "{}", text);
            }
            prop_assert_eq!(format!("{}…", &link[..link.len() - 9]).parse::<Recipe>(), Err(CodeError::CutShort));
        }

        #[test]
        fn one_wrong_digit_or_a_missing_end_is_refused(day: u32, place in 0..60_usize) {
            let mut code = with_aliens_given(day).to_string();
            prop_assert!(code[..place].parse::<Recipe>().is_err());
            code.replace_range(place..=place, if code[place..].starts_with('7') { "8" } else { "7" });
            prop_assert_eq!(code.parse::<Recipe>(), Err(CodeError::Mistyped));
        }
    }

    #[test]
    fn a_code_of_a_game_that_cannot_be_played_says_why() {
        let teams = HouseRules::of(HouseRule::Teams);
        let recipe = Recipe::new(Setup { players: 5, ..Setup::default() }, teams, [None; 6]);
        let refusal = recipe.to_string().parse::<Recipe>().unwrap_err();
        assert_eq!(refusal.to_string(), "the house rule 'teams' needs four or six seats");
    }
}
