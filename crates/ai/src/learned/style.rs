//! How each player goes about the game, and what its habits say of that.

use warpfall_rules::{AllianceHabits, Dice, Seat, SeatSet, View};

use super::brain::{Brain, Skill};
use super::features::{Feature::*, Inputs};
use super::network::{Example, Truth, softmax};

/// However a player has behaved, it keeps this chance of having the other style. People have
/// neither.
const LEAST_DOUBT: f32 = 0.05;

/// The two ways to decide that are quick enough to play a challenge out with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// As `normal` does.
    RuleOfThumb,
    /// By the networks.
    Instinct,
}

impl Style {
    pub const ALL: [Style; 2] = [Style::RuleOfThumb, Style::Instinct];
}

/// For each seat, the chance that it plays by rule of thumb. The default is that none does.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Company([f32; 6]);

impl Company {
    /// What the seat with this view makes of the others. Nobody's level is known.
    pub fn judged_from(view: View) -> Self {
        let network = Brain::trained().network(Skill::Style);
        let mut company = Self::default();
        for rival in view.seats().filter(|seat| Some(seat) != view.seat()) {
            let habits = network.sums(&Inputs::of_habits(view, rival));
            let mut chances = Style::ALL.map(|style| network.score(habits, &Inputs::of(style)));
            softmax(&mut chances);
            company.0[rival] =
                chances[Style::RuleOfThumb as usize].clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT);
        }
        company
    }

    /// One in which every seat has the same chance.
    pub fn with_chance(of_rule_of_thumb: f32) -> Self {
        Self([of_rule_of_thumb; 6])
    }

    /// One in which every seat's style is settled, by these chances.
    pub fn draw(&self, dice: &mut Dice) -> Self {
        Self(self.0.map(|chance| f32::from(dice.unit() < chance)))
    }

    /// The likelier one.
    pub fn style_of(&self, seat: Seat) -> Style {
        if self.0[seat] > 0.5 { Style::RuleOfThumb } else { Style::Instinct }
    }

    /// How many of `seats` are expected to play by rule of thumb.
    pub fn plain_among(&self, seats: SeatSet) -> f32 {
        seats.iter().map(|seat| self.0[seat]).sum()
    }

    pub fn plainness(&self, seat: Seat) -> f32 {
        self.0[seat]
    }
}

impl Inputs {
    fn of(style: Style) -> Self {
        Self::one_of(PlaysInStyle, style as usize)
    }

    fn of_habits(view: View, seat: Seat) -> Self {
        /// Of a habit's counts, this many make an input of 1.
        const TYPICAL: f32 = 4.0;
        let (mut inputs, habits) = (Self::default(), view.habits(seat));
        inputs.set(Always, true);
        view.aliens(seat).iter().for_each(|alien| inputs.choose(Power, alien.index()));
        inputs.choose(WarpKind, view.warp().index());
        let mut tally = |feature, counts: &[u8]| {
            for (index, &count) in counts.iter().enumerate() {
                // The root keeps a long game within what training has seen.
                inputs.set_at(feature, index, (f32::from(count) / TYPICAL).sqrt());
            }
        };
        tally(Launches, &habits.launches);
        for (habits, [choices, parties]) in [
            (habits.for_bases, [ChoicesForBases, PartiesForBases]),
            (habits.for_rewards, [ChoicesForRewards, PartiesForRewards]),
        ] {
            let AllianceHabits { inviting, joining, .. } = habits;
            tally(choices, &[inviting.taken, inviting.passed, joining.taken, joining.passed]);
            tally(parties, &habits.parties);
        }
        inputs
    }
}

impl Example {
    /// `lots` is how common each style was, so that the network itself favours neither.
    pub(super) fn of_style(view: View, seat: Seat, style: Style, lots: [f32; 2]) -> Self {
        let shares = Style::ALL.map(|other| f32::from(other == style)).to_vec();
        Self {
            shared: Inputs::of_habits(view, seat),
            options: Style::ALL.map(Inputs::of).to_vec(),
            truth: Truth::Shares { shares, lots: lots.to_vec() },
        }
    }
}

#[cfg(test)]
mod tests {
    use warpfall_rules::{Game, Setup};

    use super::*;
    use crate::heuristic::Judge;

    #[test]
    fn by_the_end_of_a_game_most_players_are_known_by_their_habits() {
        const GAMES: u64 = 40;
        // Red and Yellow play by rule of thumb.
        let company = Company([1.0, 0.0, 1.0, 0.0, 0.0, 0.0]);
        let mut known = 0;
        for seed in 0..GAMES {
            let mut game = Game::new(Setup { seed, ..Setup::default() }).unwrap();
            while let Some(prompt) = game.pending() {
                let judge = Judge::new(game.view(prompt.seat), prompt);
                let action = match company.style_of(prompt.seat) {
                    Style::RuleOfThumb => judge.best(),
                    Style::Instinct => Brain::trained().instinct(&judge, &company, |_| 0.0),
                };
                game.apply_quietly(action).unwrap();
            }
            let judged = Company::judged_from(game.public_view());
            let is_known = |seat| judged.style_of(seat) == company.style_of(seat);
            known += game.setup().seats().filter(is_known).len() as u64;
        }
        assert!(known * 100 > 4 * GAMES * 85, "{known} of {}", 4 * GAMES);
    }
}
