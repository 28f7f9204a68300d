//! A network with one hidden layer, which gives each of several options a score.
//!
//! It uses only arithmetic that gives the same bits on every platform. Its inputs are sparse and its
//! examples come one by one, for which a tensor library has nothing to offer.

use warpfall_rules::Dice;

use super::features::{INPUTS, Inputs, is_of_an_alien};

pub(super) const HIDDEN: usize = 64;

/// As many sums as a processor can keep in its registers while it goes through the inputs.
const UNITS_AT_ONCE: usize = 32;
/// Sums that are kept side by side, so that they can be worked on at once. Their order is fixed, and so
/// is the result.
const LANES: usize = 4;

/// A number for each hidden unit.
pub(super) type Row = [f32; HIDDEN];

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Network {
    /// A row for each input.
    pub rows: Vec<Row>,
    pub output: Row,
}

impl Default for Network {
    fn default() -> Self {
        Self { rows: vec![[0.0; HIDDEN]; INPUTS], output: [0.0; HIDDEN] }
    }
}

impl Network {
    /// What the hidden units get from `inputs`.
    pub fn sums(&self, inputs: &Inputs) -> Row {
        self.add_to([0.0; HIDDEN], inputs)
    }

    fn add_to(&self, mut sums: Row, inputs: &Inputs) -> Row {
        for (part, sums) in sums.as_chunks_mut::<UNITS_AT_ONCE>().0.iter_mut().enumerate() {
            let mut at_hand = *sums;
            for (input, value) in inputs.iter() {
                let weights = &self.rows[input].as_chunks::<UNITS_AT_ONCE>().0[part];
                let pairs = at_hand.iter_mut().zip(weights);
                // Most inputs are truths.
                if value == 1.0 {
                    pairs.for_each(|(sum, weight)| *sum += weight);
                } else {
                    pairs.for_each(|(sum, weight)| *sum += weight * value);
                }
            }
            *sums = at_hand;
        }
        sums
    }

    /// `shared` is the [`sums`](Self::sums) of what all options have in common.
    pub fn score(&self, shared: Row, option: &Inputs) -> f32 {
        self.output_for(&self.add_to(shared, option))
    }

    fn output_for(&self, sums: &Row) -> f32 {
        let mut lanes = [0.0; LANES];
        for (sums, weights) in
            sums.as_chunks::<LANES>().0.iter().zip(self.output.as_chunks::<LANES>().0)
        {
            for lane in 0..LANES {
                lanes[lane] += if sums[lane] > 0.0 { sums[lane] } else { 0.0 } * weights[lane];
            }
        }
        lanes.iter().sum()
    }
}

/// Turns scores into shares that add up to 1.
pub(super) fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = exp(*score - highest));
    normalise(scores);
}

fn normalise(weights: &mut [f32]) {
    let sum: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= sum);
}

/// For numbers up to 0. The platform's own differs in its last bit from one to another.
fn exp(exponent: f32) -> f32 {
    (0..8).fold(1.0 + exponent.max(-30.0) / 256.0, |power, _| power * power)
}

/// One thing to learn.
#[derive(Debug, Clone)]
pub(super) struct Example {
    pub shared: Inputs,
    pub options: Vec<Inputs>,
    pub truth: Truth,
}

#[derive(Debug, Clone)]
pub(super) enum Truth {
    /// What each option was worth. Only the differences are learned.
    Worths(Vec<f32>),
    /// The share that each option had, and how many lots it had in the draw.
    Shares { shares: Vec<f32>, lots: Vec<f32> },
}

impl Truth {
    /// Turns each score into how far it is too high.
    fn errors(&self, scores: &mut [f32]) {
        match self {
            Truth::Worths(worths) => {
                scores.iter_mut().zip(worths).for_each(|(score, worth)| *score -= worth);
                let mean = scores.iter().sum::<f32>() / scores.len() as f32;
                scores.iter_mut().for_each(|error| *error -= mean);
            }
            Truth::Shares { shares, lots } => {
                softmax(scores);
                scores.iter_mut().zip(lots).for_each(|(share, lots)| *share *= lots);
                normalise(scores);
                scores.iter_mut().zip(shares).for_each(|(guess, share)| *guess -= share);
            }
        }
    }
}

/// Gradient descent in which each weight's step is scaled by its recent gradients (RMSProp), so that
/// a rare alien is learned as well as a common card.
#[derive(Debug, Clone)]
pub(super) struct Learner {
    /// The mean square of each weight's gradient.
    squares: Network,
    /// For each input.
    rows: Vec<Weights>,
    output: Weights,
    dice: Dice,
}

/// What training does with a row of weights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Weights {
    /// They are drawn at random when the input is first seen, so those of the others stay 0.
    ToBeDrawn,
    Learned,
    Kept,
}

const FIRST_SQUARE: f32 = 0.003;
const SQUARE_MEMORY: f32 = 0.999;
/// Keeps the steps of a weight with next to no gradient small.
const LEAST_SCALE: f32 = 0.001;
const FIRST_INPUT_WEIGHT: f32 = 0.08;
const FIRST_OUTPUT_WEIGHT: f32 = 0.3;

impl Learner {
    /// Starts `network` from nothing.
    pub fn new(network: &mut Network, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        *network =
            Network { output: random_row(FIRST_OUTPUT_WEIGHT, &mut dice), ..Network::default() };
        // An alien's input is set too seldom to unlearn random weights.
        let weights =
            |input| if is_of_an_alien(input) { Weights::Learned } else { Weights::ToBeDrawn };
        Self::with((0..INPUTS).map(weights).collect(), Weights::Learned, dice)
    }

