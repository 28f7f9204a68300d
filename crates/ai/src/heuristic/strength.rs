//! How good each alien is in `normal`'s hands.
//!
//! `strengths.txt` has the first column of the `[Aliens]` that `warpfall-lab train` writes. It is a
//! copy, so that training `hard` changes no game of `normal`, and so no mission.

use std::sync::LazyLock;

use warpfall_rules::Alien;

/// What the file gives an alien that wins its share.
const AVERAGE: f32 = 500.0;

/// Above 0 for an alien that wins more than most, and 0 for one that the file lacks.
pub(crate) fn strength(alien: Alien) -> f32 {
    static STRENGTHS: LazyLock<[f32; Alien::ALL.len()]> =
        LazyLock::new(|| Alien::ALL.map(|alien| wins_of(alien).unwrap_or(AVERAGE) / AVERAGE - 1.0));
    STRENGTHS[alien.index()]
}

fn wins_of(alien: Alien) -> Option<f32> {
    let mut lines = include_str!("strengths.txt").lines().filter_map(|line| line.split_once(' '));
    lines.find(|&(name, _)| name == alien.name())?.1.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_virus_is_strong_and_the_philanthropist_weak() {
        assert!(strength(Alien::Virus) > 0.0 && strength(Alien::Philanthropist) < 0.0);
    }
}
