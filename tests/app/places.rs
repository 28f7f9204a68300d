//! While a question lasts, no press puts another action where the pointer is.

use std::collections::BTreeSet;

use bevy_egui::egui::Pos2;
use warpfall::probe::Spot;
use warpfall_rules::{Dice, Question, Seat};

use crate::harness::{Device, Harness};

const DEAL: &str =
    "option lucre; red holds c a4 a6 finder; blue holds c a8 a9; red: play c; blue: play c";
/// They lead off the table, or answer nothing.
const TOOLS: [&str; 13] = [
    "Undo",
    "Hint",
    "Skip",
    "Break in",
    "Talk",
    "Manual",
    "Menu",
    "Log",
    "Look at",
    "Search",
    "Show the hand",
    "Offer drawer",
    "Picker drawer",
];

/// Who is asked what, in which challenge.
type Occasion = (u32, Seat, String);

fn occasion(game: &Harness) -> Option<Occasion> {
    let prompt = game.seen().prompt.as_ref()?;
    let about =
        if let Question::Window(cue) = prompt.question { format!(" {cue:?}") } else { "".into() };
    Some((game.game().challenges(), prompt.seat, prompt.question.name() + &about))
}

fn on_top_at(game: &Harness, point: Pos2) -> Option<&Spot> {
    game.spots().iter().rfind(|spot| spot.reach.contains(point))
}

/// A switch is one control, whichever way it stands.
fn control(spot: &Spot) -> String {
    spot.name.replace("Hide my cards", "Show my cards")
}

/// Presses anywhere on a spot. Returns the kind of question, and what took the spot's place.
fn press_something(game: &mut Harness, dice: &mut Dice) -> Option<(String, Option<String>)> {
    game.wait();
    let Some(before) = occasion(game) else {
        game.step(warpfall_rules::Level::Easy);
        return None;
    };
    let is_for_the_question =
        |spot: &&Spot| spot.is_target() && !TOOLS.iter().any(|tool| spot.name.starts_with(tool));
    let spots: Vec<_> = game.spots().iter().filter(is_for_the_question).collect();
    let spot = dice.pick(&spots)?.clone();
    let point = spot.reach.shrink(2.0).lerp_inside([dice.unit(), dice.unit()]);
    on_top_at(game, point).filter(|top| top.name == spot.name)?;
    game.pause();
    game.move_mouse(point);
    game.frames(1);
    game.click();
    game.frames(3);
    let now =
        on_top_at(game, point).filter(|now| now.is_target() && control(now) != control(&spot));
    let intruder = now.filter(|_| occasion(game).as_ref() == Some(&before));
    let kind = before.2.split(' ').next()?.to_string();
    Some((kind, intruder.map(|now| format!("{}: '{}' after '{}'", before.2, now.name, spot.name))))
}

fn press_at_random(games: impl Iterator<Item = (Harness, usize)>) -> BTreeSet<String> {
    let (mut kinds, mut intruders) = (BTreeSet::new(), BTreeSet::new());
    for (seed, (mut game, presses)) in (1..).zip(games) {
        let mut dice = Dice::new(seed);
        game.device = Device::Mouse;
        for _ in 0..presses {
            if game.seen().is_over {
                break;
            } else if let Some((kind, intruder)) = press_something(&mut game, &mut dice) {
                kinds.insert(kind);
                intruders.extend(intruder);
            }
        }
    }
    assert_eq!(intruders, BTreeSet::new());
    kinds
}

