//! The chance of winning from the start of a challenge: a softmax over a weighted sum of each
//! seat's features. `warpfall-lab train` fits the weights to self-play and writes `weights.txt`.

use std::sync::LazyLock;

use warpfall_rules::{Alien, Card, Edict, Game, Seat, SeatSet, View, Zone, ZoneSet};

const GENERAL: usize = 44;
const FIRST_ALIEN: usize = GENERAL + Edict::ALL.len();
const FEATURES: usize = FIRST_ALIEN + Alien::ALL.len();

type Weights = [f32; FEATURES];

/// An alien that is newer than the file has the weight of an average one.
static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let mut numbers =
        include_str!("weights.txt").split_whitespace().filter_map(|word| word.parse().ok());
    std::array::from_fn(|_| numbers.next().unwrap_or(0.0))
});

/// How much an alien adds to its player's chances.
pub(crate) fn strength(alien: Alien) -> f32 {
    WEIGHTS[FIRST_ALIEN + alien.index()]
}

/// What every seat has at one moment of a game.
#[derive(Debug, Clone)]
pub struct Snapshot(Vec<Weights>);

fn features(view: View, seat: Seat) -> Weights {
    let mut x = [0.0; FEATURES];
    let (bases, players) = (view.foreign_bases(seat).min(4), view.seats().len());
    let wait = (seat.index() + players - view.offense().index()) % players;
    let leader = view.seats().iter().map(|other| view.foreign_bases(other)).max().unwrap_or(0);
    let late = leader as f32 / 4.0;
    let (mut best, mut second, mut weak, mut compromises) = (0.0, 0.0, 0.0, 0.0);
    for card in view.hand().chain(view.hoard()) {
        match card {
            Card::Attack(value) => {
                let value = f32::from(value.min(30)) / 20.0;
                (best, second) = (value.max(best), value.min(best).max(second));
                weak += f32::from(value < 0.45);
            }
            Card::Compromise => compromises += 1.0,
            Card::Edict(edict) => x[GENERAL + edict.index()] = 1.0,
            Card::Flare(_) => x[0] += 1.0,
        }
    }
    let empty = best == 0.0 && compromises == 0.0;
    let tokens = f32::from(view.count_in(seat, ZoneSet::SITES.with(Zone::Cone)).min(24)) / 10.0;
    let novas = view.novas().filter(|nova| nova.owner == seat && nova.zone == Zone::Warp).count();
    let hand = [best, second, f32::from(empty)];
    x[1..4].copy_from_slice(&hand);
    x[4..7].copy_from_slice(&hand.map(|term| term * bases as f32 / 4.0));
    x[7..19].copy_from_slice(&[
        f32::min(weak, 4.0) / 4.0,
        f32::min(compromises, 3.0) / 3.0,
        view.hand().count().min(12) as f32 / 8.0,
        tokens,
        tokens.min(1.0),
        tokens * late,
        f32::from(view.count(seat, Zone::Warp)) / 10.0,
        view.home_bases(seat) as f32 / 5.0,
        f32::from(view.powers(seat).any()),
        novas as f32,
        f32::from(view.lucre(seat).min(15)) / 5.0,
        bases as f32 / 4.0 * late,
    ]);
    x[19 + bases] = 1.0;
    let turn = match (wait, view.challenge_number()) {
        (0, Some(1)) => 0,
        (0, _) => 1,
        _ => 1 + wait.min(2),
    };
    x[24 + 4 * bases + turn] = 1.0;
    for alien in view.powers(seat) {
        x[FIRST_ALIEN + alien.index()] = 1.0 - 0.5 * late;
    }
    x
}

/// Only the four operations, which give the same bits on every platform.
fn exp(x: f32) -> f32 {
    (0..8).fold(1.0 + x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power)
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        Self(game.setup().seats().iter().map(|seat| features(game.view(seat), seat)).collect())
    }

    fn shares(&self, weights: &Weights) -> Vec<f32> {
        let odds: Vec<_> =
            self.0.iter().map(|x| exp(x.iter().zip(weights).map(|(x, w)| x * w).sum())).collect();
        let sum: f32 = odds.iter().sum();
        odds.into_iter().map(|odds| odds / sum).collect()
    }

    pub(crate) fn share(&self, seat: Seat) -> f32 {
        self.shares(&WEIGHTS).get(seat.index()).copied().unwrap_or(0.0)
    }
}

/// Fits weights from nothing by stochastic gradient descent. It displays as the text of
/// `weights.txt`.
#[derive(Debug, Clone)]
pub struct Trainer(Weights);

impl Default for Trainer {
    fn default() -> Self {
        Self([0.0; FEATURES])
    }
}

impl Trainer {
    /// Learns that the game in `snapshot` went on to be won by `winners`.
    pub fn learn(&mut self, snapshot: &Snapshot, winners: SeatSet, rate: f32) {
        for ((x, share), seat) in snapshot.0.iter().zip(snapshot.shares(&self.0)).zip(Seat::ALL) {
            let error = f32::from(winners.contains(seat)) / winners.len().max(1) as f32 - share;
            self.0.iter_mut().zip(x).for_each(|(weight, x)| *weight += rate * error * x);
        }
    }
}

impl std::fmt::Display for Trainer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.chunks(12).try_for_each(|row| {
            writeln!(f, "{}", row.iter().map(|w| format!("{w:.3}")).collect::<Vec<_>>().join(" "))
        })
    }
}
