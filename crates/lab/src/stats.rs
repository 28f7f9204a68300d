//! Means with their 95% intervals.

use warpfall_rules::{Seat, SeatSet};

const Z: f64 = 1.96;

#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub count: u64,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    pub fn interval(&self) -> [f64; 2] {
        let (n, mean) = (self.count as f64, self.mean());
        let variance = (self.squares - n * mean * mean).max(0.0) / (n - 1.0).max(1.0);
        let margin = Z * (variance / n.max(1.0)).sqrt();
        [(mean - margin).max(0.0), mean + margin]
    }

    /// Wilson's interval, for values from 0 to 1. Shared wins make it a little wider than it need
    /// be.
    pub fn share_interval(&self) -> [f64; 2] {
        let (n, p) = (self.count.max(1) as f64, self.mean());
        let margin = Z * (p * (1.0 - p) / n + Z * Z / (4.0 * n * n)).sqrt();
        [-margin, margin]
            .map(|off| ((p + Z * Z / (2.0 * n) + off) / (1.0 + Z * Z / n)).clamp(0.0, 1.0))
    }
}

/// A win shared by k counts 1/k.
pub fn share(winners: SeatSet, seat: Seat) -> f64 {
    f64::from(u8::from(winners.contains(seat))) / winners.len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook() {
        let mut tally = Tally::default();
        (0..100).for_each(|game| tally.add(f64::from(game % 2)));
        assert_eq!(tally.share_interval().map(|end| (end * 1000.0).round()), [404.0, 596.0]);
        assert_eq!(tally.interval().map(|end| (end * 1000.0).round()), [402.0, 598.0]);
    }

    #[test]
    fn a_shared_win_is_split() {
        let winners = SeatSet::of(Seat::Red).with(Seat::Blue);
        assert_eq!([share(winners, Seat::Red), share(winners, Seat::Cyan)], [0.5, 0.0]);
    }
}
