//! A save at every kind of question, on every form of screen and with the largest text: all that can
//! be chosen is in reach, and no text is cut.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui::{Rect, Shape};
use warpfall::probe::{Layout, Overflows};
use warpfall_rules::{Action, Dice, Game, Level, NovaEffect, Player, Question, Seat, Setup, Warp};
use warpfall_saves::{Document, Save};

use crate::handheld::{SCREENS, on};
use crate::harness::Harness;

/// All but the first of a game, which nobody is asked.
const KINDS: usize = 73;
const MOST_GAMES: u64 = 3000;
const LONGEST_GAME: usize = 700;
/// What scrolls in one of these is cut at its edge.
const SCROLLING: [&str; 3] = ["Picker", "Deal", "Hand drawer"];

fn varied_game(seed: u64) -> Game {
    let pick = seed as usize;
    let nova_effect = NovaEffect::ALL[pick / Warp::ALL.len() % NovaEffect::ALL.len()];
    let setup = Setup {
        seed,
        players: 6 - (seed % 5 % 4) as u8,
        warp: Warp::ALL[pick % Warp::ALL.len()],
        nova_effect,
        novas: 1,
        flares: true,
        lucre: true,
        moons: true,
        reinforcements: true,
        kickers: true,
        comets: true,
        reverse_cones: nova_effect != NovaEffect::Invoke,
        ..Setup::default()
    };
    Game::new(setup).unwrap()
}

fn kind(question: Question) -> String {
    if let Question::Window(_) = question { "window".into() } else { question.name() }
}

/// For each kind, the seed of a game and the answers that lead to it.
fn ways_to_every_question() -> BTreeMap<String, (u64, Vec<Action>)> {
    let mut ways = BTreeMap::new();
    for seed in 0..MOST_GAMES {
        let (mut game, mut dice, mut actions) = (varied_game(seed), Dice::new(seed), Vec::new());
        while let Some(prompt) = game.pending().filter(|_| actions.len() < LONGEST_GAME) {
            // A table that has been played at for a while is fuller.
            let is_early = game.challenges() < 6
                && !matches!(
                    prompt.question,
                    Question::KeepAlien
                        | Question::PlaceNova
                        | Question::Champion
                        | Question::FirstHand { .. }
                        | Question::Form(_)
                );
            // A person is not stopped for whatever can be used at any time.
            let has_a_moment =
                |action: &Action| matches!(action, Action::Use(source) if !source.is_anytime());
            let is_put =
                kind(prompt.question) != "window" || prompt.actions.iter().any(has_a_moment);
            if is_put && !is_early {
                ways.entry(kind(prompt.question)).or_insert_with(|| (seed, actions.clone()));
            }
            actions.extend(game.apply_at_random(&mut dice));
        }
        if ways.len() == KINDS {
            break;
        }
    }
    assert_eq!(ways.len(), KINDS, "{:?}", ways.keys());
    ways
}

/// The seat that is asked is a person's. With a friend, so is another.
fn opened(seed: u64, actions: &[Action], has_a_friend: bool) -> Harness {
    let mut game = varied_game(seed);
    actions.iter().for_each(|&action| game.apply_quietly(action).unwrap());
    let asked = game.pending().unwrap().seat;
    let friend = game.setup().seats().without(asked).first().filter(|_| has_a_friend);
    let player = |seat: Seat| {
        Player::at(
            seat,
            String::new(),
            (seat != asked && Some(seat) != friend).then_some(Level::Normal),
        )
    };
    let mut save = Save::new(varied_game(seed), game.setup().seats().iter().map(player).collect());
    actions.iter().for_each(|&action| _ = save.play(action).unwrap());

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("position"), Document::from(save).to_json()).unwrap();
    std::fs::write(
        folder.path().join("settings.json"),
        r#"{ "text_scale": 1.3, "ask_for_all": true }"#,
    )
    .unwrap();
    let mut game = Harness::in_folder("--load position --speed 0", folder);
    game.wait();
    if let Some(way_in) =
        ["Lift the curtain", "Show my cards"].into_iter().find(|spot| game.has(spot))
    {
        game.choose(way_in);
    }
    game
}

fn cut_texts(game: &Harness) -> Vec<String> {
    let last_line = game.app.world().resource::<Layout>().panes.last_line;
    let excused: Vec<Rect> =
        SCROLLING.iter().filter_map(|name| Some(game.spot(name)?.rect)).chain(last_line).collect();
    let mut cut = game.app.world().resource::<Overflows>().0.clone();
    for clipped in &game.seen().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (whole, room) =
            (text.visual_bounding_rect(), clipped.clip_rect.intersect(game.screen()));
        let is_clipped =
            whole.intersect(room).is_positive() && !room.expand(1.0).contains_rect(whole);
        let is_cut = is_clipped || text.galley.elided || text.galley.text().ends_with('…');
        if is_cut && !excused.iter().any(|sheet| sheet.contains(whole.intersect(room).center())) {
            cut.push(text.galley.text().into());
        }
    }
    cut
}

