//! The numbers in the heuristic that self-play tunes. `warpfall-lab tune` starts from these and
//! writes `knobs.txt`.

use std::fmt;
use std::sync::LazyLock;

use warpfall_rules::{Action, View};

use super::judge::Judge;

/// Each knob has a step and a range. The ranges keep `normal` a sociable opponent, whatever would
/// win more.
macro_rules! knobs {
    ($($(#[$doc:meta])* $name:ident: $step:literal in $range:expr),+ $(,)?) => {
        /// The settings of `normal`. The default is the one that the game plays with.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Knobs { $($(#[$doc])* pub(crate) $name: f32),+ }

        impl Knobs {
            pub const COUNT: usize = [$($step),+].len();

            fn read(text: &str) -> Self {
                let value = |name| text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
                Self { $($name: value(stringify!($name)).unwrap_or(*$range.start())),+ }
            }

            /// These settings with one knob a step up and a step down, as far as its range allows.
            pub fn turned(self, knob: usize) -> Vec<Self> {
                let turn = [$(|from: Self, way: f32| {
                    let $name = ((from.$name + way * $step) * 1000.0).round() / 1000.0;
                    $range.contains(&$name).then_some(Self { $name, ..from })
                }),+];
                turn.get(knob).into_iter().flat_map(|turn| [turn(self, 1.0), turn(self, -1.0)]).flatten().collect()
            }
        }

        impl fmt::Display for Knobs {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                $(writeln!(f, "{} {}", stringify!($name), self.$name)?;)+
                Ok(())
            }
        }
    };
}

knobs! {
    /// What each point of an Attack is worth in the hand.
    attack_point: 0.008 in 0.006..=0.06,
    /// What a card of consolation is worth, and a reward.
    consolation: 0.04 in 0.03..=0.2,
    reward: 0.03 in 0.025..=0.2,
    /// Scales the risk to the tokens of an ally.
    ally_risk: 0.4 in 0.4..=2.6,
    /// Scales what an ally's help is worth.
    help: 0.15 in 0.2..=1.1,
    /// Scales what a rival's base costs.
    envy: 0.3 in 0.4..=2.2,
    /// Tokens to send as an ally that may land, and as one that may be rewarded.
    landing_party: 1.0 in 1.0..=4.0,
    relief_party: 1.0 in 1.0..=4.0,
    /// Spare tokens below which the offense launches only two.
    thin_reserve: 2.0 in 0.0..=10.0,
    /// The lead in the totals that makes a win three times as likely as a loss.
    spread: 3.0 in 2.0..=17.0,
    flip_again: 0.15 in 0.0..=0.9,
    /// What must be at stake for a Zap, and for a Force Field.
    zap_price: 0.25 in 0.2..=1.5,
    field_price: 0.15 in 0.0..=0.9,
    /// What it is worth to stay out of a challenge with a Nova ready, whose best picks are an
    /// onlooker's.
    nova_onlooker: 0.2 in 0.0..=1.0,
}

pub(crate) static TUNED: LazyLock<Knobs> = LazyLock::new(|| Knobs::read(include_str!("knobs.txt")));

impl Default for Knobs {
    fn default() -> Self {
        *TUNED
    }
}

impl Knobs {
    /// What `normal` would answer with these settings.
    pub fn decide(&self, view: View) -> Action {
        view.prompt().map_or(Action::Done, |prompt| Judge::with(self, view, prompt).best())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_sets_every_knob() {
        assert_eq!(TUNED.to_string(), include_str!("knobs.txt").replace('\r', ""));
    }
}
