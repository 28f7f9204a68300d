//! How good each alien is in `normal`'s hands.
//!
//! `strengths.txt` has a column for each roster, with each alien's wins in two-thousandths. The first
//! is from `warpfall-lab train`, and the second from `warpfall-lab balance`. They are copies, so that
//! training `hard` changes no game of `normal`, and so no mission and no daily game.

use std::sync::LazyLock;

use warpfall_rules::{Alien, Roster};

use super::Judge;

/// What the file gives an alien that wins its share.
const AVERAGE: f32 = 500.0;

impl Judge<'_> {
    /// Above 0 for an alien that wins more than most, and 0 for one that the file lacks.
    pub fn strength(&self, alien: Alien) -> f32 {
        strength(alien, self.view.setup().roster)
    }
}

fn strength(alien: Alien, roster: Roster) -> f32 {
    static STRENGTHS: LazyLock<[[f32; Alien::ALL.len()]; Roster::ALL.len()]> =
        LazyLock::new(|| {
            Roster::ALL.map(|roster| {
                Alien::ALL.map(|alien| wins_of(alien, roster).unwrap_or(AVERAGE) / AVERAGE - 1.0)
            })
        });
    STRENGTHS[roster.index()][alien.index()]
}

fn wins_of(alien: Alien, roster: Roster) -> Option<f32> {
    let mut lines = include_str!("strengths.txt").lines().filter_map(|line| line.split_once(' '));
    lines.find(|&(name, _)| name == alien.name())?.1.split(' ').nth(roster.index())?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_virus_is_strong_and_the_philanthropist_weak() {
        for roster in Roster::ALL {
            assert!(
                strength(Alien::Virus, roster) > 0.0
                    && strength(Alien::Philanthropist, roster) < 0.0
            );
        }
    }
}
