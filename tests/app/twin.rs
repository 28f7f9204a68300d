//! The twin rule: two games that differ only in Blue's secrets give the same screen, frame for
//! frame, whenever it is public or Red's, until a rule reveals the difference.
//!
//! `TWIN_SEED` is the first seed, and `TWIN_GAMES` the number of games for each secret.

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy_egui::egui::{self, Shape};
use warpfall::probe::Spot;
use warpfall_rules::{Action, Dice, Event, Pick, Seat};

use crate::harness::Harness;

const FLAGS: &str = "--humans 2 --speed 3";
const TABLE: &str =
    "players 3; option flares; red holds a6 a9 a12 c keeper; yellow holds a7 a10 a10 c";
const BLUE: &str = "blue holds a6 a8 a11";
const PRESSES: usize = 120;
/// Spots that lead off the table, or that make a private wish, which is a press meant to differ.
const LEFT_ALONE: [&str; 4] = ["Menu", "Manual", "Nova", "Don't ask again"];

/// All that a frame draws and plays.
#[derive(PartialEq)]
struct Picture {
    shapes: Vec<(egui::Rect, Shape)>,
    texts: Vec<String>,
    world: Vec<String>,
}

fn picture(game: &mut Harness) -> Picture {
    let (mut shapes, mut texts) = (Vec::new(), Vec::new());
    for clipped in &game.seen().shapes {
        match &clipped.shape {
            // A glyph's place in the font atlas depends on what was drawn in private, and shows
            // nowhere.
            Shape::Text(text) => texts.push(format!(
                "{} at {:?} in {:?}",
                text.galley.text(),
                text.pos,
                Vec::from_iter(
                    text.galley
                        .job
                        .sections
                        .iter()
                        .map(|section| (section.format.font_id.size, section.format.color))
                )
            )),
            shape => shapes.push((clipped.clip_rect, shape.clone())),
        }
    }
    let mut things =
        game.app.world_mut().query::<AnyOf<(&GlobalTransform, &Sprite, &AudioPlayer)>>();
    let describe = |(place, sprite, sound): (
        Option<&GlobalTransform>,
        Option<&Sprite>,
        Option<&AudioPlayer>,
    )| {
        format!(
            "{:?} {:?} {:?}",
            place.map(|place| place.affine().to_cols_array()),
            sprite.map(|sprite| (sprite.color, sprite.image.id())),
            sound.map(|sound| sound.0.id())
        )
    };
    // What has shrunk to nothing is not drawn, and jumps to its new place when it comes back.
    let has_vanished = |place: &GlobalTransform| place.scale().truncate() == Vec2::ZERO;
    let drawn =
        things.iter(game.app.world()).filter(|(place, ..)| !place.is_some_and(has_vanished));
    let mut world: Vec<_> = drawn.map(describe).collect();
    world.sort();
    Picture { shapes, texts, world }
}

/// What the rules have told a seat so far.
fn told_to(seat: Seat, game: &Harness) -> Vec<Event> {
    let save = game.host().save();
    let mut replayed = save.start().clone();
    let events = save.actions().flat_map(|action| replayed.apply(action).unwrap());
    events.filter_map(|event| event.seen_by(Some(seat))).collect()
}

fn knows_the_difference(seat: Seat, one: &Harness, other: &Harness) -> bool {
    told_to(seat, one).iter().zip(&told_to(seat, other)).any(|(one, other)| one != other)
}

/// A card that Yellow has taken from Blue is its own, and it may boast of it.
fn yellow_talks_of_what_it_knows(one: &Harness, other: &Harness) -> bool {
    one.game().public_view().remarks() != other.game().public_view().remarks()
        && knows_the_difference(Seat::Yellow, one, other)
}

struct Twins {
    games: Vec<Harness>,
    dice: Dice,
    is_revealed: bool,
    compared: usize,
    history: Vec<String>,
}

impl Twins {
    fn new(common: &str, secrets: [&str; 2], seed: u64) -> Self {
        let (offense, defense) =
            [("red", "blue"), ("blue", "yellow"), ("yellow", "red"), ("blue", "red")]
                [seed as usize % 4];
        let games = secrets.map(|secret| {
            Harness::at(
                &format!("{TABLE}; seed {seed}; offense {offense}; destiny {defense}; {common}; {secret}; until {offense} aim"),
                FLAGS,
            )
        });
        Self {
            games: games.into(),
            dice: Dice::new(seed),
            is_revealed: false,
            compared: 0,
            history: vec![format!("seed {seed}")],
        }
    }

