//! The daily game: one set-up and seed for each date.

use warpfall_rules::{Dice, HouseRule, HouseRules, Level, NovaEffect, Seat, Setup, Warp};

use crate::{PLAYER, Recipe};

/// The share of days on which each expansion is on, and on which there is a house rule.
const EXPANSION_CHANCE: f32 = 0.35;
const HOUSE_RULE_CHANCE: f32 = 0.5;

impl Recipe {
    /// `day` counts from 1 January of the year 1. The Warps take turns, and the rest is drawn.
    pub fn daily(day: u32) -> Recipe {
        let mut dice = Dice::new(day.into());
        loop {
            let recipe = drawn(Warp::ALL[day as usize % Warp::ALL.len()], &mut dice);
            if recipe.house_rules.validate(&recipe.setup).is_ok() {
                return recipe;
            }
        }
    }
}

fn drawn(warp: Warp, dice: &mut Dice) -> Recipe {
    let [flares, lucre, moons, has_novas] = std::array::from_fn(|_| dice.unit() < EXPANSION_CHANCE);
    let effect = dice.pick(&NovaEffect::ALL).filter(|_| has_novas);
    let house_rule = dice.pick(&HouseRule::ALL).filter(|_| dice.unit() < HOUSE_RULE_CHANCE);
    let setup = Setup {
        seed: dice.seed(),
        warp,
        flares,
        lucre,
        moons,
        novas: has_novas.into(),
        nova_effect: effect.unwrap_or(NovaEffect::Power),
        ..Setup::default()
    };
    let levels = Seat::ALL.map(|seat| (seat != PLAYER).then_some(Level::Normal));
    Recipe::new(setup, HouseRules::from_iter(house_rule), levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    const A_DAY: u32 = 739_976;

    #[test]
    fn a_year_of_days_has_every_warp_and_house_rule_and_no_seed_twice() {
        let days: Vec<_> = (A_DAY..A_DAY + 365).map(Recipe::daily).collect();
        let seeds: std::collections::BTreeSet<_> = days.iter().map(|day| day.setup.seed).collect();
        assert_eq!(seeds.len(), days.len());
        assert!(Warp::ALL.iter().all(|&warp| days.iter().any(|day| day.setup.warp == warp)));
        let rules = days.iter().fold(HouseRules::EMPTY, |rules, day| rules | day.house_rules);
        assert_eq!(rules.len(), HouseRule::ALL.len());
    }

    /// Players of different releases compare their results.
    #[test]
    fn a_date_keeps_its_game() {
        assert_eq!(
            Recipe::daily(A_DAY).to_string(),
            "01040002000061109b1885dbb34291ffffffffffffff00000300030003007b"
        );
    }
}
