//! Coming to a table on a server, following it from game to game, and leaving it.

use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;
use warpfall_host::Viewer;
use warpfall_protocol::{Key, Link, Phase, Site};

use super::connection::Connection;
use super::visit::{Purpose, Visit};
use crate::base::kept::HasBeenRead;
use crate::base::socket::Waker;
use crate::base::{KnownTables, TableSpeed, platform};
use crate::play::go::Go;
use crate::play::states::Screen;

pub fn plugin(app: &mut App) {
    // Before that, a device would come back to its table with a new key, and without its seat.
    let knows_its_keys = resource_exists::<HasBeenRead<KnownTables>>;
    app.add_systems(
        PreUpdate,
        (go.run_if(on_message::<Go>), arrive.run_if(knows_its_keys)).chain(),
    );
}

/// The visit that is to begin.
#[derive(Resource)]
struct NextVisit {
    site: Site,
    purpose: Purpose,
}

/// Which of the server's games the screen shows. A replay or the set-up may be there in its place.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct OnScreen {
    game: u32,
    pub viewer: Viewer,
}

/// The number of the last game that the screen has been brought to.
#[derive(Resource)]
pub struct LastShown(u32);

impl OnScreen {
    /// As it would be, if the screen came to the table now.
    pub fn of(visit: &Visit) -> Option<Self> {
        Some(Self { game: visit.lobby()?.games_begun, viewer: visit.table()?.scene.seat().into() })
    }
}

fn go(
    mut commands: Commands,
    mut wishes: MessageReader<Go>,
    visit: Option<Res<Visit>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(destination) = wishes.read().last().cloned() else { return };
    commands.remove_resource::<OnScreen>();
    commands.remove_resource::<TableSpeed>();
    commands.remove_resource::<NextVisit>();
    if visit.is_some() && !destination.stays_at_the_table() {
        leave(&mut commands);
    }
    // A server lets no other site's page in.
    let is_elsewhere = |site: &Site| Visit::own_site().is_some_and(|own| own != *site);
    match (destination, visit) {
        (Go::Join(link), _) if is_elsewhere(&link.site) => platform::open_page(&link.to_string()),
        (Go::Join(Link { site, code, key }), _) => {
            let purpose = key.map_or(Purpose::Join(code), |key| Purpose::TakeSeat(code, key));
            commands.insert_resource(NextVisit { site, purpose });
        }
        (Go::Watch(Link { site, code, .. }), _) => {
            commands.insert_resource(NextVisit { site, purpose: Purpose::Watch(code) });
        }
        (Go::OpenTable(site, plan), _) => {
            commands.insert_resource(NextVisit { site, purpose: Purpose::Open(plan) });
        }
        (Go::BackToTable, Some(visit)) => match OnScreen::of(&visit).zip(visit.lobby()) {
            Some((on_screen, lobby)) => {
                commands.insert_resource(TableSpeed(lobby.plan.speed));
                commands.insert_resource(on_screen);
                commands.insert_resource(LastShown(on_screen.game));
                next.set(Screen::Table);
            }
            None => next.set(Screen::Lobby),
        },
        _ => {}
    }
}

fn leave(commands: &mut Commands) {
    commands.remove_resource::<Visit>();
    commands.remove_resource::<Connection>();
    commands.remove_resource::<LastShown>();
    platform::stay_at_table(None);
}

fn arrive(
    mut commands: Commands,
    wanted: If<Res<NextVisit>>,
    known: Res<KnownTables>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let NextVisit { site, purpose } = &**wanted;
    let key = match *purpose {
        Purpose::Join(code) => known.key_to(site, code),
        Purpose::TakeSeat(_, key) => Some(key),
        Purpose::Open(_) | Purpose::Watch(_) => None,
    };
    let key = key.unwrap_or_else(|| Key::from_chance(rand::random()));
    commands.insert_resource(Visit::new(site.clone(), key, purpose.clone()));
    commands.insert_resource(Connection::new(Waker::of(event_loop.as_deref())));
    commands.remove_resource::<NextVisit>();
    next.set(Screen::Lobby);
}

/// A new game, or another seat in one, sets the table anew.
pub fn follow_table(
    visit: Res<Visit>,
    on_screen: Option<Res<OnScreen>>,
    last_shown: Option<Res<LastShown>>,
    mut go: MessageWriter<Go>,
) {
    let Some((lobby, now)) = visit.lobby().zip(OnScreen::of(&visit)) else { return };
    let is_another_game = last_shown.is_none_or(|last| last.0 != now.game);
    // After a game people change seats for the next, and the end screen stays as it is.
    let is_another_seat =
        lobby.phase == Phase::Playing && on_screen.is_some_and(|shown| *shown != now);
    go.write_batch((is_another_game || is_another_seat).then_some(Go::BackToTable));
}
