//! What is said in the menus.

use warpfall_ai::Reputation;
use warpfall_campaign::CodeError;
use warpfall_host::Scene;
use warpfall_rules::{
    Character, Dealing, HouseRule, Level, Seat, Setup, SetupError, Source, Temperament, Zone,
    ZoneSet,
};

use super::trouble::WINDOW;
use super::{Names, count, effect, list, source, title};
use crate::base::input::Control;

pub const MOTTO: &str = "Five bases win. What you lose, falls.";
pub const CREDIT: &str = "An unofficial fan game after Cosmic Encounter, by Bill Eberle, Jack Kittredge, Peter Olotka and Bill Norton. Variants by Patrick Riley, Jack Reda and Allen Varney.";
pub const NO_SAVES: &str = "There are no saved games yet.";
pub const NO_MORE_GAMES: &str = "There are no more games this way.";
pub const REPLAY_NEEDS_AN_END: &str = "A replay shows every hand, so the game must be over.";
#[cfg(target_arch = "wasm32")]
pub const NO_SUCH_LETTERS: &str = "The game can't draw some of this";
#[cfg(target_arch = "wasm32")]
pub const LETTERS_ARE_KEPT: &str = "In a browser it has Latin, Greek and Cyrillic letters only. Others are saved as typed, but show as “?”.";
pub const NOTHING_FOUND: &str = "Nothing has those words.";
pub const ONLY_GAMES_ARE_SAVED: &str = "Lessons and replays can't be saved under a name.";
pub const CONTINUE_BRINGS_YOU_BACK: &str = "Continue on the main menu brings you back.";
pub const IS_ON_THE_SHELF: &str = "This game stays under Saved games.";
pub const NOT_COPIED: &str = "It could not be copied. Select it here, and copy it yourself.";
pub const NOT_SAVED: &str = "This game is not being saved. Export it to keep it.";
pub const NO_QUESTION_IS_OFF: &str = "You have turned no question off.";
pub const PICK_AN_ALIEN: &str = "Pick an alien first.";
pub const KEPT_FLARES: &str = "A used Flare returns to its hand, and works once in each challenge.";
pub const NOVA_POOL: &str =
    "Each player is dealt one more alien, and Novas pick only from those that nobody kept.";
pub const PRAW_CURSE: &str = "While your Nova is in the Praw, you have no powers at all.";
pub const OPEN_HANDS: &str = "No curtain between the people: for friends who trust each other, or are teaching. The AIs' cards stay hidden, and the AIs see nothing.";
pub const OPEN_HANDS_NEED_TWO: &str = "This is for two people or more.";
pub const ESCAPE_CANCELS: &str = "Press the new key, or Esc to cancel.";
pub const ESCAPE_IS_THE_MENUS: &str = "Press the new key, or click to cancel.";
pub const WHO_BREAKS_IN: &str = "Who breaks in?";
pub const FIRST_GAME: &str = "Six simple aliens and the classic Warp.";
pub const EON_NIGHT: &str = "The core aliens with Flares, and the Praw.";
pub const MAYFAIR_NIGHT: &str = "The Fan, Flares, Kickers, comets and more.";
pub const SUPERNOVA: &str = "Two Novas each, with every alien to borrow.";
pub const EVERYTHING: &str = "Novas, Flares, Lucre, Moons, a Praw and more.";
pub const TAMING_NOVAS: &str = "With one Nova each, four normal AIs make 18 picks in a game, 5 of them after the reveal. \
    With the pool it is 4 and 3. With Early Novas it is 13, and none after the reveal.";
pub const ABOUT_CODES: &str = "Paste a code or a link. It holds a game's set-up, seed and seats.";
pub const NO_CODE_YET: &str = "Paste a code first.";
pub const HAS_NO_CODE: &str = "This game began from a position, which a code can't hold.";
pub const ARE_YOU_SURE: &str = "Are you sure?";
pub const RESET_KEYS: &str = "Every key goes back to its default.";