/// What can be chosen and lies under something else, unless that is a sheet which can be put aside.
fn covered(game: &Harness) -> Vec<String> {
    let sheets: Vec<_> = SCROLLING.iter().filter_map(|name| Some(game.spot(name)?.rect)).collect();
    let in_view = game.spots().iter().filter(|spot| spot.is_target() && spot.reach.is_positive());
    in_view
        .filter(|spot| !sheets.iter().any(|sheet| sheet.contains(spot.reach.center())))
        .filter_map(|spot| Some((spot, game.spot_at(spot.reach.center())?)))
        .filter(|(spot, on_top)| spot.name != *on_top)
        .map(|(spot, on_top)| format!("'{}' is under '{on_top}'", spot.name))
        .collect()
}

fn faults_at_every_question(has_a_friend: bool) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (wanted, (seed, actions)) in ways_to_every_question() {
        // Between friends a window waits only for one who breaks in.
        if has_a_friend && wanted == "window" {
            continue;
        }
        let mut game = opened(seed, &actions, has_a_friend);
        let prompt =
            game.seen().prompt.clone().unwrap_or_else(|| panic!("nothing is asked at {wanted}"));
        assert_eq!(kind(prompt.question), wanted);
        let mut look = |game: &Harness| {
            let found = cut_texts(game)
                .into_iter()
                .map(|text| format!("'{text}' is cut"))
                .chain(covered(game));
            faults.extend(found.map(|fault| format!("{wanted} on {}: {fault}", game.screen().max)));
        };
        look(&game);
        prompt.actions.iter().for_each(|&action| _ = game.find(action));
        for screen in SCREENS {
            game = on(screen, game);
            game.frames(2);
            look(&game);
            // Of a long list, the ends are enough. A finger fails the test if it can't get there.
            let ends = [prompt.actions[0], prompt.actions[prompt.actions.len() - 1]];
            let is_listed = |action: &&Action| matches!(action, Action::Alien(_) | Action::Card(_));
            for &action in
                prompt.actions.iter().filter(|action| !is_listed(action) || ends.contains(action))
            {
                let spot = game.find(action);
                game.uncover(&spot);
            }
            assert_eq!(game.seen().prompt.as_ref(), Some(&prompt));
            // Swipes may have left the camera between two pages.
            game = on((1280.0, 800.0), game);
        }
    }
    faults
}

#[test]
fn alone() {
    assert_eq!(Vec::from_iter(faults_at_every_question(false)).join("\n"), "");
}

#[test]
fn with_a_friend_at_the_screen() {
    assert_eq!(Vec::from_iter(faults_at_every_question(true)).join("\n"), "");
}

#[test]
fn a_picker_can_be_put_aside_to_see_the_rivals() {
    let position = "novas 1; red has 2 in warp; red nova in warp; blue is virus; red: use nova reveal; red: use nova power";
    for screen in SCREENS {
        let mut game = on(screen, Harness::at(position, "--speed 0"));
        assert!(game.has("Picker") && !game.has("Seat blue"));
        game.choose("Picker drawer");
        assert!(!game.has("Picker") && game.has("planet:blue:0"));
        game.choose("Picker drawer");
        game.answer("choose mind".parse().unwrap());
    }
}

#[test]
fn a_lessons_tip_covers_nothing_on_any_handheld() {
    for screen in SCREENS {
        let mut game = on(screen, Harness::new("--speed 0"));
        game.choose_all(&["Learn to play", "The Praw"]);
        game.finish(Level::Normal, |game| {
            let board = game.app.world().resource::<Layout>().panes.board;
            let is_cramped = game.has("Show the hand");
            let tip = game
                .painted()
                .into_iter()
                .find(|(words, _)| Some(*words) == game.seen().tip.as_deref());
            let planets = game.spots().iter().filter(|spot| spot.name.starts_with("planet"));
            let covers = |(_, tip): (&str, Rect)| {
                is_cramped && tip.intersects(board)
                    || planets
                        .clone()
                        .any(|planet| planet.reach.is_positive() && planet.reach.intersects(tip))
            };
            assert!(!tip.is_some_and(covers), "{screen:?}: {tip:?}");
        });
    }
}
