//! Makes the match that the player wants, and brings it to the table.

use bevy::prelude::*;
use chrono::NaiveDate;
use warpfall_campaign::{Mission, Recipe};
use warpfall_host::{Host, Lesson, SavedMatch, TableNotes};
use warpfall_rules::{Game, Level, Player, Scenario, Seat, Setup};
use warpfall_saves::Save;

use super::current::Match;
use crate::base::Notice;
use crate::play::go::{Go, cast_at, daily_recipe, fresh_seed};
use crate::play::saving::claim::Keeping;
use crate::play::states::Screen;
use crate::text;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, go.run_if(on_message::<Go>));
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<Match>()
    });
}

/// While this exists, the computer makes people's choices before the first challenge.
#[derive(Resource)]
pub struct StandIn;

/// The match that the next state opens.
#[derive(Resource)]
struct NextMatch(Match);

fn live(save: Save, notes: TableNotes, keeping: Keeping) -> Match {
    Match::new(Host::open(SavedMatch { save, notes }, text::library()), keeping)
}

fn new_game(setup: Setup, players: Vec<Player>, notes: TableNotes) -> Result<Match, Notice> {
    let game =
        Game::new(setup).map_err(|error| Notice::CannotOpen(text::menus::refusal(&error)))?;
    Ok(live(Save::new(game, players), notes, Keeping::AsNewGame))
}

fn daily_game(day: NaiveDate) -> Result<Match, Notice> {
    let Recipe { setup, levels } = daily_recipe(day);
    new_game(setup, cast_at(&setup, levels), TableNotes { daily: Some(day), ..default() })
}

fn begin_mission(mission: &Mission) -> Result<Match, Notice> {
    let saved = SavedMatch::of_mission(mission, mission.seed(fresh_seed()));
    saved
        .map(|SavedMatch { save, notes }| live(save, notes, Keeping::AsNewGame))
        .map_err(Notice::CannotOpen)
}

fn begin_lesson(lesson: &Lesson) -> Result<Match, Notice> {
    let position = lesson.position.parse::<Scenario>().and_then(|scenario| scenario.position());
    let game = position.map_err(|error| Notice::CannotOpen(error.to_string()))?;
    // A lesson's text calls each seat by its colour.
    let player = |seat: Seat| {
        Player::at(seat, text::title(seat.name()), (seat != Lesson::PUPIL).then_some(Level::Easy))
    };
    let players = game.setup().seats().iter().map(player).collect();
    let notes = TableNotes { lesson: Some(lesson.title.clone()), ..default() };
    Ok(live(Save::new(game, players), notes, Keeping::OnceChanged))
}

fn play_again(last: &Host) -> Result<Match, Notice> {
    let setup = Setup { seed: fresh_seed(), ..*last.game().setup() };
    let notes = TableNotes { open_hands: last.notes().open_hands, ..default() };
    new_game(setup, last.save().players.clone(), notes)
}

fn go(
    mut commands: Commands,
    mut wishes: MessageReader<Go>,
    current: Option<ResMut<Match>>,
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(destination) = wishes.read().last().cloned() else { return };
    let last = current.map(|current| &mut current.into_inner().host);
    let unkept = |host| Ok(Match::new(host, Keeping::Nowhere));
    let as_new_game = |host| Ok(Match::new(host, Keeping::AsNewGame));
    let opened = match destination {
        Go::ToMenu => return next.set(Screen::Menu),
        Go::ToSetUp => return next.set(Screen::SetUp),
        // `joining/` sees to these.
        Go::OpenTable(..) | Go::Join(_) | Go::Watch(_) | Go::BackToTable => return,
        Go::ToOwnCopy(file) => Some(unkept(Host::open(file.into_match(), text::library()))),
        Go::NewGame { setup, players, open_hands } => {
            Some(new_game(setup, players, TableNotes { open_hands, ..default() }))
        }
        Go::Mission(mission) => Some(begin_mission(mission)),
        Go::Puzzle(puzzle) => Some(as_new_game(Host::open(*puzzle, text::library()))),
        Go::StartAgain => last.map(|last| as_new_game(last.start_again())),
        Go::Daily(day) => Some(daily_game(day)),
        Go::Lesson(lesson) => Some(begin_lesson(lesson)),
        Go::PlayAgain => last.map(|last| play_again(last)),
        Go::Replay(file) => Some(unkept(Host::replay(file.into_match(), None, text::library()))),
        Go::ReplayThis => last.and_then(|last| last.go_to_replay(None)).map(unkept),
        Go::ReplayThisFrom(decisions) => {
            last.and_then(|last| last.go_to_replay(Some(decisions))).map(unkept)
        }
        Go::PlayOnFromHere => last.map(|last| as_new_game(last.play_on_from_here())),
        Go::TryTheBetterAnswer => last.and_then(Host::try_the_better_answer).map(as_new_game),
        Go::ToResult => last.and_then(Host::go_to_result).map(unkept),
        Go::Resume(file, keeping) => {
            let unread = Some(file.unread.clone()).filter(|unread| !unread.is_empty());
            notices.write_batch(unread.map(Notice::NotesUnread));
            Some(Ok(live(file.save, file.notes, keeping)))
        }
    };
    match opened {
        Some(Ok(opened)) => {
            commands.insert_resource(NextMatch(opened));
            next.set(Screen::Table);
        }
        Some(Err(notice)) => _ = notices.write(notice),
        // The match that it was meant for has been left.
        None => {}
    }
}

pub fn open_match(world: &mut World) {
    if let Some(NextMatch(mut next)) = world.remove_resource() {
        if world.contains_resource::<StandIn>() {
            next.host.skip_the_opening();
        }
        world.insert_resource(next);
    }
}
