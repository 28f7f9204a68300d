//! The daily game: one set-up and seed for each date.
//!
//! A date keeps its game for ever, so newer content can only come in from a later date on.

use warpfall_rules::{Dice, Level, NovaEffect, Roster, Setup, Warp};

use crate::Recipe;
use crate::first_choices::{HOUSE_RULES, NOVA_EFFECTS, WARPS};

/// The share of days on which each expansion is on, and on which there is a house rule.
const EXPANSION_CHANCE: f32 = 0.35;
const HOUSE_RULE_CHANCE: f32 = 0.5;

/// 1 February 2027.
const FIRST_DAY_OF_THE_SECOND_ROSTER: u32 = 740_013;

impl Recipe {
    /// `day` counts from 1 January of the year 1. The Warps take turns, and the rest is drawn.
    pub fn daily(day: u32) -> Recipe {
        let mut dice = Dice::new(day.into());
        loop {
            let mut setup = drawn(WARPS[day as usize % WARPS.len()], &mut dice);
            if day >= FIRST_DAY_OF_THE_SECOND_ROSTER {
                setup = with_the_second_roster(setup, &mut dice);
            }
            if setup.validate().is_ok() {
                return Recipe::against(Level::Normal, setup);
            }
        }
    }
}

fn drawn(warp: Warp, dice: &mut Dice) -> Setup {
    let [flares, lucre, moons, has_novas] = std::array::from_fn(|_| dice.unit() < EXPANSION_CHANCE);
    let effect = dice.pick(&NOVA_EFFECTS).filter(|_| has_novas);
    let house_rule = dice.pick(&HOUSE_RULES).filter(|_| dice.unit() < HOUSE_RULE_CHANCE);
    Setup {
        seed: dice.seed(),
        warp,
        flares,
        lucre,
        moons,
        novas: has_novas.into(),
        nova_effect: effect.unwrap_or(NovaEffect::Power),
        house_rules: house_rule.into_iter().collect(),
        ..Setup::of(Roster::First)
    }
}

fn with_the_second_roster(setup: Setup, dice: &mut Dice) -> Setup {
    let [reinforcements, kickers, comets] = std::array::from_fn(|_| dice.unit() < EXPANSION_CHANCE);
    Setup {
        roster: Roster::Second,
        aliens: Roster::Second.aliens(),
        reinforcements,
        kickers,
        comets,
        ..setup
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Game, HouseRules};

    use super::*;
    use crate::PLAYER;

    const A_DAY: u32 = 739_976;

    #[test]
    fn a_year_of_days_has_every_warp_and_house_rule_and_no_seed_twice() {
        let days: Vec<_> = (A_DAY..A_DAY + 365).map(Recipe::daily).collect();
        let seeds: std::collections::BTreeSet<_> = days.iter().map(|day| day.setup.seed).collect();
        assert_eq!(seeds.len(), days.len());
        assert!(WARPS.iter().all(|&warp| days.iter().any(|day| day.setup.warp == warp)));
        let rules = days.iter().fold(HouseRules::EMPTY, |rules, day| rules | day.setup.house_rules);
        assert_eq!(rules.len(), HOUSE_RULES.len());
    }

    #[test]
    fn the_second_roster_comes_in_on_its_day_with_all_its_options() {
        let first_day = FIRST_DAY_OF_THE_SECOND_ROSTER;
        assert_eq!(Recipe::daily(first_day - 1).setup.roster, Roster::First);
        let days: Vec<_> =
            (first_day..first_day + 60).map(|day| Recipe::daily(day).setup).collect();
        assert!(days.iter().all(|day| day.aliens == Roster::Second.aliens()));
        assert!(days.iter().any(|day| day.reinforcements && day.kickers && day.comets));
    }

    /// Players of different releases compare their results. A line has a day, its code, and what the
    /// player is dealt if every answer is the plainest.
    #[test]
    fn a_date_keeps_its_game() {
        for line in include_str!("../../../tests/fixtures/daily-games.txt").lines() {
            let [day, code, dealt @ ..] = &line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let recipe = Recipe::daily(day.parse().unwrap());
            assert_eq!(code.parse(), Ok(recipe));

            let mut game = Game::new(recipe.setup).unwrap();
            while game.challenges() == 0 {
                game.apply(game.pending().unwrap().default_action()).unwrap();
            }
            let view = game.view(PLAYER);
            let aliens =
                (view.aliens(PLAYER) | view.face_down()).iter().map(|alien| alien.to_string());
            let cards = view.hand().map(|card| card.to_string());
            let flares = view.flares().iter().map(|alien| alien.to_string());
            assert_eq!(aliens.chain(cards).chain(flares).collect::<Vec<_>>(), dealt, "{day}");
        }
    }
}
