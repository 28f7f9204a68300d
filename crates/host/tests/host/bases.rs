//! Every base that changes hands is told, with its cause.

use std::collections::BTreeSet;

use warpfall_host::{BaseCause, BaseChange, BaseNews, Recap};
use warpfall_rules::{Alien, CallOff, Edict, Event, Seat, SeatSet, Source, Zone};

use crate::table::{Table, varied_game};

/// By their cards. The Changeling and a Nova can hand the Fungus's stacks on.
const MOVE_TOKENS: &str = "amoeba, wild amoeba, super amoeba, assassin, wild assassin, bully, filth, \
    wild filth, fungus, grudge, vacuum, vampire, void, plague, rebirth, prophet, moon embassy, changeling, \
    nova exchange, nova rotation, spiff, super spiff, disease, super disease, moon hearth, \
    siren, skeptic, sting, wild sting, wild vacuum, moon meteor, gambler, judge, saboteur, sniveler, \
    wild dragon, wild saboteur, wild worm, wrack, pirate";

fn changes(table: &Table) -> Vec<BaseChange> {
    let of_news = |news: &BaseNews| {
        if let BaseNews::Changed(changes) = news { changes.clone() } else { Vec::new() }
    };
    table.host.story().filter_map(|told| told.bases.as_ref()).flat_map(of_news).collect()
}

fn first_recap(table: &Table) -> Option<Recap> {
    table.host.story().find_map(|told| told.recap().cloned())
}

/// People play all four seats: these answers, and then the plainest, to the end of the challenge.
fn played(position: &str, answers: &[&str]) -> Table {
    let mut table = Table::at(position, 4);
    for answer in answers {
        table.wait();
        table.answer(answer);
    }
    table.wait();
    while first_recap(&table).is_none() {
        table.answer_plainly();
    }
    table
}

fn lost(seat: Seat, planet: &str, cause: BaseCause) -> BaseChange {
    BaseChange { seat, planet: planet.parse().unwrap(), is_gained: false, cause: Some(cause) }
}

#[test]
fn each_way_to_lose_a_base_is_named() {
    let bully = BaseCause::Effect(Seat::Red, Source::Power(Alien::Bully));
    let plague = BaseCause::Effect(Seat::Red, Source::Edict(Edict::Plague));
    let abroad = "blue has 1 on yellow:0";
    let failed = "red holds c; blue holds c; red: play c; blue: play c; blue: token planet:blue:1";
    for (position, answers, wanted) in [
        (
            "red holds a40; until red play".into(),
            &[][..],
            lost(Seat::Blue, "blue:0", BaseCause::Challenge),
        ),
        (
            format!("red is bully; red holds a40; {abroad}; red: use bully"),
            &["token planet:yellow:0"],
            lost(Seat::Blue, "yellow:0", bully),
        ),
        (
            format!("red holds a8 plague; {abroad}; red: use plague; red: choose blue"),
            &["token planet:yellow:0"],
            lost(Seat::Blue, "yellow:0", plague),
        ),
        (
            "blue has 1 on red:1; red holds a8 flare:filth flare:trader; red: use wild filth
            red: use wild trader; red: choose yellow; red: choose a8"
                .into(),
            &[],
            lost(Seat::Blue, "red:1", BaseCause::Effect(Seat::Red, Source::Wild(Alien::Filth))),
        ),
        (
            format!("{abroad}; {failed}"),
            &["token planet:yellow:0"],
            lost(Seat::Blue, "yellow:0", BaseCause::NoDeal),
        ),
        (
            "red has 1 on yellow:0; until red send".into(),
            &["token planet:yellow:0"],
            lost(Seat::Red, "yellow:0", BaseCause::LastTokenSent),
        ),
    ] {
        let recap = first_recap(&played(&position, answers)).unwrap();
        assert!(recap.changes.contains(&wanted), "{position}: {recap:?}");
    }
}

#[test]
fn match_point_is_told_once_when_it_is_reached() {
    let abroad = |bases| {
        (0..bases).map(|planet| format!("red has 1 on yellow:{planet};")).collect::<String>()
    };
    for (bases, card, wanted) in
        [(3, "a40", SeatSet::of(Seat::Red)), (2, "a40", SeatSet::EMPTY), (4, "a1", SeatSet::EMPTY)]
    {
        let table = played(&format!("{} red holds {card}; until red play", abroad(bases)), &[]);
        assert_eq!(first_recap(&table).unwrap().match_point, wanted, "{bases} bases");
    }
}

#[test]
fn a_call_off_has_its_cause() {
    let oracle = CallOff::Effect(Seat::Red, Source::Super(Alien::Oracle));
    for (position, wanted) in [
        ("red is oracle; red holds a8 flare:oracle; red: use oracle flare", oracle),
        (
            "red holds a8; blue holds a8 plague; blue: use plague; blue: choose red; red: choose a8",
            CallOff::NoCard,
        ),
    ] {
        let events = format!("{position}; next")
            .parse::<warpfall_rules::Scenario>()
            .unwrap()
            .play()
            .unwrap()
            .events;
        assert!(events.contains(&Event::CalledOff { why: wanted }), "{position}");
    }
}

#[test]
fn in_whole_games_the_changes_add_up_to_the_board_and_each_has_a_cause() {
    let mut effects = BTreeSet::new();
    for seed in 0..200 {
        let mut table = Table { speed: 0.0, ..Table::new(varied_game(seed), 0) };
        while !table.host.is_over() {
            table.pass(1.0);
        }
        let view = table.host.game().public_view();
        let mut bases =
            Seat::ALL.map(|seat| Vec::<Zone>::from(view.house_rules().planets_of(seat)));
        for change @ BaseChange { seat, planet, is_gained, cause } in changes(&table) {
            assert!(cause.is_some(), "seed {seed}: {change:?}");
            assert_ne!(bases[seat].contains(&planet), is_gained, "seed {seed}: {change:?}");
            bases[seat].retain(|&base| base != planet);
            bases[seat].extend(is_gained.then_some(planet));
            if let Some(BaseCause::Effect(_, source)) = cause {
                effects.insert(source.to_string());
            }
        }
        for seat in view.seats() {
            assert_eq!(view.bases(seat), bases[seat].iter().copied().collect(), "seed {seed}");
        }
    }
    let strangers: Vec<_> =
        effects.iter().filter(|name| !MOVE_TOKENS.split(", ").any(|it| it == *name)).collect();
    assert!(effects.len() > 10 && strangers.is_empty(), "{strangers:?}");
}
