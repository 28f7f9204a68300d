//! The speed of the rules and the AI.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use warpfall_rules::{AlienSet, Dice, Game, Level, Scenario, Setup};

fn play(seed: u64, level: Level) -> Game {
    let mut game = Game::new(Setup { seed, aliens: AlienSet::CORE, ..Setup::default() }).unwrap();
    let mut dice = Dice::new(!seed);
    while let Some(seat) = game.pending().map(|prompt| prompt.seat) {
        game.apply_quietly(warpfall_ai::decide(game.view(seat), level, &mut dice)).unwrap();
    }
    game
}

fn engine(c: &mut Criterion) {
    for level in [Level::Random, Level::Normal] {
        let mut seeds = 0..;
        c.bench_function(&format!("{level} game"), |b| {
            b.iter(|| play(seeds.next().unwrap(), level))
        });
    }
    let text = "players 6; red holds a6 a8 a10 a12 a15 c; until red play";
    let game = text.parse::<Scenario>().unwrap().play().unwrap().game;
    c.bench_function("clone", |b| b.iter(|| black_box(&game).clone()));
    let view = game.view(warpfall_rules::Seat::Red);
    let text = "novas 1; red has 2 in warp; red nova in warp; red draws 7; blue draws 7
        red: use nova reveal; until red planning; red: use nova power";
    let picking = text.parse::<Scenario>().unwrap().play().unwrap().game;
    c.bench_function("starring a Nova's picks", |b| {
        b.iter(|| warpfall_ai::helpful_picks(picking.view(warpfall_rules::Seat::Red), 1))
    });
    c.bench_function("hard decision", |b| {
        b.iter(|| warpfall_ai::decide(view, Level::Hard, &mut Dice::new(1)))
    });
}

/// Files just under the limit, whose mistake comes last.
fn refusals(c: &mut Criterion) {
    for line in ["red has 0 on blue:1", "red holds Virus Flare", "red: use Cosmic Zap", "next"] {
        let lines = format!("{line}\n").repeat(Scenario::MAX_BYTES / (line.len() + 2));
        let text = lines + "red is wizard";
        c.bench_function(&format!("refusing a scenario of '{line}'"), |b| {
            b.iter(|| text.parse::<Scenario>().unwrap_err())
        });
    }
}

criterion_group!(benches, engine, refusals);
criterion_main!(benches);
