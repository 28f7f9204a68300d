//! Where the player is, and how a match begins and ends.

use bevy::prelude::*;
use chrono::{Datelike, NaiveDate};
use warpfall_campaign::{Mission, Recipe, short_seed};
use warpfall_rules::{Game, Level, Player, Seat, Setup};
use warpfall_saves::Save;

use super::current::Mode;
use super::saving::{Keeping, OpenGame, SaveFile, TableNotes};
use super::{Intent, Match, Sight, coach, replay};
use crate::base::{Notice, Stage};
use crate::text;
use crate::text::Lesson;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<TableState>().add_message::<Go>();
    app.add_systems(PreUpdate, go.run_if(on_message::<Go>));
    app.configure_sets(OnEnter(Screen::Table), TableIsSet.after(OpenMatch).after(MakeResources));
    app.add_systems(OnEnter(Screen::Table), open_match.in_set(OpenMatch));
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<Match>()
    });
    app.add_systems(
        Update,
        choose_table_state.in_set(Stage::Arrange).run_if(in_state(Screen::Table)),
    );
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    SetUp,
    Table,
}

#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Table)]
pub enum TableState {
    #[default]
    Playing,
    /// Nothing moves on.
    Paused,
    Over,
}

/// Where the player wants to be.
#[derive(Message, Clone)]
pub enum Go {
    ToMenu,
    ToSetUp,
    NewGame {
        setup: Setup,
        players: Vec<Player>,
        open_hands: bool,
    },
    Mission(&'static Mission),
    Daily(NaiveDate),
    /// The same set-up and players, with a new seed.
    PlayAgain,
    Lesson(&'static Lesson),
    /// Watches the game that has just ended.
    ReplayThis,
    /// The same, held after this many decisions, from the seat that decides next.
    ReplayThisFrom(usize),
    /// Turns the replay, as it stands, into a game.
    PlayOnFromHere,
    /// From a replay to its game's end screen.
    ToResult,
    Resume(Box<SaveFile>, Keeping),
    Replay(Box<SaveFile>),
}

/// The systems that put the match in place. Whatever is made from it comes after them.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OpenMatch;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct MakeResources;

/// Systems that run on coming to the table, once the `Sight` can be read.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TableIsSet;

/// The match that the next state opens.
#[derive(Resource)]
struct NextMatch(Match);

/// Makes a resource anew for each match, and removes it afterwards.
pub fn exists_at_table<R: Resource + FromWorld>(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Table),
        (|world: &mut World| _ = world.init_resource::<R>()).in_set(MakeResources).after(OpenMatch),
    );
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<R>()
    });
}

impl Go {
    /// The game that a code stands for.
    pub fn by_recipe(Recipe { setup, levels }: Recipe) -> Self {
        Go::NewGame { setup, players: players_at(&setup, levels), open_hands: false }
    }
}

/// Each goes by its colour.
fn players_at(setup: &Setup, levels: [Option<Level>; Seat::ALL.len()]) -> Vec<Player> {
    setup
        .seats()
        .iter()
        .map(|seat| Player::at(seat, text::title(seat.name()), levels[seat]))
        .collect()
}

pub fn fresh_seed() -> u64 {
    short_seed(rand::random())
}

fn live(save: Save, notes: TableNotes) -> Match {
    Match::new(SaveFile::new(save, notes), Mode::Live, Keeping::AsNewGame)
}

fn new_game(setup: Setup, players: Vec<Player>, notes: TableNotes) -> Result<Match, Notice> {
    let game =
        Game::new(setup).map_err(|error| Notice::CannotOpen(text::menus::refusal(&error)))?;
    Ok(live(Save::new(game, players), notes))
}

fn daily_game(day: NaiveDate) -> Result<Match, Notice> {
    let Recipe { setup, levels } = daily_recipe(day);
    new_game(setup, players_at(&setup, levels), TableNotes { daily: Some(day), ..default() })
}

pub fn daily_recipe(day: NaiveDate) -> Recipe {
    Recipe::daily(day.num_days_from_ce().unsigned_abs())
}

fn begin_mission(mission: &Mission) -> Result<Match, Notice> {
    let game = mission.game(mission.seed(fresh_seed())).map_err(Notice::CannotOpen)?;
    let mut save = Save::new(game, mission.players());
    save.title.clone_from(&mission.title);
    Ok(live(save, TableNotes { mission: Some(mission.id.clone()), ..default() }))
}

fn play_again(last: &Match) -> Result<Match, Notice> {
    let setup = Setup { seed: fresh_seed(), ..*last.game().setup() };
    let notes = TableNotes { open_hands: last.notes().open_hands, ..default() };
    new_game(setup, last.save().players.clone(), notes)
}

fn go(
    mut commands: Commands,
    mut wishes: MessageReader<Go>,
    (current, open_game): (Option<Res<Match>>, OpenGame),
    mut next: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(destination) = wishes.read().last().cloned() else { return };
    let opened = match destination {
        Go::ToMenu => return next.set(Screen::Menu),
        Go::ToSetUp => return next.set(Screen::SetUp),
        Go::NewGame { setup, players, open_hands } => {
            Some(new_game(setup, players, TableNotes { open_hands, ..default() }))
        }
        Go::Mission(mission) => Some(begin_mission(mission)),
        Go::Daily(day) => Some(daily_game(day)),
        Go::Lesson(lesson) => Some(coach::open(lesson)),
        Go::PlayAgain => current.map(|last| play_again(&last)),
        Go::Replay(file) => Some(Ok(replay::open(*file, None))),
        Go::ReplayThis => open_game.file().map(|file| Ok(replay::open(file, None))),
        Go::ReplayThisFrom(decisions) => {
            open_game.file().map(|file| Ok(replay::open(file, Some(decisions))))
        }
        Go::PlayOnFromHere => current.map(|last| Ok(replay::play_on(&last))),
        Go::ToResult => current.and_then(|last| replay::result(&last)).map(Ok),
        Go::Resume(file, keeping) => {
            let unread = Some(file.unread.clone()).filter(|unread| !unread.is_empty());
            notices.write_batch(unread.map(Notice::NotesUnread));
            let mode = file.notes.mode();
            Some(Ok(Match::new(*file, mode, keeping)))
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

fn open_match(world: &mut World) {
    if let Some(NextMatch(next)) = world.remove_resource() {
        world.insert_resource(next);
    }
    world.resource_mut::<NextState<TableState>>().set(TableState::Playing);
    // What was asked of the last match is not for this one.
    world.resource_mut::<Messages<Intent>>().clear();
    world.resource_mut::<Messages<super::Shown>>().clear();
}

fn choose_table_state(
    mut intents: MessageReader<Intent>,
    sight: Sight,
    state: Res<State<TableState>>,
    mut next: ResMut<NextState<TableState>>,
) {
    let asked = intents
        .read()
        .filter_map(|intent| if let Intent::Pause(on) = intent { Some(*on) } else { None });
    let is_paused = asked.last().unwrap_or(*state == TableState::Paused);
    let wanted = match (sight.is_over(), is_paused) {
        (true, _) => TableState::Over,
        (false, true) => TableState::Paused,
        (false, false) => TableState::Playing,
    };
    if *state != wanted {
        next.set(wanted);
    }
}