    fn both(&mut self, act: impl Fn(&mut Harness)) {
        self.games.iter_mut().for_each(act);
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.both(|game| game.frames(1));
            self.compare();
        }
    }

    fn compare(&mut self) {
        let [one, other] = &mut self.games[..] else { unreachable!() };
        self.is_revealed |= knows_the_difference(Seat::Red, one, other)
            || yellow_talks_of_what_it_knows(one, other);
        if self.is_revealed {
            return;
        }
        assert_eq!(one.seen().viewer, other.seen().viewer, "after {:?}", self.history);
        if one.seen().viewer != Some(Seat::Blue) {
            let (one, other) = (picture(one), picture(other));
            let differences = |one: &[String], other: &[String]| {
                one.iter()
                    .zip(other)
                    .find(|(one, other)| one != other)
                    .map(|pair| format!("{pair:?}"))
            };
            let first =
                differences(&one.texts, &other.texts).or(differences(&one.world, &other.world));
            assert!(one == other, "the screens differ after {:?}: {first:?}", self.history);
            self.compared += 1;
        }
    }

    fn click(&mut self, spot: &Spot) {
        self.history.push(spot.name.clone());
        self.both(|game| game.move_mouse(spot.rect.center()));
        self.frames(5);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.both(|game| game.set_mouse_button(state));
            self.frames(1);
        }
        self.frames(2);
    }

    fn hold(&mut self, key: KeyCode, frames: usize) {
        self.history.push(format!("{key:?}"));
        self.both(|game| game.set_key(key, ButtonState::Pressed));
        self.frames(frames);
        self.both(|game| game.set_key(key, ButtonState::Released));
        self.frames(2);
    }

    /// A search takes as many frames as the machine needs, so its frames are not compared.
    fn ask_for_hint(&mut self) {
        self.history.push("hint".into());
        self.both(|game| {
            game.key(KeyCode::KeyH);
            let clock = *game.app.world().resource::<Time<Real>>();
            while game.shows("Thinking") {
                game.still_frame();
            }
            assert_eq!(game.app.world().resource::<Time<Real>>().elapsed(), clock.elapsed());
        });
        self.frames(1);
    }

    fn reload(&mut self) {
        self.history.push("reload".into());
        self.games =
            self.games.drain(..).map(|game| game.restart("--continue --speed 3")).collect();
        self.frames(1);
    }

    /// What can be pressed to the same end in both games. A card that differs can be pointed at,
    /// and an answer picked up, but a secret is never used.
    fn common_spots(&self) -> Vec<Spot> {
        let is_blues = self.games[0].seen().viewer == Some(Seat::Blue);
        let is_secret = |spot: &Spot| match spot.action {
            Some(action) => {
                matches!(
                    action,
                    Action::Use(_)
                        | Action::Alien(_)
                        | Action::TurnUp(_)
                        | Action::Token(_, Pick::Nova)
                        | Action::Hoard(_)
                )
            }
            None => spot.name.starts_with("Hand ") || spot.name == "With the Nova",
        };
        let moves_on = |spot: &Spot| ["done", "Carry on"].contains(&spot.name.as_str());
        let has_twin = |spot: &Spot| {
            self.games[1].spots().iter().any(|twin| {
                twin == spot || (moves_on(spot) && moves_on(twin) && twin.rect == spot.rect)
            })
        };
        let spots = self.games[0]
            .spots()
            .iter()
            .filter(|spot| !LEFT_ALONE.contains(&spot.name.as_str()) && spot.name != "Hint");
        spots
            .filter(|spot| {
                has_twin(spot) && !(is_blues && is_secret(spot)) && spot.reach.is_positive()
            })
            .cloned()
            .collect()
    }

    fn press_something(&mut self) {
        let spots = self.common_spots();
        let pick = |twins: &mut Self, wanted: &dyn Fn(&Spot) -> bool| {
            let fitting: Vec<_> = spots.iter().filter(|spot| wanted(spot)).collect();
            twins.dice.pick(&fitting).cloned()
        };
        let named = |names: &'static [&str]| {
            move |spot: &Spot| names.iter().any(|name| spot.name.starts_with(name))
        };
        let is_waiting = self.games[0].seen().waiting_for.is_some();
        let has_been_saved = self.games.iter().all(|game| game.host().save().decisions() > 0);
        let spot = match self.dice.below(20) {
            0 | 1 => pick(self, &named(&["Break in blue"])),
            2 => pick(self, &named(&["Show my cards", "Hide my cards"])),
            3 => pick(self, &named(&["Undo", "Log", "Talk", "red ask", "blue ask"])),
            4 => pick(self, &|_| true),
            5 => return self.hold(KeyCode::KeyP, 4),
            6 if self.games[0].seen().viewer.is_some() => return self.ask_for_hint(),
            7 if has_been_saved && self.dice.below(3) == 0 => return self.reload(),
            8 => {
                let point = egui::pos2(self.dice.below(1280) as f32, self.dice.below(720) as f32);
                self.both(|game| game.move_mouse(point));
                return self.frames(6);
            }
            _ if !is_waiting => None,
            _ => pick(self, &named(&["Confirm", "Lift the curtain", "Carry on", "Back"])).or_else(
                || pick(self, &|spot| spot.action.is_some() || spot.name.starts_with("Send ")),
            ),
        };
        match spot {
            Some(spot) => self.click(&spot),
            None => self.frames(4),
        }
    }
}

