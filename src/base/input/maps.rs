//! What the game needs of `InputManagerPlugin`, which would add the means to save and reflect every
//! kind of input to the download.

use bevy::prelude::*;
use leafwing_input_manager::plugin::CentralInputStorePlugin;
use leafwing_input_manager::plugin::InputManagerSystem::{Tick, Unify, Update};
use leafwing_input_manager::prelude::*;
use leafwing_input_manager::systems::{
    clear_central_input_store, tick_action_state, update_action_state,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(CentralInputStorePlugin).init_resource::<ClashStrategy>();
    app.configure_sets(PreUpdate, (Tick, Unify, Update).chain());
    app.add_systems(PreUpdate, clear_central_input_store.in_set(Tick));
}

/// Keeps each `ActionState` of these actions in step with its map.
pub fn follow<A: Actionlike>(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (tick_action_state::<A>.in_set(Tick), update_action_state::<A>.in_set(Update)),
    );
}