pub fn delete_for_good(name: &str) -> String {
    format!("“{name}” will be deleted. This can't be undone.")
}

pub fn take_over() -> String {
    format!(
        "This game is open in another {WINDOW}. If you take it over, it closes there and goes on here."
    )
}

pub fn cannot_open(cause: &str) -> String {
    format!("It can't be opened: {cause}.")
}

/// A button, as a screen reader says it.
pub fn spoken(label: &str, is_on: bool, is_usable: bool) -> String {
    let states = [(is_on, ", on"), (!is_usable, ", unavailable")];
    states
        .into_iter()
        .filter(|&(holds, _)| holds)
        .fold(label.into(), |words, (_, state)| words + state)
}

pub fn same_name(name: &str) -> String {
    format!("Two seats are called {name}.")
}

pub fn preset_name_is_taken(name: &str) -> String {
    format!("There is a preset called “{name}” already. Type another name.")
}

pub fn control(control: Control) -> &'static str {
    match control {
        Control::Up => "Up",
        Control::Down => "Down",
        Control::Left => "Left",
        Control::Right => "Right",
        Control::Next => "Next choice",
        Control::Previous => "Previous choice",
        Control::Confirm => "Choose",
        Control::Done => "Done or pass",
        Control::Back => "Undo or back",
        Control::Menu => "Menu",
        Control::Hint => "Hint",
        Control::Peek => "Hold to peek",
        Control::Skip => "Skip animation",
        Control::BreakIn => "Break in",
        Control::Manual => "Manual",
        Control::Log => "Log",
        Control::Talk => "Talk",
        Control::ZoomIn => "Zoom in",
        Control::ZoomOut => "Zoom out",
        Control::PanUp => "Look up",
        Control::PanDown => "Look down",
        Control::PanLeft => "Look left",
        Control::PanRight => "Look right",
    }
}

pub fn house_rule(rule: HouseRule) -> String {
    match rule {
        HouseRule::Short => "Short game".into(),
        HouseRule::Double => "Double aliens".into(),
        HouseRule::Hidden => "Hidden aliens".into(),
        other => title(other.name()),
    }
}

/// Why a game can't be set up so, in the words of the buttons.
pub fn refusal(error: &SetupError) -> String {
    match error {
        SetupError::HouseRule { rule, need } => format!("“{}” needs {need}", house_rule(*rule)),
        SetupError::NotWithout(alien, expansion) => {
            format!("the {} needs a game with {}", title(alien.name()), title(expansion.name()))
        }
        SetupError::Twice(alien)
        | SetupError::NotWithNovas(alien)
        | SetupError::NotInRoster(alien, _) => {
            error.to_string().replacen(alien.name(), &title(alien.name()), 1)
        }
        other => other.to_string(),
    }
}

/// Why a code stands for no game.
pub fn bad_code(error: &CodeError) -> String {
    if let CodeError::Setup(error) = error { refusal(error) } else { error.to_string() }
}

pub fn partner(name: &str) -> String {
    format!("with {name}")
}

pub fn character(level: Level, temperament: Temperament) -> String {
    format!("A {temperament} AI, level {level}.")
}

/// Who one of the cast is, and how it plays.
pub fn about_rival(rival: Character) -> String {
    let habits = match rival.temperament() {
        Temperament::Loyal => "Loyal: invites freely, deals generously, and seldom lies.",
        Temperament::Bold => "Bold: would rather attack, makes threats, and may bluff.",
        Temperament::Grasping => "Grasping: drives a hard bargain, and lies when it pays.",
        Temperament::Wary => "Wary: keeps its tokens at home, and heeds a threat.",
    };
    format!("{} {habits}", super::TEXT.rivals[&rival].about)
}

pub const DEALT_RIVAL: &str = "Each game deals this seat one of the cast.";
pub const RIVAL_IS_SEATED: &str = "This rival has another seat.";

