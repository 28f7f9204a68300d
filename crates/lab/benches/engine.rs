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
    c.bench_function("hard decision", |b| {
        b.iter(|| warpfall_ai::decide(view, Level::Hard, &mut Dice::new(1)))
    });
}

criterion_group!(benches, engine);
criterion_main!(benches);