    /// Goes on from where a network stands.
    pub fn continuing(seed: u64) -> Self {
        Self::with(vec![Weights::Learned; INPUTS], Weights::Learned, Dice::new(seed))
    }

    /// Learns only the inputs for which `network` has no weights.
    pub fn completing(network: &Network, seed: u64) -> Self {
        let weights =
            |row: &Row| if *row == [0.0; HIDDEN] { Weights::Learned } else { Weights::Kept };
        Self::with(network.rows.iter().map(weights).collect(), Weights::Kept, Dice::new(seed))
    }

    fn with(rows: Vec<Weights>, output: Weights, dice: Dice) -> Self {
        let first = [FIRST_SQUARE; HIDDEN];
        Self { squares: Network { rows: vec![first; INPUTS], output: first }, rows, output, dice }
    }

    pub fn learn(&mut self, network: &mut Network, example: &Example, rate: f32) {
        let shared = network.sums(&example.shared);
        let hidden: Vec<_> =
            example.options.iter().map(|option| network.add_to(shared, option)).collect();
        let mut errors: Vec<_> = hidden.iter().map(|sums| network.output_for(sums)).collect();
        example.truth.errors(&mut errors);

        let (mut of_shared, mut of_output) = ([0.0; HIDDEN], [0.0; HIDDEN]);
        for ((option, sums), error) in example.options.iter().zip(hidden).zip(errors) {
            let gradient: Row = std::array::from_fn(|unit| {
                if sums[unit] > 0.0 { error * network.output[unit] } else { 0.0 }
            });
            for unit in 0..HIDDEN {
                of_shared[unit] += gradient[unit];
                of_output[unit] += error * sums[unit].max(0.0);
            }
            self.step_inputs(network, option, &gradient, rate);
        }
        self.step_inputs(network, &example.shared, &of_shared, rate);
        if self.output == Weights::Learned {
            step(&mut network.output, &mut self.squares.output, &of_output, rate);
        }
    }

    fn step_inputs(&mut self, network: &mut Network, inputs: &Inputs, gradient: &Row, rate: f32) {
        for (input, value) in inputs.iter() {
            match self.rows[input] {
                Weights::Kept => continue,
                Weights::ToBeDrawn => {
                    network.rows[input] = random_row(FIRST_INPUT_WEIGHT, &mut self.dice);
                    self.rows[input] = Weights::Learned;
                }
                Weights::Learned => {}
            }
            let gradient = gradient.map(|of_unit| of_unit * value);
            step(&mut network.rows[input], &mut self.squares.rows[input], &gradient, rate);
        }
    }
}

fn random_row(largest: f32, dice: &mut Dice) -> Row {
    std::array::from_fn(|_| largest * (2.0 * dice.unit() - 1.0))
}

fn step(weights: &mut Row, squares: &mut Row, gradient: &Row, rate: f32) {
    for ((weight, square), gradient) in weights.iter_mut().zip(squares).zip(gradient) {
        let recent = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * gradient * gradient;
        *square = recent.max(LEAST_SCALE * LEAST_SCALE);
        *weight -= rate * gradient / square.sqrt();
    }
}

#[cfg(test)]
mod tests {
    use super::super::features::Feature;
    use super::*;

    fn inputs(feature: Feature, is_set: bool) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.set(Feature::Always, true);
        inputs.set(feature, is_set);
        inputs
    }

    #[test]
    fn it_learns_that_the_best_option_depends_on_the_situation() {
        let mut network = Network::default();
        let mut learner = Learner::new(&mut network, 1);
        let example = |is_behind: bool| Example {
            shared: inputs(Feature::Behind, is_behind),
            options: vec![inputs(Feature::Passes, true), inputs(Feature::Passes, false)],
            truth: Truth::Worths(if is_behind { vec![0.0, 1.0] } else { vec![1.0, 0.0] }),
        };
        (0..4000).for_each(|round| learner.learn(&mut network, &example(round % 2 == 0), 0.002));
        for (is_behind, wanted) in [(true, -1.0), (false, 1.0)] {
            let Example { shared, options, .. } = example(is_behind);
            let score = |option| network.score(network.sums(&shared), option);
            assert!((score(&options[0]) - score(&options[1]) - wanted).abs() < 0.1);
        }
    }

    #[test]
    fn completing_a_network_teaches_it_a_new_input_and_keeps_the_rest() {
        let example = |is_new: bool, worths: [f32; 2]| Example {
            shared: Inputs::default(),
            options: vec![inputs(Feature::HoldsKicker, is_new), inputs(Feature::Passes, true)],
            truth: Truth::Worths(worths.to_vec()),
        };
        let lead = |network: &Network, is_new| {
            let options = example(is_new, [0.0; 2]).options;
            network.score([0.0; _], &options[0]) - network.score([0.0; _], &options[1])
        };
        let mut network = Network::default();
        let mut learner = Learner::new(&mut network, 1);
        (0..2000).for_each(|_| learner.learn(&mut network, &example(false, [0.0, 1.0]), 0.002));
        let lead_before = lead(&network, false);

        let mut learner = Learner::completing(&network, 1);
        (0..2000).for_each(|_| learner.learn(&mut network, &example(true, [1.0, 0.0]), 0.002));
        assert_eq!(lead(&network, false), lead_before);
        assert!((lead(&network, true) - 1.0).abs() < 0.1);
    }

    #[test]
    fn shares_are_those_of_the_exponential() {
        let mut scores = [0.0, 3.0_f32.ln()];
        softmax(&mut scores);
        assert!((scores[0] - 0.25).abs() < 0.002);
    }
}