/// The options of a set-up in one line, and why a draft offers no choice if it does not.
pub fn summary(setup: &Setup) -> String {
    let novas = format!("{} each ({})", count(setup.novas, "Nova"), setup.nova_effect);
    let parts = [
        (setup.reverse_cones, "reverse cones"),
        (setup.flares, "Flares"),
        (setup.novas > 0, &novas),
        (setup.lucre, "Lucre"),
        (setup.moons, "Moons"),
        (setup.reinforcements, "Reinforcements"),
        (setup.kickers, "Kickers"),
        (setup.comets, "comets"),
    ];
    let parts = parts.into_iter().filter(|&(is_on, _)| is_on).map(|(_, name)| name.to_string());
    let parts = parts.chain(
        setup
            .house_rules
            .iter()
            .map(|rule| house_rule(rule).to_lowercase().replace("nova", "Nova")),
    );
    let options = list(std::iter::once(count(setup.aliens.len(), "alien")).chain(parts));
    let has_no_choice = setup.dealing == Dealing::Draft
        && setup.aliens.any()
        && setup.aliens.len() < 2 * setup.seats().len();
    if has_no_choice {
        format!("{options}. There are too few aliens for two each, so each player is dealt one.")
    } else {
        options
    }
}

/// All that the view knows of one player.
pub fn facts(seat: Seat, scene: &Scene, names: Names) -> Vec<String> {
    let mut facts = Vec::from_iter(
        scene.partner(seat).map(|partner| format!("The partner of {}.", names.of(partner))),
    );
    facts.push(format!(
        "{} and {}.",
        count(scene.foreign_bases(seat), "foreign base"),
        count(scene.home_bases(seat), "home base")
    ));
    let gone = Some(scene.count(seat, Zone::Void))
        .filter(|&gone| gone > 0)
        .map(|gone| format!(", and {gone} gone for good"));
    facts.push(format!(
        "{} lost{}.",
        count(scene.count_in(seat, ZoneSet::LOST), "token"),
        gone.unwrap_or_default()
    ));
    facts.push(super::counting::hand(seat, scene));
    facts.extend(super::talk::word(scene.word(seat)));
    facts.extend(super::talk::standing(scene.promises(seat), names));
    let whose_favour = |is_wanted: fn(i8) -> bool| {
        scene.seats().filter(|guest| is_wanted(scene.favour(seat, guest)))
    };
    for (guests, deed) in
        [(whose_favour(i8::is_positive), "helped"), (whose_favour(i8::is_negative), "refused")]
    {
        facts.extend(guests.any().then(|| format!("Lately {deed} by {}.", names.all(guests))));
    }
    let face_down = scene.face_down_count(seat);
    facts.extend((face_down > 0).then(|| format!("{} face down.", count(face_down, "alien"))));
    for off in scene.aliens(seat) - scene.powers(seat) {
        facts.push(format!("The {} is off just now.", title(off.name())));
    }
    for power in (scene.powers(seat) - scene.aliens(seat)).iter().map(Source::Power) {
        facts.push(format!("It also has the {}: {}", source(power), effect(power)));
    }
    facts.extend(
        scene
            .novas()
            .filter(|nova| nova.owner == seat)
            .map(|nova| format!("A Nova is at {}.", names.zone(nova.zone))),
    );
    facts.extend(
        scene
            .lasting(seat)
            .filter_map(|(power, kept)| super::lasting::fact(power, kept, scene, names)),
    );
    facts
}

/// An alien's motto, and how it stands out in play.
pub fn motto(alien: warpfall_rules::Alien) -> String {
    let motto = &super::TEXT.aliens[&alien].motto;
    match warpfall_ai::reputation(alien) {
        Some(Reputation::Strong) => format!("{motto} (strong)"),
        Some(Reputation::HardToPlay) => format!("{motto} (hard to play)"),
        _ => motto.clone(),
    }
}
