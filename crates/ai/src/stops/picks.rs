//! Which of the powers that a Nova could pick would help, found by playing each one out.

use warpfall_rules::{Action, Alien, Dice, Source, View};

use super::aftermath::{Aftermath, Timing};
use super::clarity_of_gain;
use crate::heuristic::Judge;

const DEALS: usize = 12;

/// The picks on offer that clearly leave the seat better off than none would, the best first.
pub fn helpful_picks(view: View, seed: u64) -> Vec<Alien> {
    let Some(prompt) = view.prompt() else { return Vec::new() };
    let (judge, mut dice) = (Judge::new(view, prompt), Dice::new(seed));
    let worth = |end: Aftermath| {
        end.stake + end.hand.iter().map(|&card| judge.card_worth(card).max(0.0)).sum::<f32>()
    };
    let with_no_pick = |deal: warpfall_rules::Game| {
        let end = Aftermath::of(&deal.clone().with_pick_optional(), &[Action::Done], Timing::Now);
        (deal, worth(end))
    };
    let deals: Vec<_> =
        (0..DEALS).filter_map(|_| view.sample(&mut dice)).map(with_no_pick).collect();
    let clear_gain = |alien: Alien| {
        let plan = [Action::Alien(alien), Action::Use(Source::Power(alien))];
        let gain =
            |(deal, without): &(_, f32)| worth(Aftermath::of(deal, &plan, Timing::Now)) - without;
        let gains: Vec<_> = deals.iter().map(gain).collect();
        (clarity_of_gain(&gains) >= 1.0).then(|| (alien, gains.iter().sum::<f32>()))
    };
    let is_on_offer = |alien: &Alien| prompt.actions.contains(&Action::Alien(*alien));
    let mut helpful: Vec<_> =
        Alien::ALL.into_iter().filter(is_on_offer).filter_map(clear_gain).collect();
    helpful.sort_by(|one, other| other.1.total_cmp(&one.1));
    helpful.into_iter().map(|(alien, _)| alien).collect()
}
