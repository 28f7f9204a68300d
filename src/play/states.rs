//! Where the player is, and the order in which a table is set.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<TableState>();
    let order = (Setting::Host, Setting::Screen, Setting::Resources, TableIsSet);
    app.configure_sets(OnEnter(Screen::Table), order.chain());
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    SetUp,
    /// At a table on a server, before its first game.
    Lobby,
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

/// On coming to the table.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Setting {
    /// The match is opened, and its first updates are sent.
    Host,
    Screen,
    Resources,
}

/// Systems that run on coming to the table, once the `Sight` can be read.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TableIsSet;

/// Makes a resource anew for each match, and removes it afterwards.
pub fn exists_at_table<R: Resource + FromWorld>(app: &mut App) {
    app.add_systems(
        OnEnter(Screen::Table),
        (|world: &mut World| _ = world.init_resource::<R>()).in_set(Setting::Resources),
    );
    app.add_systems(OnExit(Screen::Table), |mut commands: Commands| {
        commands.remove_resource::<R>()
    });
}