#[test]
fn no_press_puts_another_action_under_the_pointer_in_whole_games() {
    let tables = [
        "--seed 1 --novas 1 --warp reda-fan",
        "--seed 2 --novas 2 --humans 3 --players 3 --hidden",
        "--seed 3 --humans 2 --warp eon-praw --nova-effect invoke",
    ];
    let start = |flags| Harness::new(&format!("--quick --speed 0 --flares --lucre {flags}"));
    let kinds = press_at_random(tables.into_iter().map(|flags| (start(flags), 250)));
    for kind in ["keep-alien", "place-nova", "retrieve", "aim", "send", "invite", "join", "play"] {
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

/// Every kind of question that takes several answers, and so outlasts a press.
#[test]
fn nor_in_any_question_that_takes_several_presses() {
    let defended = "offense blue; destiny yellow; yellow holds a40; yellow: invite red; red: join defense; red: send 4";
    let positions = [
        ("deal", format!("{DEAL}; until red deal")),
        ("deal", format!("{DEAL}; red: give a4; red: propose; blue: give a8; blue: propose")),
        ("send", "novas 1; red nova on red:0; until red send".into()),
        ("invite", "players 6; until red invite".into()),
        ("reward", format!("red has 3 in warp; {defended}; until red reward")),
        ("return", format!("{defended}; until red return")),
        ("lose", "novas 1; blue holds a8 plague; blue: use plague; blue: choose red".into()),
        ("discard", "red holds a4 a6 a9 c finder keeper; blue holds a8 plague; blue: use plague; blue: choose red; until red discard".into()),
        ("free", "option lucre; red lucre 4; red has 6 in warp; until red before-launch; red: use lucre token".into()),
        ("spare", "warp reda-fan; red has 4 in fan:red; blue holds a40; red: send 4; until red spare".into()),
        ("before-alliances", "red is mind; red holds a8 a8 finder; until red before-alliances".into()),
    ];
    for (kind, position) in positions {
        let tables = ["", "--humans 2", "--humans 2", "--humans 2 --size 390x844"];
        let start = |flags| {
            let mut game = Harness::at(&position, &format!("--speed 0 {flags}"));
            if game.has("Show my cards") && game.host().save().decisions().is_multiple_of(2) {
                game.choose("Show my cards");
            }
            (game, 12)
        };
        let kinds = press_at_random(tables.into_iter().map(start));
        assert!(kinds.contains(kind), "{kind} is not among {kinds:?}");
    }
}

#[test]
fn propose_makes_the_offer_at_once_with_ones_cards_in_view() {
    let mut game = Harness::at(&format!("{DEAL}; until red deal"), "--humans 2 --speed 0");
    game.device = Device::Mouse;
    game.choose_all(&["Show my cards", "Hand 0 attack-4", "Confirm", "propose"]);
    assert!(game.logs("Red offers Attack 4"));
}

#[test]
fn a_second_press_takes_no_other_item_out_of_an_offer() {
    let mut game = Harness::at(&format!("{DEAL}; until red deal"), "--speed 0");
    game.device = Device::Mouse;
    game.choose_all(&["Hand 0 attack-4", "Hand 1 attack-6", "Tray red 0"]);
    game.pause();
    game.click();
    game.frames(2);
    assert!(game.shows("Red gives Attack 6."));
}

#[test]
fn a_second_press_silences_nothing_else() {
    let position = "red is mind; red holds a8 a8 finder; until red before-alliances";
    let mut game = Harness::asking_about_everything_at(position, "--speed 0");
    game.device = Device::Mouse;
    game.choose("Don't ask again");
    game.pause();
    game.click();
    game.frames(2);
    assert!(game.shows("Don't ask again: Finder"));
}

#[test]
fn the_other_sides_accept_does_not_come_where_propose_was() {
    for flags in ["", "--size 1088x612"] {
        let mut game = Harness::at(
            &format!("{DEAL}; until red deal"),
            &format!("--humans 2 --speed 0 {flags}"),
        );
        game.device = Device::Mouse;
        game.choose_all(&["Show my cards", "Hand 0 attack-4", "Confirm"]);
        let place =
            |game: &Harness, name| game.spots().iter().find(|spot| spot.name == name).unwrap().rect;
        let propose = place(&game, "propose");
        game.choose("propose");
        assert!(!place(&game, "accept").intersects(propose.shrink(8.0)), "{flags}");
    }
}

#[test]
fn an_offer_is_not_made_without_a_card_that_was_picked_for_it() {
    let mut game = Harness::at(&format!("{DEAL}; until red deal"), "--humans 2 --speed 0");
    game.device = Device::Mouse;
    game.choose_all(&["Show my cards", "Hand 0 attack-4", "planet:blue:1", "propose"]);
    assert!(!game.logs("Red offers"));
    game.choose("Confirm");
    game.key(bevy::prelude::KeyCode::Space);
    assert!(game.logs("Red offers Attack 4 for a base"), "{:?}", game.log());
}