fn assert_twins(common: &str, secrets: [&str; 2]) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let first = setting("TWIN_SEED", 1);
    let (mut compared, mut blue_had_screen) = (0, false);
    for seed in first..first + setting("TWIN_GAMES", 2) {
        let mut twins = Twins::new(common, secrets, seed);
        assert_ne!(twins.games[0].game(), twins.games[1].game());
        for _ in 0..PRESSES {
            if twins.is_revealed || twins.games[0].seen().is_over {
                break;
            }
            twins.press_something();
            blue_had_screen |= twins.games[0].seen().viewer == Some(Seat::Blue);
        }
        compared += twins.compared;
    }
    assert!(compared > 50 && blue_had_screen, "only {compared} frames were compared");
}

#[test]
fn twin_hands() {
    assert_twins("blue is clone", [&format!("{BLUE} finder"), &format!("{BLUE} a30")]);
}

#[test]
fn twin_hands_with_a_response() {
    assert_twins(
        "red is virus; yellow is macron",
        [&format!("{BLUE} cosmic-zap"), &format!("{BLUE} victory-boon")],
    );
}

#[test]
fn twin_novas() {
    assert_twins(
        &format!("novas 1; {BLUE}; blue has 3 in warp"),
        ["blue nova in warp", "blue nova on blue:1"],
    );
}

/// The button for the Nova makes Blue's question taller, and so its board smaller.
#[test]
fn twin_flights_that_set_off_from_a_private_screen() {
    let secrets = ["blue nova in warp", "blue nova on blue:1"];
    let mut twins = Twins::new(&format!("novas 1; {BLUE}; blue has 3 in warp"), secrets, 5);
    for name in ["planet:yellow:0", "Show my cards", "Send 3"] {
        twins.frames(10);
        let spot = twins.games[0].spot(name).unwrap().clone();
        twins.click(&spot);
    }
    let compared_before = twins.compared;
    twins.frames(10);
    assert_eq!(twins.compared, compared_before + 10);
}

#[test]
fn twin_hoards() {
    assert_twins(
        &format!("blue is miser; {BLUE}"),
        ["blue hoards a40 finder", "blue hoards a1 a4"],
    );
}

#[test]
fn twin_moons() {
    let landed = format!("option moons; {BLUE}; blue has 1 on moon:blue:0");
    assert_twins(&landed, ["moon blue:0 is haven", "moon blue:0 is ambush"]);
}

#[test]
fn twin_face_down_aliens() {
    assert_twins(&format!("option hidden; {BLUE}"), ["blue hides virus", "blue hides healer"]);
}

/// The secret is where Blue hides its Nova, so here the presses differ until it confirms.
#[test]
fn twin_hiding_places() {
    let mut twins = Twins {
        games: (0..2)
            .map(|_| Harness::new("--quick --seed 5 --players 3 --novas 1 --humans 2 --speed 3"))
            .collect(),
        dice: Dice::new(0),
        is_revealed: false,
        compared: 0,
        history: Vec::new(),
    };
    for (game, planet) in twins.games.iter_mut().zip(["planet:blue:1", "planet:blue:3"]) {
        game.device = crate::harness::Device::Mouse;
        while !game.seen().prompt.as_ref().is_some_and(|prompt| {
            (prompt.seat, prompt.question) == (Seat::Blue, warpfall_rules::Question::PlaceNova)
        }) {
            game.step(warpfall_rules::Level::Easy);
        }
        game.choose(planet);
    }
    if let Some(confirm) = twins.games[0].spot("Confirm").cloned() {
        twins.click(&confirm);
    }
    twins.frames(30);
    assert!(twins.compared >= 30 && twins.games[0].game() != twins.games[1].game());
}
